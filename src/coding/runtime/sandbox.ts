/** The frame without an origin in which Python's workers live. A script's tags share one. */
import { FRAME_HASH, FRAME_SCRIPT } from './frame-script.js';
import { keepImage, pack, sendKeptImage, type Parcel } from './kept-image.js';
import type { Boot, BootReply, Piece, WorkerRequest } from './protocol.js';
import { pythonSource, type PythonState } from './source.js';
import { unzipped } from './unzip.js';
import workerScript from './worker/main.ts?sandboxed';

const POLICY = `default-src 'none'; script-src '${FRAME_HASH}' 'wasm-unsafe-eval'; worker-src blob:`;
/** A frame that has loaded and stays silent this long was not allowed to run its script. */
const SILENCE_MS = 3000;
/** Pyodide refuses a worker in which `importScripts` works, and tries it to find out. */
const PRELUDE = 'self.importScripts = () => { throw new Error(); };\n';

class Forbidden extends Error {}
class Unobtainable extends Error {}

function stateAfter(error: unknown): PythonState {
  if (error instanceof Forbidden) return 'forbidden';
  return error instanceof Unobtainable ? 'failed' : 'broken';
}

/** A stored image has failed to start, so this page makes its own. */
let distrusted = false;

export interface Thread {
  port: MessagePort;
  end(): void;
}

export class Sandbox {
  /** Resolves when workers can be started. */
  readonly booted: Promise<void>;
  /** It started from an image that the device had stored. */
  kept = false;
  readonly #frame = document.createElement('iframe');
  readonly #holder = document.createElement('div');
  readonly #life = new AbortController();
  #engine = '';
  #lastId = 0;

  constructor() {
    this.booted = this.#boot().catch((error: unknown) => {
      if (!this.closed) pythonSource.report(stateAfter(error));
      this.#remove();
      throw error;
    });
  }

  get closed(): boolean {
    return this.#life.signal.aborted;
  }

  start(order: WorkerRequest, script = ''): Thread {
    const id = ++this.#lastId;
    const { port1: port, port2 } = new MessageChannel();
    const scripts = [PRELUDE, this.#engine, ';\n', script, ';\n', workerScript];
    this.#frame.contentWindow?.postMessage({ id, scripts, order }, '*', [port2]);
    const end = (): void => {
      port.close();
      this.#frame.contentWindow?.postMessage({ id }, '*');
    };
    return { port, end };
  }

  close(): void {
    if (!this.closed) pythonSource.report('idle');
    this.#remove();
  }

  /** For a stored image from which no interpreter starts. The next sandbox replaces it. */
  discard(): void {
    distrusted = true;
    this.close();
  }

  #remove(): void {
    this.#life.abort();
    this.#holder.remove();
  }

  async #boot(): Promise<void> {
    const { signal } = this.#life;
    const { engine, wasm, stdlib } = await pythonSource.files(signal).catch((error: unknown) => {
      throw new Unobtainable(String(error));
    });
    this.#engine = await unzipped(engine).text();
    signal.throwIfAborted();
    pythonSource.report('starting');
    const keep = pythonSource.keepsImage;
    const recipe = [this.#engine, workerScript, wasm.length, stdlib.length].join();
    await this.#open();
    const parcels = await this.#bootFrom(async (send) => {
      this.kept = keep && !distrusted && (await sendKeptImage(recipe, send));
      return this.kept ? { stored: true } : { wasm, stdlib, keep };
    });
    pythonSource.report('ready');
    if (parcels.length) void keepImage(recipe, parcels);
  }

  /** No program runs in this worker, so the image that it sends is untouched. */
  async #bootFrom(
    order: (send: (piece: Piece) => void) => Promise<Boot>,
  ): Promise<Promise<Parcel>[]> {
    const { port, end } = this.start({ boot: true });
    const parcels: Promise<Parcel>[] = [];
    const answered = new Promise<void>((resolve, reject) => {
      port.onmessage = ({ data }: MessageEvent<Piece | BootReply>) => {
        if ('part' in data) parcels.push(pack(data));
        else if (!data.error) resolve();
        else if (/CSP|security|unsafe-eval/i.test(data.error)) reject(new Forbidden());
        else reject(new Error(data.error));
      };
    });
    // Copied by way of the frame, a stored image would take most of a second to arrive.
    const sent = order((piece) => port.postMessage(piece, [piece.bytes.buffer])).then((boot) =>
      port.postMessage(boot),
    );
    await Promise.all([answered, sent, this.#news('booted')]).finally(end);
    return parcels;
  }

  async #open(): Promise<void> {
    const frame = this.#frame;
    let timer = 0;
    const silence = new Promise<never>((_, reject) => {
      frame.onload = () => (timer = window.setTimeout(reject, SILENCE_MS, new Forbidden()));
    });
    frame.sandbox.add('allow-scripts');
    try {
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}<\u002fscript>`;
    } catch {
      // The page requires Trusted Types.
      throw new Forbidden();
    }
    // In the head it is never shown, and no rule of the page's layout can see it. In a shadow root
    // it is not among the page's `frames`.
    this.#holder.attachShadow({ mode: 'open' }).append(frame);
    document.head.append(this.#holder);
    await Promise.race([this.#news('listening'), silence]).finally(() => {
      frame.onload = null;
      clearTimeout(timer);
    });
  }

  #news(awaited: string): Promise<void> {
    const { signal } = this.#life;
    return new Promise((resolve, reject) => {
      const hear = ({ source, data }: MessageEvent): void => {
        if (source !== this.#frame.contentWindow) return;
        if (data.news === awaited) resolve();
        else reject(new Forbidden());
        removeEventListener('message', hear);
      };
      const stop = (): void => {
        removeEventListener('message', hear);
        reject(signal.reason);
      };
      addEventListener('message', hear);
      signal.addEventListener('abort', stop);
    });
  }
}

let shared: Sandbox | undefined;
let holders = 0;
let lingering = 0;

/** The sandbox, booting a new one if there is none or the last failed. Hold it first. */
export function sandbox(): Sandbox {
  if (!shared || shared.closed) shared = new Sandbox();
  return shared;
}

/** Keeps the sandbox until the function that this gives is called. */
export function holdSandbox(): () => void {
  let held = true;
  holders++;
  clearTimeout(lingering);
  const close = (): unknown => holders || shared?.close();
  return () => {
    if (held && !--holders) {
      if (pythonSource.lingerMs) lingering = window.setTimeout(close, pythonSource.lingerMs);
      // An element that is only being moved holds it again before this runs.
      else queueMicrotask(close);
    }
    held = false;
  };
}
