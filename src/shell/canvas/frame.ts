/** What a view paints with. Lengths are CSS pixels, and times are those of `performance.now()`. */
import type { Palette } from '../../ui/tokens.js';
import type { Area, Rect } from './draw.js';

export interface Look {
  palette: Palette;
  /** The player asked for reduced motion. */
  calm: boolean;
  /** The page shows the game's scenery behind the canvas, so the view needs no backdrop. */
  placed: boolean;
}

export type Painting = (frame: Frame) => void;

/** How a picture is moved, stretched and turned about its middle. */
export interface Pose {
  x?: number;
  y?: number;
  scaleX?: number;
  scaleY?: number;
  /** In radians. */
  turn?: number;
  opacity?: number;
}

export interface Posing {
  at: number;
  ms: number;
  /** `t` runs from 0 to 1. */
  pose(t: number): Pose;
  /** The picture shows only inside this. */
  window?: Rect;
}

/**
 * A board is a stack of paintings, bottom first, each on a canvas of its own. A frame costs what
 * the canvases that change in it cost, so what moves goes on a small one. The stack is laid anew
 * after each update of the element. Between updates, only paintings that ask for it are run again.
 */
export interface Layers extends Area, Look {
  now: number;
  /** The nearest length that is a whole number of device pixels, for edges with no seams. */
  snap(length: number): number;
  /** Covers the board. */
  whole(paint: Painting): void;
  /** Covers the board, and is left as it is until one of the `inputs`, the size or the look changes. */
  still(inputs: readonly unknown[], paint: Painting): void;
  /** Stays within `area` for as long as it moves. */
  part(area: Rect, paint: Painting): void;
  /** Painted once within `area`, then moved by the browser, with no script in its frames. */
  posed(area: Rect, posing: Posing, paint: Painting): void;
}

/** One canvas, to be painted once. Layers that are laid on it are flattened into it. */
export interface Frame extends Layers {
  ctx: CanvasRenderingContext2D;
  /** Asks for one more frame. Without it, nothing is drawn until something changes. */
  again(): void;
  /** How far an animation is, from 0 to 1, asking for frames until it ends. Always 1 when calm. */
  progress(start: number, ms: number): number;
}

/** An animation has frames still to come, so what it moves belongs in a `part`. */
export function isUnderWay({ now, calm }: Layers, start: number | undefined, ms: number): boolean {
  return !calm && start !== undefined && now < start + ms;
}
