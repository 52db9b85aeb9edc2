import { clamp } from '../../core/grid.js';
import { around, TAU, union, type Area, type Point, type Rect } from './draw.js';
import { isUnderWay, type Layers, type Pose } from './frame.js';
import { layCrowd, type Posed } from './things.js';

export interface Burst {
  colours: readonly string[];
  count: number;
  /** The fastest piece's speed, in pixels a second. */
  speed: number;
  size: number;
  ms?: number;
  /** Pixels a second, each second. */
  gravity?: number;
  shape?: 'shard' | 'dot' | 'paper';
}

interface Particle extends Point, Required<Pick<Burst, 'ms' | 'gravity' | 'shape' | 'size'>> {
  vx: number;
  vy: number;
  spin: number;
  colour: string;
  born: number;
}

const MOST_PARTICLES = 400;
const CONFETTI = ['#ff6b6b', '#ffc53d', '#4cd08a', '#4db5ff', '#b98cff'];

/** Where a piece is, `t` seconds after its birth. */
function placeOf({ x, y, vx, vy, gravity }: Particle, t: number): Point {
  return { x: x + vx * t, y: y + vy * t + (gravity * t * t) / 2 };
}

function flightOf(piece: Particle): Rect {
  const end = piece.ms / 1000;
  const top = piece.gravity ? clamp(-piece.vy / piece.gravity, 0, end) : 0;
  return around(
    [0, top, end].map((t) => placeOf(piece, t)),
    piece.size,
  );
}

function paintPiece(ctx: CanvasRenderingContext2D, { x, y, size, shape, colour }: Particle): void {
  ctx.fillStyle = colour;
  ctx.beginPath();
  if (shape === 'dot') ctx.arc(x, y, size / 2, 0, TAU);
  else if (shape === 'paper') ctx.rect(x - size / 2, y, size, size * 0.6);
  else {
    ctx.moveTo(x, y - size * 0.7);
    ctx.lineTo(x + size / 2, y + size * 0.4);
    ctx.lineTo(x - size * 0.4, y + size * 0.3);
  }
  ctx.fill();
}

/** It flies, spins, and shrinks to nothing. Paper flutters too. */
function pictureOf(piece: Particle): Posed {
  const pose = (done: number): Pose => {
    const t = (done * piece.ms) / 1000;
    const { x, y } = placeOf(piece, t);
    const scaleX = Math.min(1, 3 * (1 - done));
    const scaleY = piece.shape === 'paper' ? scaleX * Math.cos(piece.spin * t * 2) : scaleX;
    return {
      x: x - piece.x,
      y: y - piece.y,
      scaleX,
      scaleY,
      turn: piece.shape === 'dot' ? 0 : piece.spin * t,
    };
  };
  return {
    area: around([piece], piece.size * 0.7),
    posing: { at: piece.born, ms: piece.ms, pose },
    paint: ({ ctx }) => paintPiece(ctx, piece),
  };
}

/** Shards, sparks and confetti. The shell paints them over the board; reduced motion has none. */
export class Particles {
  #live: Particle[] = [];

  burst({ x, y }: Point, burst: Burst): void {
    const { colours, speed, ms = 600, gravity = 900, shape = 'shard' } = burst;
    const born = performance.now();
    for (let i = 0; i < burst.count; i++) {
      const angle = Math.random() * TAU;
      const pace = speed * (0.3 + 0.7 * Math.random());
      this.#live.push({
        x,
        y,
        vx: Math.cos(angle) * pace,
        vy: Math.sin(angle) * pace - gravity * 0.2,
        spin: (Math.random() - 0.5) * 16,
        size: burst.size * (0.6 + 0.6 * Math.random()),
        colour: colours[i % colours.length],
        born,
        ms,
        gravity,
        shape,
      });
    }
  }

  /** A celebration that fills the board. */
  confetti({ width, height }: Area): void {
    const paper = { colours: CONFETTI, count: 90, size: 12, ms: 1700, gravity: 520 };
    const speed = Math.max(width, height) * 0.6;
    this.burst({ x: width / 2, y: height * 0.4 }, { ...paper, speed, shape: 'paper' });
  }

  paint(layers: Layers): void {
    const live = this.#live.filter(({ born, ms }) => isUnderWay(layers, born, ms));
    // Thinning evenly keeps the shape of a huge burst.
    const every = Math.ceil(live.length / MOST_PARTICLES);
    const pieces = (this.#live = live.filter((_, index) => index % every === 0));
    layCrowd(layers, pieces.map(pictureOf), () => union(pieces.map(flightOf)));
  }
}
