/** What the worker takes away before a program runs. The browser's sandbox does the rest. */
import type { PyodideAPI } from 'pyodide';
import { Random } from '../../../core/random.js';
import { LIMITS } from '../limits.js';

const PAGE_BYTES = 65_536;
const NO_SPACE = 51;
const BYTES_A_FILE = 256;

/** Python reports a refusal to grow as `MemoryError`. */
export function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > LIMITS.memoryMB * 2 ** 20) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/**
 * Files are kept outside Python's memory, so they have a cap of their own. Gives the function for
 * writing that does not count.
 */
export function capFiles({ FS }: PyodideAPI): (work: () => void) => void {
  const files = FS as unknown as Record<string, (...args: unknown[]) => unknown>;
  const sizeOf = (node: unknown): number | undefined => (node as { usedBytes?: number }).usedBytes;
  let room = LIMITS.filesMB * 2 ** 20;
  const charge = (name: string, cost: (args: unknown[]) => number): void => {
    const original = files[name];
    files[name] = (...args) => {
      const bytes = cost(args);
      if (bytes > room) throw new FS.ErrnoError(NO_SPACE);
      const result = original(...args);
      room -= bytes;
      return result;
    };
  };
  charge('write', ([stream, , , length, at]) => {
    const { position, node } = stream as { position: number; node: unknown };
    return Math.max(0, Number(at ?? position) + Number(length) - (sizeOf(node) ?? Infinity));
  });
  // Writing a file afresh gives back the room that it took.
  charge('doTruncate', ([, node, length]) => Number(length) - (sizeOf(node) ?? 0));
  charge('mknod', () => BYTES_A_FILE);
  return (work) => {
    const before = room;
    room = Infinity;
    work();
    room = before;
  };
}

/** Each look at a clock finds it a millisecond later, and entropy is seeded. Gives what moves the clocks on. */
export function makeRepeatable(): (ms: number) => void {
  const random = new Random(0);
  let ms = 0;
  performance.now = () => ++ms;
  Date.now = () => Date.UTC(2030, 0, 1) + ++ms;
  crypto.getRandomValues = <T extends ArrayBufferView>(view: T): T => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    bytes.forEach((_, at) => (bytes[at] = random.below(256)));
    return view;
  };
  return (passed) => void (ms += Math.ceil(passed));
}

const BUILT_INS = `Object Function Array String Number Boolean RegExp Map Set JSON Math Reflect
  Iterator Uint8Array Int8Array Uint16Array Int16Array Uint32Array Int32Array AbortController
  AbortSignal MessageEvent MessagePort`.split(/\s+/);

/**
 * Any JavaScript object leads Python to the prototypes that the worker's own code relies on. Frozen,
 * they cannot be made to change what that code tells the page.
 */
export function lockBuiltIns(): void {
  const freeze = (value: { prototype?: object } | null | undefined): void => {
    if (!value || Object.isFrozen(value)) return;
    Object.freeze(value);
    freeze(value.prototype);
    freeze(Object.getPrototypeOf(value));
  };
  for (const name of BUILT_INS) {
    const value = Reflect.get(globalThis, name);
    Object.defineProperty(globalThis, name, { value, writable: false, configurable: false });
    freeze(value);
  }
  for (const iterable of [[], '', new Map(), new Set()])
    freeze(Object.getPrototypeOf(iterable[Symbol.iterator]()));
}
