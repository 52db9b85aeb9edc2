import { fitLattice, inset, label, shade, sprite } from '../../shell/canvas/draw.js';
import type { Area, Lattice, Point, Rect } from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import type { Frame, Layers, Posing } from '../../shell/canvas/frame.js';
import { layThings, type Thing } from '../../shell/canvas/things.js';
import { paintPicture } from '../../words/pictures.js';
import { paintMark, paintTile, shaking } from '../../words/tile.js';
import { LETTER_PICTURES } from './drawn.js';
import type { Alphabet } from './logic/alphabets.js';
import type { Example } from './logic/examples.js';

const MOST_COLS = 6;
/** A narrower tile has no room for its word. */
const WORDED_PX = 72;
/** The gap around a tile, as a share of its cell. */
const GAP = 0.07;

export interface Scene {
  alphabet: Alphabet;
  examples: readonly Example[];
  /** The places in the alphabet of the letters on the board. */
  places: readonly number[];
  /** The letter pressed last, and in a quiz whether it was right. */
  lit?: { place: number; at: number; right?: boolean };
  tried: readonly string[];
  hinted?: number;
  starred(letter: string): boolean;
}

interface Letter {
  letter: string;
  example: Example;
  vowel: boolean;
  glowing: boolean;
}

export const bothCases = (letter: string): string =>
  letter === 'ß' ? letter : letter + letter.toLowerCase();

export const colsFor = (count: number): number =>
  Math.min(MOST_COLS, Math.max(3, Math.ceil(Math.sqrt(count))));

export const tilesOf = (area: Area, count: number): Lattice =>
  fitLattice(area, colsFor(count), Math.ceil(count / colsFor(count)), 2);

function paintLetter(
  { ctx, palette }: Pick<Frame, 'ctx' | 'palette'>,
  rect: Rect,
  { letter, example: [word, picture], vowel, glowing }: Letter,
): void {
  const { dark } = palette;
  const hue = vowel ? (dark ? '#ff5c8a' : '#ff8a80') : '#7db4ff';
  const [face, edge, ink] = glowing
    ? [palette.accent, '#a86a00', palette.onAccent]
    : (dark ? [-0.62, 0, 0.75] : [0.74, -0.08, -0.62]).map((amount) => shade(hue, amount));
  const { x, y, width, height } = rect;
  paintTile(ctx, rect, face, edge);
  const worded = width >= WORDED_PX;
  const at = (down: number): Point => ({ x: x + width / 2, y: y + height * down });
  const side = width * (worded ? 0.42 : 0.46);
  const top = at(worded ? 0.38 : 0.51);
  label(
    ctx,
    bothCases(letter),
    at(worded ? 0.18 : 0.23),
    width * (worded ? 0.3 : 0.4),
    ink,
    width * 0.84,
  );
  if (vowel) ctx.fillRect(x + width * 0.3, top.y - height * 0.06, width * 0.4, height * 0.03);
  const place = { x: top.x - side / 2, y: top.y, width: side, height: side };
  paintPicture(ctx, picture, place, LETTER_PICTURES[picture]);
  if (worded) label(ctx, word, at(0.89), width * 0.15, ink, width * 0.86);
}

function swelling(at: number): Posing {
  return { at, ms: 240, pose: (t) => ({ scaleX: 1 + 0.14 * Math.sin(t * Math.PI) }) };
}

export class View {
  /** Each tile but the lit one, by place. */
  readonly #sprites: Memo<HTMLCanvasElement>[] = [];

  paint(layers: Layers, { alphabet, examples, places, lit, tried, hinted, starred }: Scene): void {
    const tiles = tilesOf(layers, places.length);
    const paintPlace = (frame: Frame, place: number, index: number): void => {
      const { ctx, ratio, snap } = frame;
      const letter = alphabet.letters[place];
      const pressed = lit?.place === place ? lit : undefined;
      const wrong = tried.includes(letter);
      const look = {
        letter,
        example: examples[place],
        vowel: alphabet.vowels.includes(letter),
        glowing: !!pressed && !wrong,
      };
      const cell = tiles.rect(index);
      const rect = inset(cell, tiles.size * GAP);
      if (look.glowing) paintLetter(frame, rect, look);
      else {
        const tile = this.#atRest(frame, place, tiles.size, look);
        ctx.globalAlpha = wrong ? 0.6 : 1;
        ctx.drawImage(tile, snap(cell.x), snap(cell.y), tile.width / ratio, tile.height / ratio);
        ctx.globalAlpha = 1;
      }
      if (wrong || pressed?.right) paintMark(frame, rect, wrong ? 'wrong' : 'right');
      if (starred(letter)) paintMark(frame, rect, 'known');
      if (place === hinted) paintMark(frame, rect, 'hint');
    };
    const things = places.map((place, index): Thing => ({
      sweep: lit?.place === place && inset(tiles.rect(index), -4),
      posing: lit && (tried.includes(alphabet.letters[place]) ? shaking : swelling)(lit.at),
      paint: (frame) => paintPlace(frame, place, index),
    }));
    layThings(layers, () => undefined, things);
  }

  #atRest({ palette, ratio }: Frame, place: number, size: number, look: Letter): HTMLCanvasElement {
    const cell = { x: 0, y: 0, width: size, height: size };
    // A little taller than its cell, for the tile's lower edge.
    const area = { width: size, height: size + 4, ratio };
    return (this.#sprites[place] ??= new Memo()).get([look.example, size, ratio, palette], () =>
      sprite(area, (ctx) => paintLetter({ ctx, palette }, inset(cell, size * GAP), look)),
    );
  }
}
