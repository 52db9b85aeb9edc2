/** A posed picture's motion, on a canvas or as an animation that the browser runs. */
import { clamp, range } from '../../core/grid.js';
import { centreOf, lerp, type Rect } from './draw.js';
import type { Frame, Layers, Pose, Posing } from './frame.js';

type FullPose = Required<Pose>;

/** The time within which a stack's posed pictures move. */
export interface Span {
  start: number;
  ms: number;
}

const SAMPLE_MS = 20;
/** How far the browser's straight line between two keyframes may stray from the true pose. */
const TOLERANCE_PX = 0.6;
/** A whole fade counts as so many pixels. */
const FADE_PX = 15;

function filled(pose: Pose): FullPose {
  const { x = 0, y = 0, scaleX = 1, scaleY = scaleX, turn = 0, opacity = 1 } = pose;
  return { x, y, scaleX, scaleY, turn, opacity };
}

export function poseAt(
  { at, ms, pose }: Posing,
  { now, calm }: Pick<Layers, 'now' | 'calm'>,
): Pose {
  return pose(calm || !ms ? 1 : clamp((now - at) / ms, 0, 1));
}

export function isUnseen(pose: Pose): boolean {
  const { scaleX, opacity } = filled(pose);
  return Math.abs(scaleX) < 0.001 || !opacity;
}

export function styleOf(pose: Pose): { transform: string; opacity: number } {
  const { x, y, scaleX, scaleY, turn, opacity } = filled(pose);
  const transform = `translate(${x}px,${y}px) rotate(${turn}rad) scale(${scaleX},${scaleY})`;
  return { transform, opacity };
}

export function applyPose(frame: Frame, area: Rect, { at, ms, pose, window }: Posing): void {
  const { x, y, scaleX, scaleY, turn, opacity } = filled(pose(ms ? frame.progress(at, ms) : 1));
  const { ctx } = frame;
  const middle = centreOf(area);
  if (window) {
    ctx.beginPath();
    ctx.rect(window.x, window.y, window.width, window.height);
    ctx.clip();
  }
  ctx.translate(middle.x + x, middle.y + y);
  ctx.rotate(turn);
  ctx.scale(scaleX, scaleY);
  ctx.translate(-middle.x, -middle.y);
  ctx.globalAlpha *= opacity;
}

/** The poses between `from` and `to` that the others can be drawn from: each keyframe is dear. */
function turningPoints(poses: FullPose[], radius: number, from: number, to: number): number[] {
  const strayOf = (n: number): number => {
    const off = (key: keyof FullPose): number =>
      Math.abs(poses[n][key] - lerp(poses[from][key], poses[to][key], (n - from) / (to - from)));
    const atRim = radius * Math.max(off('scaleX'), off('scaleY'), off('turn'));
    return Math.max(off('x'), off('y'), atRim, FADE_PX * off('opacity'));
  };
  const strays = range(to - from).map((n) => strayOf(from + n));
  const most = Math.max(...strays);
  if (most <= TOLERANCE_PX) return [];
  const worst = from + strays.indexOf(most);
  const [before, after] = [
    turningPoints(poses, radius, from, worst),
    turningPoints(poses, radius, worst, to),
  ];
  return [...before, worst, ...after];
}

/**
 * All the animations of a stack take its whole span, waiting in their first and last poses, because
 * the page is woken for a frame whenever one begins or ends. Nothing, if the pose never changes.
 */
export function animate(
  canvas: HTMLCanvasElement,
  area: Rect,
  { at, ms, pose }: Posing,
  span: Span,
): Animation | undefined {
  const steps = Math.ceil(ms / SAMPLE_MS);
  const poses = range(steps + 1).map((n) => filled(pose(n / steps)));
  const radius = Math.max(area.width, area.height) / 2;
  const keyframes = [0, ...turningPoints(poses, radius, 0, steps), steps].map((n) => ({
    ...styleOf(poses[n]),
    offset: Math.min(1, (at - span.start + (ms * n) / steps) / span.ms),
  }));
  const [first, last] = [keyframes[0], keyframes[keyframes.length - 1]];
  const stands = first.transform === last.transform && first.opacity === last.opacity;
  if (stands && keyframes.length === 2) return undefined;
  if (first.offset > 0) keyframes.unshift({ ...first, offset: 0 });
  if (last.offset < 1) keyframes.push({ ...last, offset: 1 });
  const animation = canvas.animate(keyframes, { duration: span.ms, fill: 'backwards' });
  return Object.assign(animation, { startTime: span.start });
}
