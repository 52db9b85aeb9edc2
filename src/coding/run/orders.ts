/** What the page and a watched program's worker say to each other. */
import type { GameEvent } from './input.js';

export type Breakpoint = readonly [file: string, line: number];

/** What `recess_run.session.start` takes. */
export interface Start {
  program: string;
  main: string;
  seed: string;
  /** Pygame Zero's. */
  storage: string;
  /** An expression to try once the program's own lines have run, as a check does. */
  call?: string;
  /** Lines are recorded, and can be stopped at. */
  records: boolean;
  stepping: boolean;
  breakpoints: readonly Breakpoint[];
}

/** A project's files, by their paths from its top, and what the page has decoded of them. */
export interface Stock {
  files: Record<string, Uint8Array<ArrayBuffer>>;
  pictures: ReadonlyMap<string, ImageBitmap>;
  /** In seconds. */
  sounds: ReadonlyMap<string, number>;
  /** The program may write with fonts. */
  letters: boolean;
}

export type Order =
  | { type: 'start'; start: Start; stock: Stock; gamepads: string; answers: readonly string[] }
  /** For a check, which starts the program itself. */
  | { type: 'stock'; stock: Stock }
  | { type: 'events'; events: GameEvent[] }
  /** A list of `GamepadState`, as JSON. */
  | { type: 'gamepads'; json: string }
  /** Null is Cancel, or the end of input. */
  | { type: 'answer'; text: string | null }
  /** While it is held, no wait ends. */
  | { type: 'hold'; held: boolean }
  | { type: 'room'; room: readonly [number, number] }
  | { type: 'pause' }
  | { type: 'resume'; until: 'line' | 'frame' | 'end' }
  | { type: 'breakpoints'; breakpoints: readonly Breakpoint[] }
  /** A recorded moment, or null for the present. */
  | { type: 'look'; at: number | null }
  | { type: 'try'; line: string }
  | { type: 'stop' }
  /** The page has dealt with one piece of news. */
  | { type: 'heard' };

/** A file's whole content, and whether it was only appended to. Null for one that is deleted. */
export type Written = { bytes: Uint8Array; appended: boolean } | null;

/** A sound that the program has made: one channel of 16 bits. */
export interface Sampled {
  name: string;
  samples: Uint8Array;
  rate: number;
}

/** All that has happened since the last news. */
export interface News {
  output: string;
  /** What Python says, as JSON by topic. */
  facts: Record<string, string>;
  paused: boolean;
  /** The program has waited at least once. */
  waited: boolean;
  /** By path. */
  files?: Record<string, Written>;
  frame?: { bitmap: ImageBitmap; size: readonly [number, number] };
  sounds?: Sampled[];
  /** All that had been printed at the moment on show, or null for the present. */
  past?: string | null;
  /** This interpreter is of no more use. */
  spent?: boolean;
}
