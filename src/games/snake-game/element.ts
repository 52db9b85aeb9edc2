import { unsafeCSS, type CSSResultGroup } from 'lit';
import type { Direction } from '../../core/grid.js';
import { withOptions } from '../../shell/element/attributes.js';
import type { Advice } from '../../core/rules.js';
import type { Action } from '../../ui/button.js';
import { Clock } from '../../shell/time/clock.js';
import { GameElement, type GameTool } from '../../shell/element/game-element.js';
import { PAUSE, PLAY } from '../../ui/icons.js';
import { arrowOf, directionOf, type Gestures } from '../../shell/input/input.js';
import { pad } from '../../shell/input/pad.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { scaleNote } from '../../shell/look/sound.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Stat } from '../../shell/element/surface.js';
import { pilotDemo } from './demo.js';
import { game } from './game.js';
import { snakesOf, type Snake } from './logic/field.js';
import { withTurn } from './logic/turns.js';
import padsCss from './pads.css?inline';
import { pads } from './pads.js';
import { type Options, type State } from './rules.js';
import { APPLE } from './snake-art.js';
import type { Text } from '../../compiled/en/snake-game.js';
import { fieldOf, sideOf, paintField, zoneOf } from './view.js';

const STEP_MS = 160;
/** Two players get a moment to find their keys, at the start and after every pause. */
const COUNTDOWN = { beats: 3, ms: 600 };

export class SnakeGame extends withOptions(GameElement<State, Options, Text>, game) {
  static override styles: CSSResultGroup = [GameElement.styles, unsafeCSS(padsCss)];

  readonly #clock = new Clock(
    this,
    this.stage,
    () => (this.#countdown ? COUNTDOWN.ms : this.options.speed),
    () => this.#tick(),
  );
  /** By player. */
  #turns: Direction[][] = [[], []];
  #countdown = 0;

  /** Nobody gets advice against a friend. */
  override async hint(): Promise<{ move: string; text: string } | null> {
    if (this.requests.busy) await this.ready;
    return this.#twoPlayers ? null : super.hint();
  }

  protected changed({ kind, previous }: Change<State>): void {
    if (kind !== 'move' || this.status !== 'playing') this.#pause();
    if (kind !== 'move') return;
    const snakes = snakesOf(this.state);
    if (snakes.some(({ crash }) => crash))
      this.sound.tone({ hz: 260, to: 60, ms: 220, wave: 'noise', gain: 0.9 });
    const eater = snakes.findIndex(({ body }) => body[0] === previous.food);
    if (eater < 0) return;
    const { body } = snakes[eater];
    const field = fieldOf(this.stage, this.state.size);
    const crumbs = { colours: [APPLE, '#fff3c9'], count: 9, ms: 420, gravity: 200 };
    this.particles.burst(field.centre(body[0]), {
      ...crumbs,
      speed: field.size * 4,
      size: field.size / 4,
    });
    this.sound.tone({ hz: 1500, to: 600, ms: 70, wave: 'noise', gain: 0.5 });
    this.sound.tone({ hz: scaleNote(3 + (body.length % 8)), wave: 'triangle', delay: 40 });
    this.announce(`${this.#nameOf(eater)}: ${body.length}`);
  }

  protected override hinted(): void {
    this.#pause();
  }

  protected override pointAt({ move }: Advice): string {
    return `.pad .${move}`;
  }

  protected override watch(demo: Demo): void {
    this.#pause();
    super.watch(demo);
  }

  protected paint(layers: Layers): void {
    const clock = this.#clock;
    const { state, change } = this;
    const countdown = clock.running ? this.#countdown : 0;
    const moving = clock.running && !countdown;
    const crashed = snakesOf(state).some(({ crash }) => crash);
    const glide = crashed ? 350 : this.#stepwise ? STEP_MS : this.options.speed;
    paintField(layers, {
      state,
      previous: change.kind === 'move' ? change.previous : state,
      phase(frame) {
        if (!moving || frame.calm) return frame.progress(change.at, glide);
        frame.again();
        return clock.phase;
      },
      turns: this.#turns.map(([next]) => next),
      countdown,
      route: this.advice?.marks,
      waiting: !clock.running && this.status === 'playing',
    });
  }

  protected override goal(): string {
    if (this.#twoPlayers) return this.#duelGoal();
    const { crash, food, goal } = this.state;
    if (crash === 'wall' || crash === 'self') return this.t(`crash.${crash}`);
    if (this.status === 'won') return this.t(food < 0 ? 'full' : 'grown');
    if (goal && (this.#stepwise || this.#clock.running)) return this.t('goal.length', { n: goal });
    return this.t(this.#clock.running ? 'goal' : this.match.moveCount ? 'paused' : 'begin');
  }

  protected override verdict(): string {
    if (this.status === 'won' || this.#twoPlayers) return super.verdict();
    return this.t(this.match.outcome().stars ? 'wellGrown' : 'over');
  }

  protected override describe(): string {
    const { food, size } = this.state;
    const place = (cell: number): string =>
      this.t('cell', { row: Math.floor(cell / size) + 1, col: (cell % size) + 1 });
    if (this.#clock.running || food < 0) return this.t('title');
    const words = ({ body, heading }: Snake, side: number): string => {
      const way = this.t(`dir.${heading}`);
      const board = this.t('board', { head: place(body[0]), way, food: place(food) });
      return this.#twoPlayers ? `${this.#nameOf(side)}. ${board}` : board;
    };
    return snakesOf(this.state).map(words).join(' ');
  }

  protected override stats(): Stat[] {
    if (this.#twoPlayers)
      return snakesOf(this.state).map(({ body }, side) => [this.#nameOf(side), body.length]);
    const { length } = this.state.body;
    const best = this.record?.best;
    return [
      [this.t('length'), length, best && length > best ? 'good' : undefined],
      [this.t('record'), best ?? '–'],
    ];
  }

  protected override panel(): unknown {
    if (this.#twoPlayers) return pads(this.t, (way, side) => this.#steer(way, side));
    return pad(this.t, (way) => this.#steer(way));
  }

  protected override offers(tool: GameTool): boolean {
    return tool === 'hint' ? !this.#twoPlayers : tool !== 'undo' && tool !== 'redo';
  }

  protected override tools(): Action[] {
    const { running } = this.#clock;
    const pause = {
      label: this.t(running ? 'pause' : 'play'),
      icon: running ? PAUSE : PLAY,
      disabled: !this.playersTurn,
      run: () => this.#toggle(),
    };
    return this.#stepwise ? super.tools() : [pause, ...super.tools()];
  }

  protected override gestures(): Gestures {
    return {
      swipe: (way, start) => this.#steer(way, sideOf(start, this.stage)),
      tap: (press) => {
        if (!this.#twoPlayers) this.#steer(zoneOf(press, this.stage));
        else if (this.playersTurn && !this.#clock.running) this.#toggle();
      },
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const way = directionOf(event);
    if (!way && event.key !== ' ') return false;
    if (event.repeat) return true;
    if (way) this.#steer(way, arrowOf(event) ? 1 : 0);
    else if (this.playersTurn) this.#toggle();
    else if (this.journey) this.restart();
    else if (this.controls === 'full') void this.newGame();
    else this.restart();
    return true;
  }

  protected override demos(): Demo[] {
    return this.#twoPlayers ? [] : [pilotDemo(this.t, this.state, this.options)];
  }

  /** In the first level there is no clock: each press is one step. */
  get #stepwise(): boolean {
    return this.journey === 1;
  }

  get #twoPlayers(): boolean {
    return this.options.opponent === 'human';
  }

  /** What a snake's length is shown under. */
  #nameOf(side: number): string {
    return this.#twoPlayers ? this.t('player', { n: side + 1 }) : this.t('length');
  }

  #duelGoal(): string {
    const { t, status } = this;
    if (status === 'playing') {
      if (this.#clock.running) return t(this.#countdown ? 'duel.ready' : 'duel.goal');
      return t(this.match.moveCount ? 'paused' : 'duel.begin');
    }
    const crashes = snakesOf(this.state).map(({ crash }) => crash);
    const side = crashes.findIndex(Boolean);
    const crash = crashes[side];
    if (!crash) return t(status === 'draw' ? 'duel.level' : 'duel.longer');
    if (crash === 'heads') return t('duel.heads');
    return status === 'draw' ? t('duel.both') : t(`duel.${crash}`, { who: this.#nameOf(side) });
  }

  #tick(): void {
    if (this.dialogs.isOpen) return this.#pause();
    if (this.#countdown) this.#count(this.#countdown - 1);
    if (this.#countdown) return;
    const way = ({ heading }: Snake, side: number): string => this.#turns[side].shift() ?? heading;
    this.input(snakesOf(this.state).map(way).join(''));
  }

  #count(beats: number): void {
    this.#countdown = beats;
    this.sound.tone({ hz: scaleNote(beats ? 3 : 8), wave: 'triangle' });
    if (beats) this.announce(String(beats));
  }

  /** A lone snake obeys whichever side steers. */
  #steer(way: Direction, from = 0): void {
    if (!this.playersTurn) return;
    if (this.#stepwise) return this.input(way);
    if (!this.#clock.running) this.#toggle();
    const side = this.#twoPlayers ? from : 0;
    // Players try their keys during the countdown, so only the last one counts.
    const waiting = this.#countdown ? [] : this.#turns[side];
    const turns = withTurn(waiting, snakesOf(this.state)[side].heading, way);
    if (turns.length > waiting.length) this.sound.play('step', 1.5);
    this.#turns[side] = turns;
  }

  #toggle(): void {
    const starts = !this.#clock.running && !this.#stepwise;
    this.#pause();
    if (!starts) return;
    if (this.#twoPlayers) this.#count(COUNTDOWN.beats);
    this.#clock.start(this.#twoPlayers ? 0 : 1);
  }

  #pause(): void {
    this.#turns = [[], []];
    this.#countdown = 0;
    this.#clock.pause();
  }
}
