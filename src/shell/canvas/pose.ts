/** A posed picture's motion, as the browser's own animation or on a canvas. */
import { range } from '../../core/grid.js';
import { centreOf, type Rect } from './draw.js';
import type { Frame, Pose, Posing } from './frame.js';

/** The browser draws the poses between these. */
const KEYFRAME_MS = 25;

function filled({ x = 0, y = 0, scaleX = 1, scaleY = scaleX, ...rest }: Pose): Required<Pose> {
  return { x, y, scaleX, scaleY, turn: 0, opacity: 1, ...rest };
}

export function styleOf(pose: Pose): { transform: string; opacity: number } {
  const { x, y, scaleX, scaleY, turn, opacity } = filled(pose);
  const transform = `translate(${x}px,${y}px) rotate(${turn}rad) scale(${scaleX},${scaleY})`;
  return { transform, opacity };
}

export function applyPose(frame: Frame, area: Rect, { at, ms, pose }: Posing): void {
  const { x, y, scaleX, scaleY, turn, opacity } = filled(pose(frame.progress(at, ms)));
  const { ctx } = frame;
  const middle = centreOf(area);
  ctx.translate(middle.x + x, middle.y + y);
  ctx.rotate(turn);
  ctx.scale(scaleX, scaleY);
  ctx.translate(-middle.x, -middle.y);
  ctx.globalAlpha *= opacity;
}

/**
 * The animations of one stack. They all begin and end together, each waiting in its first and last
 * pose, because the page is woken for a frame whenever one of them begins or ends.
 */
export class Choreography {
  readonly #start: number;
  readonly #ms: number;
  /** Reading keyframes is slow, so pictures that move alike copy one effect. */
  readonly #effects = new Map<Posing, KeyframeEffect | undefined>();

  constructor(posings: readonly Posing[]) {
    this.#start = Math.min(...posings.map(({ at }) => at));
    this.#ms = Math.max(...posings.map(({ at, ms }) => at + ms)) - this.#start;
    for (const posing of new Set(posings)) this.#effects.set(posing, this.#effectOf(posing));
  }

  /** Nothing, for a posing that is not under way or never changes. */
  start(canvas: HTMLCanvasElement, posing: Posing): Animation | undefined {
    const model = this.#effects.get(posing);
    if (!model) return undefined;
    const effect = Object.assign(new KeyframeEffect(model), { target: canvas });
    return Object.assign(new Animation(effect), { startTime: this.#start });
  }

  #effectOf({ at, ms, pose }: Posing): KeyframeEffect | undefined {
    const steps = Math.ceil(ms / KEYFRAME_MS);
    const moments = range(steps + 1).map((n) => ({
      ...styleOf(pose(n / steps)),
      offset: Math.min(1, (at - this.#start + (ms * n) / steps) / this.#ms),
    }));
    const [first, last] = [moments[0], moments[steps]];
    const differs = ({ transform, opacity }: typeof first): boolean =>
      transform !== last.transform || opacity !== last.opacity;
    if (!moments.some(differs)) return undefined;
    const keyframes = [{ ...first, offset: 0 }, ...moments, { ...last, offset: 1 }];
    return new KeyframeEffect(null, keyframes, { duration: this.#ms, fill: 'backwards' });
  }
}
