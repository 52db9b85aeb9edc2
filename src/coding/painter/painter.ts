/** One drawing, from its first stroke to its files. It is loaded when somebody wants to draw. */
import { html, type TemplateResult } from 'lit';
import { button } from '../../ui/button.js';
import { framePath } from '../media/picture-notes.js';
import { windowOf } from '../media/program-lines.js';
import type { PackedDrawing } from '../project/drafts.js';
import { bytesOf, refuse } from '../project/files.js';
import { arrive, BRUSH } from '../studio/making-parts.js';
import { Naming } from '../studio/naming.js';
import { stemOf, type Entry } from '../studio/own-media.js';
import type { Job, Workshop } from '../studio/workshop.js';
import { newDrawing, USUAL_SIDE, withLongerSide, type Drawing } from './drawing.js';
import { PaintPage } from './paint-page.js';
import { drawingIn, filesOf, ourDrawing, pack, unpack } from './picture-files.js';
import { SizePanel } from './size-panel.js';
import { Sketch } from './sketch.js';

/** A `path` is where a program has looked for the picture in vain. */
export type Start =
  | { kind: 'character' | 'thing' | 'background'; path?: string }
  | { ours: string; path?: string }
  | { own: Entry }
  | { job: Job; drawing: PackedDrawing };

/** The painter may open at its last page: at the picture's own `size`, or as `small` as a character. */
export type Opening = 'size' | 'small';

class Painter {
  readonly #shop: Workshop;
  readonly #job: Job;
  readonly #sketch: Sketch;
  readonly #page: PaintPage;
  readonly #size: SizePanel;
  readonly #naming: Naming;

  constructor(shop: Workshop, drawing: Drawing, job: Job) {
    const { office, own } = shop;
    this.#shop = shop;
    this.#job = job;
    this.#sketch = new Sketch(drawing, () => this.#keep());
    this.#page = new PaintPage(office, this.#sketch, () => this.finish());
    this.#size = new SizePanel(office, this.#sketch, windowOf(own.program));
    this.#naming = new Naming(shop, job, {
      type: 'images',
      frames: () => this.#sketch.drawing.frames.length,
      changed: () => this.#keep(),
      save: (path) => this.#save(path),
    });
    if (drawing.kind === 'picture' && drawing.style === 'brush') this.#sketch.tool = 'crop';
  }

  paint(): void {
    const { t, dialogs } = this.#shop.office;
    dialogs.open(t('paint.draw'), () => this.#page.render());
  }

  shrink(): void {
    this.#sketch.adjust(withLongerSide(this.#sketch.drawing, USUAL_SIDE.character));
  }

  finish(): void {
    const { t, dialogs, filing } = this.#shop.office;
    filing.dismiss();
    dialogs.open(t('paint.finish'), () => this.#finishPage());
  }

  #finishPage(): TemplateResult {
    const { t } = this.#shop.office;
    const back = button({ label: t('paint.back'), icon: BRUSH, run: () => this.paint() });
    return html`<div class="media finish" ${arrive('[type=range]')}>
      ${this.#size.stage()}
      <div class="settings">${this.#size.controls()} ${this.#naming.render(back)}</div>
    </div>`;
  }

  #keep(): void {
    this.#job.keep({ drawing: pack(this.#sketch.drawing) });
  }

  async #save(wanted: string): Promise<void> {
    const { drawing } = this.#sketch;
    const { own } = this.#shop;
    const { ending, frames } = await filesOf(drawing, /\.jpe?g$/i.test(this.#job.origin ?? ''));
    // A program that spells out the old path must still find it. Readers go by a file's bytes.
    const path = own.isSpeltOut(wanted) ? wanted : wanted.replace(/\.\w+$/, ending);
    const files = frames.map((bytes, n) => [framePath(path, n), bytes] as const);
    await this.#shop.save(this.#job, files, wanted);
  }
}

async function painterFor(shop: Workshop, start: Start): Promise<Painter> {
  const { own, office } = shop;
  const begin = (name: string, origin?: string): Job =>
    shop.begin({ name: origin ? stemOf(origin) : name, origin });
  if ('kind' in start) {
    const drawing = newDrawing(start.kind, windowOf(own.program));
    return new Painter(
      shop,
      drawing,
      begin(shop.freeName('images', `my_${start.kind}`), start.path),
    );
  }
  if ('ours' in start)
    return new Painter(shop, ourDrawing(start.ours), begin(start.ours, start.path));
  if ('job' in start) return new Painter(shop, unpack(start.drawing), start.job);
  const [origin] = start.own.paths;
  const files = start.own.paths.map((path) => bytesOf(path, office.desk.files[path]));
  const drawing = await drawingIn(files).catch(() => {
    throw refuse('badFile', { name: origin });
  });
  return new Painter(shop, drawing, shop.begin({ name: stemOf(origin), origin }));
}

export async function openPainter(shop: Workshop, start: Start, opening?: Opening): Promise<void> {
  const painter = await painterFor(shop, start);
  if (opening === 'small') painter.shrink();
  if (opening) painter.finish();
  else painter.paint();
}
