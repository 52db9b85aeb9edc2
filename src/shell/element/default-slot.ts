import type { ReactiveController, ReactiveElement } from 'lit';

/** Default slots in use on this page, so that two tags never share one. */
const claimed = new Set<string>();

export const placeOnPage = ({ id }: Element): string =>
  `${location.pathname}${location.search}#${id}`;

/** The slot of a tag that names none: its page, its id, and its place among tags like it. */
export class DefaultSlot implements ReactiveController {
  name = '';
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    const page = placeOnPage(this.#host);
    for (let n = 0; !this.name || claimed.has(this.#claim); n++) this.name = `${page}|${n}`;
    claimed.add(this.#claim);
  }

  hostDisconnected(): void {
    claimed.delete(this.#claim);
  }

  get #claim(): string {
    return `${this.#host.localName}|${this.name}`;
  }
}
