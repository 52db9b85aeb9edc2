/** The scene as Encapsulated PostScript, at one point to a pixel. */
import { bitmapOf, cornersOf, inPixels, textCorner } from './geometry.js';
import type { Box, Content, Font, View } from './items.js';
import { layOut } from './lettering.js';
import type { Scene } from './scene.js';

/** Pictures are left out once the text is this long. */
const LONGEST = 8_000_000;
const LARGEST_PICTURE_SIDE = 512;

const figure = (value: number): string => String(Math.round(value * 100) / 100);

function colour(paint: string): string {
  const parts = [1, 3, 5].map((at) => (parseInt(paint.slice(at, at + 2), 16) / 255).toFixed(3));
  return `${parts.join(' ')} setrgbcolor`;
}

function path(points: number[]): string {
  const step = (at: number): string => (at > 1 ? 'lineto' : 'moveto');
  const words = points.map((value, at) =>
    at % 2 ? `${figure(value)} ${step(at)}\n` : `${figure(value)} `,
  );
  return `newpath ${words.join('')}`;
}

const fill = (points: number[], paint: string): string =>
  paint && `${path(points)}${colour(paint)} eofill`;

const stroke = (points: number[], paint: string, width: number): string =>
  paint && `${path(points)}${colour(paint)} ${figure(Math.max(1, width))} setlinewidth stroke`;

/** Every reader of PostScript has Helvetica, Courier and Times. */
function fontName({ css, styles }: Font): string {
  const bold = styles.includes('bold') ? 'Bold' : '';
  const slanted = styles.includes('italic');
  if (css.endsWith(', serif')) return `Times-${bold + (slanted ? 'Italic' : '') || 'Roman'}`;
  const family = css.endsWith('monospace') ? 'Courier' : 'Helvetica';
  return [family, bold + (slanted ? 'Oblique' : '')].filter(Boolean).join('-');
}

/** Those fonts have only Latin-1. */
function literal(text: string): string {
  const code = (character: string): number => character.codePointAt(0) ?? 0;
  const escaped = (character: string): string =>
    code(character) > 255 ? '?' : `\\${code(character).toString(8).padStart(3, '0')}`;
  return `(${text.replace(/[^\w ,.:!?]/gu, escaped)})`;
}

function writing(view: View, content: Extract<Content, { kind: 'text' }>): string {
  const { lines, width } = layOut(content.text, content.font);
  const [left, bottom] = textCorner(view, content, width);
  const size = figure(content.font.size);
  const shown = lines.map(
    (line) => `${figure(left)} ${figure(bottom - line.rise)} moveto ${literal(line.text)} show`,
  );
  const font = `/${fontName(content.font)} latin [${size} 0 0 -${size} 0 0] makefont setfont`;
  return content.paint && [font, colour(content.paint), ...shown].join('\n');
}

/** White stands for what is clear in the picture, and is masked out. */
function picture(bitmap: ImageBitmap, [left, top, right, bottom]: Box): string {
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.min(side, LARGEST_PICTURE_SIDE),
  );
  const ctx = new OffscreenCanvas(width, height).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  ctx.drawImage(bitmap, 0, 0, width, height);
  const { data } = ctx.getImageData(0, 0, width, height);
  const pixels: string[] = [];
  for (let at = 0; at < data.length; at += 4) {
    const value = Math.min((data[at] << 16) | (data[at + 1] << 8) | data[at + 2], 0xfffffe);
    pixels.push(data[at + 3] < 128 ? 'ffffff' : value.toString(16).padStart(6, '0'));
  }
  return `gsave ${figure(left)} ${figure(top)} translate ${figure(right - left)} ${figure(bottom - top)} scale
/DeviceRGB setcolorspace << /ImageType 4 /MaskColor [255 255 255] /Width ${width} /Height ${height}
/BitsPerComponent 8 /Decode [0 1 0 1 0 1] /ImageMatrix [${width} 0 0 ${height} 0 0]
/DataSource currentfile /ASCIIHexDecode filter >> image
${pixels.join('').replace(/.{72}(?=.)/g, '$&\n')}>
grestore`;
}

function commands(view: View, content: Content, withPictures: boolean): string {
  switch (content.kind) {
    case 'line':
      return stroke(inPixels(view, content.points), content.paint, content.width);
    case 'fill':
      return fill(inPixels(view, content.points), content.paint);
    case 'text':
      return writing(view, content);
    case 'figure':
      return content.parts
        .flatMap(({ points, fill: paint, outline, width }) => {
          const corners = cornersOf(view, content, [...points, ...points.slice(0, 2)]);
          return [fill(corners, paint), stroke(corners, outline, width)];
        })
        .join('\n');
    default: {
      const placed = withPictures && bitmapOf(view, content);
      return placed ? picture(placed.bitmap, placed.box) : '';
    }
  }
}

/** As from Tk, the background's colour is not in it. */
export function postscript({ view, items }: Scene): string {
  let text = `%!PS-Adobe-3.0 EPSF-3.0
%%BoundingBox: 0 0 ${view.width} ${view.height}
%%EndComments
/latin { findfont dup length dict copy dup /Encoding ISOLatin1Encoding put /Latin exch definefont } def
0 ${view.height} translate 1 -1 scale 1 setlinecap 1 setlinejoin
`;
  const backdrop: Content = { kind: 'picture', x: 0, y: 0, path: view.backdrop };
  for (const content of [backdrop, ...items.map((item) => item.content)]) {
    text += `${commands(view, content, text.length < LONGEST)}\n`;
  }
  return `${text}showpage\n%%EOF\n`;
}
