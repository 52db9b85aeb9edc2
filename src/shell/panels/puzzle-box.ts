import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { texts } from '../../compiled/en/shell.js';
import { refusals } from '../../core/refusal.js';
import { textField } from '../../ui/fields.js';
import { onFileDrop, readText } from '../../ui/files.js';
import { typeOver } from '../../ui/type-over.js';

const refuse = refusals(texts);
const MOST_MB = 10;

/** What a tag reads by itself. */
export async function plainPuzzle(file: File): Promise<string> {
  if (file.size > MOST_MB * 1e6) throw refuse('puzzleFile', { max: MOST_MB });
  const text = await readText(file);
  if (/[\0\ufffd]/.test(text)) throw refuse('puzzleFile', { max: MOST_MB });
  return text;
}

/** The settings' field for a puzzle of one's own, which a dropped file fills too. */
export class PuzzleBox {
  text = '';
  /** Why the puzzle, or the file, was not taken. */
  problem?: unknown;
  readonly #host: ReactiveElement;
  readonly #read: (file: File) => Promise<string>;
  readonly #drop = onFileDrop(([file]) => this.#take(file), {
    when: () => this.#host.renderRoot.querySelector('.puzzle-box'),
  });

  constructor(host: ReactiveElement, read: (file: File) => Promise<string>) {
    this.#host = host;
    this.#read = read;
  }

  /** Listens only from now on, so that a tag with a reader of its own hears of a drop first. */
  open(): void {
    [this.text, this.problem] = ['', undefined];
    this.#host.addEventListener('dragover', this.#drop);
    this.#host.addEventListener('drop', this.#drop);
  }

  render(label: string, example: string): TemplateResult {
    const type = (text: string): void => void (this.text = text);
    const options = { dir: 'ltr', placeholder: example } as const;
    return html`<div class="puzzle-box">
      ${textField(label, this.text, Infinity, type, 2, options)}
    </div>`;
  }

  async #take(file: File): Promise<void> {
    try {
      const text = await this.#read(file);
      const box = this.#host.renderRoot.querySelector<HTMLTextAreaElement>('.puzzle-box textarea');
      if (box) typeOver(box, text);
      this.problem = undefined;
    } catch (error) {
      this.problem = error;
    }
    this.#host.requestUpdate();
  }
}
