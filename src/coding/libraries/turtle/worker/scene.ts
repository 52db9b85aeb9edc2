/** All that is in the window, in the order of painting. */
import { byDepth, placeAmong, weightOf, type Content, type Item, type View } from './items.js';
import { Past } from './past.js';

const FIRST_VIEW: View = {
  width: 800,
  height: 720,
  scaleX: 1,
  scaleY: 1,
  centreX: 0,
  centreY: 0,
  background: '#ffffff',
  backdrop: '',
};

/** Up to this many items are quicker to take out one by one than by a pass over all. */
const FEW = 50;

export class Scene {
  view = FIRST_VIEW;
  weight = 0;
  /** Frames painted so far. */
  frame = 0;
  readonly past = new Past();
  /** Hears of each item that comes or goes. */
  onChange: (item: Item, gone: boolean) => void = () => undefined;
  #items: Item[] = [];
  readonly #byId = new Map<number, Item>();
  readonly #byOwner = new Map<number, Set<Item>>();
  /** The ids of the turtles on show. */
  readonly #turtles = new Set<number>();
  #turtleDepth = 0;

  /** From the deepest up. */
  get items(): readonly Item[] {
    this.settle();
    return this.#items;
  }

  setView(view: View): void {
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.past.keepView(this.view);
    this.view = view;
  }

  put(id: number, owner: number, depth: number, content: Content): void {
    this.erase(id);
    const weight = weightOf(content);
    const item = { id, owner, depth, content, weight, since: this.past.now, frame: this.frame };
    const top = this.#items.at(-1);
    if (!top || byDepth(top, item) < 0) this.#items.push(item);
    else this.#items.splice(placeAmong(this.#items, item), 0, item);
    this.#byId.set(id, item);
    this.weight += weight;
    if (id !== owner) this.#byOwner.set(owner, (this.#byOwner.get(owner) ?? new Set()).add(item));
    else this.#turtles.add(id);
    this.onChange(item, false);
  }

  erase(id: number): void {
    const item = this.#byId.get(id);
    if (item) this.remove([item]);
  }

  /** A turtle's drawing, but not the turtle. */
  clear(owner: number): void {
    this.remove([...(this.#byOwner.get(owner) ?? [])]);
  }

  wipe(): void {
    this.remove([...this.#items]);
  }

  /** The program has let go of this turtle, so from now on it is only a part of the drawing. */
  leave(id: number): void {
    this.#turtles.delete(id);
  }

  isTurtle(item: Item): boolean {
    return this.#turtles.has(item.id);
  }

  /** A game does this many times for each frame that is painted, so it waits until it matters. */
  raiseTurtles(depth: number): void {
    this.#turtleDepth = depth;
  }

  settle(): void {
    const depth = this.#turtleDepth;
    if (!depth) return;
    this.#turtleDepth = 0;
    const turtles = [...this.#turtles].flatMap((id) => this.#byId.get(id) ?? []);
    const low = turtles.filter((item) => item.content.kind === 'figure' && item.depth < depth);
    this.remove(low);
    for (const { id, content } of low.sort((a, b) => a.id - b.id)) this.put(id, id, depth, content);
  }

  remove(items: Item[]): void {
    for (const item of items) {
      this.#byId.delete(item.id);
      this.#turtles.delete(item.id);
      const siblings = this.#byOwner.get(item.owner);
      if (siblings?.delete(item) && !siblings.size) this.#byOwner.delete(item.owner);
      this.weight -= item.weight;
      this.past.keep(item);
      this.onChange(item, true);
      if (item.content.kind === 'layer') item.content.bitmap.close();
    }
    if (items.length > FEW) {
      this.#items = this.#items.filter((item) => this.#byId.has(item.id));
    } else {
      for (const item of items) this.#items.splice(placeAmong(this.#items, item), 1);
    }
  }
}
