import { html, nothing, unsafeCSS, type PropertyValues, type TemplateResult } from 'lit';
import { Refusal } from '../../../core/refusal.js';
import type { Status } from '../../../core/rules.js';
import { LIMITS } from '../../runtime/limits.js';
import {
  pythonStatePanel,
  pythonStatePhrase,
  PythonProgress,
  pythonStyles,
} from '../../runtime/panels.js';
import type { Frame } from '../../../shell/canvas/stage.js';
import { button, type Action } from '../../../ui/button.js';
import { onFileDrop } from '../../../ui/files.js';
import { CLOSE, FORWARD, NEW, PLAY } from '../../../ui/icons.js';
import { LabBase } from './base.js';
import type { Editors, Links } from './editors.js';
import { GROW, STOP } from './icons.js';
import { CHALLENGE_IDS, numberOf, type Task } from '../../challenges/challenges.js';
import { Menus } from './menus.js';
import { lossPanel, targets, watchPanel, winCard } from './panels/results.js';
import { starRow } from './panels/stars.js';
import { boardSwitch, transport } from './panels/transport.js';
import { workbench } from './panels/workbench.js';
import type { BoardResult, Verdict } from '../../checks/judge.js';
import { publicResult, Runs, unstarted, type RunResult } from './runs.js';
import { Session } from './session.js';
import styles from './styles/all.css?inline';
import { titleOf } from './words.js';
import type { GameEnd } from '../../../shell/element/events.js';
import type { Note } from '../../../shell/element/surface.js';

/** Games that the arena shows in this tag, each with a line about it. */
export interface Showing {
  task: Task;
  results: BoardResult[];
  captions: string[];
  board: number;
}

/** Pupils program the games, in blocks or in Python. */
export class CodeLab extends LabBase {
  static override styles = [LabBase.styles, pythonStyles, unsafeCSS(styles)];

  readonly #runs = new Runs(() => this.requestUpdate());
  readonly #menus = new Menus({
    words: this.words,
    dialogs: this.dialogs,
    progress: this.progress,
    editors: () => this.editors as Editors,
    storedProgram: (id) => this.storedProgram(id),
    go: (id) => this.#go(id),
    tell: (note) => this.tell(note),
    explain: (error) => this.locale.explain(error),
    refresh: () => this.requestUpdate(),
    openArena: (attributes) => this.emit('game-open', { tag: 'arena', attributes }),
  });
  #session?: Session;
  #captions?: string[];
  #note?: Note;
  #speech = '';
  #began = 0;
  /** What the page says of the last run, if that is less than it asks for. */
  #shortfall?: string;
  #seen = false;
  #grown = false;
  #cardClosed = false;

  constructor() {
    super();
    new PythonProgress(this);
  }

  /** `won` or `lost` by the last run, until the program changes. */
  get status(): Status {
    const { verdict, stale } = this.#session ?? {};
    return !verdict || stale ? 'playing' : verdict.status === 'passed' ? 'won' : 'lost';
  }

  /** Runs the program on each board until one fails. Resolves without waiting for the replay. */
  async run(): Promise<RunResult> {
    await this.ready;
    const { problem } = this.alerts;
    if (!problem) return this.#run(false);
    const tooLong = problem instanceof Refusal && problem.phrase.params?.max === LIMITS.program;
    return unstarted(tooLong ? 'limit' : 'error', this.locale.explain(problem));
  }

  /** @internal */
  spectate({ task, results, captions, board }: Showing): void {
    this.#captions = captions;
    this.#session = Object.assign(this.#sessionOf(task), { results, revealed: true });
    this.#session.show(board);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.context.spectated) this.#runs.warmUp();
  }

  protected editorLinks(): Links {
    return {
      ...this.words,
      edited: () => {
        this.#note = undefined;
        if (!this.#captions) this.#session?.edited();
      },
      run: () => void this.#run(false),
      refresh: () => this.requestUpdate(),
      announce: (text) => (this.sound.play('tap'), this.announce(text)),
      complain: (text) => this.tell({ text, tone: 'hint' }),
    };
  }

  protected opened(task: Task): void {
    this.#runs.stop();
    this.#session = this.#sessionOf(task);
    this.#note = this.#captions = undefined;
    this.#menus.hints = 0;
    this.#grown = false;
    this.#began = performance.now();
  }

  protected removed(): void {
    this.#runs.close();
    this.#seen = false;
  }

  protected paint(frame: Frame): void {
    this.#session?.paint(frame, this.words.say);
  }

  protected override position(): string | undefined {
    return this.#session?.task.boards[this.#session.board].puzzle;
  }

  protected override tell(note?: Note): void {
    this.#note = note;
    this.announce(note?.text ?? '');
  }

  protected override announce(text: string): void {
    // A live region says nothing when its text stays the same.
    this.#speech = text === this.#speech ? `${text}\u00a0` : text;
    this.requestUpdate();
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const session = this.#session;
    this.#seen ||= this.stage.visible;
    if (this.#seen) void this.editors?.python;
    this.editors?.light(
      session?.line ?? 0,
      session?.loss ? 'wrong' : 'running',
      !!this.context.spectated,
    );
  }

  protected override updated(): void {
    this.editors?.blocks?.updated();
  }

  protected override render(): TemplateResult {
    const { t, locale, editors } = this;
    const session = this.#session;
    const bare = this.context.spectated && !editors?.starter.python;
    const drop = onFileDrop(
      (files) => editors && !this.context.spectated && this.#menus.openFile(files),
    );
    const name = session ? this.words.say(session.family.describe(session.state)) : t('title');
    return html`<div
      class="frame lab pointing"
      part="frame"
      lang=${locale.lang}
      dir=${locale.direction}
      ?data-grown=${this.#grown}
      ?data-bare=${bare}
      ?data-placed=${this.context.placed}
      @focusin=${() => this.sound.prepare()}
      @keydown=${this.#keyDown}
      @dragover=${drop}
      @drop=${drop}
    >
      ${this.#top()}
      <div class="words">${this.alerts.render()}${this.#goal()}</div>
      <div class="board" part="board" dir="ltr" aria-busy=${this.requests.busy}>
        ${this.stage.canvas}
        <div role="application" tabindex="0" aria-label=${name}></div>
      </div>
      ${editors && session ? this.#work(editors, session, !!bare) : nothing}
      <div class="unseen" role="status">${this.#speech}</div>
      ${this.dialogs.render(t('close'))}
    </div>`;
  }

  #top(): unknown {
    if (this.context.spectated) return nothing;
    const { id = '', challenge } = this.editors?.task ?? {};
    const stars = this.progress.stars;
    const offers = {
      roams: this.controls === 'full',
      hints: this.hints === 'on' && !!challenge,
      arena: !!this.context.started,
    };
    const { before, after } = this.editors
      ? this.#menus.buttons(offers)
      : { before: [], after: [] };
    return html`<div class="top">
      ${before.map(button)}
      <div class="title">
        ${challenge ? html`<span class="number">${numberOf(id)}</span>` : nothing}
        <span class="name">${id && titleOf(this.words, id)}</span>
        ${challenge && stars ? starRow(this.words, stars[id] ?? 0) : nothing}
      </div>
      ${[...after, ...this.cornerTools()].map(button)}
    </div>`;
  }

  #goal(): TemplateResult {
    const session = this.#session;
    const goal =
      session &&
      (this.#captions?.[session.board] ?? this.words.say({ key: `goal.${session.task.id}` }));
    const { text = goal, tone = '', action } = this.#note ?? {};
    const { limit } = session?.task.boards[session.board] ?? {};
    const tight =
      !this.#note &&
      session?.task.challenge &&
      limit &&
      limit > 1 &&
      session.task.family === 'flood';
    return html`<div class="note ${tone}" part="note">
      <p>${text} ${tight ? this.t('goal.limit', { n: limit }) : nothing}</p>
      ${action ? button(action) : session && boardSwitch(this.words, session)}
    </div>`;
  }

  #work(editors: Editors, session: Session, bare: boolean): unknown {
    const { t, words } = this;
    const spectated = !!this.context.spectated;
    const { verdict, playback, task } = session;
    const beginner = task.id === CHALLENGE_IDS[0] && !verdict && editors.mode === 'blocks';
    const enough = beginner && editors.current.length >= (task.challenge?.short ?? 0);
    const main: Action = this.#runs.busy
      ? { label: t('stop'), icon: STOP, look: 'run', run: () => this.#runs.stop() }
      : {
          label: t('run'),
          icon: PLAY,
          look: `primary run ${enough ? 'beckons' : ''}`,
          run: () => this.#run(false),
        };
    const grow = {
      label: t('grow'),
      icon: GROW,
      look: `bare grow ${this.#grown ? '' : 'quiet'}`,
      pressed: this.#grown,
      run: () => this.#grow(!this.#grown),
    };
    const bench = {
      seen: this.#seen,
      beckons: beginner && !enough,
      spectated,
      grow,
      typing: () => spectated || this.#grow(true),
      carryOn: () => this.#menus.carryOn(),
    };
    const won = verdict?.status === 'passed' && playback?.ended && !this.#cardClosed;
    return html`${won ? winCard(words, session, verdict, this.#onward(task), this.#shortfall) : nothing}
      ${bare ? nothing : workbench(words, editors, bench)}
      ${transport(words, session, { main: spectated ? undefined : main, step: (by) => this.#step(by), refresh: () => this.requestUpdate() })}
      <div
        class="watch scroller"
        role="group"
        aria-label=${t('results')}
        tabindex=${playback ? 0 : nothing}
      >
        ${spectated ? nothing : pythonStatePanel(words.say, () => this.#runs.warmUp())}
        ${lossPanel(words, session, editors.mode === 'python' && !spectated ? editors.python : undefined)}
        ${watchPanel(words, session)}
        ${task.challenge && !playback ? targets(words, task.challenge) : nothing}
      </div>`;
  }

  #onward({ id, challenge }: Task): Action[] {
    const { t } = this;
    const close = (): void => {
      this.#cardClosed = true;
      this.requestUpdate();
    };
    const stay = { label: t('close'), icon: CLOSE, look: 'bare quiet dismiss', run: close };
    const next = challenge ? CHALLENGE_IDS[CHALLENGE_IDS.indexOf(id) + 1] : id;
    if (this.controls !== 'full' || !next) return [stay];
    const [label, icon] = challenge ? [t('next'), FORWARD] : [t('anotherBoard'), NEW];
    return [{ label, icon, look: 'primary flip', run: () => this.#go(next) }, stay];
  }

  #sessionOf(task: Task): Session {
    const session = new Session(task, {
      keepTicking: (ticker) => this.stage.keepTicking(ticker),
      refresh: () => this.requestUpdate(),
      moved: () => this.sound.play('step'),
      revealed: ({ status, message, stars }) => {
        if (status !== 'passed') return this.sound.play('bad');
        if (!this.#shortfall) {
          this.sound.play('won');
          this.particles.confetti(this.stage);
        }
        this.announce(
          `${this.#shortfall ?? this.words.say(message)} ${stars ? this.t('stars', { n: stars }) : ''}`,
        );
      },
    });
    session.speed = this.#session?.speed ?? session.speed;
    return session;
  }

  async #go(challenge: string): Promise<void> {
    this.dialogs.close();
    await this.request({ ...this.options, challenge });
    this.focus({ preventScroll: true });
  }

  #grow(grown: boolean): void {
    this.#grown = grown;
    this.requestUpdate();
  }

  /** With no run to step through, a step forward makes one. */
  #step(by: -1 | 1): void {
    const session = this.#session as Session;
    const { playback, stale } = session;
    if (by > 0 && (!playback || stale) && !this.context.spectated) return void this.#run(true);
    this.#grown = false;
    session.seek((playback?.at ?? 0) + by);
    const line = session.line ? this.t('fault.line', { n: session.line }) : '';
    this.announce(`${line} ${this.words.say(session.family.describe(session.state))}`);
  }

  async #run(paused: boolean): Promise<RunResult> {
    const { words } = this;
    const editors = this.editors as Editors;
    const session = this.#session as Session;
    const { program } = editors;
    session.clear();
    this.#note = undefined;
    this.#grown = this.#cardClosed = false;
    const verdict = await this.#runs.judge(program, session.task);
    if (!verdict) return unstarted('error', words.say(pythonStatePhrase() ?? { key: 'stopped' }));
    const end = this.#endOf(session.task, verdict);
    this.#shortfall = this.context.shortfall?.(end);
    session.begin(verdict, paused);
    if (program !== editors.program) session.stale = true;
    if (end.stars) this.progress.earn(session.task.id, end.stars);
    this.emit('game-end', end);
    return publicResult(verdict, words.say);
  }

  #endOf({ challenge }: Task, { status, stars, moves }: Verdict): GameEnd {
    const { hints } = this.#menus;
    return {
      ...{ status: status === 'passed' ? 'won' : 'lost', stars, moves, score: null },
      ...{ par: challenge?.few ?? null, proven: false, seen: false },
      ...{ hints, usedHints: hints > 0, usedUndo: false },
      time: Math.round(performance.now() - this.#began),
    };
  }

  readonly #keyDown = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const target = event.target as Element;
    const session = this.#session;
    const onBoard = !!target.closest('.board') && !ctrlKey && !metaKey && !altKey;
    (event.currentTarget as Element).classList.remove('pointing');
    if (!session || event.defaultPrevented || target.closest('dialog')) return;
    const { playback, stale } = session;
    const midway = playback && !stale && (!playback.ended || this.context.spectated);
    if (onBoard && (key === 'ArrowLeft' || key === 'ArrowRight'))
      this.#step(key === 'ArrowLeft' ? -1 : 1);
    else if (onBoard && key === 'End') session.seek(playback?.last ?? 0);
    else if (onBoard && key === ' ' && midway) session.toggle();
    else if ((onBoard && key === ' ') || (key === 'Enter' && (onBoard || ctrlKey || metaKey))) {
      if (!event.repeat && !this.context.spectated) void this.#run(false);
    } else return;
    event.preventDefault();
  };
}
