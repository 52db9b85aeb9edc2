/** What the page, the sandboxed frame and Python's workers say to each other. */

/** Pyodide's files, each gzipped and in Base64, as `embed/python.js` carries them. */
export interface PythonFiles {
  version: string;
  engine: string;
  wasm: string;
  stdlib: string;
}

/** What the first worker makes, and the frame hands to each later one. */
export interface Image {
  module: WebAssembly.Module;
  stdlib: Uint8Array<ArrayBuffer>;
  snapshot: Uint8Array<ArrayBuffer>;
}

export interface Setup {
  /** Python modules by path, such as `lab/maze.py`. */
  files: Readonly<Record<string, string>>;
  /** Imported before the interpreter is called ready. */
  imports?: readonly string[];
  /** Clocks and entropy give the same answers on every run. */
  repeatable?: boolean;
  /** The script keeps secrets from Python, so JavaScript's built-ins are frozen. No library works then. */
  locked?: boolean;
}

/** An image in the form that can be stored. */
export interface PlainImage {
  wasm: Uint8Array<ArrayBuffer>;
  stdlib: Uint8Array<ArrayBuffer>;
  snapshot: Uint8Array<ArrayBuffer>;
}

export interface Piece {
  part: keyof PlainImage;
  /** Where in its part it begins. */
  at: number;
  bytes: Uint8Array<ArrayBuffer>;
}

/**
 * The page's last message to the first worker: the pieces that came before it are a whole stored
 * image, or it is to make one from these files and, with `keep`, send its pieces back.
 */
export type Boot = { stored: true } | (Pick<PythonFiles, 'wasm' | 'stdlib'> & { keep: boolean });

export interface BootReply {
  error?: string;
}

export type WorkerRequest = { boot: true } | { setup: Setup };

export interface Call {
  name: string;
  json: string;
}

/** From a worker that has run a program, any of this may be a lie. */
export type Reply = { json: string } | { error: string } | { alive: true } | { news: object };
