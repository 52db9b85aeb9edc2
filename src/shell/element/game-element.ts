import { isAdvice } from '../../core/engine/coach.js';
import type { Engine } from '../../core/engine/engine.js';
import type { OptionValues } from '../../core/options.js';
import type { Advice, Status } from '../../core/rules.js';
import type { GameRecord } from '../../storage/schema.js';
import { centreOf } from '../canvas/draw.js';
import { Guide, type Pointed } from '../journey/guide.js';
import { RulePicture } from '../journey/rule-picture.js';
import { starWords } from '../journey/star-words.js';
import { fanfare, targetStrip } from '../journey/stars.js';
import type { Action } from '../../ui/button.js';
import { endCard, endLines, type Ending } from '../panels/end-card.js';
import { HINT, NEW, REDO, RESTART, UNDO } from '../../ui/icons.js';
import type { Demo } from '../watch/step-player.js';
import type { Request } from './attributes.js';
import type { GameDefinition, TagText } from './definition.js';
import { EngineController, type Change } from './engine-controller.js';
import { toolForKey, type GameTool } from './game-tools.js';
import type { Note, Scene, Stat } from './surface.js';
import { TagElement } from './tag-element.js';
import type { TimedMatch } from './timed-match.js';

export type { GameTool };

/** A tag that is played in moves: the members of the public contract, on top of the engine. */
export abstract class GameElement<S, O extends OptionValues, D extends TagText> extends TagElement<
  O,
  D
> {
  /** The last change of position. */
  protected change!: Change<S>;
  readonly #game: GameDefinition<S, O, D>;
  readonly #play: EngineController<S, O>;
  readonly #guide = new Guide(this, {
    position: () => (this.#guided ? this.change : undefined),
    advise: () => this.#engine.guidance(),
    pointAt: (advice) => this.pointAt(advice),
  });
  #thinking = false;

  constructor(game: GameDefinition<S, O, D>) {
    super(game);
    this.#game = game;
    this.#play = new EngineController(this as TagElement<O, D> as never, game, {
      visible: () => this.stage.visible,
      started: (resumed) => this.#started(resumed),
      changed: (change) => this.#changed(change),
      preview: (move) => this.preview(move),
      ended: (entered) => this.#ended(entered),
      failed: (error) => this.#solverFailed(error),
    });
  }

  get status(): Status {
    return this.playable ? this.match.status : 'playing';
  }

  /** The moves so far, the computer's included. */
  get history(): readonly string[] {
    return this.playable ? this.match.log.history : [];
  }

  /** @internal For handing in. */
  get playedSoFar(): { id: string; puzzle: string; moves: string[] } & Record<
    'hints' | 'undos' | 'unaided' | 'time',
    number
  > {
    const { attempt: id, puzzle, log, hints, undos, unaided, time } = this.match;
    return { id, puzzle, moves: log.history, hints, undos, unaided, time };
  }

  /** @internal Enough has been played that starting again is a second try. */
  get countsAsTry(): boolean {
    return this.match.movesTried > 0;
  }

  /** @internal The puzzle was supplied, and neither dealt nor a level. */
  get playsOwnPuzzle(): boolean {
    return this.match.own;
  }

  /** @internal Some demos show the shortest solution, so they come only with par. */
  override async allDemos(): Promise<Demo[]> {
    await this.ready;
    if (this.playable) await this.#engine.findPar();
    return this.watchable;
  }

  /** What `play` would accept now. */
  legalMoves(): string[] {
    return this.playersTurn ? this.#game.rules.legalMoves(this.state) : [];
  }

  /** False, with nothing changed, if illegal. Resolves once any computer reply is made. */
  async play(move: string): Promise<boolean> {
    if (this.requests.busy) await this.ready;
    if (!this.playable || !this.#engine.move(String(move))) return false;
    await this.#engine.settle();
    return true;
  }

  /** Goes back to the player's previous turn. */
  undo(): void {
    if (this.playable && !this.context.retry) this.#engine.undo();
  }

  redo(): void {
    if (this.playable) this.#engine.redo();
  }

  restart(): void {
    if (this.context.retry) this.context.retry();
    else if (this.playable) this.#play.restart();
  }

  /** Deals a fresh game with the options in force. */
  async newGame(): Promise<void> {
    if (this.requests.attributes.needsGame || !this.playable) await this.ready;
    const error = await this.request(this.options);
    if (error) this.fail(error);
  }

  /** One good move and why. Null when no win is left, the game is over or hints are off. */
  async hint(): Promise<{ move: string; text: string } | null> {
    if (this.requests.busy) await this.ready;
    if (this.playable && this.match.computerToMove) await this.#engine.settle();
    if (!this.playersTurn || this.hints === 'off' || !this.#game.solver.hint) return null;
    const hint = await this.#think(this.#engine.hint());
    if (hint === undefined) return null;
    this.#play.save();
    if (!isAdvice(hint)) {
      const action = { label: this.t('goBack'), icon: UNDO, run: () => this.#goBack() };
      const text = this.t(hint ? 'noWinFound' : 'noWin');
      this.tell(this.#engine.canUndo ? { text, tone: 'hint', action } : this.#hopeless(hint));
      return null;
    }
    const text = this.locale.text(hint.why);
    this.sound.play('hint');
    this.tell({ text, tone: 'hint' });
    this.hinted(hint);
    return { move: hint.move, text };
  }

  /** Hook: the position changed. Make a sound, announce the move, reset any selection. */
  protected abstract changed(change: Change<S>): void;

  /** Hook: a hint has just been shown. */
  protected hinted(_advice: Advice): void {}

  /** Hook: shows the computer's move before it is made, and returns for how many milliseconds. */
  protected preview(_move: string): number {
    return 0;
  }

  /** Hook: what to press next to follow this advice. The first level's hand points there. */
  protected pointAt({ marks }: Advice): Pointed {
    const rect = marks?.length ? this.cells()?.rect(marks[0]) : undefined;
    return rect && centreOf(rect);
  }

  /** Hook: the heading of the end card. */
  protected verdict(): string {
    const { t, status } = this;
    const who = t('player', { n: status === 'won' ? 1 : 2 });
    if (this.#twoPlayers && status !== 'draw') return t('sideWins', { who });
    return t(status as Exclude<Status, 'playing'>);
  }

  /** Hook: whether a standard button belongs on this game's toolbar now. */
  protected offers(_tool: GameTool): boolean {
    return true;
  }

  /** The moves, par and clock of the game on the board. Read it; only the engine changes it. */
  protected get match(): TimedMatch<S, O> {
    return this.#play.match;
  }

  protected get state(): S {
    return this.match.log.state;
  }

  protected get playersTurn(): boolean {
    return this.playable && this.match.playersTurn;
  }

  /** The hint on show, until the position changes. */
  protected get advice(): Advice | undefined {
    return this.#engine.advice;
  }

  protected get record(): GameRecord | undefined {
    return this.#play.scorebook.record;
  }

  /** The player's move from a key or a tap. One made while the computer replies waits its turn. */
  protected input(move: string): void {
    this.#engine.input(move, () => this.status === 'playing' && this.sound.play('bad'));
  }

  /** A number of moves for the end card, where their unit depends on the puzzle. */
  protected countText?(n: number): string;

  /** Par, or the best found, as a figure for `stats`. */
  protected parStat(): Stat {
    const { par, parCount, parSettled } = this.match;
    const name = this.t(par && !par.proven ? 'bestFound' : 'par');
    return [name, parCount ?? (parSettled ? '–' : '…')];
  }

  protected override position(): string | undefined {
    return this.playable ? this.match.puzzle : undefined;
  }

  protected load(request: Request<O>, signal: AbortSignal): Promise<void> {
    return this.#play.load(request, signal);
  }

  protected override watch(demo: Demo): void {
    if (this.status === 'playing') {
      this.match.hints++;
      this.#play.save();
    }
    super.watch(demo);
  }

  protected override tools(): Action[] {
    const idle = !this.playable;
    const tool = (name: GameTool, icon: string, disabled: boolean, look?: string): Action[] => {
      const repeats = name === 'undo' || name === 'redo' || name === 'hint';
      const run = (): void => this.#use(name);
      const barred = this.context.retry && (name === 'undo' || name === 'redo');
      return !barred && (idle || this.offers(name))
        ? [{ label: this.t(name), icon, disabled, look, repeats, run }]
        : [];
    };
    const hints = this.hints === 'on' && this.#game.solver.hint;
    const thinking = this.#thinking ? 'thinking' : '';
    return [
      ...tool('undo', UNDO, idle || !(this.#engine.canUndo || this.#play.displaced), 'flip'),
      ...tool('redo', REDO, idle || !this.#engine.canRedo, 'flip'),
      ...tool('restart', RESTART, idle || !this.match.log.cursor),
      ...(hints ? tool('hint', HINT, idle || this.status !== 'playing', thinking) : []),
      ...(this.controls === 'full' && !this.journey ? tool('newGame', NEW, false) : []),
      ...super.tools(),
    ];
  }

  protected override shortcut(event: KeyboardEvent): boolean {
    const tool = toolForKey(event, this.status === 'playing' ? undefined : this.#nextTool);
    if (!tool || !this.offers(tool)) return false;
    if (this.journey && tool === this.#nextTool) this.#onward()[0].run();
    // A held Z stops at the start, and does not run on into the game before.
    else if (!event.repeat || this.#engine.canUndo || tool !== 'undo') this.#use(tool);
    return true;
  }

  protected override rulePicture(calm: boolean): () => unknown {
    if (!this.#game.journey) return super.rulePicture(calm);
    const picture = new RulePicture(this, calm);
    return () => picture.render({ play: this.t('play'), pause: this.t('pause') });
  }

  /** @internal */
  override scene(told?: Note): Scene {
    if (!this.playable) return super.scene(told);
    const targets = targetStrip(this.locale, this.match);
    const scene = { ...super.scene(told), targets, hand: this.#guide.render() };
    if (this.status !== 'playing') {
      const ending = this.#ending();
      const cheers = this.change.kind === 'move' && !ending.twoPlayers && !this.#shortfall;
      const stars = cheers ? ending.end.stars : 0;
      return { ...scene, over: true, fanfare: fanfare(stars), panel: endCard(this.locale, ending) };
    }
    const { displaced } = this.#play;
    if (!displaced || told || this.match.unaided || this.#engine.canUndo) return scene;
    const label = this.t(`undo.${displaced.by}`);
    const action = { label, icon: UNDO, look: 'flip', run: () => this.#play.bringBack() };
    return { ...scene, note: { ...scene.note, action } };
  }

  get #engine(): Engine<S, O> {
    return this.#play.engine;
  }

  get #guided(): boolean {
    const watched = this.context.spectated && !this.context.pictured;
    const beginnings = [1, ...(this.#game.card.chapters ?? [])];
    return (
      this.playersTurn && beginnings.includes(this.match.level) && this.hints === 'on' && !watched
    );
  }

  get #shortfall(): string | undefined {
    return this.context.shortfall?.(this.match.outcome());
  }

  get #twoPlayers(): boolean {
    return !!this.match.rules.twoPlayers?.(this.match.options);
  }

  get #nextTool(): 'newGame' | 'restart' {
    return this.controls === 'full' ? 'newGame' : 'restart';
  }

  /** With no move left to take back, the button and its key take back the new game itself. */
  #use(tool: GameTool): void {
    if (tool === 'undo' && !this.#engine.canUndo) this.#play.bringBack();
    else void this[tool]();
  }

  async #think<T>(answer: Promise<T>): Promise<T> {
    const show = (thinking: boolean): void => {
      this.#thinking = thinking;
      this.requestUpdate();
    };
    show(true);
    return answer.finally(() => show(false));
  }

  async #goBack(): Promise<void> {
    const turn = await this.#think(this.#engine.undoToWinnable());
    if (turn === null || turn === 'unknown') this.tell(this.#hopeless(turn));
  }

  /** No win from the start. A deal is winnable if the settings allow it, so a new one is no help. */
  #hopeless(known: null | 'unknown'): Note {
    const { t } = this;
    const remedy = t(this.match.own ? 'tryNewGame' : 'trySettings');
    const more = known || this.controls !== 'full' ? '' : ` ${remedy}`;
    return { text: t(known ? 'neverFound' : 'neverWinnable') + more, tone: 'hint' };
  }

  #solverFailed(error: unknown): void {
    this.tell({ text: this.t('solverFailed'), tone: 'hint' });
    this.emit('game-error', { message: this.locale.explain(error) });
  }

  #started(resumed: boolean): void {
    this.context.started?.(this.match.chosen);
    this.emit('game-start', { puzzle: this.match.puzzle, resumed });
  }

  #changed(change: Change<S>): void {
    const { kind, move, by } = change;
    this.change = change;
    this.player.close();
    this.tell();
    if (kind !== 'start' && kind !== 'move') {
      this.sound.play('back', kind === 'redo' ? 1.3 : 1);
      this.announce(this.t(`did.${kind}`));
    }
    this.changed(change);
    if (kind === 'move') this.emit('game-move', { move, by });
  }

  #ending(): Ending {
    const { match } = this;
    const { record, beaten } = this.#play.scorebook;
    const [first, ...rest] = this.#onward();
    return {
      ...{ title: this.#shortfall ?? this.verdict(), end: match.outcome(), record, beaten },
      count: this.countText?.(match.outcome().moves),
      starWords: starWords(match),
      twoPlayers: this.#twoPlayers,
      level: match.level ? { last: match.level === this.#game.journey?.length } : undefined,
      actions: this.context.spectated ? [] : [{ ...first, look: 'primary' }, ...rest],
    };
  }

  /** The ways on from a game that is over, the likeliest first. */
  #onward(): Action[] {
    const { t, match } = this;
    const { level } = match;
    const retry = (): unknown => (level ? this.requests.levelFromPlayer(level) : this.restart());
    const again = { label: t('again'), run: retry };
    if (this.controls !== 'full') return [again];
    if (!level) return [{ label: t('newGame'), run: () => this.newGame() }, again];
    if (!match.outcome().stars || level === this.#game.journey?.length) return [again];
    return [{ label: t('nextLevel'), run: () => this.#enter(level + 1) }, again];
  }

  async #enter(level: number): Promise<void> {
    const wish = { tag: this.#game.card.tag, attributes: { journey: String(level) } };
    if (this.emit('game-open', wish)) await this.requests.levelFromPlayer(level);
  }

  async #ended(entered: Promise<void>): Promise<void> {
    const { change } = this;
    const end = this.match.outcome();
    // Of two friends, either one's win is a win.
    const felt = this.#twoPlayers && end.status === 'lost' ? 'won' : end.status;
    this.sound.play(felt);
    if (felt === 'won' && !this.#shortfall) this.particles.confetti(this.stage);
    this.requestUpdate();
    this.emit('game-end', end);
    await entered;
    if (change !== this.change) return;
    const ending = this.#ending();
    this.announce([ending.title, ...endLines(this.locale, ending)].join(' '));
  }
}
