/**
 * The backup file. It is JSON with one row to a line, so that a file of any size can be written and
 * read a piece at a time. All of it is checked before any of it is stored.
 */
import * as v from 'valibot';
import { texts } from '../compiled/en/backup.js';
import { hash } from '../core/random.js';
import { refusals } from '../core/refusal.js';
import { upgradedItems, upgradedSlot } from './migrations.js';
import { backupOf, count, isSaveHead, type Backup, type SaveHead } from './schema.js';

const FORMAT = 'recess-backup';
const VERSION = 3;
const firstLine = (version: number): string =>
  `{"format":"${FORMAT}","version":${version},"rows":[`;
export const BACKUP_LIMIT_MB = 1500;
/** A file of version 1, or one that an editor laid out anew, has to fit into one string. */
const WHOLE_LIMIT_MB = 500;
/** Text is handed to the browser in pieces of about this many characters. */
const PIECE = 4_000_000;

export const refuseBackup = refusals(texts);

const maybeNumber = v.nullable(v.number());
const versionShape = v.record(v.string(), v.number());
const shapes = {
  saves: v.object({
    slot: v.string(),
    head: v.custom<SaveHead>(isSaveHead),
    moves: v.array(v.string()),
  }),
  aside: v.object({ id: v.string(), slot: v.string(), head: v.unknown(), chunks: v.unknown() }),
  /** Records are not in the file: they follow from the results. */
  results: v.object({
    id: v.string(),
    tag: v.string(),
    key: v.string(),
    status: v.picklist(['won', 'lost', 'draw']),
    moves: count,
    par: maybeNumber,
    score: maybeNumber,
    time: count,
    stars: v.optional(count),
    assisted: v.boolean(),
    measure: v.nullable(v.picklist(['moves', 'score', 'time'])),
    at: v.number(),
  }),
  items: v.object({
    kind: v.string(),
    id: v.string(),
    name: v.string(),
    updated: v.number(),
    data: v.unknown(),
    version: v.optional(versionShape),
    base: v.optional(v.object({ version: versionShape, name: v.string(), data: v.unknown() })),
  }),
};

type Section = keyof Backup;
const SECTIONS = Object.keys(shapes) as Section[];
/** From 0 to 1. */
export type OnProgress = (done: number) => void;

export class BackupWriter {
  readonly #pieces: Blob[] = [];
  #text = firstLine(VERSION);
  #check = 0;
  #separator = '\n';

  add<S extends Section>(section: S, row: Backup[S][number]): void {
    const line = JSON.stringify([section, row]);
    this.#check = checkAfter(this.#check, line);
    this.#text += this.#separator + line;
    this.#separator = ',\n';
    if (this.#text.length < PIECE) return;
    this.#pieces.push(new Blob([this.#text]));
    this.#text = '';
  }

  addAll(backup: Backup): void {
    for (const section of SECTIONS) for (const row of backup[section]) this.add(section, row);
  }

  /** Refuses to make a file that an import would refuse. */
  finish(): Blob {
    const file = new Blob([...this.#pieces, `${this.#text}\n],"check":${this.#check}}\n`]);
    checkSize(file, BACKUP_LIMIT_MB);
    return file;
  }
}

const checkAfter = (check: number, line: string): number => hash(`${check}|${hash(line)}`);

function checkSize({ size }: Blob, max: number): void {
  if (size > max * 1e6) throw refuseBackup('backupTooBig', { max });
}

/** Gathers rows, and throws for one of the wrong shape. */
class Gathering {
  readonly backup = backupOf([]);
  check = 0;

  add(section: Section, row: unknown): void {
    this.backup[section].push(v.parse(shapes[section], row) as never);
  }

  addLine(line: string): void {
    this.check = checkAfter(this.check, line);
    this.add(...(JSON.parse(line) as [Section, unknown]));
  }
}

async function* linesOf(file: Blob, onProgress: OnProgress): AsyncGenerator<string> {
  const reader = file.stream().getReader();
  const decoder = new TextDecoder();
  let [rest, bytes] = ['', 0];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = decoder.decode(piece.value, { stream: true }).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    yield* lines;
    onProgress((bytes += piece.value.length) / file.size);
  }
  yield rest;
}

/** These two give nothing, or throw, if the file is damaged. */
async function readByLine(file: Blob, onProgress: OnProgress): Promise<Backup | undefined> {
  const rows = new Gathering();
  for await (const line of linesOf(file, onProgress)) {
    if (line.startsWith('[')) rows.addLine(line.trimEnd().replace(/,$/, ''));
    else if (line.trimEnd() === `],"check":${rows.check}}`) return rows.backup;
  }
  return undefined;
}

function readWhole(text: string): Backup | undefined {
  const file = JSON.parse(text);
  const rows = new Gathering();
  if (file.version === 1) {
    for (const section of SECTIONS) {
      for (const row of file.data[section]) rows.add(section, row);
    }
    rows.check = hash(JSON.stringify(file.data));
  } else for (const row of file.rows) rows.addLine(JSON.stringify(row));
  return file.check === rows.check ? rows.backup : undefined;
}

function upgraded({ saves, items, ...rest }: Backup): Backup {
  const slotted = saves.map((save) => ({ ...save, slot: upgradedSlot(save.slot, save.head) }));
  return { ...rest, saves: slotted, items: upgradedItems(items) };
}

/** By its beginning, which `head` is. */
export const looksLikeBackup = (head: string): boolean => head.includes(FORMAT);

/** `readText` is for a file that is not as Recess laid it out, and may be in another encoding. */
export async function readBackup(
  file: Blob,
  readText: (file: Blob) => Promise<string>,
  onProgress: OnProgress = () => undefined,
): Promise<Backup> {
  checkSize(file, BACKUP_LIMIT_MB);
  const start = file.slice(0, 400);
  const head = await readText(start);
  if (!looksLikeBackup(head)) throw refuseBackup('notBackup');
  const version = Number(/"version"\s*:\s*(\d+)/.exec(head)?.[1]);
  if (version > VERSION) throw refuseBackup('backupNewer');
  const byLine = (await start.text()).split(/\r?\n/)[0] === firstLine(version);
  if (!byLine) checkSize(file, WHOLE_LIMIT_MB);
  const reading = byLine ? readByLine(file, onProgress) : readText(file).then(readWhole);
  const backup = await reading.catch(() => undefined);
  if (!backup) throw refuseBackup('backupCut');
  return version < 3 ? upgraded(backup) : backup;
}
