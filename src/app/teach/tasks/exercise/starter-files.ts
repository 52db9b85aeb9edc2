/** The files that come with an exercise's starter. */
import { html, type TemplateResult } from 'lit';
import { likelyLibrary } from '../../../../coding/libraries/table.js';
import { readFiles } from '../../../../coding/project/add-files.js';
import { checkFiles, sizeOf } from '../../../../coding/project/files.js';
import { allFiles, mainOf, type Sources } from '../../../../coding/project/project-data.js';
import { button } from '../../../../ui/button.js';
import { fileButton, onFileDrop } from '../../../../ui/files.js';
import { CLOSE } from '../../../../ui/icons.js';
import type { Page } from '../../../frame/page.js';
import { exerciseWords } from './words.js';

/** A lesson with such an exercise still fits in a link. */
const LIMIT_MB = 1;

export class StarterFiles {
  readonly #page: Page;
  readonly #starter: () => Sources;
  readonly #set: (starter: Sources) => void;
  #failure?: unknown;

  constructor(page: Page, starter: () => Sources, set: (starter: Sources) => void) {
    this.#page = page;
    this.#starter = starter;
    this.#set = set;
  }

  /** `first` is a button to stand before its own. */
  render(first: unknown): TemplateResult {
    const t = exerciseWords(this.#page);
    const take = (files: File[]): Promise<void> => this.#take(files);
    const drop = onFileDrop(take, { multiple: true });
    const file = (name: string): TemplateResult =>
      html`<span class="starter-file">
        <bdi>${name}</bdi>
        ${button({ label: t('removeFile', { name }), icon: CLOSE, look: 'bare quiet', run: () => this.#remove(name) })}
      </span>`;
    return html`<div class="row" @dragover=${drop} @drop=${drop}>
        ${first} ${fileButton(t('addStarterFiles'), '', take, true)}
        ${Object.keys(this.#starter().files).map(file)}
      </div>
      ${this.#page.problem(this.#failure)}`;
  }

  #put(files: Sources['files']): void {
    const starter = this.#starter();
    this.#set({ ...starter, files: { ...starter.files, ...files } });
  }

  #remove(name: string): void {
    const starter = this.#starter();
    const { [name]: content, ...files } = starter.files;
    this.#set({ ...starter, files });
    this.#page.notify(exerciseWords(this.#page)('fileRemoved', { name }), () =>
      this.#put({ [name]: content }),
    );
  }

  async #take(chosen: File[]): Promise<void> {
    const t = exerciseWords(this.#page);
    const tooBig = new Error(t('filesTooBig', { max: LIMIT_MB }));
    this.#failure = undefined;
    try {
      if (chosen.some(({ size }) => size > LIMIT_MB * 1e6)) throw tooBig;
      const files = await readFiles(
        chosen,
        likelyLibrary(this.#starter().program)?.name === 'pgzero',
      );
      const name = mainOf(this.#starter());
      if (Object.hasOwn(files, name)) throw new Error(t('isMain', { name }));
      const all = { ...allFiles(this.#starter()), ...files };
      checkFiles(all);
      if (sizeOf(all) > LIMIT_MB * 1e6) throw tooBig;
      this.#put(files);
    } catch (error) {
      this.#failure = error;
    }
    this.#page.requestUpdate();
  }
}
