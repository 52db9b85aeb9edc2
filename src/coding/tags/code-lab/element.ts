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
import type { Layers } from '../../../shell/canvas/frame.js';
import { button, type Action } from '../../../ui/button.js';
import { onFileDrop } from '../../../ui/files.js';
import { CLOSE, FORWARD, NEW, PLAY, STOP } from '../../../ui/icons.js';
import { quietly } from './block-words.js';
import { LabBase } from './base.js';
import type { Editors, Links } from './editors.js';
import { Halves } from './halves.js';
import { CHALLENGE_IDS, challengeAfter, type Exercise } from '../../challenges/challenges.js';
import { commandFor, isTyping } from './keys.js';
import { Menus } from './menus.js';
import { goalLine, titleBar } from './panels/header.js';
import { pythonHelp } from './panels/sheets.js';
import { lossPanel, targets, watchPanel, winCard } from './panels/results.js';
import { transport } from './panels/transport.js';
import { workbench } from './panels/workbench.js';
import type { BoardResult } from '../../checks/judge.js';
import { gameEndOf, publicResult, Runs, unstarted, type RunResult } from './runs.js';
import { Session } from './session.js';
import styles from './styles/all.css?inline';
import type { Note } from '../../../shell/element/surface.js';
import { variableStyles } from '../../player/variables.js';
import { pythonSource } from '../../runtime/source.js';

/** Games that the arena shows in this tag, each with a line about it. */
export interface Showing {
  exercise: Exercise;
  results: BoardResult[];
  captions: string[];
  board: number;
  /** In a duel, the players by side. */
  names?: string[];
  /** One of the replay's speeds, where the usual one would not do. */
  speed?: number;
}

/** Pupils program the games, in blocks or in Python. */
export class CodeLab extends LabBase {
  static override styles = [LabBase.styles, pythonStyles, variableStyles, unsafeCSS(styles)];

  readonly #runs = new Runs(() => this.requestUpdate());
  readonly #halves = new Halves(this.words, () => this.requestUpdate());
  readonly #menus = new Menus({
    words: this.words,
    dialogs: this.dialogs,
    progress: this.progress,
    pythonChoice: this.pythonChoice,
    blocksOnly: () => this.blocksOnly,
    announce: (text) => this.announce(text),
    focus: () => this.focus({ preventScroll: true }),
    editors: () => this.editors as Editors,
    go: (id) => this.#go(id),
    tell: (note) => this.tell(note),
    explain: (error) => this.locale.explain(error),
    language: () => this.locale.lang,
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
  spectate({ exercise, results, captions, board, ...more }: Showing): void {
    this.#captions = captions;
    this.#session = Object.assign(this.#sessionOf(exercise), { results, revealed: true }, more);
    this.#session.show(board);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    pythonSource.keepsImage ||= this.save !== 'off';
    if (!this.context.spectated) this.#runs.warmUp();
  }

  protected editorLinks(): Links {
    return {
      ...this.words,
      edited: () => {
        this.#note = undefined;
        if (!this.#captions) this.#session?.edited();
      },
      blocksOnly: () => this.blocksOnly,
      run: () => void this.#run(false),
      refresh: () => this.requestUpdate(),
      announce: (text) => (this.sound.play('tap'), this.announce(text)),
      complain: (text) => this.tell({ text, tone: 'hint' }),
    };
  }

  protected opened(exercise: Exercise): void {
    this.#runs.stop();
    this.#session = this.#sessionOf(exercise);
    this.#note = this.#captions = undefined;
    this.#menus.closeHint();
    this.#menus.hints = 0;
    this.#halves.grow();
    this.#began = performance.now();
  }

  protected removed(): void {
    this.#runs.close();
    this.#seen = false;
  }

  protected paint(layers: Layers): void {
    layers.whole((frame) => this.#session?.paint(frame, this.words.say));
  }

  protected override position(): string | undefined {
    return this.#session?.exercise.boards[this.#session.board].puzzle;
  }

  protected override moreHelp(): unknown {
    return this.editors?.hidesPython ? nothing : pythonHelp(this.words);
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
    if (this.#seen && !this.editors?.hidesPython) void this.editors?.python;
    this.editors?.light(
      session?.line ?? 0,
      session?.loss ? 'wrong' : 'running',
      !!this.context.spectated,
    );
  }

  protected override updated(): void {
    this.editors?.blocks?.updated();
    if (this.#session?.playback?.ended) this.context.watched?.(this.#session.exercise.id);
  }

  protected override render(): TemplateResult {
    const { t, locale, editors } = this;
    const session = this.#session;
    const bare = this.context.spectated && !editors?.starter.python;
    const drop = onFileDrop((files) => this.#menus.openFile(files), {
      when: () => editors && !editors.hidesPython && !this.context.spectated,
    });
    const name = session ? this.words.say(session.family.describe(session.state)) : t('title');
    return html`<div
      class="frame lab pointing"
      part="frame"
      lang=${locale.lang}
      dir=${locale.direction}
      ?data-grown=${this.#halves.grown === 'editor'}
      ?data-big-board=${this.#halves.grown === 'board'}
      data-family=${session?.exercise.family ?? nothing}
      ?data-bare=${bare}
      ?data-duel=${session?.names}
      ?data-placed=${this.context.placed}
      @focusin=${() => this.sound.prepare()}
      @keydown=${this.#keyDown}
      @dragover=${drop}
      @drop=${drop}
    >
      ${this.#top()}
      <div class="words">
        ${this.alerts.render()}${goalLine(this.words, session, this.#note, this.#captions)}
      </div>
      ${this.hints === 'on' ? this.#menus.hintCard() : nothing}
      <div class="board" part="board" dir="ltr" aria-busy=${this.requests.busy}>
        ${this.stage.canvas}${this.stage.above}
        <div role="application" tabindex="0" aria-label=${name}></div>
      </div>
      ${session && !bare ? button(this.#halves.toggle('board')) : nothing}
      ${editors && session ? this.#work(editors, session, !!bare) : nothing}
      <div class="unseen" role="status">${this.#speech}</div>
      ${this.dialogs.render(t('close'))}
    </div>`;
  }

  #top(): unknown {
    if (this.context.spectated) return nothing;
    const exercise = this.editors?.exercise;
    const offers = {
      roams: this.controls === 'full',
      hints: this.hints === 'on' && !!exercise?.challenge,
      arena: !!this.context.started,
      choice: this.python === 'auto',
    };
    const { before, after } = exercise ? this.#menus.buttons(offers) : { before: [], after: [] };
    const { stars } = this.progress;
    return titleBar(this.words, {
      exercise,
      name: this.context.title,
      stars,
      before,
      after: [...after, ...this.cornerTools()],
    });
  }

  #work(editors: Editors, session: Session, bare: boolean): unknown {
    const { t, words } = this;
    const spectated = !!this.context.spectated;
    const { verdict, playback, exercise } = session;
    const beginner = exercise.id === CHALLENGE_IDS[0] && !verdict && editors.mode === 'blocks';
    const enough = beginner && editors.current.length >= (exercise.challenge?.short ?? 0);
    const main: Action = this.#runs.busy
      ? { label: t('stop'), icon: STOP, look: 'run', run: () => this.#runs.stop() }
      : {
          label: t('run'),
          icon: PLAY,
          look: `primary run ${enough ? 'beckons' : ''}`,
          run: () => this.#run(false),
        };
    const bench = {
      seen: this.#seen,
      beckons: beginner && !enough,
      spectated,
      grow: this.#halves.toggle('editor'),
      typing: () => spectated || this.#halves.grow('editor'),
      carryOn: () => this.#menus.carryOn(),
    };
    const won = verdict?.status === 'passed' && playback?.ended && !this.#cardClosed;
    const aims = playback && !session.stale ? nothing : targets(words, editors);
    return html`${won ? winCard(words, editors, verdict, this.#onward(exercise), this.#shortfall) : nothing}
      ${bare ? nothing : workbench(words, editors, bench)}
      ${transport(words, session, { main: spectated ? undefined : main, aims: spectated ? nothing : aims, step: (by) => this.#step(by), refresh: () => this.requestUpdate() })}
      <div
        class="watch scroller"
        role="group"
        aria-label=${t('results')}
        tabindex=${playback ? 0 : nothing}
      >
        ${spectated ? nothing : pythonStatePanel(editors.hidesPython ? quietly(words) : words.say, () => this.#runs.warmUp())}
        ${lossPanel(words, session, editors, spectated)} ${watchPanel(words, session, editors)}
        ${aims}
      </div>`;
  }

  #onward({ id, challenge }: Exercise): Action[] {
    const { t } = this;
    const close = (): void => {
      this.#cardClosed = true;
      this.requestUpdate();
    };
    const stay = { label: t('close'), icon: CLOSE, look: 'bare quiet dismiss', run: close };
    const next = challenge ? challengeAfter(id, this.blocksOnly) : id;
    if (this.controls !== 'full' || !next) return [stay];
    const [label, icon] = challenge ? [t('next'), FORWARD] : [t('anotherBoard'), NEW];
    return [{ label, icon, look: 'primary flip', run: () => this.#go(next) }, stay];
  }

  #sessionOf(exercise: Exercise): Session {
    const session = new Session(exercise, {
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

  /** With no run to step through, a step forward makes one. */
  #step(by: -1 | 1): void {
    const session = this.#session as Session;
    const { playback, stale } = session;
    if (by > 0 && (!playback || stale) && !this.context.spectated) return void this.#run(true);
    this.#halves.showBoard();
    session.seek((playback?.at ?? 0) + by);
    const line =
      session.line && !this.editors?.hidesPython ? this.t('fault.line', { n: session.line }) : '';
    this.announce(`${line} ${this.words.say(session.family.describe(session.state))}`);
  }

  async #run(paused: boolean): Promise<RunResult> {
    const { words } = this;
    const editors = this.editors as Editors;
    const session = this.#session as Session;
    const { program } = editors;
    session.clear();
    this.#note = undefined;
    this.#halves.showBoard();
    this.#cardClosed = false;
    const verdict = await this.#runs.judge(program, session.exercise);
    if (!verdict) return unstarted('error', words.say(pythonStatePhrase() ?? { key: 'stopped' }));
    const time = Math.round(performance.now() - this.#began);
    const end = gameEndOf(session.exercise, verdict, this.#menus.hints, time);
    this.#shortfall = this.context.shortfall?.(end);
    session.begin(verdict, paused);
    if (program !== editors.program) session.stale = true;
    if (end.stars) this.progress.earn(session.exercise.id, end.stars);
    this.emit('game-end', end);
    return publicResult(verdict, words.say);
  }

  readonly #keyDown = (event: KeyboardEvent): void => {
    const session = this.#session;
    const spectated = !!this.context.spectated;
    (event.currentTarget as Element).classList.remove('pointing');
    if (!session || event.defaultPrevented || (event.target as Element).closest('dialog')) return;
    if (event.key === 'Escape' && !isTyping(event) && this.#menus.closeHint())
      return this.focus({ preventScroll: true });
    const command = commandFor(event, session, spectated);
    if (!command) return;
    event.preventDefault();
    if (command === 'end') session.seek(session.playback?.last ?? 0);
    else if (command === 'toggle') session.toggle();
    else if (command !== 'run') this.#step(command === 'back' ? -1 : 1);
    else if (!event.repeat && !spectated) void this.#run(false);
  };
}
