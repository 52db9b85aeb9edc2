import { clamp } from '../../core/grid.js';
import { centreOf, type Area, type Rect } from './draw.js';
import type { Frame, Layers, Look, Painting, Posing } from './frame.js';
import { animate, applyPose, poseAt, styleOf, type Span } from './pose.js';

/** One painting of a board's stack. */
export interface Plan {
  paint: Painting;
  /** Without it, the whole board. */
  area?: Rect;
  inputs?: readonly unknown[];
  posing?: Posing;
}

export type Setting = Area & Look & Pick<Layers, 'now'>;

/** A new size means new memory, so a canvas grows in steps of so many pixels, and is slow to shrink. */
const GRAIN = 32;

const same = (a?: readonly unknown[], b?: readonly unknown[]): boolean =>
  !!a && a.length === b?.length && a.every((each, index) => each === b[index]);

const clipOf = ({ x, y, width, height }: Rect): string =>
  `rect(${y}px, ${x + width}px, ${y + height}px, ${x}px)`;

/** `lay` receives each painting that a view lays. */
export function layersOn(setting: Setting, lay: (plan: Plan, on: Layers) => void): Layers {
  return {
    ...setting,
    snap: (length) => Math.round(length * setting.ratio) / setting.ratio,
    // A view may be given a copy with another size, so these pass on `this`.
    whole(paint) {
      lay({ paint }, this);
    },
    still(inputs, paint) {
      const { width, height, ratio, palette, placed } = this;
      lay({ paint, inputs: [...inputs, width, height, ratio, palette, placed] }, this);
    },
    part(area, paint) {
      lay({ paint, area }, this);
    },
    posed(area, posing, paint) {
      lay({ paint, area, posing }, this);
    },
  };
}

/** A canvas, and the painting that it shows. */
export class Layer {
  readonly canvas = document.createElement('canvas');
  /** When it next needs painting. */
  due = Infinity;
  #plan?: Plan;
  /** Its place on the board, in device pixels. */
  #origin = { x: 0, y: 0 };
  #animation?: Animation;
  /** Pictures of the still paintings that are flattened into this one. */
  readonly #stills: Layer[] = [];

  /** Takes a painting, which is due at once unless it is the same still one as before. */
  show(plan: Plan): void {
    if (!same(plan.inputs, this.#plan?.inputs)) this.due = -Infinity;
    this.#plan = plan;
  }

  /** The canvas has lost its picture. */
  forget(): void {
    this.due = -Infinity;
    for (const still of this.#stills) still.forget();
  }

  /** Shows a painting with the canvas over its area, in its present pose. Its parent is its window. */
  lay(plan: Plan, setting: Setting): void {
    const { width, height, ratio } = setting;
    const { area = { x: 0, y: 0, width, height }, posing } = plan;
    this.show(plan);
    const { canvas } = this;
    const span = (from: number, length: number, room: number, had: number): [number, number] => {
      // A posed picture may be brought in from beyond the edge.
      const within = (edge: number): number => (posing ? edge : clamp(edge, 0, room));
      const start = Math.floor(within(from) * ratio);
      const pixels = Math.ceil(Math.max(1, within(from + length) * ratio - start) / GRAIN) * GRAIN;
      return [start, had >= pixels && had <= pixels * 1.5 + GRAIN ? had : pixels];
    };
    const [x, across] = span(area.x, area.width, width, canvas.width);
    const [y, down] = span(area.y, area.height, height, canvas.height);
    // On paper the board changes size with no painting, and all its canvases must stretch alike.
    const share = (pixels: number, room: number): string => `${(100 * pixels) / ratio / room}%`;
    const middle = centreOf(area);
    const pose = posing && poseAt(posing, setting);
    if (x !== this.#origin.x || y !== this.#origin.y) this.forget();
    this.#origin = { x, y };
    this.#resize(across, down);
    this.#animation?.cancel();
    (canvas.parentElement as HTMLElement).style.clip = posing?.window ? clipOf(posing.window) : '';
    Object.assign(canvas.style, {
      display: '',
      left: share(x, width),
      top: share(y, height),
      width: share(across, width),
      height: share(down, height),
      transformOrigin: pose ? `${middle.x - x / ratio}px ${middle.y - y / ratio}px` : '',
      ...(pose ? styleOf(pose) : { transform: '', opacity: '' }),
    });
  }

  /** Hands a posed painting that is under way to the browser. */
  setMoving(span: Span): void {
    const { area, posing } = this.#plan ?? {};
    if (!area || !posing) return;
    Object.assign(this.canvas.style, styleOf(posing.pose(1)));
    this.#animation = animate(this.canvas, area, posing, span);
  }

  hide(): void {
    this.#animation?.cancel();
    this.canvas.style.display = 'none';
    this.#plan = undefined;
    this.due = Infinity;
  }

  /** Paints, if that is due. */
  paint(setting: Setting): void {
    const ctx = this.due <= setting.now && this.canvas.getContext('2d');
    if (!ctx) return;
    const { now, calm, ratio } = setting;
    let stills = 0;
    const flatten = (plan: Plan, on: Layers): void => {
      ctx.save();
      if (plan.inputs) this.#copyStill((this.#stills[stills++] ??= new Layer()), plan, on as Frame);
      else {
        if (plan.area && plan.posing) applyPose(on as Frame, plan.area, plan.posing);
        plan.paint(on as Frame);
      }
      ctx.restore();
    };
    this.due = Infinity;
    ctx.reset();
    ctx.setTransform(ratio, 0, 0, ratio, -this.#origin.x, -this.#origin.y);
    this.#plan?.paint({
      ...layersOn(setting, flatten),
      ctx,
      again: () => (this.due = now),
      progress: (start, ms) => {
        const done = calm ? 1 : clamp((now - start) / ms, 0, 1);
        if (done < 1) this.due = Math.min(this.due, Math.max(now, start));
        return done;
      },
    });
  }

  #copyStill(still: Layer, plan: Plan, frame: Frame): void {
    const { width, height, ratio, now, palette, calm, placed } = frame;
    const { canvas } = still;
    canvas.oncontextrestored = () => still.forget();
    still.show(plan);
    still.#resize(Math.max(1, Math.round(width * ratio)), Math.max(1, Math.round(height * ratio)));
    still.paint({ width, height, ratio, now, palette, calm, placed });
    this.due = Math.min(this.due, still.due);
    frame.ctx.drawImage(canvas, 0, 0, canvas.width / ratio, canvas.height / ratio);
  }

  #resize(width: number, height: number): void {
    const { canvas } = this;
    if (canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    this.forget();
  }
}
