/** The editing half of the studio: one workspace's editor, tabs, dialogs and text size. */
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Action } from '../../ui/button.js';
import { onFileDrop } from '../../ui/files.js';
import { FOLDER, PHOTO, PLAY, REDO, TEXT_SIZE, UNDO } from '../../ui/icons.js';
import type { Fixer } from '../player/panes.js';
import { isProgram } from '../project/files.js';
import { mainOf } from '../project/project-data.js';
import type { Workspace } from '../project/workspace.js';
import { LIMITS } from '../runtime/limits.js';
import { takeFiles } from './adding.js';
import { Book, type BookLinks } from './book/book.js';
import { textSizes } from './collections.js';
import { Desk } from './desk.js';
import { FilesSheet, filingNews, type Office } from './files-sheet.js';
import { Filing } from './filing.js';
import { keptRow, type KeptRow } from './kept-row.js';
import { BRUSH } from './making-parts.js';
import { MediaSheet } from './media-sheet.js';
import { StarterCopy } from './starter-copy.js';
import { Supply } from './supply.js';

/** In pixels. The last can be read from the back of a classroom. */
const TEXT_SIZES = [16, 20, 26, 34];

interface Links extends BookLinks, Pick<Office, 't' | 'locale' | 'dialogs' | 'changed'> {
  run(): void;
}

export class Bench {
  readonly workspace: Workspace;
  readonly desk: Desk;
  readonly filing: Filing;
  readonly book: Book;
  readonly fixer: Fixer = {
    text: (file) => this.#textOf(file),
    offer: (fault) => this.#supply.offer(fault),
  };
  readonly #links: Links;
  readonly #office: Office;
  readonly #files: FilesSheet;
  readonly #media: MediaSheet;
  readonly #supply: Supply;
  readonly #size: KeptRow<number>;

  constructor(workspace: Workspace, stores: boolean, links: Links) {
    const { t, changed } = links;
    const tooLong = (): void => {
      this.filing.failure = new Error(t('fault.size', { max: LIMITS.program }));
      changed();
    };
    this.workspace = workspace;
    this.#links = links;
    const desk = (this.desk = new Desk(workspace, { ...links, tooLong }));
    const filing = (this.filing = new Filing(workspace, stores, changed));
    this.#office = {
      ...links,
      desk,
      filing,
      take: (chosen, asMedia) => this.#take(chosen, asMedia),
    };
    this.book = new Book(this.#office, links);
    this.#files = new FilesSheet(this.#office);
    this.#media = new MediaSheet(this.#office, stores);
    this.#supply = new Supply(this.#office, this.#media, links.run);
    this.#size = keptRow(textSizes, stores ? 'studio' : undefined, changed);
  }

  get textSize(): number {
    return TEXT_SIZES.find((size) => size === this.#size.current) ?? TEXT_SIZES[0];
  }

  sizeTool(): Action {
    const next = TEXT_SIZES[(TEXT_SIZES.indexOf(this.textSize) + 1) % TEXT_SIZES.length];
    const label = this.#links.t(next > this.textSize ? 'largerText' : 'usualText');
    const run = (): unknown => this.#size.update(() => next);
    return { label, icon: TEXT_SIZE, look: 'bare quiet text-size', repeats: true, run };
  }

  mediaTools(): Action[] {
    const { t } = this.#links;
    const media = {
      label: t('media'),
      icon: PHOTO,
      look: 'bare quiet',
      run: () => this.#media.open(),
    };
    const draw = {
      label: t('paint.draw'),
      icon: BRUSH,
      look: 'quiet shrinks',
      run: () => this.#media.draw(),
    };
    return [draw, media];
  }

  render(): TemplateResult {
    const { t, dialogs } = this.#links;
    const { desk } = this;
    const take = (files: File[]): void => {
      this.#files.open();
      this.#take(files);
    };
    const drop = onFileDrop(take, { multiple: true });
    const dropFirst = { handleEvent: drop, capture: true };
    const history = { look: 'bare quiet flip', repeats: true };
    return html`<div class="desk" part="editor" @dragover=${dropFirst} @drop=${dropFirst}>
      <slot name="above"></slot>
      ${dialogs.isOpen ? nothing : filingNews(this.#office)} ${this.#earlier()}
      <div class="bar">
        ${desk.tabs()}
        ${button({ label: t('files'), icon: FOLDER, look: 'quiet shrinks', run: () => this.#files.open() })}
        ${this.mediaTools().map(button)} ${button(this.book.tool())}
        ${button({ ...history, label: t('undo'), icon: UNDO, run: () => desk.editor.undo() })}
        ${button({ ...history, label: t('redo'), icon: REDO, look: `${history.look} redo`, run: () => desk.editor.redo() })}
      </div>
      ${desk.editor.element} ${this.#otherProgram()} ${this.#firstSteps()}
    </div>`;
  }

  close(): void {
    for (const part of [this.filing, this.#media, this.#size]) part.close();
    this.desk.editor.destroy();
  }

  /** A fix is typed into the editor, where it can be undone, and then runs. */
  #textOf(file: string): { text: string } | undefined {
    const [{ desk }, { run }] = [this, this.#links];
    if (!Object.hasOwn(desk.files, file)) return undefined;
    return {
      get text() {
        return desk.files[file];
      },
      set text(fixed) {
        desk.open(file);
        desk.editor.text = fixed;
        run();
      },
    };
  }

  /** Pygame Zero wants its pictures and sounds in folders of their own. */
  #take(chosen: File[], asMedia = this.desk.library === 'pgzero'): void {
    void takeFiles(this.#media.shop, chosen, asMedia);
  }

  /** A narrow bar has only icons, which tell a beginner with an empty page nothing. */
  #firstSteps(): unknown {
    if (this.workspace.sources?.program.trim() !== '') return nothing;
    const tools = [this.book.tool(), ...this.mediaTools().slice(0, 1)];
    return html`<div class="row first-steps">
      ${tools.map((tool) => button({ ...tool, look: '' }))}
    </div>`;
  }

  #otherProgram(): unknown {
    const { t, run } = this.#links;
    const { path } = this.desk;
    const main = mainOf(this.workspace.sources ?? {});
    if (path === main || !isProgram(path)) return nothing;
    const choose = async (): Promise<unknown> => (await this.filing.choose(path)) && run();
    return html`<div class="row other">
      <span class="soft">${t('runStarts', { name: main })}</span>
      ${button({ label: t('runThis'), icon: PLAY, run: choose })}
    </div>`;
  }

  #earlier(): unknown {
    const { t } = this.#links;
    const { workspace } = this;
    const [latest] =
      workspace instanceof StarterCopy && workspace.untouched ? workspace.earlier : [];
    if (!latest) return nothing;
    const run = (): unknown => this.filing.adopt(latest.value);
    return html`<div class="row gone">
      <span>${t('earlierWork')}</span>${button({ label: t('bringBack'), run })}
    </div>`;
  }
}
