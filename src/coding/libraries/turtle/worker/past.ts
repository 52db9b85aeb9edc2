/** What has left the window since the marks that the debugger may still ask for. */
import { byDepth, type Item, type View } from './items.js';

/** Beyond this weight the older half is forgotten, and its marks show the oldest that is left. */
const MOST_WEIGHT = 600_000;

interface Gone {
  what: Item | View;
  /** The first mark at which it is no longer seen. */
  until: number;
}

const weigh = ({ what }: Gone): number => ('weight' in what ? what.weight : 10);

export class Past {
  /** The mark at which a change made now is first seen. */
  now = 1;
  #oldest = 0;
  #wanted = 0;
  #viewSince = 0;
  /** In the order of their going. */
  #gone: Gone[] = [];
  #weight = 0;

  keepFrom(mark: number): void {
    this.#wanted = mark;
    this.forgetBefore(Math.min(mark, this.now - 1));
  }

  forgetBefore(mark: number): void {
    if (mark <= this.#oldest) return;
    this.#oldest = mark;
    this.#gone = this.#gone.filter(({ until }) => until > mark);
    this.#weight = this.#gone.reduce((sum, each) => sum + weigh(each), 0);
  }

  keep(item: Item): void {
    if (item.content.kind === 'layer') this.forgetBefore(this.now);
    else if (item.since < this.now) this.#add(item);
  }

  keepView(view: View): void {
    if (this.#viewSince < this.now) this.#add(view);
    this.#viewSince = this.now;
  }

  #add(what: Item | View): void {
    if (this.#wanted >= this.now || this.#oldest >= this.now) return;
    const gone = { what, until: this.now };
    this.#gone.push(gone);
    this.#weight += weigh(gone);
    if (this.#weight > MOST_WEIGHT) this.forgetBefore(this.#gone[this.#gone.length >> 1].until);
  }

  /** Takes what is in the window now, and gives what was at a mark. */
  at(asked: number, view: View, items: readonly Item[]): { view: View; items: Item[] } {
    const mark = Math.max(asked, this.#oldest);
    const later = this.#gone.filter(({ until }) => until > mark).map(({ what }) => what);
    const all = [...items, ...later.filter((what) => 'content' in what)];
    return {
      view: later.find((what) => 'background' in what) ?? view,
      items: all.filter(({ since }) => since <= mark).sort(byDepth),
    };
  }
}
