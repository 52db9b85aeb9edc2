/** The canvas that is painted on, by mouse, finger or keys. */
import { clamp } from '../../core/grid.js';
import { canvasOf } from './canvas.js';
import { boxBetween, type Box, type Point } from './raster.js';
import type { Sketch } from './sketch.js';

/** The canvas has about this many pixels along its longer side, so that the grid is sharp. */
const DETAIL = 960;
/** With a brush, the arrow keys cross the picture in this many steps. */
const KEY_STEPS = 48;
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Links {
  changed(): void;
  /** The keys have moved the cursor, or painted at it. */
  cursorAt(point: Point): void;
}

export class Easel {
  readonly canvas = document.createElement('canvas');
  /** The frame before shows faintly through. */
  onionSkin = true;
  readonly #sketch: Sketch;
  readonly #links: Links;
  #cursor: Point;
  #showsCursor = false;
  /** The one pointer that is painting. A palm or a second finger does nothing. */
  #pointer?: number;
  #painted: unknown[] = [];

  constructor(sketch: Sketch, links: Links) {
    this.#sketch = sketch;
    this.#links = links;
    this.#cursor = [sketch.frame.width >> 1, sketch.frame.height >> 1];
    const { canvas } = this;
    canvas.tabIndex = 0;
    canvas.setAttribute('role', 'application');
    canvas.addEventListener('pointerdown', (event) => this.#down(event));
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    canvas.addEventListener('pointerup', (event) => this.#up(event));
    canvas.addEventListener('pointercancel', (event) => this.#up(event));
    // A quick stroke would count as a fling, and the browser would spend the next tap on stopping it.
    canvas.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener('keydown', (event) => this.#key(event));
    canvas.addEventListener('contextrestored', () => this.#paint());
    for (const type of ['focus', 'blur']) {
      canvas.addEventListener(type, () => {
        this.#showsCursor = canvas.matches(':focus-visible');
        this.#paint();
      });
    }
  }

  /** Paints, if anything on show has changed. */
  refresh(): void {
    const { drawing, at, stroke } = this.#sketch;
    const shown = [drawing, at, stroke, this.onionSkin];
    if (shown.some((each, n) => each !== this.#painted[n])) this.#paint();
    this.#painted = shown;
  }

  #inside([x, y]: Point): Point {
    const { width, height } = this.#sketch.frame;
    return [clamp(Math.floor(x), 0, width - 1), clamp(Math.floor(y), 0, height - 1)];
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { frame } = this.#sketch;
    return this.#inside([
      ((clientX - left) / width) * frame.width,
      ((clientY - top) / height) * frame.height,
    ]);
  }

  #down(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#pointer = event.pointerId;
    this.canvas.setPointerCapture(event.pointerId);
    this.#showsCursor = false;
    this.#cursor = this.#pointOf(event);
    if (this.#sketch.stroke) this.#sketch.drag(this.#cursor);
    else this.#sketch.press(this.#cursor);
    this.#paint();
  }

  #move(event: PointerEvent): void {
    if (!this.#sketch.stroke || !event.isPrimary) return;
    this.#sketch.drag((this.#cursor = this.#pointOf(event)));
    this.#paint();
  }

  /** A shape that was only tapped waits for a second tap, so that nothing needs a drag. */
  #up({ pointerId }: PointerEvent): void {
    if (pointerId !== this.#pointer) return;
    this.#pointer = undefined;
    const { stroke, spans } = this.#sketch;
    const slip = this.#sketch.drawing.style === 'pixels' ? 1 : this.#step + 1;
    const isTap = stroke && Math.max(...boxBetween(stroke.from, stroke.to).slice(2)) <= slip;
    if (!(spans && isTap)) this.#sketch.release();
    this.#links.changed();
  }

  get #step(): number {
    const { drawing, frame } = this.#sketch;
    if (drawing.style === 'pixels') return 1;
    return Math.ceil(Math.max(frame.width, frame.height) / KEY_STEPS);
  }

  #key(event: KeyboardEvent): void {
    const sketch = this.#sketch;
    const arrow = ARROWS[event.key];
    const from = this.#inside(this.#cursor);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      this.#cursor = this.#inside([
        from[0] + arrow[0] * this.#step,
        from[1] + arrow[1] * this.#step,
      ]);
      const paints = event.shiftKey && (sketch.tool === 'pen' || sketch.tool === 'eraser');
      if (paints) sketch.press(from);
      sketch.drag(this.#cursor);
      if (paints) sketch.release();
    } else if (event.key === ' ' || event.key === 'Enter') {
      const begins = !sketch.stroke;
      if (begins) sketch.press(from);
      if (!(begins && sketch.spans)) sketch.release();
    } else if (event.key === 'Escape' && sketch.stroke) sketch.stroke = undefined;
    else return;
    event.preventDefault();
    event.stopPropagation();
    this.#showsCursor = true;
    this.#paint();
    this.#links.cursorAt(this.#inside(this.#cursor));
  }

  #paint(): void {
    const { canvas } = this;
    const { drawing, at, frame, stroke, tool, spans } = this.#sketch;
    const fitting = DETAIL / Math.max(frame.width, frame.height);
    const zoom = fitting < 1 ? fitting : Math.floor(fitting);
    const [width, height] = [Math.ceil(frame.width * zoom), Math.ceil(frame.height * zoom)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.style.setProperty('--ratio', String(frame.width / frame.height));
    const checks = `${200 / frame.width}% ${200 / frame.height}%`;
    canvas.style.backgroundSize = drawing.style === 'pixels' ? checks : '';
    const ctx = canvas.getContext('2d') as CanvasRenderingContext2D;
    ctx.clearRect(0, 0, width, height);
    ctx.imageSmoothingEnabled = drawing.style === 'brush';
    if (this.onionSkin && at > 0) {
      ctx.globalAlpha = 0.28;
      ctx.drawImage(canvasOf(drawing.frames[at - 1]), 0, 0, width, height);
      ctx.globalAlpha = 1;
    }
    ctx.drawImage(canvasOf(stroke?.raster ?? frame), 0, 0, width, height);
    if (drawing.style === 'pixels') {
      const hair = zoom > 20 ? 3 : 1;
      ctx.fillStyle = '#7a709030';
      for (let x = zoom; x < width; x += zoom) ctx.fillRect(x - 1, 0, hair, height);
      for (let y = zoom; y < height; y += zoom) ctx.fillRect(0, y - 1, width, hair);
    }
    const outline = ([x, y, across, down]: Box): void => {
      for (const [strokeStyle, lineWidth] of [
        ['#fff', 10],
        ['#2a2140', 4],
      ]) {
        Object.assign(ctx, { strokeStyle, lineWidth });
        ctx.strokeRect(x * zoom, y * zoom, across * zoom, down * zoom);
      }
    };
    const around = ([x, y]: Point): Box => {
      const back = (this.#step - 1) / 2;
      return [x - back, y - back, this.#step, this.#step];
    };
    if (stroke && spans)
      outline(tool === 'crop' ? boxBetween(stroke.from, stroke.to) : around(stroke.from));
    if (this.#showsCursor) outline(around(this.#inside(this.#cursor)));
  }
}
