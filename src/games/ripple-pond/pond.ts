import type { Random } from '../../core/random.js';
import { sprite, TAU, type Point } from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import type { Frame } from '../../shell/canvas/frame.js';
import { Fish, paintLily } from './pond-life.js';

interface Ring extends Point {
  colour: string;
  born: number;
  /** How wide it grows, against a ring on still water. */
  reach: number;
}

const RING_MS = 2200;
const LILIES = [
  { x: 0.12, y: 0.16, size: 1.7, flower: true },
  { x: 0.25, y: 0.09, size: 1, flower: false },
  { x: 0.88, y: 0.82, size: 2, flower: true },
  { x: 0.72, y: 0.91, size: 1.1, flower: false },
  { x: 0.92, y: 0.2, size: 1.2, flower: false },
  { x: 0.08, y: 0.86, size: 1.3, flower: false },
];

/** What is on the water. Places are fractions of the pond's width and height. */
export class Pond {
  readonly #random: Random;
  readonly #lilies = new Memo<HTMLCanvasElement[]>();
  readonly #fish = [
    new Fish({ x: 0.3, y: 0.62 }, -0.6, ['#ff7a38', '#fff4e6']),
    new Fish({ x: 0.68, y: 0.3 }, 2.6, ['#fff4e6', '#f0483e']),
    new Fish({ x: 0.6, y: 0.7 }, 3.8, ['#ffc93c', '#ff7a38']),
  ];
  #rings: Ring[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  touch({ x, y }: Point, now: number): void {
    const random = this.#random;
    // On busy water rings stay small, like rain; that also bounds the cost of drawing them.
    const reach = Math.max(0.2, Math.min(1, 10 / this.#rings.length));
    this.#rings.push({ x, y, reach, born: now, colour: `hsl(${random.below(360)} 100% 80%)` });
    const near = (place: number): number => place + (random.next() - 0.5) * 0.25;
    random.pick(this.#fish).call({ x: near(x), y: near(y) }, now);
  }

  paint(frame: Frame): void {
    const { ctx, width, height, now, ratio, calm, snap } = frame;
    const unit = Math.sqrt(width * height) / 11;
    const ageOf = ({ born }: Ring): number => Math.max(0, now - born) / RING_MS;
    // With reduced motion a ring only fades.
    const radiusOf = (ring: Ring): number =>
      unit * (calm ? 0.8 : 0.12 + 3 * ring.reach * (1 - (1 - ageOf(ring)) ** 2));
    const rings = (this.#rings = this.#rings.filter((ring) => ageOf(ring) < 1));
    if (rings.length) frame.again();
    for (const fish of this.#fish) fish.paint(frame, unit);

    rings.forEach((ring, index) => {
      const left = 1 - ageOf(ring);
      // Wide lines are slow to draw, so in a crowd only the newest rings have them, and echoes.
      const rank = rings.length - index;
      ctx.strokeStyle = ring.colour;
      for (const echo of rank > 4 ? [1] : [1, 0.72, 0.48]) {
        ctx.globalAlpha = Math.min(1, left * 1.6) * echo ** 2;
        ctx.lineWidth = rank > 12 ? 1 / ratio : 1 + (unit / 11) * left * echo * ring.reach;
        ctx.beginPath();
        ctx.arc(ring.x * width, ring.y * height, radiusOf(ring) * echo, 0, TAU);
        ctx.stroke();
      }
    });

    ctx.globalAlpha = 1;
    const sprites = this.#lilies.get([unit, ratio], () =>
      LILIES.map(({ size, flower }, n) =>
        sprite({ width: size * unit, height: size * unit, ratio }, (ctx) => {
          ctx.scale((size * unit) / 100, (size * unit) / 100);
          ctx.translate(50, 50);
          paintLily(ctx, n * 2.3 + 0.6, flower);
        }),
      ),
    );
    LILIES.forEach(({ x, y, size }, n) => {
      const place = { x: x * width - (size * unit) / 2, y: y * height - (size * unit) / 2 };
      // A passing ring nudges a lily outwards.
      for (const ring of calm ? [] : rings.slice(-12)) {
        const [dx, dy] = [(x - ring.x) * width, (y - ring.y) * height];
        const far = Math.hypot(dx, dy) + 1;
        const push = 9 * (1 - ageOf(ring)) * Math.exp(-(((far - radiusOf(ring)) / unit) ** 2) * 3);
        place.x += (dx / far) * push;
        place.y += (dy / far) * push;
      }
      const lily = sprites[n];
      ctx.drawImage(lily, snap(place.x), snap(place.y), lily.width / ratio, lily.height / ratio);
    });
  }
}
