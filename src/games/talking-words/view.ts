import { centreOf, easeInOut, easeOut, inset, label, type Rect } from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import { isUnderWay, type Frame, type Layers } from '../../shell/canvas/frame.js';
import type { Thing } from '../../shell/canvas/things.js';
import { paintMark, shake, type Mark } from '../../words/tile.js';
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

  card(layers: Layers, place: number, shown: Shown): Thing {
    const dealt = this.#dealtAt + (place % PAGE) * DEAL_MS.gap;
    const moves =
      isUnderWay(layers, dealt, DEAL_MS.each) || isUnderWay(layers, shown.since, TURN_MS);
    return {
      sweep: moves && inset(shown.rect, -MARGIN - 1),
      paint: (frame) => this.#paintCard(frame, place, dealt, shown),
    };
  }

  #paintCard(frame: Frame, place: number, dealt: number, shown: Shown): void {
    const { ctx, ratio, palette, snap } = frame;
    const { rect, front, back, turned, since, mark } = shown;
    const arrived = easeOut(frame.progress(dealt, DEAL_MS.each));
    if (arrived <= 0) return;
    const done = easeInOut(frame.progress(since, TURN_MS));
    const face = turned === done >= 0.5 ? back : front;
    const inputs = [rect.width, rect.height, ratio, palette, face.text, face.article, face.picture];
    const memo = (this.#sprites[place * 2 + Number(face === back)] ??= new Memo());
    const picture = memo.get(inputs, (old) => faceSprite(frame, rect, face, old));
    const full = picture.width / ratio;
    const width = full * arrived * Math.abs(1 - 2 * done);
    ctx.globalAlpha = mark === 'wrong' && !turned ? 0.5 : 1;
    ctx.drawImage(
      picture,
      snap(rect.x - MARGIN) + (full - width) / 2,
      snap(rect.y - MARGIN),
      width,
      picture.height / ratio,
    );
    ctx.globalAlpha = 1;
    if (mark && done * arrived === 1) paintMark(frame, rect, mark);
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
    paint: (frame) => paintArticle(frame, place, article, mark, since),
  };
}

function paintArticle(
  frame: Frame,
  place: Rect,
  article: string,
  mark: Mark | undefined,
  since: number,
): void {
  const { ctx } = frame;
  const rect = { ...place, x: place.x + (mark === 'wrong' ? shake(frame, since) : 0) };
  ctx.globalAlpha = mark === 'wrong' ? 0.35 : 1;
  paintGenderTile(ctx, rect, article);
  label(ctx, article, centreOf(rect), rect.height * 0.42, '#fff', rect.width * 0.8);
  ctx.globalAlpha = 1;
  if (mark) paintMark(frame, rect, mark);
}
