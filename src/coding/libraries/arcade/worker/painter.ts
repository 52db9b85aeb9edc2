/** The window: the sheet being drawn, the last finished frame, and earlier ones for stepping back. */
import { blank } from '../../../run/worker/canvas.js';
import type { Picture } from '../../../run/worker/surface.js';
import { sideOf, type Context } from './paints.js';
import { Sheet, type Stroke } from './sheet.js';

const LONGEST_SIDE = 8192;
const HEAVIEST_SHEET = 1_000_000;
const HEAVIEST_PAST = 2_000_000;

export class Painter implements Picture {
  #sheet = new Sheet(1, 1, 0, 0);
  #shown = { sheet: this.#sheet, mark: 0 };
  /** How many frames have been finished on this sheet. */
  #frames = 0;
  #scale = 1;
  #past: Sheet[] = [];
  #pastBurden = 0;
  #oldestMark = Infinity;
  /** The sheet at its own size, for reading pixels. */
  #proof?: { ctx: Context; strokes: Stroke[]; painted: number };

  get width(): number {
    return this.#shown.sheet.width;
  }

  get height(): number {
    return this.#shown.sheet.height;
  }

  clear(width: number, height: number, paint: number, mark: number): void {
    if (this.#oldestMark < mark) {
      this.#past.push(this.#sheet);
      this.#pastBurden += this.#sheet.burden;
      this.#trimPast();
    }
    this.#sheet = new Sheet(sideOf(width, LONGEST_SIDE), sideOf(height, LONGEST_SIDE), paint, mark);
    this.#frames = 0;
  }

  add(stroke: Stroke, weight: number): void {
    const sheet = this.#sheet;
    sheet.strokes.push(stroke);
    sheet.weight += weight;
    if (sheet.weight > HEAVIEST_SHEET) sheet.dry(this.#scale);
  }

  show(mark: number, isFrame: boolean): void {
    // A still picture may follow one frame of empty window. From the third on it is an animation.
    if (isFrame && ++this.#frames > 2) this.#sheet.dry(this.#scale);
    this.#shown = { sheet: this.#sheet, mark };
  }

  keepFrom(mark: number): void {
    this.#oldestMark = mark;
    this.#trimPast();
  }

  paint(ctx: Context, scale: number, mark?: number): void {
    this.#scale = scale;
    if (mark === undefined) return this.#shown.sheet.paint(ctx, scale, this.#shown.mark);
    const sheets = [...this.#past, this.#sheet];
    (sheets.findLast((sheet) => sheet.mark <= mark) ?? sheets[0]).paint(ctx, scale, mark);
  }

  /** As 0xRRGGBBAA, with what is drawn so far. */
  pixelAt(x: number, y: number): number {
    const sheet = this.#sheet;
    if (!(x >= 0 && x < sheet.width && y >= 0 && y < sheet.height)) return 0;
    const { strokes } = sheet;
    let proof = this.#proof;
    if (proof?.strokes !== strokes) {
      proof = this.#proof = { ctx: blank(sheet.width, sheet.height, true), strokes, painted: 0 };
      sheet.paint(proof.ctx, 1);
    } else sheet.paintStrokes(proof.ctx, 1, proof.painted);
    proof.painted = strokes.length;
    const { data } = proof.ctx.getImageData(Math.floor(x), sheet.height - 1 - Math.floor(y), 1, 1);
    return new DataView(data.buffer).getUint32(0);
  }

  #trimPast(): void {
    const past = this.#past;
    const isStale = (): boolean => (past[1] ?? this.#sheet).mark <= this.#oldestMark;
    while (past.length && (isStale() || this.#pastBurden > HEAVIEST_PAST)) {
      this.#pastBurden -= past[0].burden;
      past.shift();
    }
  }
}
