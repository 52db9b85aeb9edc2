/** A table on its way in: typed or from a file, and read afresh whenever a choice changes. */
import { decode } from './encodings.js';
import { splitLines } from './fence.js';
import type { Choices, Reading, RoleOf, TableReader } from './reading.js';
import type { Sheet } from './sheet.js';
import { likeliestFirst, readSheets } from './files.js';
import { MOST_LINES } from './table.js';

const COVER_ROWS = 10;

export interface Host {
  changed(): void;
  /** Of the interface. */
  language(): string;
}

/** Choices follow their lines through an edit, and end when no line is left of the text. */
function afterEdit<Role extends string>(
  choices: Choices<Role>,
  before: string,
  after: string,
): Choices<Role> {
  const [old, now] = [before, after].map((text) => splitLines(text, MOST_LINES).lines);
  const kept = new Set(now);
  const isTypedOn = old.length === 1 && now.length === 1 && !!after.trim();
  if (!isTypedOn && !old.some((line) => line.trim() && kept.has(line))) return {};
  let same = 0;
  while (same < old.length && old[same] === now[same]) same++;
  const shift = now.length - old.length;
  const moved = (line: number): number | undefined => {
    if (line <= same || (line === same + 1 && !shift)) return line;
    return [line + shift, line].find((place) => now[place - 1] === old[line - 1]);
  };
  const rows = [...(choices.rows ?? [])].flatMap(([line, used]): [number, boolean][] => {
    const place = moved(line);
    return place ? [[place, used]] : [];
  });
  return { ...choices, heading: choices.heading && moved(choices.heading), rows: new Map(rows) };
}

export class Incoming<Result extends Reading> {
  readonly reader: TableReader<Result>;
  typed = '';
  /** While there is one, it is read in place of what was typed. */
  file?: File;
  sheets: Sheet[] = [];
  /** The one that is read. None while the file is being opened, or if it could not be. */
  sheet?: Sheet;
  /** What was chosen for the one waits while the other is read. */
  typedChoices: Choices<RoleOf<Result>> = {};
  #sheetChoices: Choices<RoleOf<Result>> = {};
  /** Both are set if the text is a table, but gives nothing of use as it is read. */
  reading?: Result;
  failure?: unknown;
  readonly host: Host;

  constructor(reader: TableReader<Result>, host: Host) {
    this.reader = reader;
    this.host = host;
  }

  /** The reading, if it can be used. */
  get result(): Result | undefined {
    return this.failure ? undefined : this.reading;
  }

  get choices(): Choices<RoleOf<Result>> {
    return this.file ? this.#sheetChoices : this.typedChoices;
  }

  set choices(choices: Choices<RoleOf<Result>>) {
    if (this.file) this.#sheetChoices = choices;
    else this.typedChoices = choices;
  }

  type(text: string, choices = afterEdit(this.typedChoices, this.typed, text)): void {
    [this.typed, this.typedChoices] = [text, choices];
    if (!this.file) this.choose({});
  }

  /** With no file, goes back to what was typed. Resolves once it is read or refused. */
  async open(file?: File): Promise<void> {
    this.file = file;
    this.sheets = [];
    this.#start(undefined);
    this.host.changed();
    if (!file) return;
    const { mostMB, known } = this.reader;
    try {
      const sheets = await readSheets(file, { mostMB, known, language: this.host.language() });
      if (file !== this.file) return;
      this.sheets = sheets;
      this.#startLikeliest();
    } catch (error) {
      if (file === this.file) this.failure = error;
    }
    this.host.changed();
  }

  setSheet(sheet: Sheet): void {
    this.#start(sheet);
    this.host.changed();
  }

  setEncoding(encoding: string): void {
    const { sheet } = this;
    if (!sheet?.source) return;
    sheet.source.encoding = encoding;
    sheet.text = decode(sheet.source.bytes, encoding);
    this.choose({});
  }

  setRole(column: number, role: RoleOf<Result>): void {
    this.choose({ roles: this.reader.withRole(this.reading?.roles ?? [], column, role) });
  }

  /** The row that names the columns is used only by being that no longer. */
  setRow(line: number, used: boolean): void {
    const rows = new Map(this.choices.rows).set(line, used);
    this.choose(used && line === this.reading?.heading ? { rows, heading: 0 } : { rows });
  }

  /** 0 for none. */
  setHeading(line: number): void {
    const rows = new Map(this.choices.rows);
    rows.delete(line);
    this.choose({ heading: line, rows });
  }

  choose(choices: Choices<RoleOf<Result>>): void {
    this.choices = { ...this.choices, ...choices };
    this.#read();
    this.host.changed();
  }

  /** A cover sheet may pass for a list, but it is short and has no heading row. */
  #startLikeliest(): void {
    const likely = likeliestFirst(this.sheets);
    let usable: Sheet | undefined;
    for (const sheet of likely) {
      this.#start(sheet);
      const { result } = this;
      if (result && (result.heading || result.rows.length > COVER_ROWS)) return;
      if (result) usable ??= sheet;
    }
    this.#start(usable ?? likely[0]);
  }

  /** What was chosen for one table would misread the next. */
  #start(sheet: Sheet | undefined): void {
    this.sheet = sheet;
    this.#sheetChoices = { rows: new Map(sheet?.hidden?.map((line) => [line, false])) };
    this.#read();
  }

  #read(): void {
    const { file, sheet, typed, choices } = this;
    [this.reading, this.failure] = [undefined, sheet?.failure];
    if (file ? !sheet || sheet.failure : !typed.trim()) return;
    const hasCells = sheet && !sheet.source && sheet.text.includes('\t');
    const separator = choices.separator ?? (hasCells ? '\t' : undefined);
    try {
      this.reading = this.reader.read(sheet?.text ?? typed, { ...choices, separator });
      this.reader.check(this.reading);
    } catch (error) {
      this.failure = error;
    }
  }
}
