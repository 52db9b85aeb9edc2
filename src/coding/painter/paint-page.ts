/** The painter's page of tools, canvas, colours and frames. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { readAloud } from '../../shell/language/read-aloud.js';
import { button, type Action } from '../../ui/button.js';
import { CHECK, REDO, UNDO } from '../../ui/icons.js';
import { problem, type Office } from '../studio/files-sheet.js';
import { arrive, BRUSH, slider } from '../studio/making-parts.js';
import { flippedOver, inStyle, turnedRound } from './drawing.js';
import { Easel } from './easel.js';
import { FrameStrip } from './frame-strip.js';
import { FLIP, GRID, TOOL_ICONS, TURN } from './icons.js';
import { COLOUR_NAMES, PALETTE } from './palette.js';
import { alphaOf, colourAt, hexOf, paintedBox, type Point } from './raster.js';
import type { Sketch, Tool } from './sketch.js';
import { swatches } from './swatches.js';

const NIBS = ['thin', 'medium', 'thick'] as const;

export class PaintPage {
  readonly #office: Office;
  readonly #sketch: Sketch;
  readonly #easel: Easel;
  readonly #strip: FrameStrip;
  readonly #done: () => void;
  /** What a screen reader is told of the cursor. */
  #said = '';
  #foundEmpty = false;

  constructor(office: Office, sketch: Sketch, done: () => void) {
    this.#office = office;
    this.#sketch = sketch;
    this.#done = done;
    this.#easel = new Easel(sketch, {
      changed: () => this.#do(() => undefined),
      cursorAt: (point) => this.#do(() => (this.#said = this.#describe(point))),
    });
    this.#strip = new FrameStrip(office, sketch, this.#easel);
  }

  render(): TemplateResult {
    const { t } = this.#office;
    const { canvas } = this.#easel;
    const { tool, drawing } = this.#sketch;
    canvas.setAttribute('aria-label', t('paint.canvas'));
    canvas.setAttribute('aria-describedby', 'paint-keys');
    this.#easel.refresh();
    return html`<div class="painter" @keydown=${this.#shortcut} ${arrive('canvas')}>
      <div class="paint-tools" role="group" aria-label=${t('paint.tools')}>${this.#tools()}</div>
      <div class="easel">
        ${canvas}
        <p class="keys" id="paint-keys">${t('paint.keys')}</p>
        ${this.#foundEmpty ? problem(t('paint.empty'), this.#office.locale) : nothing}
      </div>
      <div class="paints">
        ${tool === 'backdrop' || tool === 'crop' ? this.#advice() : this.#colours()}
      </div>
      <div class="nibs">${this.#nibs()}</div>
      ${drawing.kind === 'background' ? nothing : this.#strip.render()}
      ${button({ label: t('paint.done'), icon: CHECK, look: 'primary done', run: () => this.#finish() })}
      <p class="unseen" role="status">${this.#said}</p>
    </div>`;
  }

  #do(run: () => unknown): void {
    this.#foundEmpty = false;
    run();
    this.#office.changed();
  }

  #button({ run, ...action }: Action): TemplateResult {
    return button({ repeats: true, ...action, run: () => this.#do(run) });
  }

  #finish(): void {
    this.#foundEmpty = !paintedBox(this.#sketch.drawing.frames);
    if (this.#foundEmpty) this.#office.changed();
    else this.#done();
  }

  #describe(point: Point): string {
    const { t } = this.#office;
    const { frame, stroke } = this.#sketch;
    const colour = colourAt(frame, point);
    const name = COLOUR_NAMES.find((each) => PALETTE[each] === hexOf(colour));
    const painted = name ? t(`colour.${name}`) : hexOf(colour);
    const place = t('paint.cursor', {
      x: point[0] + 1,
      y: point[1] + 1,
      colour: alphaOf(colour) ? painted : t('colour.none'),
    });
    return stroke ? `${place} ${t('paint.otherEnd')}` : place;
  }

  /** By the key's place too, for layouts that have no Z. */
  readonly #shortcut = (event: KeyboardEvent): void => {
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    if (!(event.ctrlKey || event.metaKey) || (letter !== 'Z' && letter !== 'Y')) return;
    event.preventDefault();
    this.#do(() => (letter === 'Y' || event.shiftKey ? this.#sketch.redo() : this.#sketch.undo()));
  };

  #tools(): TemplateResult[] {
    const [{ t }, sketch] = [this.#office, this.#sketch];
    const tools = (Object.keys(TOOL_ICONS) as Tool[]).map((tool) => ({
      label: t(`tool.${tool}`),
      icon: TOOL_ICONS[tool],
      pressed: sketch.tool === tool,
      run: () => Object.assign(sketch, { tool, stroke: undefined }),
    }));
    return [
      ...tools,
      { label: t('paint.flip'), icon: FLIP, run: () => sketch.change(flippedOver(sketch.drawing)) },
      { label: t('paint.turn'), icon: TURN, run: () => sketch.change(turnedRound(sketch.drawing)) },
      {
        label: t('undo'),
        icon: UNDO,
        look: 'flip undo',
        disabled: !sketch.canUndo,
        run: () => sketch.undo(),
      },
      {
        label: t('redo'),
        icon: REDO,
        look: 'flip',
        disabled: !sketch.canRedo,
        run: () => sketch.redo(),
      },
    ].map((action) => this.#button(action));
  }

  #advice(): TemplateResult {
    const [{ t }, sketch] = [this.#office, this.#sketch];
    const text = t(sketch.tool === 'crop' ? 'paint.cropText' : 'paint.backdropText');
    const words = html`<div class="spoken">
      <p>${text}</p>
      ${readAloud(text, this.#office.locale)}
    </div>`;
    if (sketch.tool === 'crop') return words;
    const set = (tolerance: number): void => this.#do(() => (sketch.tolerance = tolerance));
    return html`${words} ${slider(t('paint.tolerance'), sketch.tolerance, [4, 120], set)}`;
  }

  #colours(): TemplateResult {
    const [{ t }, sketch] = [this.#office, this.#sketch];
    const choose = (colour: string): void =>
      this.#do(() => {
        sketch.colour = colour;
        if (sketch.tool === 'eraser' || sketch.tool === 'picker') sketch.tool = 'pen';
      });
    return swatches(t, sketch.colour, choose);
  }

  #nibs(): TemplateResult {
    const [{ t }, sketch] = [this.#office, this.#sketch];
    const styles = (
      [
        ['pixels', GRID],
        ['brush', BRUSH],
      ] as const
    ).map(([style, path]) =>
      this.#button({
        label: t(`paint.${style}`),
        icon: path,
        look: 'style',
        pressed: sketch.drawing.style === style,
        run: () => sketch.change(inStyle(sketch.drawing, style)),
      }),
    );
    const mark = (
      label: string,
      pressed: boolean,
      run: () => unknown,
      shape: unknown,
    ): TemplateResult =>
      html`<button
        type="button"
        class="btn bare"
        title=${label}
        aria-label=${label}
        aria-pressed=${pressed}
        @click=${() => this.#do(run)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${shape}</svg>
      </button>`;
    const nibs = NIBS.map((name, nib) =>
      mark(
        t(`paint.${name}`),
        sketch.nib === nib,
        () => (sketch.nib = nib),
        svg`<circle cx="12" cy="12" r=${1.5 + 4 * nib} fill="currentColor" />`,
      ),
    );
    const solid = mark(
      t('paint.solid'),
      sketch.solid,
      () => (sketch.solid = !sketch.solid),
      svg`<path d="M4 5h16v14H4z" fill=${sketch.solid ? 'currentColor' : 'none'} />`,
    );
    const hasInside = sketch.tool === 'rectangle' || sketch.tool === 'ellipse';
    return html`<div>${styles}</div>
      <div>${nibs}${hasInside ? solid : nothing}</div>`;
  }
}
