/** The debugger's controls: pause, step, and going back and forth through what was recorded. */
import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { live } from 'lit/directives/live.js';
import type { Text } from '../../compiled/en/python-studio.js';
import type { Text as ShellText } from '../../compiled/en/shell.js';
import type { Translate } from '../../core/text.js';
import { button } from '../../ui/button.js';
import { END, PAUSE, PLAY, STEP, STEP_BACK, WATCH } from '../../ui/icons.js';
import type { Moment } from '../run/news.js';
import type { Run } from '../run/run.js';

/** A replay shows a line for this long at most, and is over in `whole`. */
const REPLAY_MS = { line: 450, shortest: 40, whole: 20_000 };

interface Links {
  t: Translate<Text> & Translate<ShellText>;
  run(): Run | undefined;
  /** The files have changed since the run began, so its lines are no longer theirs. */
  stale(): boolean;
  /** Starts a run that stops at its first line. */
  stepIn(): void;
  wentOn(): void;
}

export class Stepper implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #links: Links;
  #replay?: number;
  #awaited?: Run;

  constructor(host: ReactiveElement, links: Links) {
    (this.#host = host).addController(this);
    this.#links = links;
  }

  /** Where the program stands, while it is paused or over. */
  get moment(): Moment | undefined {
    const run = this.#links.run();
    return run && (run.paused || !run.working) ? run.facts.moment : undefined;
  }

  /** A line is being looked at, and not just the result. */
  get looking(): boolean {
    const { moment } = this;
    const run = this.#links.run();
    return !!run?.paused || !!run?.stepping || (!!moment && moment.at < moment.last);
  }

  render(): TemplateResult {
    const { t } = this.#links;
    const run = this.#links.run();
    const { at = 0, first = 0, last = 0 } = this.moment ?? {};
    const small = { look: 'bare', repeats: true };
    const scrub = (event: Event): void =>
      this.#go((event.target as HTMLInputElement).valueAsNumber);
    const frame = { label: t('oneFrame'), icon: END, run: () => this.#resume('frame') };
    return html`<div class="stepper" role="group" aria-label=${t('debugger')} dir="ltr">
      ${button({ ...small, label: t('stepBack'), icon: STEP_BACK, disabled: at <= first, run: () => this.#go(at - 1) })}
      ${button({ look: 'bare', ...this.#toggle() })}
      ${button({ ...small, label: t('step'), icon: STEP, run: () => this.#step() })}
      ${run?.framed && run.live ? button({ ...small, ...frame }) : nothing}
      <input
        type="range"
        aria-label=${t('timeline')}
        min=${first}
        max=${last}
        .value=${live(String(at))}
        ?disabled=${first === last}
        @input=${scrub}
      />
    </div>`;
  }

  replayOnceOver(run: Run | undefined): void {
    this.#awaited = run;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const run = this.#awaited;
    if (!run || run.working) return;
    this.#awaited = undefined;
    if (run === this.#links.run() && !run.stopped && run.facts.moment?.last) this.#startReplay();
  }

  endReplay(): void {
    clearInterval(this.#replay);
    this.#replay = undefined;
  }

  hostDisconnected(): void {
    this.endReplay();
  }

  #toggle(): { label: string; icon: string; disabled?: boolean; run(): void } {
    const { t } = this.#links;
    const run = this.#links.run();
    if (run?.paused) return { label: t('goOn'), icon: PLAY, run: () => this.#resume('end') };
    if (run?.live || this.#replay)
      return { label: t('pause'), icon: PAUSE, run: () => this.#pause() };
    const disabled = !this.moment?.last || this.#links.stale();
    return { label: t('replay'), icon: WATCH, disabled, run: () => this.#startReplay() };
  }

  #pause(): void {
    this.endReplay();
    this.#links.run()?.pause();
    this.#host.requestUpdate();
  }

  #resume(until: 'line' | 'frame' | 'end'): void {
    this.#links.run()?.resume(until);
    if (until === 'end') this.#links.wentOn();
    this.#host.requestUpdate();
  }

  #step(): void {
    const { moment } = this;
    const run = this.#links.run();
    if (moment && moment.at < moment.last && !this.#links.stale()) this.#go(moment.at + 1);
    else if (run?.live && !(run.paused && this.#links.stale())) this.#resume('line');
    else this.#links.stepIn();
  }

  #go(at: number): void {
    this.endReplay();
    this.#links.run()?.rewind(at);
    this.#host.requestUpdate();
  }

  #startReplay(): void {
    const { at = 0, first = 0, last = 0 } = this.moment ?? {};
    const { line, shortest, whole } = REPLAY_MS;
    const ms = Math.min(line, Math.max(shortest, whole / (last - first)));
    const stride = Math.ceil(((last - first) * ms) / whole);
    this.#go(at < last ? at + 1 : first);
    this.#replay = window.setInterval(() => {
      const next = Math.min(last, (this.moment?.at ?? last) + stride);
      if (this.moment) this.#links.run()?.rewind(next);
      if (next === last) this.endReplay();
      this.#host.requestUpdate();
    }, ms);
  }
}
