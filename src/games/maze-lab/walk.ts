import type { Direction } from '../../core/grid.js';
import { middleOf, openWays, stepFrom, type Maze } from '../../maze/maze.js';
import { Trace, TRIED } from '../../maze/trace.js';
import type { Action } from '../../ui/button.js';
import { easeOut, lerp } from '../../shell/canvas/draw.js';
import { CHECK, RESTART } from '../../ui/icons.js';
import { directionOf, type Gestures } from '../../shell/input/input.js';
import { pad } from '../../shell/input/pad.js';
import type { Frame } from '../../shell/canvas/frame.js';
import { placeOf, type Bench, type Mode } from './mode.js';
import type { Picture } from './view.js';

/** "Play this maze" on a page that has no maze-hunter to open: the hunter walks it right here. */
export class Walk implements Mode {
  readonly #bench: Bench;
  #maze!: Maze;
  #trace!: Trace;
  #from = 0;
  #steps = 0;
  #facing: Direction = 'D';
  #since = -Infinity;

  constructor(bench: Bench) {
    this.#bench = bench;
    this.#restart();
  }

  goal(): string {
    const { t } = this.#bench;
    return t(this.#out ? 'walked' : 'walking', { n: this.#steps });
  }

  picture(frame: Frame): Picture {
    const [a, b] = [this.#from, this.#trace.at].map((tile) => middleOf(this.#maze, tile));
    const t = frame.progress(this.#since, 150);
    const at = { x: lerp(a.x, b.x, easeOut(t)), y: lerp(a.y, b.y, easeOut(t)) };
    const actor = { kind: 'hunter', at, facing: this.#facing, walk: this.#steps + t } as const;
    return { maze: this.#maze, trace: this.#trace, actor };
  }

  panel(): unknown {
    return pad(this.#bench.t, (way) => this.#go(way));
  }

  tools(): Action[] {
    const { t, leave } = this.#bench;
    return [
      { label: t('restart'), icon: RESTART, run: () => this.#restart() },
      { label: t('done'), icon: CHECK, look: 'primary', run: leave },
    ];
  }

  readonly gestures: Gestures = {
    // A finger may have come down before the walk began.
    release: (press) => this.#bench.lens.gestures.release(press),
    swipe: (way) => {
      do this.#go(way);
      while (!this.#out && this.#inCorridor(way));
    },
  };

  key(event: KeyboardEvent): boolean {
    const way = directionOf(event);
    if (way) this.#go(way);
    else if (event.key === 'Escape') this.#bench.leave();
    else return false;
    return true;
  }

  get #out(): boolean {
    return this.#trace.at === this.#maze.exit && !this.#maze.coins.length;
  }

  #inCorridor(way: Direction): boolean {
    const ways = openWays(this.#maze, this.#trace.at);
    return ways.length === 2 && ways.includes(way);
  }

  #restart(): void {
    this.#trace = new Trace((this.#maze = this.#bench.drawing.maze));
    this.#from = this.#maze.start;
    this.#steps = 0;
    this.#bench.lens.reveal(this.#from);
  }

  #go(way: Direction): void {
    const { t, lens, respond } = this.#bench;
    const trace = this.#trace;
    const { coins } = this.#maze;
    const next = stepFrom(this.#maze, trace.at, way);
    if (this.#out) return;
    this.#facing = way;
    if (next < 0) return respond('bad');
    trace.marks[(this.#from = trace.at)] = TRIED;
    lens.reveal((trace.at = next));
    this.#maze = { ...this.#maze, coins: coins.filter((coin) => coin !== next) };
    this.#steps++;
    this.#since = performance.now();
    if (this.#out) return respond('won', this.goal());
    const ways = openWays(this.#maze, next)
      .map((open) => t(`dir.${open}`))
      .join(', ');
    respond(
      coins.includes(next) ? 'coin' : 'step',
      `${placeOf(this.#bench, next)}. ${t('ways', { ways })}`,
    );
  }
}
