import { html, type ReactiveElement, type TemplateResult } from 'lit';
import type { Status } from '../../core/rules.js';
import type { TagContext } from '../element/context.js';
import { button } from '../../ui/button.js';
import { PAUSE, PLAY } from '../../ui/icons.js';

interface Playable extends ReactiveElement {
  readonly ready: Promise<void>;
  readonly status: Status;
  theme: string;
  hint(): Promise<{ move: string } | null>;
  play(move: string): Promise<boolean>;
  restart(): void;
  provide(context: TagContext): void;
}

const PAUSE_MS = 420;

/** The moving picture that help begins with: another copy of the tag plays the first level. */
export class RulePicture {
  readonly #host: ReactiveElement;
  readonly #copy: Playable;
  /** Stands for the run that is under way. */
  #run?: object;

  constructor(host: Playable, calm: boolean) {
    const settings = { journey: 1, save: 'off', muted: true, theme: host.theme };
    this.#host = host;
    this.#copy = Object.assign(document.createElement(host.localName) as Playable, settings);
    this.#copy.provide({ spectated: true, pictured: true });
    this.#copy.inert = true;
    if (!calm) void this.#play();
  }

  render(labels: { play: string; pause: string }): TemplateResult {
    const action = this.#run
      ? { label: labels.pause, icon: PAUSE, run: () => this.#show(undefined) }
      : { label: labels.play, icon: PLAY, run: () => this.#play() };
    return html`<div class="picture">${this.#copy}${button({ ...action, look: 'bare' })}</div>`;
  }

  #show(run?: object): void {
    this.#run = run;
    this.#host.requestUpdate();
  }

  async #play(): Promise<void> {
    const copy = this.#copy;
    const run = {};
    const goesOn = async (): Promise<boolean> => {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      return this.#run === run && copy.isConnected && copy.status === 'playing';
    };
    this.#show(run);
    await copy.ready;
    if (copy.status !== 'playing') copy.restart();
    while (await goesOn()) {
      const hint = await copy.hint();
      if (!hint || !(await goesOn())) break;
      await copy.play(hint.move);
    }
    if (this.#run === run) this.#show(undefined);
  }
}
