/** A drawing with its frames. It never changes: each edit makes a new one, which is how undo works. */
import { scaled, type Size } from '../media/size.js';
import type { KINDS, STYLES } from '../project/drafts.js';
import { alphaOf, blank, CLEAR, colourOf, cropped, flipped, paintedBox } from './raster.js';
import { sampled, sizeOf, smoothed, turned } from './raster.js';
import type { Box, Raster } from './raster.js';

/** A `picture` was not drawn here. */
export type Kind = (typeof KINDS)[number];
export type Style = (typeof STYLES)[number];

export interface Drawing {
  kind: Kind;
  style: Style;
  /** All of one size. */
  frames: readonly Raster[];
  /** How large a whole frame is in the game. It need not be in whole pixels. */
  size: Size;
  /** Empty edges are cut off when it is saved, so that it touches things where it seems to. */
  trims: boolean;
}

export const MOST_FRAMES = 8;
/** The longer side in the game, as of our own pictures. */
export const USUAL_SIDE = { character: 80, thing: 48 };
/** Along the longer side of the pixel style's grid. */
const CELLS: Record<Kind, number> = { character: 20, thing: 16, background: 80, picture: 40 };
/** A brush works on at least this many pixels, and its edges turn smooth as they are shrunk. */
export const BRUSH_SIDE = 240;
const SKY = colourOf('#bfe6ff');

const longer = (size: Size): number => Math.max(...size);

export function newDrawing(kind: Exclude<Kind, 'picture'>, window: Size): Drawing {
  const isBackground = kind === 'background';
  const size: Size = isBackground ? window : [USUAL_SIDE[kind], USUAL_SIDE[kind]];
  const frame = blank(scaled(size, CELLS[kind] / longer(size)), isBackground ? SKY : CLEAR);
  return { kind, style: 'pixels', frames: [frame], size, trims: !isBackground };
}

export function inStyle(drawing: Drawing, style: Style): Drawing {
  if (style === drawing.style) return drawing;
  const { kind, size, frames } = drawing;
  const now = sizeOf(frames[0]);
  const finer = Math.ceil(Math.max(BRUSH_SIDE, longer(size)) / longer(now));
  const grid = scaled(
    now,
    style === 'brush' ? finer : Math.min(CELLS[kind], longer(size)) / longer(now),
  );
  const converted = (frame: Raster): Raster => {
    const raster = sampled(frame, grid);
    if (style === 'brush') return raster;
    const hard = (colour: number): number => (alphaOf(colour) < 128 ? CLEAR : colour | (255 << 24));
    return { ...raster, pixels: raster.pixels.map(hard) };
  };
  return { ...drawing, style, frames: frames.map(converted) };
}

/** The size in the game of a part of a frame. */
function shareOf({ frames: [{ width, height }], size }: Drawing, [, , across, down]: Box): Size {
  return [(across * size[0]) / width, (down * size[1]) / height];
}

export function croppedTo(drawing: Drawing, box: Box): Drawing {
  const frames = drawing.frames.map((frame) => cropped(frame, box));
  return { ...drawing, frames, size: shareOf(drawing, box) };
}

export function flippedOver(drawing: Drawing): Drawing {
  return { ...drawing, frames: drawing.frames.map(flipped) };
}

export function turnedRound(drawing: Drawing): Drawing {
  const [width, height] = drawing.size;
  return { ...drawing, frames: drawing.frames.map(turned), size: [height, width] };
}

/** The part that is saved. It is the same for all frames, or a walk would jump about. */
export function keptBox({ frames, trims }: Drawing): Box {
  return (trims && paintedBox(frames)) || [0, 0, ...sizeOf(frames[0])];
}

export function savedSize(drawing: Drawing, box = keptBox(drawing)): Size {
  return scaled(shareOf(drawing, box), 1);
}

/** A grid that was drawn here keeps at least a pixel for each cell, so that it can be opened again. */
export function narrowest({ kind, style }: Drawing, [, , width]: Box): number {
  return style === 'pixels' && kind !== 'picture' ? width : Math.min(width, 4);
}

/** So that the saved picture is this wide. */
export function withWidth(drawing: Drawing, wanted: number, box = keptBox(drawing)): Drawing {
  const by = Math.max(wanted, narrowest(drawing, box)) / shareOf(drawing, box)[0];
  return { ...drawing, size: [drawing.size[0] * by, drawing.size[1] * by] };
}

export function withLongerSide(drawing: Drawing, side: number): Drawing {
  const size = savedSize(drawing);
  return withWidth(drawing, Math.round((side * size[0]) / longer(size)));
}

export function savedFrames(drawing: Drawing): Raster[] {
  const box = keptBox(drawing);
  const resized = drawing.style === 'pixels' ? sampled : smoothed;
  return drawing.frames.map((frame) => resized(cropped(frame, box), savedSize(drawing, box)));
}

/** What a saved picture must remember in order to be edited again. */
export interface Layout {
  kind: Kind;
  style: Style;
  trims: boolean;
  grid: Size;
  box: Box;
}

export function layoutOf(drawing: Drawing): Layout {
  const { kind, style, trims, frames } = drawing;
  return { kind, style, trims, grid: sizeOf(frames[0]), box: keptBox(drawing) };
}

/** The reverse of `savedFrames`. Saved again untouched, it gives the same pixels. */
export function reopened(saved: readonly Raster[], { grid, box, ...looks }: Layout): Drawing {
  const [left, top, ...kept] = box;
  const whole = sizeOf(saved[0]);
  const inner =
    looks.style === 'pixels' ? kept : scaled(whole, Math.max(1, Math.floor(kept[0] / whole[0])));
  const [across, down] = [inner[0] / kept[0], inner[1] / kept[1]];
  const [x, y] = [Math.floor(left * across), Math.floor(top * down)];
  const width = Math.max(x + inner[0], Math.round(grid[0] * across));
  const height = Math.max(y + inner[1], Math.round(grid[1] * down));
  return {
    ...looks,
    frames: saved.map((frame) => cropped(sampled(frame, inner), [-x, -y, width, height])),
    size: [(width * whole[0]) / inner[0], (height * whole[1]) / inner[1]],
  };
}
