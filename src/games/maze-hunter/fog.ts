/** The fog, and the minimap of what has been seen through it. */
import { clamp } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import type { Maze } from '../../maze/maze.js';
import {
  fillCircle,
  fillRound,
  inset,
  shade,
  sprite,
  type Point,
} from '../../shell/canvas/draw.js';
import type { Frame } from '../../shell/canvas/frame.js';
import type { Camera } from './camera.js';
import type { State } from './logic/step.js';
import { SIGHT, tilesApart } from './trail.js';

const MAP_PIXELS = 130;
/** To a tile. */
const CLOUD_PIXELS = 20;

/** One pixel to a tile, from each tile's colour as 0xAABBGGRR. */
function bitmap({ cols, rows }: Maze, colourOf: (tile: number) => number): HTMLCanvasElement {
  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let tile = 0; tile < pixels.length; tile++) pixels[tile] = colourOf(tile);
  return sprite({ width: cols, height: rows, ratio: 1 }, (ctx) => ctx.putImageData(image, 0, 0));
}

/** A disc of colour that fades to nothing at its rim. */
export function paintGlow(
  ctx: CanvasRenderingContext2D,
  { x, y }: Point,
  radius: number,
  colour: string,
): void {
  const glow = ctx.createRadialGradient(x, y, radius / 4, x, y, radius);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour.slice(0, 7)}00`);
  fillCircle(ctx, x, y, radius, glow);
}

/** Banks of cloud in the level's colour, each row in front of the one above. */
export function cloudPicture({ cols, rows }: Maze, colour: string): HTMLCanvasElement {
  return sprite({ width: cols, height: rows, ratio: CLOUD_PIXELS }, (ctx) => {
    const random = new Random(cols);
    for (let top = -2; top < rows; top += 1.9) {
      const bank = ctx.createLinearGradient(0, top, 0, top + 3.4);
      bank.addColorStop(0, shade(colour, -0.3));
      bank.addColorStop(1, '#1c1638');
      for (let x = -random.next(); x < cols + 1; x += 1 + random.next()) {
        fillCircle(ctx, x, top + 1.7 + random.next() / 2, 1 + random.next() * 0.7, bank);
      }
      fillRound(ctx, { x: 0, y: top + 2, width: cols, height: 3 }, 0, bank);
    }
  });
}

/** The clouds, cleared around the hunter and thinned where he has been. */
export function fogPicture(
  { world: { maze }, at }: State,
  seen: ReadonlySet<number>,
  clouds: HTMLCanvasElement,
  canvas?: HTMLCanvasElement,
): HTMLCanvasElement {
  const { cols, rows } = maze;
  const thickness = bitmap(maze, (tile) => {
    const haze = clamp((tilesApart(cols, at, tile) - SIGHT + 1) * 80, 0, 110);
    return (seen.has(tile) ? haze : 255) << 24;
  });
  const paint = (ctx: CanvasRenderingContext2D): void => {
    // Stretched over the maze, the pixels blend into soft edges.
    ctx.drawImage(thickness, 0, 0);
    ctx.globalCompositeOperation = 'source-in';
    ctx.drawImage(clouds, 0, 0, cols, rows);
  };
  return sprite({ width: cols, height: rows, ratio: CLOUD_PIXELS }, paint, canvas);
}

export function mapPicture(maze: Maze, seen?: ReadonlySet<number>): HTMLCanvasElement {
  return bitmap(maze, (tile) =>
    seen?.has(tile) === false ? 0 : maze.walls[tile] ? 0xff805e66 : 0xffe4f3fb,
  );
}

/** At the bottom left, or in the opposite corner while the hunter is near. */
export function paintMinimap(
  frame: Frame,
  picture: HTMLCanvasElement,
  camera: Camera,
  hunter: Point,
  dots: [at: Point, colour: string][],
): void {
  const { ctx } = frame;
  const room = Math.min(MAP_PIXELS, frame.width * 0.27) / Math.max(picture.width, picture.height);
  const unit = room < 1 ? room : Math.round(room);
  const [width, height] = [picture.width * unit, picture.height * unit];
  const covers =
    (hunter.x - 3 - camera.x) * camera.size < width &&
    (hunter.y + 3 - camera.y) * camera.size > frame.height - height;
  const [x, y] = covers ? [frame.width - width - 10, 10] : [10, frame.height - height - 10];
  const box = { x: frame.snap(x), y: frame.snap(y), width, height };
  fillRound(ctx, inset(box, -5), 8, '#2a2140e0');
  ctx.imageSmoothingEnabled = unit < 1;
  ctx.drawImage(picture, box.x, box.y, width, height);
  for (const [{ x, y }, colour] of [...dots, [hunter, '#e5483f'] as const]) {
    fillCircle(ctx, box.x + x * unit, box.y + y * unit, 4, '#2a2140');
    fillCircle(ctx, box.x + x * unit, box.y + y * unit, 3, colour);
  }
}
