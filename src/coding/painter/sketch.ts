/** A drawing being worked on: its tools, its frame on show and its history. No DOM. */
import { withoutBackdrop } from './backdrop.js';
import { croppedTo, MOST_FRAMES, type Drawing } from './drawing.js';
import { ellipse, fill, line, rectangle, type Pen } from './marks.js';
import { alphaOf, blank, boxBetween, CLEAR, colourAt, colourOf, copyOf, hexOf } from './raster.js';
import { sizeOf, type Point, type Raster } from './raster.js';

export type Tool =
  'pen' | 'eraser' | 'fill' | 'line' | 'rectangle' | 'ellipse' | 'picker' | 'backdrop' | 'crop';

const SHAPES: Partial<Record<Tool, typeof line>> = { line, rectangle, ellipse };
const MOST_STEPS = 100;
const MOST_REMEMBERED_PIXELS = 40e6;
/** Lets a fill cover the soft edges and the grain of a picture that was not drawn on a grid. */
const BRUSH_FILL_TOLERANCE = 24;

interface Step {
  drawing: Drawing;
  at: number;
}

export class Sketch {
  tool: Tool = 'pen';
  colour = '#2a2140';
  /** Thin, medium or thick. */
  nib = 0;
  solid = true;
  /** The stroke under way. `raster` is the frame as it would be if the stroke ended now. */
  stroke?: { from: Point; to: Point; raster: Raster };
  #tolerance = 36;
  #now: Step;
  #past: Step[] = [];
  #future: Step[] = [];
  /** The last tap on a background, which a new tolerance does again. */
  #cleared?: { before: Step; after: Drawing; point: Point };
  readonly #edited: () => void;

  constructor(drawing: Drawing, edited: () => void) {
    this.#now = { drawing, at: 0 };
    this.#edited = edited;
  }

  get drawing(): Drawing {
    return this.#now.drawing;
  }

  /** The number of the frame on show, from 0. */
  get at(): number {
    return this.#now.at;
  }

  get frame(): Raster {
    return this.drawing.frames[this.at];
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The tool works between two points. */
  get spans(): boolean {
    return this.tool in SHAPES || this.tool === 'crop';
  }

  get tolerance(): number {
    return this.#tolerance;
  }

  set tolerance(tolerance: number) {
    this.#tolerance = tolerance;
    const cleared = this.#cleared;
    if (cleared?.after !== this.drawing) return;
    this.#now = cleared.before;
    this.#past.pop();
    this.#clearBackdrop(cleared.point);
  }

  get thickness(): number {
    if (this.drawing.style === 'pixels') return this.nib + 1;
    return Math.ceil(Math.max(...sizeOf(this.frame)) * [0.02, 0.045, 0.1][this.nib]);
  }

  change(drawing: Drawing, at = this.at): void {
    if (drawing === this.drawing) return;
    const room = MOST_REMEMBERED_PIXELS / this.frame.pixels.length;
    this.#past = [...this.#past, this.#now].slice(-Math.min(MOST_STEPS, Math.ceil(room)));
    this.#future = [];
    this.#become({ drawing, at });
  }

  /** A change that is no step of its own, such as one notch of a slider. */
  adjust(drawing: Drawing): void {
    this.#become({ drawing, at: this.at });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  show(at: number): void {
    this.stroke = undefined;
    this.#now = { drawing: this.drawing, at };
  }

  addFrame(copies: boolean): void {
    const { frames } = this.drawing;
    if (frames.length >= MOST_FRAMES) return;
    const frame = copies ? copyOf(this.frame) : blank(sizeOf(this.frame));
    this.#setFrames(frames.toSpliced(this.at + 1, 0, frame), this.at + 1);
  }

  removeFrame(): void {
    const { frames } = this.drawing;
    if (frames.length > 1) this.#setFrames(frames.toSpliced(this.at, 1), Math.max(0, this.at - 1));
  }

  moveFrame(by: number): void {
    const [{ frames }, to] = [this.drawing, this.at + by];
    if (frames[to]) this.#setFrames(frames.with(this.at, frames[to]).with(to, this.frame), to);
  }

  press(point: Point): void {
    if (this.tool === 'picker') return this.#pick(point);
    if (this.tool === 'backdrop') return this.#clearBackdrop(point);
    const raster = copyOf(this.frame);
    this.stroke = { from: point, to: point, raster };
    const tolerance = this.drawing.style === 'brush' ? BRUSH_FILL_TOLERANCE : 0;
    if (this.tool === 'fill') fill(raster, point, this.#pen.colour, tolerance);
    else this.drag(point);
  }

  drag(point: Point): void {
    const { stroke, tool } = this;
    if (!stroke) return;
    if (tool === 'pen' || tool === 'eraser') line(stroke.raster, stroke.to, point, this.#pen);
    if (tool in SHAPES) stroke.raster.pixels.set(this.frame.pixels);
    SHAPES[tool]?.(stroke.raster, stroke.from, point, this.#pen);
    stroke.to = point;
  }

  release(): void {
    const { stroke, drawing, frame } = this;
    this.stroke = undefined;
    if (!stroke) return;
    const box = boxBetween(stroke.from, stroke.to);
    if (this.tool === 'crop' && box[2] > 1 && box[3] > 1) this.change(croppedTo(drawing, box));
    else if (stroke.raster.pixels.some((colour, at) => colour !== frame.pixels[at]))
      this.#setFrames(drawing.frames.with(this.at, stroke.raster));
  }

  get #pen(): Pen {
    const colour = this.tool === 'eraser' ? CLEAR : colourOf(this.colour);
    return { colour, thickness: this.thickness, solid: this.solid };
  }

  #pick(point: Point): void {
    const colour = colourAt(this.frame, point);
    if (!alphaOf(colour)) return;
    this.colour = hexOf(colour);
    this.tool = 'pen';
  }

  #clearBackdrop(point: Point): void {
    const before = this.#now;
    const frame = withoutBackdrop(this.frame, point, this.#tolerance);
    if (frame === this.frame) return;
    const { kind, frames } = this.drawing;
    const after = {
      ...this.drawing,
      frames: frames.with(this.at, frame),
      trims: kind !== 'background',
    };
    this.change(after);
    this.#cleared = { before, after, point };
  }

  #setFrames(frames: readonly Raster[], at = this.at): void {
    this.change({ ...this.drawing, frames }, at);
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#now);
    this.#cleared = undefined;
    this.#become(step);
  }

  #become(step: Step): void {
    this.stroke = undefined;
    this.#now = step;
    this.#edited();
  }
}
