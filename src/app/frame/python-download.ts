/** When the second download starts, and how far it has come. */
import type { PythonFiles } from '../../coding/runtime/protocol.js';
import { pythonSource } from '../../coding/runtime/source.js';
import { embedFile, isKept, keepCompanions } from './embed-files.js';
import { offline } from './offline.js';
import { PACKAGED_LESSON } from './packaged.js';

export class PythonDownload extends EventTarget {
  /** `fetched` is for this visit only: the browser would not keep it. */
  state: 'none' | 'downloading' | 'kept' | 'fetched' | 'failed' = 'none';
  /** From 0 to 1. */
  progress = 0;
  #script?: Promise<Blob>;
  #begun = false;

  /** Fetches the other languages, then Python, unless the browser asks to save data. */
  async startUnasked(): Promise<void> {
    const { connection } = navigator as { connection?: { saveData: boolean } };
    if (this.#begun) return;
    this.#begun = true;
    const kept = await isKept('python');
    if (kept && this.state === 'none') this.#report('kept');
    await offline.keepLanguages(connection?.saveData ? [document.documentElement.lang] : undefined);
    if (connection?.saveData || this.state === 'failed') return;
    await (kept ? keepCompanions() : this.script().catch(() => undefined));
  }

  /** `embed/python.js`, from the device or else the network. After a failure it tries again. */
  script(): Promise<Blob> {
    return (this.#script ??= this.#obtain().catch((error: unknown) => {
      this.#script = undefined;
      this.#report('failed');
      throw error;
    }));
  }

  async files(): Promise<PythonFiles> {
    const show = (): void => {
      if (this.state === 'downloading') pythonSource.report('downloading', this.progress);
    };
    pythonSource.report('starting');
    this.addEventListener('change', show);
    const script = await this.script().finally(() => this.removeEventListener('change', show));
    // The build puts the files on the script's last line but one.
    return JSON.parse((await script.text()).trimEnd().split('\n').at(-2) as string);
  }

  async #obtain(): Promise<Blob> {
    const script = await embedFile('python', (share) => {
      const progress = Math.floor(share * 100) / 100;
      if (this.state !== 'downloading' || progress > this.progress) {
        this.#report('downloading', progress);
      }
    });
    // A SCORM package has none of the other files, and elsewhere Python need not wait for them.
    if (PACKAGED_LESSON) return script;
    void keepCompanions().then(async () => {
      this.#report((await isKept('python')) ? 'kept' : 'fetched');
    });
    return script;
  }

  #report(state: PythonDownload['state'], progress = 0): void {
    Object.assign(this, { state, progress });
    this.dispatchEvent(new Event('change'));
  }
}

export const pythonDownload = new PythonDownload();

pythonSource.download = () => pythonDownload.files();
// A lesson's next coding task should not wait for another boot.
pythonSource.lingerMs = 10 * 60_000;
pythonSource.keepsImage = true;
