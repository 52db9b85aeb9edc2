import { html, type TemplateResult } from 'lit';
import { pastedCodes } from '../../../classroom/marks/collections.js';
import { findCodes, refuseCode } from '../../../classroom/transport/codec.js';
import type { LiveRow } from '../../../storage/live.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { CHECK } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { onHandOver } from '../../launch/hand-over.js';
import { codesInFile } from '../codes-in-file.js';

/** Where codes are pasted or dropped. What is pasted is kept until it has been checked. */
export class CodeTray {
  readonly #page: Page;
  readonly #add: (codes: string[]) => unknown;
  readonly #pasted: LiveRow<string>;
  #failures: unknown[] = [];

  constructor(page: Page, id: string, add: (codes: string[]) => unknown) {
    this.#page = page;
    this.#add = add;
    this.#pasted = page.liveRow(pastedCodes, id);
    onHandOver(page, (files) => this.#take(files));
  }

  render(status: unknown): TemplateResult {
    const t = wordsOf(this.#page);
    const take = (files: File[]): unknown => this.#take(files);
    const drop = onFileDrop(take, { multiple: true });
    return html`<section class="sheet" @dragover=${drop} @drop=${drop}>
      ${textField(t('pasteCodes'), this.#pasted.current ?? '', Infinity, (text) => this.#type(text), 2, { dir: 'ltr', verbatim: true })}
      ${this.#failures.map((failure) => this.#page.problem(failure))}
      <div class="row">
        ${button({ label: t('check'), icon: CHECK, look: 'primary', run: () => this.#checkTyped() })}
        ${fileButton(t('openFiles'), '', take, true)}
        <span role="status">${status}</span>
      </div>
    </section>`;
  }

  #type(text: string): void {
    void this.#pasted.update(() => text || null);
  }

  async #checkTyped(): Promise<void> {
    await this.#take([this.#pasted.current ?? '']);
    if (!this.#failures.length) this.#type('');
  }

  /** A source with no code in it is named; the others still count. */
  async #take(sources: (File | string)[]): Promise<void> {
    const codes: string[] = [];
    this.#failures = [];
    const failed = (name: string, error: unknown): unknown =>
      this.#failures.push(new Error(`${name}: ${this.#page.explain(error)}`));
    for (const source of sources) {
      const isFile = source instanceof File;
      try {
        const found = isFile ? await codesInFile(source, failed) : findCodes(source);
        if (!found.length) throw refuseCode('noCode');
        codes.push(...found);
      } catch (error) {
        if (isFile) failed(source.name, error);
        else this.#failures.push(error);
      }
    }
    if (codes.length) this.#add(codes);
    this.#page.requestUpdate();
  }
}
