import { range } from '../../core/grid.js';
import {
  centreOf,
  easeBack,
  fillCircle,
  fillRound,
  inset,
  label,
  sprite,
  union,
  type Point,
  type Rect,
} from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import { isUnderWay, type Frame, type Layers, type Pose } from '../../shell/canvas/frame.js';
import { layCrowd, type Posed } from '../../shell/canvas/things.js';
import { FRUIT } from './fruit.js';
import { layoutOf, type Layout } from './layout.js';
import { bit, clashes, digitIn, digitsIn, shapeOf } from './logic/shape.js';
import { witnesses, type Moment } from './logic/techniques.js';
import type { State } from './rules.js';
import { DARK, faceOf, LIGHT, paintTile, paintTray } from './tiles.js';

type Context = CanvasRenderingContext2D;

const BOUNCE_MS = 260;

export interface Scene {
  state: State;
  fruit: boolean;
  cursor?: number;
  /** The step being explained. */
  moment?: Moment;
  /** Show what every blank cell can be, not only those that the step is about. */
  candidates?: boolean;
  /** Cells that a hint calls wrong. */
  wrong?: readonly number[];
  /** When each cell that is to bounce begins. */
  bounces?: ReadonlyMap<number, number>;
}

export function paintSymbol(
  ctx: Context,
  digit: number,
  at: Point,
  size: number,
  ink: string,
  fruit: boolean,
): void {
  if (!fruit) return label(ctx, String(digit), at, size * 0.86, ink);
  ctx.save();
  ctx.translate(at.x - size / 2, at.y - size / 2);
  ctx.scale(size / 24, size / 24);
  for (const [fill, path] of FRUIT[digit - 1]) {
    ctx.fillStyle = fill;
    ctx.fill(new Path2D(path));
  }
  ctx.restore();
}

function line(ctx: Context, from: Point, to: Point, width: number, colour: string): void {
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.lineTo(to.x, to.y);
  ctx.lineCap = 'round';
  ctx.lineWidth = width;
  ctx.strokeStyle = colour;
  ctx.stroke();
}

function ring(
  ctx: Context,
  { x, y, width, height }: Rect,
  radius: number,
  thick: number,
  colour: string,
): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, radius);
  ctx.lineWidth = thick;
  ctx.strokeStyle = colour;
  ctx.stroke();
}

export function paintDiagonals(
  ctx: Context,
  { rect, side }: Layout,
  size: number,
  colour: string,
): void {
  const last = size * size - 1;
  for (const [from, to] of [
    [0, last],
    [size - 1, last - size + 1],
  ]) {
    line(ctx, centreOf(rect(from)), centreOf(rect(to)), side * 0.22, colour);
  }
}

/** Paints the board, keeping a picture of each symbol, since a frame may hold hundreds. */
export class SudokuView {
  readonly #symbols = new Map<string, HTMLCanvasElement>();
  readonly #board = new Memo<HTMLCanvasElement>();
  #key = '';

  paint(layers: Layers, scene: Scene): void {
    const { palette } = layers;
    const { state, moment, cursor = -1, wrong = [] } = scene;
    const { size, givens } = state;
    const digits = moment?.digits ?? state.digits;
    const shape = shapeOf(state);
    const layout = layoutOf(layers, size);
    const { side } = layout;
    const colours = palette.dark ? DARK : LIGHT;
    const key = `${side} ${layers.ratio} ${scene.fruit}`;
    if (key !== this.#key) this.#symbols.clear();
    this.#key = key;
    const step = moment?.step;
    const bad = [...clashes(shape, digits), ...wrong];
    const behind = moment && !step?.strikes ? witnesses(shape, moment) : [];
    const tinted = step ? step.units.flatMap(({ cells }) => cells) : shape.peers[cursor];
    const face = (cell: number): Rect => faceOf(layout, cell);
    const radius = side * 0.12;

    const { width, height, ratio } = layers;
    const board = this.#board.get([givens, width, height, ratio, colours], (old) => {
      const paint = (own: Context): void => {
        paintTray(own, layout, size, colours);
        givens.forEach((digit, cell) => digit && paintTile(own, face(cell), colours.given));
      };
      return sprite(layers, paint, old);
    });
    const ground = ({ ctx }: Frame): void => {
      ctx.drawImage(board, 0, 0, board.width / ratio, board.height / ratio);
      digits.forEach((digit, cell) => {
        const twin = step ? behind.includes(cell) : digit && digit === digits[cursor];
        let special = twin || cell === cursor ? colours.chosen : '';
        if (bad.includes(cell)) special = colours.wrong;
        if (step?.cells.includes(cell)) special = colours.lit;
        if (digit && (special || !givens[cell]))
          paintTile(ctx, face(cell), special || colours.written);
        else if (special) fillRound(ctx, face(cell), radius, special);
        if (!special && tinted?.includes(cell)) {
          fillRound(ctx, face(cell), radius, step ? colours.unit : colours.near);
        }
      });
      if (state.diagonals) paintDiagonals(ctx, layout, size, '#2fb5a544');
    };

    const bouncing = (cell: number): boolean =>
      isUnderWay(layers, scene.bounces?.get(cell), BOUNCE_MS);
    const bounces = range(digits.length).filter((cell) => digits[cell] && bouncing(cell));
    const paintDigit = (frame: Frame, cell: number): void => {
      const ink = bad.includes(cell) ? palette.bad : givens[cell] ? palette.ink : palette.focus;
      this.#symbol(frame, scene, digits[cell], centreOf(face(cell)), side * 0.74, ink);
    };
    const paintCell = (frame: Frame, cell: number): void => {
      const { ctx } = frame;
      const digit = digits[cell];
      const box = face(cell);
      const at = centreOf(box);
      if (digit) {
        if (!bouncing(cell)) paintDigit(frame, cell);
      } else if (step && !step.strikes && step.cells[0] === cell) {
        ctx.globalAlpha = 0.5;
        this.#symbol(frame, scene, digitIn(step.mask), at, side * 0.74, palette.ink);
        ctx.globalAlpha = 1;
      } else this.#notes(frame, scene, cell, box);
      if (bad.includes(cell)) {
        const badge = { x: box.x + box.width - side * 0.15, y: box.y + side * 0.15 };
        fillCircle(ctx, badge.x, badge.y, side * 0.13, palette.bad);
        label(ctx, '!', badge, side * 0.21, palette.card);
      }
      if (step ? step.cells.includes(cell) : cell === cursor) {
        ring(
          ctx,
          inset(box, 1),
          radius,
          Math.max(2, side * 0.035),
          step ? '#e09400' : palette.focus,
        );
      }
    };
    layers.whole((frame) => {
      ground(frame);
      for (const cell of digits.keys()) paintCell(frame, cell);
    });
    const pictures = bounces.map((cell): Posed => {
      const pose = (t: number): Pose => ({
        scaleX: cell === cursor ? 0.4 + 0.6 * easeBack(t) : 1 + 0.3 * Math.sin(t * Math.PI),
      });
      return {
        area: inset(face(cell), side / 12),
        posing: { at: scene.bounces?.get(cell) ?? 0, ms: BOUNCE_MS, pose },
        paint: (frame) => paintDigit(frame, cell),
      };
    });
    layCrowd(layers, pictures, () => union(bounces.map(face)));
  }

  /** A blank cell's pencil marks or, where a step is about it, its candidates. */
  #notes(frame: Frame, scene: Scene, cell: number, box: Rect): void {
    const { ctx, palette } = frame;
    const { state, moment } = scene;
    const strikes = moment?.step.strikes;
    const struck = strikes?.cells.includes(cell) ? strikes.mask : 0;
    const pattern = strikes && moment.step.cells.includes(cell) ? moment.step.mask : 0;
    const mask =
      moment && (scene.candidates || struck || pattern) ? moment.can[cell] : state.notes[cell];
    const across = state.size === 4 ? 2 : 3;
    const down = Math.ceil(state.size / across);
    const pitch = box.width / (across + 0.2);
    const middle = centreOf(box);
    for (const digit of digitsIn(mask)) {
      const x = middle.x + (((digit - 1) % across) - (across - 1) / 2) * pitch;
      const y = middle.y + (Math.floor((digit - 1) / across) - (down - 1) / 2) * pitch;
      const gone = struck & bit(digit);
      const ink = gone ? palette.bad : pattern & bit(digit) ? palette.ink : palette.soft;
      this.#symbol(frame, scene, digit, { x, y }, pitch * (scene.fruit ? 0.95 : 1.15), ink);
      const reach = pitch * 0.42;
      if (gone)
        line(
          ctx,
          { x: x - reach, y: y + reach },
          { x: x + reach, y: y - reach },
          pitch * 0.11,
          ink,
        );
    }
  }

  #symbol(
    frame: Frame,
    { fruit }: Scene,
    digit: number,
    at: Point,
    size: number,
    ink: string,
  ): void {
    const key = `${digit} ${size} ${fruit || ink}`;
    const { ratio, snap } = frame;
    const whole = snap(size + 1);
    let picture = this.#symbols.get(key);
    if (!picture) {
      const middle = { x: whole / 2, y: whole / 2 };
      picture = sprite({ width: whole, height: whole, ratio }, (ctx) =>
        paintSymbol(ctx, digit, middle, size, ink, fruit),
      );
      this.#symbols.set(key, picture);
    }
    frame.ctx.drawImage(picture, snap(at.x - whole / 2), snap(at.y - whole / 2), whole, whole);
  }
}
