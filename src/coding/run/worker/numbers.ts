/** In Python's worker: reads many numbers from Python in one call. */
import type { PyBuffer } from 'pyodide/ffi';

/** `array` is an `array("d")`. The view lies in Python's memory, so `use` must not keep it. */
export function numbersOf<T>(array: unknown, use: (numbers: Float64Array) => T): T {
  const view = (array as PyBuffer).getBuffer('f64');
  try {
    return use(view.data as Float64Array);
  } finally {
    view.release();
  }
}

/** A copy of Python's `bytes`. */
export function bytesOf(data: unknown): Uint8Array<ArrayBuffer> {
  const view = (data as PyBuffer).getBuffer('u8');
  const bytes = (view.data as Uint8Array).slice();
  view.release();
  return bytes;
}
