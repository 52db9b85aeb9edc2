/** Merging a backup's rows into the device's. */
import { publish } from './changes.js';
import type { Collection } from './collection.js';
import { keysUnder, STORES, writing, type Writing } from './database.js';
import { mergeRow, type Conflict, type Merged } from './merge-row.js';
import { rehomed } from './players/ownership.js';
import { withResult } from './records.js';
import { putSave } from './saves.js';
import type { Backup, GameRecord, SaveHead } from './schema.js';

/** How many of the file's things were added, changed something here, or were here already. */
export type ImportReport = Record<Merged['outcome'], number> & { conflicts: Conflict[] };

export interface ImportOptions {
  collections: readonly Collection<unknown>[];
  /** Names the second of two copies that could not be merged. */
  label(name: string): string;
  /** The rows were this device's, so a player takes their old place if it is free. */
  fromHere?: boolean;
  /** From 0 to 1. */
  onProgress?(done: number): void;
}

interface Game {
  head: SaveHead;
  moves: readonly string[];
}

const continues = (a: Game, b: Game): boolean =>
  a.head.attempt === b.head.attempt && b.moves.every((move, index) => a.moves[index] === move);

/** A game that was only opened gives way, and so does one that the other went on from. */
function supersedes(a: Game, b: Game): boolean {
  const longer = a.moves.length > b.moves.length;
  const covers = (x: Game, y: Game): boolean => !y.moves.length || continues(x, y);
  if (a.moves.length !== b.moves.length && (longer ? covers(a, b) : covers(b, a))) return longer;
  return a.head.updated > b.head.updated;
}

async function mergeSaves(
  tx: Writing,
  { saves, aside }: Backup,
  report: ImportReport,
): Promise<void> {
  for (const { id, ...kept } of aside) await tx.objectStore('aside').put(kept, id);
  for (const { slot, ...file } of saves) {
    const head = await tx.objectStore('saves').get(slot);
    const chunks = await tx.objectStore('moves').getAll(keysUnder(slot));
    const here = head && { head, moves: chunks.flat() };
    const [kept, lost] = !here || supersedes(file, here) ? [file, here] : [here, file];
    if (kept === file) await putSave(tx, slot, { ...file.head, moves: file.moves });
    if (lost?.moves.length && !continues(kept, lost)) {
      const key = `${lost.head.attempt}-${lost.head.updated}`;
      await tx.objectStore('aside').put({ slot, head: lost.head, chunks: [lost.moves] }, key);
    }
    if (file.moves.length) report[!here ? 'added' : kept === file ? 'changed' : 'left']++;
  }
}

async function mergeResults(tx: Writing, { results }: Backup, report: ImportReport): Promise<void> {
  const known = new Set(await tx.objectStore('results').getAllKeys());
  const keyOf = ({ tag, key }: Pick<GameRecord, 'tag' | 'key'>): string => `${tag}|${key}`;
  const stored = await tx.objectStore('records').getAll();
  const records = new Map(stored.map((record) => [keyOf(record), record]));
  const fresh = results.filter(({ id }) => !known.has(id) && known.add(id));
  for (const result of fresh) {
    records.set(keyOf(result), withResult(records.get(keyOf(result)), result));
  }
  await Promise.all([
    ...fresh.map(async (result) => tx.objectStore('results').put(result)),
    ...[...records.values()].map(async (record) => tx.objectStore('records').put(record)),
  ]);
  report.added += fresh.length;
  report.left += results.length - fresh.length;
}

async function mergeItems(
  tx: Writing,
  { items }: Backup,
  report: ImportReport,
  { collections, label, onProgress }: ImportOptions,
): Promise<void> {
  const store = tx.objectStore('items');
  for (const [index, item] of items.entries()) {
    const collection = collections.find((each) => each.holds(item));
    if (collection?.declaration.derived) continue;
    const here = await store.get([item.kind, item.id]);
    const { outcome, row, beside, conflict } = mergeRow(here, item, collection, label);
    if (row) await store.put({ writer: here?.writer, ...row });
    if (beside && !(await store.getKey([beside.kind, beside.id]))) await store.put(beside);
    if (collection && !collection.declaration.incidental) report[outcome]++;
    if (conflict) report.conflicts.push(conflict);
    onProgress?.((index + 1) / items.length);
  }
}

/** Inside a transaction on all the stores. */
export async function mergeInto(
  tx: Writing,
  file: Backup,
  options: ImportOptions,
): Promise<ImportReport> {
  const report: ImportReport = { added: 0, changed: 0, left: 0, conflicts: [] };
  const backup = await rehomed(tx, file, options.collections, options.fromHere);
  await mergeSaves(tx, backup, report);
  await mergeResults(tx, backup, report);
  await mergeItems(tx, backup, report, options);
  return report;
}

/** All or nothing. Nothing stored is lost, and merging a backup again changes nothing. */
export async function mergeBackup(file: Backup, options: ImportOptions): Promise<ImportReport> {
  const report = await writing(STORES, (tx) => mergeInto(tx, file, options));
  publish({ valued: true });
  return report;
}
