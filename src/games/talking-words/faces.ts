/** The two sides of a word card, each painted once into a sprite. */
import { fillCircle, label, shade, sprite, type Rect } from '../../shell/canvas/draw.js';
import type { Frame } from '../../shell/canvas/frame.js';
import { FONT, ON_ACCENT } from '../../ui/tokens.js';
import { paintTile } from '../../words/tile.js';
import { paintPicture } from '../../words/pictures.js';

type Context = CanvasRenderingContext2D;

export interface Face {
  text: string;
  /** Set on the word's side, where it gives the colour. Empty for a word with no article. */
  article?: string;
  /** A built-in picture's name, or a photo. */
  picture?: string | ImageBitmap;
}

const GENDERS: Record<string, string> = {
  der: '#2f62d9',
  die: '#cc2f3d',
  das: '#1a7f42',
  '': '#66588c',
};
/** Room around a sprite for the tile's edge. */
export const MARGIN = 8;

export function paintGenderTile(ctx: Context, rect: Rect, article: string): void {
  paintTile(ctx, rect, GENDERS[article], shade(GENDERS[article], -0.45));
}

/** Text as large as fits, broken at spaces into as many lines as that takes. */
function paintText(ctx: Context, text: string, box: Rect, largest: number, colour: string): void {
  let size = Math.min(largest, box.height) / 0.9;
  let lines: string[];
  do {
    size *= 0.9;
    ctx.font = `700 ${size}px ${FONT}`;
    lines = [];
    for (const word of text.split(/(?<=[ \p{Script=Han}])/u)) {
      const joined = lines.at(-1) + word;
      if (lines.length && ctx.measureText(joined.trim()).width <= box.width)
        lines[lines.length - 1] = joined;
      else lines.push(word);
    }
  } while (lines.length * size * 1.1 > box.height * 1.15 && size > 6);
  lines.forEach((line, index) => {
    const y = box.y + box.height / 2 + (index - (lines.length - 1) / 2) * size * 1.1;
    label(ctx, line.trim(), { x: box.x + box.width / 2, y }, size, colour, box.width);
  });
}

function paintArt(ctx: Context, picture: string | ImageBitmap, box: Rect): void {
  const { width, height } = typeof picture === 'string' ? { width: 1, height: 1 } : picture;
  const scale = Math.min(box.width / width, box.height / height);
  const rect = {
    x: box.x + (box.width - width * scale) / 2,
    y: box.y + (box.height - height * scale) / 2,
    width: width * scale,
    height: height * scale,
  };
  if (typeof picture === 'string') return paintPicture(ctx, picture, rect);
  ctx.save();
  ctx.beginPath();
  ctx.roundRect(rect.x, rect.y, rect.width, rect.height, box.height * 0.1);
  ctx.clip();
  ctx.drawImage(picture, rect.x, rect.y, rect.width, rect.height);
  ctx.restore();
}

export function faceSprite(
  { palette, ratio }: Frame,
  { width, height }: Rect,
  face: Face,
  old?: HTMLCanvasElement,
): HTMLCanvasElement {
  const { text, article, picture } = face;
  const band = (from: number, to: number): Rect => ({
    x: width * 0.05,
    y: height * from,
    width: width * 0.9,
    height: height * (to - from),
  });
  const paint = (ctx: Context): void => {
    ctx.translate(MARGIN, MARGIN);
    const rect = { x: 0, y: 0, width, height };
    if (article !== undefined) {
      paintGenderTile(ctx, rect, article);
      if (typeof picture === 'string') {
        // On a light disc, or a tomato would vanish into the red of its article.
        fillCircle(ctx, width / 2, height * 0.265, height * 0.225, '#fffdf8');
        paintArt(ctx, picture, band(0.1, 0.43));
      } else if (picture) paintArt(ctx, picture, band(0.06, 0.47));
      const top = picture ? 0.49 : article ? 0.22 : 0.08;
      const split = article ? top + 0.2 : top;
      if (article) paintText(ctx, article, band(top, split), height * 0.18, '#fff');
      return paintText(ctx, text, band(split, picture ? 0.96 : 0.86), height * 0.21, '#fff');
    }
    // Pictures have dark outlines and details, so cards stay light in the dark theme too.
    paintTile(
      ctx,
      rect,
      palette.dark ? '#e6e0f0' : '#fffdf8',
      palette.dark ? '#7a719e' : '#d3bf99',
    );
    if (picture) paintArt(ctx, picture, band(0.07, 0.7));
    paintText(
      ctx,
      text,
      picture ? band(0.72, 0.97) : band(0.08, 0.92),
      Math.max(13, height * (picture ? 0.135 : 0.17)),
      ON_ACCENT,
    );
  };
  return sprite({ width: width + 2 * MARGIN, height: height + 2 * MARGIN, ratio }, paint, old);
}
