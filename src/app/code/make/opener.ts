/** The way in for a pupil's files: the Open button, drops, and what went wrong. */
import { html, type TemplateResult } from 'lit';
import { openFiles } from '../../../coding/project/open-file.js';
import type { ProjectData } from '../../../coding/project/project-data.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import type { Page } from '../../frame/page.js';
import { onHandOver } from '../../launch/hand-over.js';
import { makeWords } from './words.js';

export class ProjectOpener {
  readonly #page: Page;
  readonly #play: (data: ProjectData) => Promise<void>;
  readonly #edit: (id: string) => void;
  readonly #words: ReturnType<typeof makeWords>;
  #busy = false;
  #failure?: unknown;

  /** `play` shows a friend's game. Anything else becomes a project, whose id `edit` gets. */
  constructor(page: Page, play: (data: ProjectData) => Promise<void>, edit: (id: string) => void) {
    this.#page = page;
    this.#edit = edit;
    this.#play = play;
    this.#words = makeWords(page);
    onHandOver(page, (files) => this.#take(files));
  }

  /** A listener for both `dragover` and `drop`. */
  readonly drop = onFileDrop((files) => this.#take(files), { multiple: true });

  /** The button, and a line on what it takes. A program's data may have any ending. */
  button(): TemplateResult {
    const t = this.#words;
    return html`${fileButton(t('openFile'), '', (files) => this.#take(files), true)}
      <span class="soft" aria-live="polite">${t(this.#busy ? 'opening.busy' : 'openText')}</span>`;
  }

  /** Why the opening failed. */
  status(): unknown {
    return this.#page.problem(this.#failure);
  }

  async #take(files: File[]): Promise<void> {
    if (this.#busy) return;
    [this.#busy, this.#failure] = [true, undefined];
    this.#page.requestUpdate();
    this.#failure = await this.#open(files).catch((error: unknown) => error);
    this.#busy = false;
    this.#page.requestUpdate();
  }

  async #open(files: File[]): Promise<void> {
    const page = this.#page;
    const opened = await openFiles(files, [page.language, ...navigator.languages]);
    if ('shared' in opened) return this.#play(opened.shared);
    const [{ OpeningSheet }, draft] = await Promise.all([
      import('./opening-sheet.js'),
      opened.draft(),
    ]);
    // Whoever has gone elsewhere meanwhile is not pulled back.
    if (page.isConnected) await new OpeningSheet(page, opened.draft, draft, this.#edit).begin();
  }
}
