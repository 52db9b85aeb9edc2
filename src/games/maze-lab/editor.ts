import { html } from 'lit';
import { neighbour } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import { middleOf } from '../../maze/maze.js';
import { button, type Action } from '../../ui/button.js';
import { CHECK, PENCIL, REDO, TRASH, UNDO } from '../../ui/icons.js';
import { arrowOf, digitOf, type Gestures } from '../../shell/input/input.js';
import { newId } from '../../storage/ids.js';
import type { Brush } from './logic/drawing.js';
import { placeOf, type Bench, type Mode } from './mode.js';
import type { Picture } from './view.js';

const TOOLS = {
  wall: PENCIL,
  start: 'M9 6a3 3 0 1 0 6 0 3 3 0 1 0-6 0m3 3v6l-4 6m4-6 4 6M7 12h10',
  exit: 'M6 21V4l13 5-13 5',
  coin: 'M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0m8-3v6',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
};
type Tool = keyof typeof TOOLS;
const TOOL_NAMES = Object.keys(TOOLS) as Tool[];
const SHUFFLE = 'M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3';

/** Painting by drag, by tap, or with a cursor and keys. */
export class Editor implements Mode {
  readonly #bench: Bench;
  #tool: Tool = 'wall';
  #cursor: number;
  /** The brush of the stroke under the finger. */
  #stroke?: Brush;
  /** The last brush used, which Shift with an arrow goes on with. */
  #last: Brush = 'wall';

  constructor(bench: Bench) {
    this.#bench = bench;
    this.#cursor = bench.drawing.maze.start;
  }

  goal(): string {
    return this.#bench.t(`using.${this.#tool}`);
  }

  picture(): Picture {
    const { maze } = this.#bench.drawing;
    if (this.#cursor >= maze.walls.length) this.#cursor = maze.start;
    return {
      maze,
      actor: { kind: 'ring', at: middleOf(maze, this.#cursor), facing: 'D', walk: 0 },
    };
  }

  panel(): unknown {
    const choice = (tool: Tool): Action => ({
      label: this.#bench.t(`tool.${tool}`),
      icon: TOOLS[tool],
      pressed: tool === this.#tool,
      run: () => this.#choose(tool),
    });
    return html`<div class="brushes">${TOOL_NAMES.map(choice).map(button)}</div>`;
  }

  tools(): Action[] {
    const { t, drawing, leave } = this.#bench;
    const change = (act: () => void) => () => this.#change(act);
    return [
      {
        label: t('undo'),
        icon: UNDO,
        look: 'flip',
        repeats: true,
        disabled: !drawing.past.length,
        run: change(() => drawing.undo()),
      },
      {
        label: t('redo'),
        icon: REDO,
        look: 'flip',
        repeats: true,
        disabled: !drawing.future.length,
        run: change(() => drawing.redo()),
      },
      {
        label: t('shuffle'),
        icon: SHUFFLE,
        repeats: true,
        run: change(() => drawing.shuffleEnds(new Random(newId()))),
      },
      { label: t('clear'), icon: TRASH, run: change(() => drawing.clear()) },
      { label: t('done'), icon: CHECK, look: 'primary', run: leave },
    ];
  }

  readonly gestures: Gestures = {
    press: (press) => {
      const { lens, drawing, respond } = this.#bench;
      const tile = lens.tileAt(press);
      lens.gestures.press(press);
      // A second finger means a pinch, so what the first one painted was not meant.
      drawing.cancel();
      this.#stroke = lens.fingers === 1 && tile >= 0 ? this.#brushAt(tile) : undefined;
      if (this.#stroke) drawing.dab((this.#last = this.#stroke), (this.#cursor = tile));
      respond(this.#stroke && 'tap');
    },
    drag: (press, from) => {
      const { lens, drawing, respond } = this.#bench;
      const tile = lens.tileAt(press);
      if (!this.#stroke) return lens.gestures.drag(press, from);
      if (tile < 0 || this.#stroke === 'coin') return;
      if (this.#tool === 'wall') drawing.line(this.#stroke, this.#cursor, tile);
      else {
        drawing.cancel();
        drawing.dab(this.#stroke, tile);
      }
      this.#cursor = tile;
      respond();
    },
    release: (press) => {
      const { lens, drawing, edited } = this.#bench;
      lens.gestures.release(press);
      this.#stroke = undefined;
      if (drawing.commit()) edited();
    },
    tap: (press) => {
      if (this.#tool === 'pan') this.#bench.lens.gestures.tap(press);
    },
  };

  key(event: KeyboardEvent): boolean {
    const { lens, drawing, leave } = this.#bench;
    const { cols, rows } = drawing.maze;
    const way = arrowOf(event);
    const tool = TOOL_NAMES[digitOf(event) - 1];
    if (way) {
      const next = neighbour(this.#cursor, way, cols, rows);
      if (next >= 0) lens.reveal((this.#cursor = next));
      this.#apply(event.shiftKey ? this.#last : undefined);
    } else if (event.key === ' ' || event.key === 'Enter') this.#apply(this.#brushAt(this.#cursor));
    else if (event.key === 'Escape') leave();
    else if (tool) this.#choose(tool);
    else return false;
    return true;
  }

  #brushAt(tile: number): Brush | undefined {
    if (this.#tool === 'pan') return undefined;
    return this.#tool === 'wall' && this.#bench.drawing.maze.walls[tile] ? 'floor' : this.#tool;
  }

  #choose(tool: Tool): void {
    this.#tool = tool;
    this.#bench.respond('tap', this.goal());
  }

  #change(act: () => void): void {
    act();
    this.#bench.edited();
    this.#bench.respond('back');
  }

  #apply(brush?: Brush): void {
    const { t, drawing, edited, respond } = this.#bench;
    const tile = this.#cursor;
    if (brush) drawing.dab((this.#last = brush), tile);
    if (drawing.commit()) edited();
    const { walls, start, exit, coins } = drawing.maze;
    const plain = coins.includes(tile) ? 'coin' : walls[tile] ? 'wall' : 'floor';
    const kind = tile === start ? 'start' : tile === exit ? 'exit' : plain;
    respond(brush && 'tap', `${placeOf(this.#bench, tile)}: ${t(`tool.${kind}`)}`);
  }
}
