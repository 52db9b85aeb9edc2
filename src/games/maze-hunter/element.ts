import { html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import type { Direction } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import { withOptions, type Request } from '../../shell/element/attributes.js';
import { button } from '../../ui/button.js';
import { onFileDrop } from '../../ui/files.js';
import { GameElement } from '../../shell/element/game-element.js';
import { directionOf, type Gestures } from '../../shell/input/input.js';
import { pad } from '../../shell/input/pad.js';
import type { Change } from '../../shell/element/engine-controller.js';
import type { Effect } from '../../shell/look/sound.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Stat } from '../../shell/element/surface.js';
import { levelStars } from '../../storage/collections.js';
import { bestOfBoth } from '../../storage/stars.js';
import { levelText, nextLevel, placeInJourney } from './expedition.js';
import { game } from './game.js';
import { heartRow, heartStyles } from './hearts.js';
import { journey } from './levels.js';
import { step, type Happening } from './logic/step.js';
import { LEVEL_COUNT, parseWorld, waysFrom } from './logic/world.js';
import { rules, type Options, type State } from './rules.js';
import { surroundings } from './speech.js';
import type { Text } from '../../compiled/en/maze-hunter.js';
import { View } from './view.js';
import { isSafe, Walker } from './walker.js';

const BOLT = 'M14 2 5 14h6l-1 8 9-12h-6z';

const EFFECTS: Record<Happening, [sound: Effect, pitch: number, sparks: string]> = {
  coin: ['coin', 1, '#ffd23f'],
  key: ['coin', 1.5, '#ffd23f'],
  spikes: ['bad', 1.4, '#ff4d5e'],
  bite: ['bad', 1, '#ff4d5e'],
  potion: ['hint', 1.25, '#ff8fc7'],
  flash: ['coin', 0.75, '#4aa8ff'],
  portal: ['back', 2, '#b98cff'],
  stun: ['pop', 2, '#fff27a'],
};

export class MazeHunter extends withOptions(GameElement<State, Options, Text>, game) {
  static override styles: CSSResultGroup = [GameElement.styles, heartStyles];

  readonly #walker = new Walker(
    this,
    () => this.state,
    (way) => this.#go(way),
  );
  #view!: View;

  /** After a level of the expedition is won, this is the next level. */
  override async newGame(): Promise<void> {
    if (this.status !== 'won' || !this.#level || this.journey) return super.newGame();
    const level = (this.#level % LEVEL_COUNT) + 1;
    const error = await this.request({ ...this.options, mode: 'expedition', level });
    if (error) this.fail(error);
  }

  protected override async load(request: Request<Options>, signal: AbortSignal): Promise<void> {
    const wanted = await this.#settled(request);
    if (!signal.aborted) await super.load(wanted, signal);
  }

  protected override firstUpdated(changes: PropertyValues): void {
    super.firstUpdated(changes);
    const drop = onFileDrop(([file]) => this.#open(file), { when: () => this.#takesMazes });
    this.addEventListener('dragover', drop);
    this.addEventListener('drop', drop);
  }

  protected override checkPuzzle(text: string): void {
    parseWorld(text);
  }

  protected changed(change: Change<State>): void {
    const { state, t } = this;
    const { happened, world } = state;
    this.#walker.interrupt();
    if (this.#view?.world !== world) this.#view = new View(world, this.options.mode);
    this.#view.show(state, change, () => this.history);
    if (change.kind !== 'move') return;
    if (happened) {
      const [sound, pitch, colour] = EFFECTS[happened];
      const burst = { count: 14, speed: 150, size: 7, gravity: 300, shape: 'dot' } as const;
      this.sound.play(sound, pitch);
      this.particles.burst(this.#view.hunter, { ...burst, colours: [colour, '#fff'] });
      if (happened === 'bite' || happened === 'spikes') this.tell({ text: t(`did.${happened}`) });
      else this.announce(t(`did.${happened}`));
    } else this.sound.play('step', state.at % 2 ? 1 : 1.15);
    if (this.status === 'playing') this.announce(surroundings(t, state));
    else if (this.status === 'won' && world.level) this.#keepGem();
  }

  protected paint(layers: Layers): void {
    this.#view.paint(layers, this.advice?.marks);
  }

  protected override pointAt({ move }: Advice): string {
    return `.pad .${move}`;
  }

  protected override goal(): string {
    const { t } = this;
    const { coins, world } = this.state;
    if (world.level) {
      const [name, news] = levelText(t, world.level);
      if (this.status !== 'playing') return name;
      if (!coins.length) return t('goal.gem');
      return this.journey ? news : `${name}: ${news}`;
    }
    if (this.status === 'won') return t('goal.out');
    return t(coins.length ? 'goal' : world.maze.coins.length ? 'goal.key' : 'goal.exit');
  }

  protected override verdict(): string {
    if (!this.#level) return super.verdict();
    if (this.status === 'lost') return this.t('noHearts');
    return this.t(this.#level === LEVEL_COUNT ? 'finished' : 'gemFound');
  }

  protected override stats(): Stat[] {
    const { t } = this;
    const { coins, world, hearts } = this.state;
    const all = world.maze.coins.length;
    const stats: Stat[] = [[t('steps'), this.match.moveCount]];
    if (world.level > 1) stats.push([t('hearts'), heartRow(hearts)]);
    if (world.level < 2 || (this.journey && !this.match.targets)) stats.push(this.parStat());
    if (all)
      stats.push([t('coins'), `${all - coins.length}/${all}`, coins.length ? undefined : 'good']);
    return stats;
  }

  protected override describe(): string {
    return `${this.t('title')}. ${surroundings(this.t, this.state)}`;
  }

  protected override panel(): unknown {
    const { t, state } = this;
    const arrows = pad(t, (way) => this.#walker.hold(way), this.#walker.release);
    const stun = {
      label: state.stunned ? t('stunned', { n: state.stunned }) : t('stun', { n: state.charges }),
      icon: BOLT,
      look: 'primary',
      disabled: !step(state, 'stun'),
      run: () => this.#stun(),
    };
    return html`${arrows}
      <div class="row">${state.world.flashes.length ? button(stun) : nothing}</div>`;
  }

  protected override gestures(): Gestures {
    return {
      swipe: (way) => this.#walker.run(way),
      tap: ({ x, y }) => {
        this.#walker.arrive();
        const { hunter } = this.#view;
        const [dx, dy] = [x - hunter.x, y - hunter.y];
        const toward: Direction[] = [dx < 0 ? 'L' : 'R', dy < 0 ? 'U' : 'D'];
        if (Math.abs(dx) < Math.abs(dy)) toward.reverse();
        const open = waysFrom(this.state.world, this.state.at);
        const diagonal = Math.min(Math.abs(dx / dy), Math.abs(dy / dx)) > 0.5;
        this.#walker.run(toward[diagonal && !open.includes(toward[0]) ? 1 : 0]);
      },
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const way = directionOf(event);
    if (event.key === ' ' && this.state.world.flashes.length) this.#stun();
    else if (!way) return false;
    else if (event.shiftKey) this.#walker.run(way);
    else {
      this.#walker.arrive();
      if (!event.repeat || isSafe(this.state, way)) this.#go(way);
    }
    return true;
  }

  get #level(): number {
    return this.state.world.level;
  }

  /** The settings have a box of their own for a file. */
  get #takesMazes(): boolean {
    const isFree = this.controls === 'full' && !this.journey && !this.context.spectated;
    return isFree && this.playable && !this.dialogs.isOpen;
  }

  async #open(file: File): Promise<void> {
    try {
      const puzzle = await this.puzzleIn(file);
      // An empty puzzle would ask for a new maze.
      this.checkPuzzle(puzzle);
      const error = await this.request(this.options, puzzle);
      if (error) throw error;
    } catch (error) {
      this.sound.play('bad');
      this.tell({ text: this.locale.explain(error), tone: 'hint' });
    }
  }

  #go(way: Direction): void {
    this.#view.face(way);
    this.input(way);
    this.stage.invalidate();
  }

  #stun(): void {
    this.#walker.arrive();
    this.input('stun');
  }

  get #keepsStars(): boolean {
    return this.save !== 'off' && !this.context.visitor;
  }

  /** Decides which level `next` is, and leads a page that asks for the expedition to the journey. */
  async #settled(request: Request<Options>): Promise<Request<Options>> {
    const { options, fixed, fromPage } = request;
    if (options.mode !== 'expedition')
      return { ...request, options: { ...options, level: 'next' } };
    // A seed must deal the same game on every device, however far this player has come.
    if (fixed) return request;
    const level = options.level === 'next' ? await this.#nextLevel() : options.level;
    const wantsNewMaze = !fromPage || options.builder !== rules.options.builder.default;
    if (wantsNewMaze) return { ...request, options: { ...options, level } };
    const place = placeInJourney(level);
    const stage = journey[place - 1];
    return { ...request, options: stage.options, puzzle: stage.puzzle, level: place };
  }

  async #nextLevel(): Promise<number> {
    const stars = this.#keepsStars && (await this.stored(() => levelStars.get(game.card.tag)));
    return nextLevel(stars || {});
  }

  /** A gem found in a maze other than the journey's own is one star at the same place. */
  #keepGem(): void {
    if (this.journey || !this.#keepsStars) return;
    const won = { [placeInJourney(this.#level)]: 1 };
    // A failed write is tried again with the next one, and the shell warns meanwhile.
    levelStars.update(game.card.tag, (old) => bestOfBoth(old ?? {}, won)).catch(() => undefined);
  }
}
