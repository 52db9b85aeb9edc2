import { html, unsafeCSS, type TemplateResult } from 'lit';
import type { OptionValues } from '../core/options.js';
import type { Random } from '../core/random.js';
import type { Translate } from '../core/text.js';
import type { Request } from '../shell/element/attributes.js';
import { button, type Action } from '../ui/button.js';
import type { GameDefinition, TagText } from '../shell/element/definition.js';
import { GameElement, type GameTool } from '../shell/element/game-element.js';
import { SOUND } from '../ui/icons.js';
import type { Change } from '../shell/element/engine-controller.js';
import type { Stat } from '../shell/element/surface.js';
import { CARDS, QUIZ } from './icons.js';
import { Learner } from './learner.js';
import type { Question, Quiz } from './quiz.js';
import type { Memory } from './repetition.js';
import { Speaker, type Speech } from './speaker.js';
import type { Text as QuizText } from '../compiled/en/quiz.js';
import talkingCss from './talking.css?inline';

type Moded = OptionValues & { mode: 'explore' | 'quiz' };

export interface Answer<Q> {
  question: Q;
  move: string;
  right: boolean;
}

/** The time between a right answer and the next question. */
const PAUSE_MS = 650;

/** A tag that speaks: things to tap and hear, and a quiz on them that remembers what was missed. */
export abstract class TalkingElement<
  S extends Quiz,
  O extends Moded,
  D extends TagText,
> extends GameElement<S, O, D> {
  static override styles = [GameElement.styles, unsafeCSS(talkingCss)];

  protected readonly speaker = new Speaker(this, this.sound);
  /** Shared with the dealer. `memory` is set unless the page's seed must decide alone. */
  readonly #dealing: { memory?: Memory };
  readonly #learner = new Learner(this);
  #helped = false;
  /** A question whose clip this browser could not decode. */
  #unplayable?: Question;
  /** The question on the board has been said, or shown by a hint. */
  #put = false;
  /** Runs between a right answer and the next question. */
  #timer?: number;

  constructor(
    game: GameDefinition<S, O, D>,
    deal: (options: O, random: Random, memory?: Memory) => string,
  ) {
    const dealing: { memory?: Memory } = {};
    super({
      ...game,
      rules: { ...game.rules, deal: (options, random) => deal(options, random, dealing.memory) },
    });
    this.#dealing = dealing;
  }

  /** Hook: the name that progress is stored under for these options. */
  protected abstract subject(options: O): string;

  /** Hook: the language that is being learned. */
  protected abstract learned(): string;

  /** Hook: the repetition key of hearing each thing that can be learned. */
  protected abstract keys(): string[];

  /** Hook: what is said to ask a question, if anything. */
  protected abstract prompt(question: S['queue'][number]): Speech | undefined;

  /** Hook: an answer was given, or with none, the position was replaced. May return a longer pause. */
  protected abstract answered(answer?: Answer<S['queue'][number]>): number | void;

  protected get question(): S['queue'][number] | undefined {
    return this.state.queue[0];
  }

  /** The question cannot be heard, so it has to be shown. */
  protected get silent(): boolean {
    const speech = this.question && this.prompt(this.question);
    return (
      !!speech && (this.muted || this.question === this.#unplayable || !this.speaker.canSay(speech))
    );
  }

  protected override async load(request: Request<O>, signal: AbortSignal): Promise<void> {
    const { options, fromPage, puzzle } = request;
    const personal = options.mode === 'quiz' && !puzzle && !(fromPage && this.seed);
    const memory = personal ? await this.#learner.recall(this.subject(options)) : undefined;
    if (signal.aborted) return;
    this.#dealing.memory = memory;
    await super.load(request, signal);
  }

  protected changed({ kind, previous, move }: Change<S>): void {
    const [question] = previous.queue;
    this.#endPause();
    if (kind !== 'move') {
      this.#learner.follow(this.subject(this.options));
      this.#helped = this.#put = false;
      this.speaker.stop();
      this.answered();
      // A page that is only loading must stay quiet. Focus in a dialog does not count as within.
      const fromMap =
        this.context.placed && this.match.level && navigator.userActivation.hasBeenActive;
      if (fromMap || this.matches(':focus-within') || this.dialogs.isOpen) this.putQuestion();
      return;
    }
    const right = question.answers.includes(move);
    if (!previous.tried.length && !question.again) {
      this.#learner.answered(question.key, right && !this.#helped);
    }
    this.sound.play(right ? 'coin' : 'bad');
    const pause = this.answered({ question, move, right });
    if (!right) return;
    this.#helped = this.#put = false;
    this.announce(this.#t('right'));
    this.#timer = window.setTimeout(() => this.putQuestion(), pause ?? PAUSE_MS);
  }

  protected override hinted(): void {
    this.#helped = this.#put = true;
  }

  /** The player's answer. To a question that has not been heard it does not count, and asks for it. */
  protected answer(move: string): void {
    const { question } = this;
    const written = this.silent || !(question && this.prompt(question));
    if (this.#put || written) this.input(move);
    else if (!this.#timer) this.putQuestion();
  }

  /** Puts the current question. */
  protected putQuestion(): void {
    this.#endPause();
    this.#put = true;
    const { question } = this;
    const speech = question && this.prompt(question);
    if (!speech || this.silent) return question && this.announce(this.goal());
    void this.speaker.say(speech).then((said) => {
      if (said) return;
      this.#unplayable = question;
      this.announce(this.goal());
    });
  }

  /** Only while exploring does it explain a silence, since that would hide a written question. */
  protected say(speech: Speech): void {
    void this.speaker.say(speech).then((said) => {
      if (said || this.state.total) return;
      this.tell({ text: this.#t(speech.clip ? 'badClip' : 'noVoice'), tone: 'hint' });
    });
  }

  protected listenButton(): TemplateResult {
    const run = (): void => this.putQuestion();
    return button({
      label: this.#t('listen'),
      icon: SOUND,
      look: 'primary listen',
      disabled: this.silent,
      run,
    });
  }

  /** Whether to show a star: the last quiz that asked it got it right. */
  protected starred(key: string): boolean {
    return !this.state.total && this.#learner.knows(key);
  }

  /** Starts afresh with some options changed. */
  protected async switchTo(options: Partial<O>): Promise<void> {
    const error = await this.request({ ...this.options, ...options });
    if (error) this.fail(error);
  }

  protected result(): string {
    return this.#t('result', { n: this.state.score, of: this.state.total });
  }

  /** Whatever these tags put in quotation marks is in the language being learned. */
  protected override worded(text: string): unknown {
    return text
      .split(/([“„«].+?[”“»])/)
      .map((part, n) => (n % 2 ? html`<bdi lang=${this.learned()}>${part}</bdi>` : part));
  }

  protected override verdict(): string {
    return this.#t(this.status === 'won' ? 'passed' : 'practise');
  }

  protected override stats(): Stat[] {
    const { queue, score, total } = this.state;
    if (!total) {
      const keys = this.keys();
      return [
        [this.#t('known'), `★ ${keys.filter((key) => this.starred(key)).length}/${keys.length}`],
      ];
    }
    return [
      [this.#t('toGo'), queue.length],
      [this.#t('score'), `${score}/${total}`],
    ];
  }

  protected override offers(tool: GameTool): boolean {
    const again = this.controls === 'full' ? 'newGame' : 'restart';
    return !!this.state.total && (tool === 'hint' || tool === again);
  }

  protected override tools(): Action[] {
    if (!this.playable || this.controls !== 'full' || this.journey) return super.tools();
    const mode = this.options.mode === 'quiz' ? 'explore' : 'quiz';
    const other = {
      label: this.#t(`opt.mode.${mode}`),
      icon: mode === 'quiz' ? QUIZ : CARDS,
      run: () => this.switchTo({ mode } as Partial<O>),
    };
    return [other, ...super.tools()];
  }

  protected override onKey({ key }: KeyboardEvent): boolean {
    if (key !== 'Backspace' || !this.question) return false;
    this.putQuestion();
    return true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#endPause();
  }

  get #t(): Translate<QuizText & { score: string }> {
    return this.t as Translate<QuizText & { score: string }>;
  }

  #endPause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
