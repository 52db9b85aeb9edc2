/** The dialog for named mazes, and for getting mazes in and out. */
import { html, nothing, type TemplateResult } from 'lit';

import { TABLE_FILES } from '../../import/files.js';
import { formatMaze } from '../../maze/text.js';
import { button } from '../../ui/button.js';
import { download, fileButton } from '../../ui/files.js';
import { CHECK, DOWNLOAD, PENCIL, PRINT } from '../../ui/icons.js';
import { printSheets } from '../../shell/panels/print.js';
import { KeptMazes, LONGEST_NAME, type KeptMazesHost } from './kept-mazes.js';
import { mazePicture } from './paper.js';
import { textField, type TextOptions } from '../../ui/fields.js';

const PASTE_BOX: TextOptions = {
  dir: 'ltr',
  unwrapped: true,
  verbatim: true,
  placeholder: '#######\n#S..#E#\n###...#\n#######',
};

const MAZE_FILES = `${TABLE_FILES},.map,.lay,.maze,.maz,.dat,.in,.json,.py,.js,.java`;

interface ShelfHost extends KeptMazesHost {
  /** Puts a maze on the board, or resolves to why it could not. A kept one is in no doubt. */
  open(source: string | File, kept: boolean): Promise<string | undefined>;
  /** Shows the legend. Undefined unless the maze on the board is as it was read from a text. */
  legendOpener(): (() => unknown) | undefined;
  /** The moves for the answer sheet. */
  answer(): Promise<string>;
  explain(error: unknown): string;
}

export class Shelf {
  readonly #host: ShelfHost;
  readonly #kept: KeptMazes;
  #typed = '';
  #problem?: string;

  constructor(host: ShelfHost) {
    this.#host = host;
    this.#kept = new KeptMazes(host);
  }

  /** Call when the dialog opens. */
  show(): void {
    this.#problem = undefined;
    this.#kept.show();
  }

  async open(source: string | File, name?: string): Promise<void> {
    this.#problem = await this.#host.open(source, name !== undefined);
    if (!this.#problem)
      this.#kept.rename(
        source instanceof File
          ? source.name.replace(/\.\w+$/, '').slice(0, LONGEST_NAME)
          : (name ?? ''),
      );
    this.#host.respond();
  }

  /** For a maze that takes the place of the one on the board, and is to have its name. */
  keepingName(replace: () => void): void {
    const { name } = this.#kept;
    replace();
    this.#kept.rename(name);
  }

  render(): TemplateResult {
    const { t } = this.#host;
    const openLegend = this.#host.legendOpener();
    const type = (text: string): void => {
      this.#typed = text;
    };
    return html`${this.#kept.render(({ text, name }) => this.open(text, name))}
      <div class="brushes">
        ${button({ label: t('print'), icon: PRINT, run: () => this.#print() })}
        ${button({ label: t('asText'), icon: DOWNLOAD, run: () => this.#saveText() })}
        ${button({ label: t('asPicture'), icon: DOWNLOAD, run: () => this.#savePicture() })}
      </div>
      ${textField(t('paste'), this.#typed, Infinity, type, 4, PASTE_BOX)}
      ${this.#problem ? html`<p class="problem" role="alert">${this.#problem}</p>` : nothing}
      <div class="brushes">
        ${button({ label: t('read'), icon: CHECK, look: 'primary', run: () => this.open(this.#typed) })}
        ${fileButton(t('openFile'), MAZE_FILES, ([file]) => this.open(file))}
        ${openLegend ? button({ label: t('symbols'), icon: PENCIL, run: openLegend }) : nothing}
      </div>`;
  }

  #saveText(): void {
    download(`${this.#kept.title}.txt`, `${formatMaze(this.#host.maze())}\n`, 'text/plain');
  }

  #savePicture(): void {
    const name = `${this.#kept.title}.png`;
    mazePicture(this.#host.maze()).toBlob((png) => png && download(name, png, png.type));
  }

  async #print(): Promise<void> {
    const { t, element, maze, answer, explain, respond } = this.#host;
    const { title } = this.#kept;
    const moves = await answer();
    this.#problem = undefined;
    try {
      printSheets(element.renderRoot, [
        { title, picture: mazePicture(maze()) },
        { title: t('answer', { name: title }), picture: mazePicture(maze(), moves) },
      ]);
    } catch (error) {
      this.#problem = explain(error);
    }
    respond();
  }
}
