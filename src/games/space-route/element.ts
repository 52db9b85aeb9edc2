import { directionTo, type Direction } from '../../core/grid.js';
import { withOptions } from '../../shell/element/attributes.js';
import { between } from '../../shell/canvas/between.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { contains, inset, type Lattice, type Point } from '../../shell/canvas/draw.js';
import { GameElement } from '../../shell/element/game-element.js';
import { directionOf, type Gestures } from '../../shell/input/input.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { scaleNote } from '../../shell/look/sound.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Stat } from '../../shell/element/surface.js';
import { MONSTER_COLOURS } from './art.js';
import { routeDemos } from './demos.js';
import { game } from './game.js';
import { movesOver, movesTo } from './pointing.js';
import { endOf, monstersLeft, type Options, type State } from './rules.js';
import type { Text } from '../../compiled/en/space-route.js';
import { dotsOn, View } from './view.js';

export class SpaceRoute extends withOptions(GameElement<State, Options, Text>, game) {
  readonly #view = new View();

  protected changed({ kind, previous }: Change<State>): void {
    const { station, route } = this.state;
    const end = endOf(this.state);
    this.grid.moveTo(end);
    if (kind !== 'move') return;
    if (route.length < previous.route.length) this.sound.play('back');
    else if (station.monsters.includes(end)) {
      const { size, centre } = this.#dots;
      const met = 1 - monstersLeft(this.state).length / station.monsters.length;
      const colours = [MONSTER_COLOURS[station.monsters.indexOf(end) % 3], '#fff'];
      this.sound.tone({ hz: scaleNote(3 + Math.round(met * 9)), ms: 240, wave: 'triangle' });
      this.particles.burst(centre(end), {
        colours,
        count: 10,
        speed: size * 2,
        size: size / 10,
        gravity: 0,
        shape: 'dot',
      });
    } else this.sound.play(this.#tooEarly ? 'bad' : 'step', 1.5);
    this.announce(this.#tooEarly ? this.goal() : this.#label(end));
  }

  protected paint(layers: Layers): void {
    const { state, change } = this;
    const [target, ...lost] = this.advice?.marks ?? [];
    this.#view.paint(layers, {
      state,
      from: change.kind === 'move' ? endOf(change.previous) : undefined,
      at: change.at,
      target,
      lost: this.#tooEarly ? monstersLeft(state) : lost,
    });
  }

  protected override goal(): string {
    const n = monstersLeft(this.state).length;
    if (this.status === 'won') return this.t('over');
    return this.#tooEarly ? this.t('tooEarly', { n }) : this.t(n ? 'goal' : 'goal.centre');
  }

  protected override stats(): Stat[] {
    const all = this.state.station.monsters.length;
    const left = monstersLeft(this.state).length;
    return [
      [this.t('monsters'), `${all - left}/${all}`, left ? undefined : 'good'],
      [this.t('moves'), this.match.moveCount],
      this.parStat(),
    ];
  }

  protected override cells(): Cells {
    const { size } = this.state.station;
    return {
      cols: size,
      count: size * size,
      rect: this.#dots.rect,
      label: (dot) => this.#label(dot),
      selected: (dot) => this.state.route.includes(dot),
      choose: (dot) => this.#choose(dot),
    };
  }

  protected override gestures(): Gestures {
    // The press has done all that a tap would, and a drag goes on from there.
    return {
      press: (point) => this.#choose(this.#dots.cellAt(point)),
      drag: (point, from) => this.#drag(from, point),
      tap: () => undefined,
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const way = directionOf(event);
    // With Shift the arrows move the cursor alone, to look around.
    if (!way || event.shiftKey) return false;
    this.input(way);
    return true;
  }

  protected override demos(): Demo[] {
    return routeDemos(this.t, this.state.station, this.#view);
  }

  get #dots(): Lattice {
    return dotsOn(this.stage, this.state.station);
  }

  get #tooEarly(): boolean {
    return this.status === 'playing' && endOf(this.state) === this.state.station.centre;
  }

  #follow(moves: Direction[]): void {
    for (const move of moves) this.input(move);
  }

  #choose(dot: number): void {
    if (dot < 0 || !this.playersTurn || dot === endOf(this.state)) return;
    const moves = movesTo(this.state, dot);
    this.#follow(moves);
    if (moves.length) return;
    this.sound.play('bad');
    this.tell({ text: this.t('noCorridor') });
  }

  /** A quick finger is sampled far apart, so the line between two samples is walked. */
  #drag(from: Point, to: Point): void {
    const { size, cellAt, rect } = this.#dots;
    const samples = Math.ceil((4 * Math.hypot(to.x - from.x, to.y - from.y)) / size);
    for (let n = 1; n <= samples && this.playersTurn; n++) {
      const point = between(from, to, n / samples);
      const dot = cellAt(point);
      // The gap between dots keeps a trembling finger from going to and fro.
      if (dot >= 0 && contains(inset(rect(dot), size * 0.12), point)) {
        this.#follow(movesOver(this.state, dot));
      }
    }
  }

  #label(dot: number): string {
    const { t } = this;
    const { size, links, monsters, ship, centre } = this.state.station;
    const place = t('cell', { row: Math.floor(dot / size) + 1, col: (dot % size) + 1 });
    const thing =
      dot === ship ? 'ship' : dot === centre ? 'centre' : monsters.includes(dot) && 'monster';
    const ways = links[dot].map((to) => t(`dir.${directionTo(dot, to, size)}`)).join(', ');
    return `${place}${thing ? `: ${t(thing)}` : ''}. ${t('corridors', { ways })}`;
  }
}
