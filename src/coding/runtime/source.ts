/** Where Python's files come from, and how far they are. */
import type { PythonFiles } from './protocol.js';

export type PythonState =
  | 'idle'
  | 'downloading'
  | 'starting'
  | 'ready'
  /** The download broke off. Trying again may work. */
  | 'failed'
  /** Its files are here, but it did not start. */
  | 'broken'
  /** The page has not loaded `embed/python.js`. */
  | 'missing'
  /** The page's content security policy does not allow the sandbox. */
  | 'forbidden';

/** `embed/python.js` leaves its files under this symbol of `document`, then fires this event. */
const PAGE_FILES = Symbol.for('recess.python');
const ARRIVED = 'recess-python';

/** Resolves when the files may have arrived, and leaves no listener on the page. */
function nextNews(signal: AbortSignal): Promise<void> {
  const types = [ARRIVED, 'readystatechange'];
  return new Promise((resolve, reject) => {
    const settle = (): void => {
      for (const type of types) document.removeEventListener(type, settle);
      if (signal.aborted) reject(signal.reason);
      else resolve();
    };
    for (const type of types) document.addEventListener(type, settle);
    signal.addEventListener('abort', settle);
  });
}

class PythonSource extends EventTarget {
  state: PythonState = 'idle';
  /** Of the download, from 0 to 1. */
  progress = 0;
  /** The app sets this. Elsewhere the page's own script brings the files. */
  download?: () => Promise<PythonFiles>;
  /** How long Python stays booted with no tag to use it. A guest in a page leaves nothing behind. */
  lingerMs = 0;
  /** Python's image may be stored on the device. A tag that saves anything sets this. */
  keepsImage = false;

  /** Fires `change`. */
  report(state: PythonState, progress = 0): void {
    Object.assign(this, { state, progress });
    this.dispatchEvent(new Event('change'));
  }

  async files(signal: AbortSignal): Promise<PythonFiles> {
    if (this.download) return this.download();
    const onPage = (): PythonFiles | undefined =>
      (document as { [PAGE_FILES]?: PythonFiles })[PAGE_FILES];
    while (!onPage()) {
      this.report(document.readyState === 'complete' ? 'missing' : 'downloading');
      await nextNews(signal);
    }
    return onPage() as PythonFiles;
  }
}

export const pythonSource = new PythonSource();

/** Resolves if the page turns out to lack Python's script, which may yet be added. */
export function whenMissing(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const look = (): unknown => pythonSource.state === 'missing' && resolve();
    pythonSource.addEventListener('change', look, { signal });
    look();
  });
}
