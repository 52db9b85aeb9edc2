/**
 * Paints the scene at a cost that does not grow with the drawing. What lies deeper than one item is
 * kept on a canvas, and only the items above it are painted for each frame. A change below that item
 * has its own area of the kept canvas painted again.
 */
import type { Picture } from '../../../run/worker/surface.js';
import { Brush } from './brush.js';
import { boundsOf, overlap, union } from './geometry.js';
import { byDepth, placeAmong, type Box, type Item, type View } from './items.js';
import { Scene } from './scene.js';

type Context = OffscreenCanvasRenderingContext2D;

/** The newest items stay off the kept canvas up to this weight, since they often change. */
const LOOSE_WEIGHT = 200;
/** A frame that rubs out more items than this is a game's, and what it draws will not last. */
const FEW_ERASED = 8;
const MOST_AREAS = 8;

export function contextOf(view: View, scale: number): Context {
  const side = (pixels: number): number => Math.max(1, Math.round(pixels * scale));
  return new OffscreenCanvas(side(view.width), side(view.height)).getContext('2d') as Context;
}

export class Painter implements Picture {
  readonly scene = new Scene();
  /** Of the last frame. */
  scale = 1;
  #kept?: { ctx: Context; view: View; top: Item };
  #damage: Box[] = [];
  #erased = 0;
  #hearsChanges = true;

  constructor() {
    this.scene.onChange = (item, gone) => this.#changed(item, gone);
  }

  get width(): number {
    return this.scene.view.width;
  }

  get height(): number {
    return this.scene.view.height;
  }

  keepFrom(mark: number): void {
    this.scene.past.keepFrom(mark);
  }

  paint(ctx: Context, scale: number, mark?: number): void {
    if (mark !== undefined) return this.#paintPast(ctx, scale, mark);
    const { view, items } = this.scene;
    if (this.#kept?.view !== view || scale !== this.scale) this.#kept = undefined;
    this.scale = scale;
    const kept = this.#kept ? this.#countUpTo(this.#kept.top) : 0;
    this.#repair(kept);
    const loose = this.#firstLoose(kept);
    if (loose > kept) this.#keep(items.slice(kept, loose));
    const brush = new Brush(ctx, view, scale);
    if (this.#kept) ctx.drawImage(this.#kept.ctx.canvas, 0, 0);
    else brush.paintBackground();
    brush.paint(items.slice(loose));
    this.#erased = 0;
    this.scene.frame++;
  }

  /** Runs a change that leaves the picture up to `top` looking as it did. */
  unnoticed(top: Item, change: () => void): void {
    if (this.#kept && byDepth(top, this.#kept.top) > 0) this.#kept = undefined;
    this.#hearsChanges = false;
    change();
    this.#hearsChanges = true;
  }

  #paintPast(ctx: Context, scale: number, mark: number): void {
    const { view, items } = this.scene.past.at(mark, this.scene.view, this.scene.items);
    const brush = new Brush(ctx, { ...view, width: this.width, height: this.height }, scale);
    brush.paintBackground();
    brush.paint(items);
  }

  #changed(item: Item, gone: boolean): void {
    if (!this.#hearsChanges) return;
    if (gone && item.frame < this.scene.frame) this.#erased++;
    if (!this.#kept || byDepth(item, this.#kept.top) > 0) return;
    const box = boundsOf(this.#kept.view, item);
    if (!overlap(box, [0, 0, this.width, this.height])) return;
    const near = this.#damage.findIndex((area) => overlap(area, box));
    if (near >= 0) this.#damage[near] = union(this.#damage[near], box);
    else if (this.#damage.push(box) > MOST_AREAS) this.#damage = [this.#damage.reduce(union)];
  }

  #countUpTo(top: Item): number {
    const { items } = this.scene;
    const place = placeAmong(items, top);
    return place + Number(place < items.length && !byDepth(items[place], top));
  }

  #firstLoose(kept: number): number {
    const { items, frame } = this.scene;
    const isGame = this.#erased > FEW_ERASED;
    let [first, weight] = [items.length, 0];
    while (
      first > kept &&
      (weight < LOOSE_WEIGHT || (isGame && items[first - 1].frame === frame))
    ) {
      weight += items[--first].weight;
    }
    return first;
  }

  #keep(items: Item[]): void {
    const { view } = this.scene;
    const ctx = this.#kept?.ctx ?? contextOf(view, this.scale);
    const brush = new Brush(ctx, view, this.scale);
    if (!this.#kept) brush.paintBackground();
    brush.paint(items);
    this.#kept = { ctx, view, top: items[items.length - 1] };
  }

  #repair(kept: number): void {
    const areas = this.#damage.splice(0);
    if (!kept) this.#kept = undefined;
    if (!this.#kept || !areas.length) return;
    const { ctx, view } = this.#kept;
    const items = this.scene.items.slice(0, kept);
    const limit = Math.max(ctx.canvas.width, ctx.canvas.height);
    for (const area of areas) {
      // Whole pixels, so that the patch has no soft edge.
      const [left, top, right, bottom] = area.map((side) =>
        Math.max(0, Math.min(Math.round(side * this.scale), limit)),
      );
      ctx.save();
      ctx.beginPath();
      ctx.rect(left, top, right - left, bottom - top);
      ctx.clip();
      const brush = new Brush(ctx, view, this.scale);
      brush.paintBackground();
      brush.paint(items, area);
      ctx.restore();
    }
  }
}
