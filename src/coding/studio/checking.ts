/** The studio's checks: running them, and the sheet of their results. */
import { html, nothing } from 'lit';
import type { Text } from '../../compiled/en/python-studio.js';
import { Refusal } from '../../core/refusal.js';
import type { Translate } from '../../core/text.js';
import type { GameEnd } from '../../shell/element/events.js';
import { isEqual } from '../../storage/three-way.js';
import type { Check, Stroke } from '../exercise/check.js';
import { Judge } from '../exercise/judge.js';
import { messageFor, type Say } from '../exercise/messages.js';
import { forChecking, type Outcome, type Trial } from '../exercise/outcome.js';
import { resultsView } from '../exercise/results-view.js';
import { plainEnding } from '../player/ending.js';
import { mainOf, type Sources } from '../project/project-data.js';
import type { Workspace } from '../project/workspace.js';
import type { Launch } from '../run/launcher.js';
import { pythonStatePanel } from '../runtime/panels.js';
import { whenMissing } from '../runtime/source.js';
import type { LitLine } from './desk.js';

/** `passed` is null for what could not be checked. */
export interface CheckReport {
  passed: boolean | null;
  results: { passed: boolean | null; message: string }[];
}

/** What a lesson adds to the checks. */
export interface InLesson {
  /** `sources` are the files as they were when Check was pressed. */
  checked(sources: Sources, outcomes: readonly Outcome[]): void;
  /** Goes beneath the results' heading. */
  afterword(): unknown;
}

interface Links {
  t: Translate<Text>;
  say: Say;
  aloud(text: string): unknown;
  changed(): void;
  again(): unknown;
  workspace(): Workspace | undefined;
  lesson(): InLesson | undefined;
  concluded(ending: GameEnd, words: string): void;
  replay(launch: Partial<Launch>): unknown;
}

/** One press of Check. */
interface Round {
  sources: Sources;
  checks: readonly Check[];
  outcomes: Outcome[];
  state: 'running' | 'done' | 'unchecked';
  /** Why it could not be checked, if more is known than that. */
  refusal?: Refusal;
  ended?: Promise<void>;
}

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
    if (!isEqual(checks, this.checks)) this.clear();
    this.checks = checks;
    if (checks.length) this.#judge.warmUp();
  }

  /** The line at which a check's run went wrong, until the program is edited. */
  get mistake(): LitLine | undefined {
    const { outcomes = [], sources } = this.#round ?? {};
    const fault = outcomes.find(({ trial }) => trial?.fault?.line)?.trial?.fault;
    const holds = fault && isEqual(sources, this.#sources);
    return holds ? { file: fault.file, line: fault.line, as: 'wrong' } : undefined;
  }

  /** A program that is as it was last time is not run again. */
  async check(): Promise<CheckReport> {
    const [sources, written, last] = [this.#sources, this.#links.workspace()?.sources, this.#round];
    if (!sources || !written || !this.checks.length) return { passed: null, results: [] };
    const holds = last && last.state !== 'unchecked' && isEqual(last.sources, sources);
    const round = (this.#round = holds ? last : this.#begin(sources));
    this.shown = true;
    this.#links.changed();
    await round.ended;
    if (round.state === 'done') this.#conclude(round, written);
    return this.#reportOf(round);
  }

  /** The first drawing that is asked for openly. */
  async model(): Promise<Stroke[] | undefined> {
    const check = this.checks.find(({ draws, hidden }) => draws && !hidden);
    return check && this.#judge.modelFor(check);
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

  render(): unknown {
    const round = this.#round;
    if (!round || !this.shown) return nothing;
    const { t, say, aloud, again, lesson } = this.#links;
    const { checks, outcomes, state, sources } = round;
    const replay = ({ input, call }: Check, { seed }: Trial): unknown =>
      this.#links.replay({ sources: this.#sources, seed, answers: input, call, traceless: true });
    const stale = !isEqual(this.#sources, sources);
    const won = state === 'done' && !outcomes.some(({ miss }) => miss);
    return html`<section
      class="checks ${won ? 'won' : ''}"
      part="checks"
      tabindex="0"
      aria-label=${t('checkResults')}
    >
      <h2>${this.#headline(round)}</h2>
      ${state === 'running' ? html`<progress aria-hidden="true" max=${checks.length} value=${outcomes.length || nothing}></progress>` : nothing}
      ${state === 'done' ? nothing : pythonStatePanel(say, again)}
      ${stale ? html`<p class="warning">${t('staleChecks')}</p>` : state === 'done' ? lesson()?.afterword() : nothing}
      ${resultsView({ say, aloud, replay, main: mainOf(sources) }, checks, outcomes)}
    </section>`;
  }

  get #sources(): Sources | undefined {
    const { sources, starter = sources } = this.#links.workspace() ?? {};
    return sources && starter && forChecking(starter, sources);
  }

  #reportOf({ checks, outcomes, sources, refusal }: Round): CheckReport {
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

  #conclude(round: Round, written: Sources): void {
    const { lesson, concluded, changed } = this.#links;
    const score = round.outcomes.filter(({ miss }) => !miss).length;
    const won = score === round.checks.length;
    lesson()?.checked(written, round.outcomes);
    const ending = { ...plainEnding(won ? 'won' : 'lost'), score, stars: won ? 3 : 0 };
    concluded(ending, this.#headline(round));
    changed();
  }

  #headline({ state, checks, outcomes, refusal }: Round): string {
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
