/** Keeps an endless drawing's memory level, by turning its oldest items into pixels. */
import { Brush } from './brush.js';
import type { Item } from './items.js';
import { contextOf, type Painter } from './painter.js';

/** About 350,000 joined lines, or 50,000 separate ones. */
export const MOST_WEIGHT = 400_000;
/** So many turtles get a layer of their own, which their `clear()` removes. Others share one. */
const OWN_LAYERS = 3;
const NOBODY = 0;

const total = (items: Item[]): number => items.reduce((sum, item) => sum + item.weight, 0);
const isLayer = (item: Item): boolean => item.content.kind === 'layer';

function oldest(items: Item[], weight: number): Item[] {
  let sum = 0;
  return items.filter((item) => (sum += item.weight) - item.weight < weight);
}

/** The turtle that has drawn most, if that is much and it may have a layer. */
function chiefOwner(ink: Item[]): number {
  const weights = new Map<number, number>();
  for (const { owner, weight } of ink) weights.set(owner, (weights.get(owner) ?? 0) + weight);
  const layered = ink.filter((item) => isLayer(item) && item.owner !== NOBODY);
  const mayHaveLayer = (owner: number): boolean =>
    layered.length < OWN_LAYERS || layered.some((layer) => layer.owner === owner);
  const heavy = [...weights].filter(
    ([owner, weight]) => weight > MOST_WEIGHT / 5 && mayHaveLayer(owner),
  );
  return heavy.sort((a, b) => b[1] - a[1])[0]?.[0] ?? NOBODY;
}

export function flattenOldest(painter: Painter): void {
  const { scene, scale } = painter;
  const drawing = scene.items.filter((item) => !scene.isTurtle(item));
  // Turtles are spared, unless their own shapes are what fills the limit.
  const ink = total(drawing) > MOST_WEIGHT / 8 ? drawing : [...scene.items];
  const owner = chiefOwner(ink);
  const own = ink.filter((item) => item.owner === owner || (owner === NOBODY && !isLayer(item)));
  const first = new Set(oldest(own, Math.min(total(own) / 2, MOST_WEIGHT / 4)));
  const chosen = own.filter((item) => first.has(item) || isLayer(item));
  const top = chosen[chosen.length - 1];
  const ctx = contextOf(scene.view, scale);
  new Brush(ctx, scene.view, scale).paint(chosen);
  const bitmap = ctx.canvas.transferToImageBitmap();
  painter.unnoticed(top, () => {
    scene.past.forgetBefore(scene.past.now);
    scene.remove(chosen);
    scene.put(-1 - owner, owner, top.depth, { kind: 'layer', bitmap, view: scene.view });
  });
}
