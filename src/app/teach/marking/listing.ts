import { html, nothing, type TemplateResult } from 'lit';
import { remarkAt } from '../../../classroom/marks/remarks.js';
import { LONGEST_COMMENT, placeOf } from '../../../classroom/marks/comments.js';
import type { Mark } from '../../../classroom/marks/register.js';
import { highlightedLines } from '../../../coding/editor/highlight.js';
import { retyped } from '../../../storage/three-way.js';
import { valueOf } from '../../../ui/fields.js';
import type { Page } from '../../frame/page.js';
import { limit, liveText } from '../../../ui/limit.js';
import type { Desk } from './desk.js';
import { markingWords } from './words.js';

/** The id of the page's `<datalist>` of comments that were used before. */
export const PHRASE_LIST = 'phrases';

interface Line {
  file: string;
  program: string;
  line: number;
  content: unknown;
}

/** A pupil's programs with line numbers, and the teacher's comments beneath their lines. */
export class Listing {
  readonly #page: Page;
  readonly #desk: Desk;
  readonly #files: [path: string, lines: Line[]][];
  /** The one line that Tab stops at. */
  #current: Line;
  /** The line whose field is shown although it may be empty. */
  #writing?: Line;

  constructor(page: Page, desk: Desk, programs: Record<string, string>) {
    this.#page = page;
    this.#desk = desk;
    this.#files = Object.entries(programs).map(([file, program]) => [
      file,
      highlightedLines(program.replaceAll('\r\n', '\n').trimEnd()).map((content, index) => ({
        file,
        program,
        line: index + 1,
        content,
      })),
    ]);
    this.#current = this.#files[0][1][0];
  }

  focus(): void {
    this.#page.querySelector<HTMLElement>('.line[tabindex="0"]')?.focus();
  }

  render(work: Mark): TemplateResult {
    const { lines: remarks } = this.#desk.comments.on(work.givenKeys);
    const row = (line: Line): unknown => {
      const text = remarks[placeOf(line)]?.text ?? '';
      const hasField = text || line === this.#writing;
      return [this.#line(line), hasField ? this.#field(work, line, text) : nothing];
    };
    return html`<div class="annotated">
      <p class="soft">${markingWords(this.#page)('lineHint')}</p>
      ${this.#files.map(
        ([path, lines]) =>
          html`${this.#files.length > 1 ? html`<h3 dir="ltr">${path}</h3>` : nothing}
            <div dir="ltr" @keydown=${this.#move}>${lines.map(row)}</div>`,
      )}
    </div>`;
  }

  #line(line: Line): TemplateResult {
    const write = async ({ currentTarget }: Event): Promise<void> => {
      this.#current = this.#writing = line;
      this.#page.requestUpdate();
      await this.#page.updateComplete;
      ((currentTarget as Element).nextElementSibling as HTMLElement).focus();
    };
    return html`<button
      type="button"
      class="line"
      tabindex=${line === this.#current ? 0 : -1}
      @focus=${() => ((this.#current = line), this.#page.requestUpdate())}
      @click=${write}
    >
      <span class="number">${line.line}</span><code>${line.content}</code>
    </button>`;
  }

  #field(work: Mark, line: Line, text: string): TemplateResult {
    const place = placeOf(line);
    const type = (event: Event): void => {
      const remark = remarkAt(line.file, line.program, line.line, valueOf(event));
      this.#writing = line;
      this.#desk.comment(work, ({ lines }) => ({
        lines: {
          ...lines,
          [place]: { ...remark, text: retyped(text, remark.text, lines[place]?.text ?? '') },
        },
      }));
    };
    const label = markingWords(this.#page)('lineComment', { n: line.line });
    return html`<input
      class="remark"
      dir="auto"
      list=${PHRASE_LIST}
      ${limit(LONGEST_COMMENT)}
      aria-label=${label}
      placeholder=${label}
      .value=${liveText(text.replaceAll('\n', ' '))}
      @input=${type}
    />`;
  }

  readonly #move = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !(event.target as Element).matches('.line')) return;
    const lines = [...this.#page.querySelectorAll<HTMLElement>('.line')];
    event.preventDefault();
    lines[lines.indexOf(event.target as HTMLElement) + by]?.focus();
  };
}
