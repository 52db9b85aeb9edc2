/** The shapes of everything stored. */
import type { DBSchema, IDBPDatabase } from 'idb';
import * as v from 'valibot';
import type { OptionValues } from '../core/options.js';
import type { Measure } from '../core/rules.js';

export const SAVE_VERSION = 1;

/** A saved game without its moves, which are stored in chunks beside it. */
export interface SaveHead {
  version: typeof SAVE_VERSION;
  tag: string;
  /** What the page asked for when the game began. The save resumes only while it asks the same. */
  asked: string;
  /** One try at the puzzle; a restart makes another. */
  attempt: string;
  puzzle: string;
  /** The puzzle was supplied, not dealt. */
  own: boolean;
  options: OptionValues;
  length: number;
  cursor: number;
  playing: boolean;
  time: number;
  hints: number;
  undos: number;
  updated: number;
  /** These four are as in the match. The first release did not store them. */
  chosen?: boolean;
  seen?: boolean;
  level?: number;
  unaided?: number;
}

/** `writer` names the element that last wrote the slot, and `revision` counts its writes. */
export type StoredHead = SaveHead & { writer?: string; revision?: number };

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const saveHead = v.object({
  version: v.literal(SAVE_VERSION),
  ...v.entriesFromList(['tag', 'asked', 'attempt', 'puzzle'], v.string()),
  ...v.entriesFromList(['own', 'playing'], v.boolean()),
  ...v.entriesFromList(['length', 'cursor', 'time', 'hints', 'undos', 'updated'], count),
  options: v.object({}),
});

export function isSaveHead(value: unknown): value is SaveHead {
  return v.is(saveHead, value) && value.cursor <= value.length;
}

export type Save = SaveHead & { moves: readonly string[] };

export interface Result {
  id: string;
  tag: string;
  /** The options that the game was played with; see `optionsKey`. */
  key: string;
  status: 'won' | 'lost' | 'draw';
  moves: number;
  par: number | null;
  score: number | null;
  time: number;
  /** The first release did not store them. */
  stars?: number;
  assisted: boolean;
  measure: Measure | null;
  at: number;
}

/** The running score and the best result for one game and set of options. */
export interface GameRecord {
  tag: string;
  key: string;
  won: number;
  lost: number;
  draw: number;
  measure: Measure | null;
  best: number | null;
  updated: number;
}

/** For each copy of a row that has changed it, how many times. */
export type Version = Record<string, number>;

/** A row as it once was. */
export interface Snapshot {
  version: Version;
  name: string;
  data: unknown;
}

/** A row of a collection as it is stored. Only `Collection` reads `data`, which is plain JSON. */
export interface Item {
  kind: string;
  id: string;
  name: string;
  updated: number;
  data: unknown;
  /** Format 2 kept none. */
  version?: Version;
  /** This copy's name in `version`. No other copy takes it over. */
  writer?: string;
  /** It came in a file, and has not been changed since. */
  arrived?: true;
  /** How it was when it last came in a file, for merging with that file's later copies. */
  base?: Snapshot;
}

/** A save that could not be opened, or that gave way to another, exactly as it was found. */
export interface SetAside {
  slot: string;
  head: unknown;
  chunks: unknown;
}

/** Rows outside the database: in a file, or in the bin. Records follow from the results. */
export interface Backup {
  saves: { slot: string; head: SaveHead; moves: string[] }[];
  aside: (SetAside & { id: string })[];
  results: Result[];
  items: Item[];
}

export const backupOf = (items: Item[]): Backup => ({ saves: [], aside: [], results: [], items });

export interface BinEntry {
  id: string;
  what: 'player' | 'project' | 'deck' | 'lesson' | 'class' | 'results' | 'work' | 'copy';
  name: string;
  /** Whose it was, unless the device's. */
  player?: string;
  deleted: number;
}

export interface Schema extends DBSchema {
  saves: { key: string; value: StoredHead };
  moves: { key: [slot: string, chunk: number]; value: readonly string[] };
  aside: { key: string; value: SetAside };
  results: { key: string; value: Result; indexes: { byTag: [string, number] } };
  records: { key: [tag: string, key: string]; value: GameRecord };
  items: { key: [kind: string, id: string]; value: Item };
}

export type Database = IDBPDatabase<Schema>;
