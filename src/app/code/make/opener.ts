/** The way in for a pupil's files: the Open button, drops, and what went wrong. */
import { html, type TemplateResult } from 'lit';
import { GAME_FILE, openFile } from '../../../coding/project/open-file.js';
import type { ProjectData } from '../../../coding/project/project-data.js';
import { projectFromData } from '../../../coding/project/projects.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import type { Page } from '../../frame/page.js';
import { goTo } from '../../frame/routes.js';
import { makeWords } from './words.js';

export class ProjectOpener {
  readonly #page: Page;
  readonly #play: (data: ProjectData) => Promise<void>;
  readonly #words: ReturnType<typeof makeWords>;
  #failure?: unknown;

  /** `play` shows a friend's game. Anything else becomes a project, and opens in the editor. */
  constructor(page: Page, play: (data: ProjectData) => Promise<void>) {
    this.#page = page;
    this.#play = play;
    this.#words = makeWords(page);
  }

  /** A listener for both `dragover` and `drop`. */
  readonly drop = onFileDrop((files) => this.#take(files));

  /** The button, and a line on what it takes. */
  button(): TemplateResult {
    const t = this.#words;
    return html`${fileButton(t('openFile'), `.py,.zip,${GAME_FILE}`, (files) => this.#take(files))}
      <span class="soft">${t('openText')}</span>`;
  }

  /** How the opening goes, or why it failed. */
  status(): unknown {
    return this.#page.problem(this.#failure);
  }

  async #take([file]: File[]): Promise<void> {
    this.#failure = await this.#open(file).catch((error: unknown) => error);
    this.#page.requestUpdate();
  }

  async #open(file: File): Promise<void> {
    const { data, shared } = await openFile(file);
    if (shared) await this.#play(data);
    else goTo({ page: 'make', key: await projectFromData(data) });
  }
}
