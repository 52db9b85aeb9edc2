import { clamp } from '../../core/grid.js';
import { around, TAU, union, type Point, type Rect } from './draw.js';
import type { Frame, Layers } from './frame.js';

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
  confetti({ width, height }: Pick<Frame, 'width' | 'height'>): void {
    const paper = { colours: CONFETTI, count: 90, size: 12, ms: 1700, gravity: 520 };
    const speed = Math.max(width, height) * 0.6;
    this.burst({ x: width / 2, y: height * 0.4 }, { ...paper, speed, shape: 'paper' });
  }

  paint(layers: Layers): void {
    const live = layers.calm ? [] : this.#liveAt(layers.now);
    // Thinning evenly keeps the shape of a huge burst.
    const every = Math.ceil(live.length / MOST_PARTICLES);
    this.#live = live.filter((_, index) => index % every === 0);
    if (live.length) layers.part(union(this.#live.map(flightOf)), (frame) => this.#draw(frame));
  }

  #liveAt(now: number): Particle[] {
    return this.#live.filter(({ born, ms }) => now < born + ms);
  }

  #draw(frame: Frame): void {
    const { ctx, now, ratio } = frame;
    const origin = ctx.getTransform();
    const live = this.#liveAt(now);
    for (const p of live) {
      const t = Math.max(0, now - p.born) / 1000;
      const scale = ratio * p.size * Math.min(1, 3 * (1 - (t * 1000) / p.ms));
      const cos = Math.cos(p.spin * t) * scale;
      const sin = Math.sin(p.spin * t) * scale;
      const { x, y } = placeOf(p, t);
      ctx.setTransform(cos, sin, -sin, cos, origin.e + x * ratio, origin.f + y * ratio);
      ctx.fillStyle = p.colour;
      ctx.beginPath();
      if (p.shape === 'dot') ctx.arc(0, 0, 0.5, 0, TAU);
      else if (p.shape === 'paper') ctx.rect(-0.5, 0, 1, 0.6 * Math.cos(p.spin * t * 2));
      else {
        ctx.moveTo(0, -0.7);
        ctx.lineTo(0.5, 0.4);
        ctx.lineTo(-0.4, 0.3);
      }
      ctx.fill();
    }
    if (live.length) frame.again();
  }
}
