import { html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { readAloud, type Wording } from '../language/read-aloud.js';
import { health, watchHealth } from '../../storage/health.js';

interface Links {
  locale: Wording;
  /** The tag stores things, so it matters whether it can. */
  saves(): boolean;
  say(key: 'notSaving' | 'setAside'): string;
  explain(error: unknown): string;
  announce(text: string): void;
}

/** The line above a tag's note. Each cause shows for as long as it lasts. */
export class Alerts implements ReactiveController {
  problem?: unknown;
  /** A damaged save was put aside. */
  setAside = false;
  readonly #host: ReactiveControllerHost;
  readonly #links: Links;
  #announced?: string;
  #stopWatching?: () => void;

  constructor(host: ReactiveControllerHost, links: Links) {
    (this.#host = host).addController(this);
    this.#links = links;
  }

  render(): unknown {
    const { say, explain, locale } = this.#links;
    if (this.problem) {
      const text = explain(this.problem);
      return html`<p class="problem said">
        <span role="alert">${text}</span>${readAloud(text, locale)}
      </p>`;
    }
    return this.#warning ? html`<p class="warning">${say(this.#warning)}</p>` : nothing;
  }

  hostUpdate(): void {
    const warning = this.#warning;
    if (warning && warning !== this.#announced) this.#links.announce(this.#links.say(warning));
    this.#announced = warning;
  }

  hostConnected(): void {
    this.#stopWatching = watchHealth(() => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }

  get #warning(): 'notSaving' | 'setAside' | undefined {
    if (this.#links.saves() && health() !== 'ok') return 'notSaving';
    return this.setAside ? 'setAside' : undefined;
  }
}
