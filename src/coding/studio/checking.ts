/** The studio's checks: running them, and the sheet of their results. */
import { html, nothing } from 'lit';
import type { Text } from '../../compiled/en/python-studio.js';
import { Refusal } from '../../core/refusal.js';
import type { Translate } from '../../core/text.js';
import type { Check, Stroke } from '../exercise/check.js';
import { Judge } from '../exercise/judge.js';
import { messageFor } from '../exercise/messages.js';
import type { Outcome } from '../exercise/outcome.js';
import { resultsView, type Showing } from '../exercise/results-view.js';
import { mainOf, type Sources } from '../project/project-data.js';
import { pythonStatePanel } from '../runtime/panels.js';
import { whenMissing } from '../runtime/source.js';

/** `passed` is null for what could not be checked. */
export interface CheckReport {
  passed: boolean | null;
  results: { passed: boolean | null; message: string }[];
}

interface Links extends Pick<Showing, 'say' | 'replay'> {
  t: Translate<Text>;
  changed(): void;
  again(): unknown;
}

/** One press of Check. */
export interface Round {
  sources: Sources;
  checks: readonly Check[];
  outcomes: Outcome[];
  state: 'running' | 'done' | 'unchecked';
  /** Why it could not be checked, if more is known than that. */
  refusal?: Refusal;
  ended?: Promise<void>;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export class Checking {
  checks: readonly Check[] = [];
  /** The results are on show in place of the program. */
  shown = false;
  readonly #links: Links;
  readonly #judge = new Judge();
  #round?: Round;

  constructor(links: Links) {
    this.#links = links;
  }

  get running(): boolean {
    return this.#round?.state === 'running';
  }

  set(checks: readonly Check[]): void {
    if (!isSame(checks, this.checks)) this.clear();
    this.checks = checks;
    if (checks.length) this.#judge.warmUp();
  }

  /** A program that is as it was last time is not run again. */
  async check(sources: Sources): Promise<Round> {
    const last = this.#round;
    const holds = last && last.state !== 'unchecked' && isSame(last.sources, sources);
    const round = (this.#round = holds ? last : this.#begin(sources));
    this.shown = true;
    this.#links.changed();
    await round.ended;
    return round;
  }

  /** The first drawing that is asked for openly. */
  async model(): Promise<Stroke[] | undefined> {
    const check = this.checks.find(({ draws, hidden }) => draws && !hidden);
    return check && this.#judge.modelFor(check);
  }

  reportOf({ checks, outcomes, sources, refusal }: Round): CheckReport {
    const { say, t } = this.#links;
    const results = checks.map((check, place) => {
      const outcome = outcomes[place];
      if (!outcome)
        return { passed: null, message: refusal ? say(refusal.phrase) : t('notChecked') };
      return { passed: !outcome.miss, message: messageFor(say, check, outcome, mainOf(sources)) };
    });
    const verdicts = results.map(({ passed }) => passed);
    return {
      passed: !verdicts.includes(false) && (verdicts.includes(null) ? null : true),
      results,
    };
  }

  /** Ends the checks that are under way. */
  stop(): void {
    if (this.running) this.clear();
  }

  clear(): void {
    [this.#round, this.shown] = [undefined, false];
    this.#judge.stop();
  }

  close(): void {
    this.clear();
    this.#judge.close();
  }

  /** `now` are the files as they would be checked. `more` goes beneath the heading. */
  render(now: () => Sources | undefined, more?: unknown): unknown {
    const round = this.#round;
    if (!round || !this.shown) return nothing;
    const { t, say, replay, again } = this.#links;
    const { checks, outcomes, state, sources } = round;
    const stale = !isSame(now(), sources);
    const won = state === 'done' && !outcomes.some(({ miss }) => miss);
    return html`<section
      class="checks ${won ? 'won' : ''}"
      part="checks"
      tabindex="0"
      aria-label=${t('checkResults')}
    >
      <h2>${this.headline(round)}</h2>
      ${state === 'running' ? html`<progress aria-hidden="true" max=${checks.length} value=${outcomes.length || nothing}></progress>` : nothing}
      ${state === 'done' ? nothing : pythonStatePanel(say, again)}
      ${stale ? html`<p class="warning">${t('staleChecks')}</p>` : state === 'done' ? more : nothing}
      ${resultsView({ say, replay, main: mainOf(sources) }, checks, outcomes)}
    </section>`;
  }

  headline({ state, checks, outcomes, refusal }: Round): string {
    const { t, say } = this.#links;
    const n = outcomes.filter(({ miss }) => !miss).length;
    if (refusal) return say(refusal.phrase);
    if (state !== 'done') return t(state === 'running' ? 'checkingNow' : 'notChecked');
    return n === checks.length
      ? t('allPassed', { n })
      : t('somePassed', { n, total: checks.length });
  }

  #begin(sources: Sources): Round {
    const { changed } = this.#links;
    const round: Round = { sources, checks: this.checks, outcomes: [], state: 'running' };
    const heard = (outcome: Outcome): void => {
      round.outcomes.push(outcome);
      changed();
    };
    this.#judge.stop();
    const over = new AbortController();
    const checked = this.#judge.check(sources, round.checks, { heard });
    round.ended = Promise.race([checked, whenMissing(over.signal)])
      .then(
        (outcomes) => void (round.state = outcomes ? 'done' : 'unchecked'),
        (error: unknown) => {
          round.state = 'unchecked';
          if (error instanceof Refusal) round.refusal = error;
        },
      )
      .finally(() => {
        over.abort();
        changed();
      });
    return round;
  }
}
