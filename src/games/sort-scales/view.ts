import { clamp } from '../../core/grid.js';
import {
  around,
  centreOf,
  easeBack,
  easeInOut,
  fillCircle,
  fillRound,
  inset,
  label,
  lerp,
  type Point,
} from '../../shell/canvas/draw.js';
import { paintFigure } from '../../shell/canvas/figure.js';
import type { Frame, Layers, Posing } from '../../shell/canvas/frame.js';
import { Stamps } from '../../shell/canvas/stamps.js';
import { ON_ACCENT } from '../../ui/tokens.js';
import {
  BALANCE,
  layBalance,
  loadAt,
  paintLabel,
  paintStand,
  PARCEL,
  WRAPPED_GIFT,
} from './art.js';
import { layoutOf, type Layout } from './layout.js';
import type { Pair } from './logic/order.js';
import { GIFT, letterOf } from './rules.js';

/** What is on the shelf and on the balance. */
export interface Pose {
  row: readonly number[];
  /** The parcels on the left pan and on the right. */
  pans: readonly number[];
  tilt: number;
}

export interface Scene extends Pose {
  /** It moves from this pose, starting `at` and taking `ms`. */
  before: Pose;
  at: number;
  ms: number;
  /** From the lighter parcel to the heavier. None where the row is searched. */
  arrows?: readonly Pair[];
  /** What is written under each place. */
  tags: readonly string[];
  /** The words at the two ends of a row that is, or is to be, in order. */
  ends?: readonly [string, string];
  /** The arrows' direction on the shelf matters. */
  ordered?: boolean;
  weights?: readonly number[];
  picked?: number;
  lit?: readonly number[];
  faded?: readonly number[];
  /** The tags are buttons now; one may be advised. */
  offered?: { advised?: number };
  dragged?: { parcel: number; x: number };
}

const WOOD = { top: '#e0a868', edge: '#9a6234', dark: '#6b4020' };
const CHALK = { board: '#24504c', plain: '#fff6dc', right: '#9af0b8', wrong: '#ffb07a' };

function between(from: Point, to: Point, t: number, hop = 0): Point {
  return { x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) - hop * Math.sin(t * Math.PI) };
}

function paintCounter(frame: Frame, { counter, tags, cols }: Layout): void {
  const { ctx, width, height, palette } = frame;
  if (!frame.placed)
    fillRound(ctx, { x: 0, y: 0, width, height }, 16, palette.dark ? '#2b3358' : '#cfe6ee');
  fillRound(ctx, { ...counter, x: 2, width: width - 4 }, 12, WOOD.edge);
  fillRound(
    ctx,
    inset({ ...counter, y: counter.y + 7, height: counter.height - 6 }, 7),
    8,
    CHALK.board,
  );
  fillRound(ctx, { ...counter, y: counter.y + 4, height: 11 }, 5, WOOD.dark);
  fillRound(ctx, { ...counter, height: 11 }, 5, WOOD.top);
  tags.forEach((tag, place) => {
    if (place % cols) return;
    fillRound(ctx, { ...tag, x: 4, width: width - 8 }, 4, '#85522a');
    fillRound(ctx, { x: 4, y: tag.y - 1, width: width - 8, height: 4 }, 2, WOOD.top);
  });
}

/** An arc over the shelf. One that points the wrong way is dashed as well as orange. */
function paintArrow(
  { ctx }: Frame,
  from: Point,
  to: Point,
  rise: number,
  size: number,
  colour: string,
): void {
  const thick = clamp(size * 0.05, 2, 4);
  const bend = (to.x - from.x) * 0.15;
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.bezierCurveTo(from.x + bend, from.y - rise, to.x - bend, to.y - rise, to.x, to.y - thick * 2);
  ctx.setLineDash(colour === CHALK.wrong ? [thick * 2, thick * 2] : []);
  Object.assign(ctx, { strokeStyle: colour, lineWidth: thick, lineCap: 'round' });
  ctx.stroke();
  ctx.setLineDash([]);
  const tip = { x: to.x, y: to.y - thick * 2 };
  paintFigure(
    ctx,
    [[colour, 'M50 0-45 48-25 0-45-48z']],
    tip,
    thick * 4.6,
    1,
    Math.atan2(rise, bend * 1.8),
  );
}

const parcelSize = ({ places }: Layout): number => places[0].height * 0.92;

/** Where a parcel is on the shelf, `time` of the way through a motion. */
function spotAt(scene: Scene, layout: Layout, parcel: number, time: number): Point {
  const { row, before, dragged } = scene;
  const size = parcelSize(layout);
  const [from, to] = [before.row, row].map((each) => centreOf(layout.places[each.indexOf(parcel)]));
  if (dragged?.parcel === parcel) return { x: dragged.x, y: to.y - size * 0.25 };
  const spot = between(from, to, easeInOut(time), to.x > from.x ? size * 0.35 : 0);
  return { x: spot.x, y: spot.y + size * (scene.picked === parcel ? -0.1 : 0.05) };
}

/** Parcels fly to the pans, and then the beam swings. */
function layWeighing(layers: Layers, scene: Scene, layout: Layout): void {
  const { pivot, balanceSize, places } = layout;
  const { pans, before, at, ms } = scene;
  const isNew = (side: number): boolean => pans[side] !== before.pans[side];
  const changed = isNew(0) || isNew(1);
  const flight = (t: number): number => easeInOut(Math.min(1, t / 0.4));
  const swing = (t: number): number => easeBack(Math.max(0, (t - 0.4) / 0.6));
  const tiltAt = (t: number): number =>
    changed ? before.tilt * (1 - flight(t)) + scene.tilt * swing(t) : scene.tilt;
  layBalance(layers, pivot, balanceSize, { at, ms, tiltAt, surprising: changed && !!scene.tilt });
  pans.forEach((parcel, side) => {
    const size = (balanceSize * BALANCE.load) / 100;
    const rest = loadAt(pivot, balanceSize, scene.tilt, side);
    const pose: Posing['pose'] = (t) => {
      const flown = isNew(side) && parcel !== GIFT ? flight(t) : 1;
      const pan = loadAt(pivot, balanceSize, tiltAt(t), side);
      const { x, y } =
        flown < 1 ? between(spotAt(scene, layout, parcel, t), pan, flown, balanceSize * 0.1) : pan;
      return { x: x - rest.x, y: y - rest.y, scaleX: lerp(places[0].height / size, 1, flown) };
    };
    layers.posed(around([rest], size * 0.6 + 6), { at, ms, pose }, ({ ctx }) => {
      paintFigure(ctx, parcel === GIFT ? WRAPPED_GIFT : PARCEL, rest, size);
      paintLabel(
        ctx,
        rest,
        size,
        parcel === GIFT ? '?' : letterOf(parcel),
        scene.weights?.[parcel],
      );
    });
  });
}

/** Paints the post office's counter, for the game, its demos and code-lab. */
export class CounterView {
  readonly #stamps = new Stamps();

  paint(layers: Layers, scene: Scene): void {
    const { row, arrows } = scene;
    const layout = layoutOf(layers, row.length, !!arrows);
    layers.still([row.length, !arrows], (frame) => {
      paintCounter(frame, layout);
      paintStand(frame.ctx, layout.pivot, layout.balanceSize);
    });
    const shelves = inset(layout.counter, -layout.places[0].height / 2);
    layers.part(shelves, (frame) => this.#paintShelves(frame, scene, layout));
    layWeighing(layers, scene, layout);
  }

  #paintShelves(frame: Frame, scene: Scene, layout: Layout): void {
    const { ctx } = frame;
    const { row, before, arrows } = scene;
    const shuffled = row.some((parcel, place) => parcel !== before.row[place]);
    const time = shuffled ? frame.progress(scene.at, scene.ms) : 1;
    const size = parcelSize(layout);
    const spotOf = (parcel: number): Point => spotAt(scene, layout, parcel, time);
    this.#paintWords(frame, scene, layout);
    for (const pair of arrows ?? []) {
      const [from, to] = pair.map(spotOf);
      const way = Math.sign(to.x - from.x);
      const span = Math.abs(to.x - from.x) / (layout.places[0].width * (row.length - 1));
      const end = ({ x, y }: Point, side: number): Point => ({
        x: x + side * size * 0.17,
        y: y - size * 0.54,
      });
      const colour = !scene.ordered ? CHALK.plain : way > 0 ? CHALK.right : CHALK.wrong;
      paintArrow(
        frame,
        end(from, way),
        end(to, -way),
        layout.headroom * lerp(0.35, 1.25, span ** 0.7),
        size,
        colour,
      );
    }
    const stamp = this.#stamps.on(frame, size);
    for (const parcel of row) {
      const at = spotOf(parcel);
      if (scene.picked === parcel || scene.lit?.includes(parcel)) {
        const halo = {
          x: at.x - size * 0.55,
          y: at.y - size * 0.55,
          width: size * 1.1,
          height: size * 1.08,
        };
        fillRound(ctx, halo, size * 0.16, scene.picked === parcel ? '#fff6dc' : '#ffe14d');
      }
      ctx.globalAlpha = scene.faded?.includes(parcel) ? 0.45 : 1;
      stamp(PARCEL, at);
      paintLabel(ctx, at, size, letterOf(parcel), scene.weights?.[parcel]);
      ctx.globalAlpha = 1;
    }
  }

  #paintWords(
    { ctx, width, palette }: Frame,
    { tags, ends, offered }: Scene,
    layout: Layout,
  ): void {
    layout.tags.forEach((tag, place) => {
      const { x, y } = centreOf(tag);
      const radius = Math.min(tag.width / 2 - 1, tag.height / 2 - 3);
      if (offered)
        fillCircle(ctx, x, y + 1, radius, offered.advised === place ? '#ffe14d' : palette.accent);
      const colour = !offered
        ? CHALK.plain
        : offered.advised === place
          ? ON_ACCENT
          : palette.onAccent;
      label(ctx, tags[place], { x, y: y + 1 }, Math.max(13, radius * 1.15), colour, tag.width - 2);
    });
    ends?.forEach((word, side) => {
      const size = clamp(width / 40, 12, 18);
      const at = {
        x: side ? width - 12 - size * 3 : 12 + size * 3,
        y: layout.counter.y + 17 + size * 0.7,
      };
      label(ctx, word, at, size, CHALK.plain, size * 6);
    });
  }
}
