import type { Direction } from '../../core/grid.js';
import { withOptions } from '../../shell/element/attributes.js';
import type { Advice } from '../../core/rules.js';
import type { Action } from '../../ui/button.js';
import { Clock } from '../../shell/time/clock.js';
import { GameElement, type GameTool } from '../../shell/element/game-element.js';
import { PAUSE, PLAY } from '../../ui/icons.js';
import { directionOf, type Gestures } from '../../shell/input/input.js';
import { pad } from '../../shell/input/pad.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { scaleNote } from '../../shell/look/sound.js';
import type { Frame } from '../../shell/canvas/stage.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Stat } from '../../shell/element/surface.js';
import { pilotDemo } from './demo.js';
import { game } from './game.js';
import { withTurn } from './logic/turns.js';
import { type Options, type State } from './rules.js';
import { APPLE } from './snake-art.js';
import type { Text } from '../../compiled/en/snake-game.js';
import { fieldOf, View, zoneOf } from './view.js';

const STEP_MS = 160;

export class SnakeGame extends withOptions(GameElement<State, Options, Text>, game) {
  readonly #clock = new Clock(
    this,
    this.stage,
    () => this.options.speed,
    () => this.#tick(),
  );
  readonly #view = new View();
  #turns: Direction[] = [];

  protected changed({ kind, previous }: Change<State>): void {
    const { body, crash, size } = this.state;
    if (kind !== 'move' || this.status !== 'playing') this.#pause();
    if (kind !== 'move') return;
    if (crash) this.sound.tone({ hz: 260, to: 60, ms: 220, wave: 'noise', gain: 0.9 });
    if (body.length === previous.body.length) return;
    const field = fieldOf(this.stage, size);
    const crumbs = { colours: [APPLE, '#fff3c9'], count: 9, ms: 420, gravity: 200 };
    this.particles.burst(field.centre(body[0]), {
      ...crumbs,
      speed: field.size * 4,
      size: field.size / 4,
    });
    this.sound.tone({ hz: 1500, to: 600, ms: 70, wave: 'noise', gain: 0.5 });
    this.sound.tone({ hz: scaleNote(3 + (body.length % 8)), wave: 'triangle', delay: 40 });
    this.announce(`${this.t('length')}: ${body.length}`);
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

  protected paint(frame: Frame): void {
    const clock = this.#clock;
    const { state, change } = this;
    const glide = state.crash ? 350 : this.#stepwise ? STEP_MS : this.options.speed;
    this.#view.paint(frame, {
      state,
      previous: change.kind === 'move' ? change.previous : state,
      phase: clock.running && !frame.calm ? clock.phase : frame.progress(change.at, glide),
      turn: this.#turns[0],
      route: this.advice?.marks,
      waiting: !clock.running && this.status === 'playing',
    });
  }

  protected override goal(): string {
    const { crash, food, goal } = this.state;
    if (crash) return this.t(`crash.${crash}`);
    if (this.status === 'won') return this.t(food < 0 ? 'full' : 'grown');
    if (goal && (this.#stepwise || this.#clock.running)) return this.t('goal.length', { n: goal });
    return this.t(this.#clock.running ? 'goal' : this.match.moveCount ? 'paused' : 'begin');
  }

  protected override verdict(): string {
    if (this.status === 'won') return super.verdict();
    return this.t(this.match.outcome().stars ? 'wellGrown' : 'over');
  }

  protected override describe(): string {
    const { body, food, size, heading } = this.state;
    const place = (cell: number): string =>
      this.t('cell', { row: Math.floor(cell / size) + 1, col: (cell % size) + 1 });
    if (this.#clock.running || food < 0) return this.t('title');
    return this.t('board', {
      head: place(body[0]),
      way: this.t(`dir.${heading}`),
      food: place(food),
    });
  }

  protected override stats(): Stat[] {
    const { length } = this.state.body;
    const best = this.record?.best;
    return [
      [this.t('length'), length, best && length > best ? 'good' : undefined],
      [this.t('record'), best ?? '–'],
    ];
  }

  protected override panel(): unknown {
    return pad(this.t, (way) => this.#steer(way));
  }

  protected override offers(tool: GameTool): boolean {
    return tool !== 'undo' && tool !== 'redo';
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
      swipe: (way) => this.#steer(way),
      tap: (press) => this.#steer(zoneOf(press, this.stage)),
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const way = directionOf(event);
    if (!way && event.key !== ' ') return false;
    if (event.repeat) return true;
    if (way) this.#steer(way);
    else if (this.playersTurn) this.#toggle();
    else if (this.journey) this.restart();
    else if (this.controls === 'full') void this.newGame();
    else this.restart();
    return true;
  }

  protected override demos(): Demo[] {
    return [pilotDemo(this.t, this.#view, this.state, this.options)];
  }

  /** In the first level there is no clock: each press is one step. */
  get #stepwise(): boolean {
    return this.journey === 1;
  }

  #tick(): void {
    if (this.dialogs.isOpen) this.#pause();
    else this.input(this.#turns.shift() ?? this.state.heading);
  }

  #steer(way: Direction): void {
    if (!this.playersTurn) return;
    if (this.#stepwise) return this.input(way);
    if (!this.#clock.running) this.#toggle();
    const turns = withTurn(this.#turns, this.state.heading, way);
    if (turns.length > this.#turns.length) this.sound.play('step', 1.5);
    this.#turns = turns;
  }

  #toggle(): void {
    this.#turns = [];
    if (this.#clock.running || this.#stepwise) this.#clock.pause();
    else this.#clock.start(1);
  }

  #pause(): void {
    this.#turns = [];
    this.#clock.pause();
  }
}
