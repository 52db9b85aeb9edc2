import { centreOf, easeInOut, easeOut, inset, label, type Rect } from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import {
  isUnderWay,
  type Frame,
  type Layers,
  type Painting,
  type Posing,
} from '../../shell/canvas/frame.js';
import type { Thing } from '../../shell/canvas/things.js';
import { paintMark, shaking, type Mark } from '../../words/tile.js';
import { faceSprite, MARGIN, paintGenderTile, type Face } from './faces.js';
import { PAGE } from './rules.js';

export interface Shown {
  rect: Rect;
  front: Face;
  back: Face;
  turned: boolean;
  /** When it began to turn to the side that it shows. */
  since: number;
  mark?: Mark;
}

const TURN_MS = 240;
/** A new table's cards arrive one after another, which also spreads their painting over frames. */
const DEAL_MS = { each: 110, gap: 9 };

export class View {
  /** By place on the table, then side. */
  readonly #sprites: Memo<HTMLCanvasElement>[] = [];
  readonly #dealt = new Memo<number>();
  #dealtAt = 0;

  /** Call before painting cards, with whatever tells this table from the one before. */
  layTable(...identity: unknown[]): void {
    this.#dealtAt = this.#dealt.get(identity, () => performance.now());
  }

  /** A card, as one thing or, while it turns, as one for each of its sides. */
  card(layers: Layers, place: number, shown: Shown): Thing[] {
    const { rect, turned, since: at, mark } = shown;
    const dealt = this.#dealtAt + (place % PAGE) * DEAL_MS.gap;
    const sweep = inset(rect, -MARGIN - 1);
    const paintMarks = (frame: Frame): void => mark && paintMark(frame, rect, mark);
    if (!isUnderWay(layers, at, TURN_MS)) {
      const paint = (frame: Frame): void => {
        const arrived = easeOut(frame.progress(dealt, DEAL_MS.each));
        if (arrived > 0) this.#paintSide(frame, place, shown, turned, arrived);
        if (arrived === 1) paintMarks(frame);
      };
      return [{ sweep: isUnderWay(layers, dealt, DEAL_MS.each) && sweep, paint }];
    }
    const turning = (pose: Posing['pose'], paint: Painting): Thing => ({
      sweep,
      posing: { at, ms: TURN_MS, pose },
      paint,
    });
    const sides = [!turned, turned].map((back, later) =>
      turning(
        (t) => ({ scaleX: Math.max(0, (2 * easeInOut(t) - 1) * (later ? 1 : -1)), scaleY: 1 }),
        (frame) => this.#paintSide(frame, place, shown, back),
      ),
    );
    return mark ? [...sides, turning((t) => ({ opacity: Math.floor(t) }), paintMarks)] : sides;
  }

  /** `share` is how much of its width shows. */
  #paintSide(frame: Frame, place: number, shown: Shown, back: boolean, share = 1): void {
    const { ctx, ratio, palette, snap } = frame;
    const { rect, turned, mark } = shown;
    const face = back ? shown.back : shown.front;
    const inputs = [rect.width, rect.height, ratio, palette, face.text, face.article, face.picture];
    const memo = (this.#sprites[place * 2 + Number(back)] ??= new Memo());
    const picture = memo.get(inputs, (old) => faceSprite(frame, rect, face, old));
    const full = picture.width / ratio;
    ctx.globalAlpha = mark === 'wrong' && !turned ? 0.5 : 1;
    ctx.drawImage(
      picture,
      snap(rect.x - MARGIN) + (full * (1 - share)) / 2,
      snap(rect.y - MARGIN),
      full * share,
      picture.height / ratio,
    );
    ctx.globalAlpha = 1;
  }
}

export function articleTile(
  place: Rect,
  article: string,
  mark: Mark | undefined,
  since: number,
): Thing {
  return {
    sweep: mark === 'wrong' && inset(place, -MARGIN),
    posing: shaking(since),
    paint: (frame) => paintArticle(frame, place, article, mark),
  };
}

function paintArticle(frame: Frame, rect: Rect, article: string, mark?: Mark): void {
  const { ctx } = frame;
  ctx.globalAlpha = mark === 'wrong' ? 0.35 : 1;
  paintGenderTile(ctx, rect, article);
  label(ctx, article, centreOf(rect), rect.height * 0.42, '#fff', rect.width * 0.8);
  ctx.globalAlpha = 1;
  if (mark) paintMark(frame, rect, mark);
}
