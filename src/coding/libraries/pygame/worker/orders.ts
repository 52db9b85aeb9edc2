/** Carries out the orders that _orders.py queues. Python may send any numbers at all. */
import { blit, blitPart, copy, fill, recolour, scroll } from './blit.js';
import { circle, plainBox, roundedBox, type Corners, type Radii } from './circles.js';
import { grey, inverted, premultiplied } from './filters.js';
import { Glaze, glazedLine, glazedOval, glazedPolygon } from './glazes.js';
import { arc, eachSide, line, polygon, type Point } from './lines.js';
import { ellipse } from './ovals.js';
import { Pen } from './pen.js';
import { create, free, keep, sheetOf, type Edges, type Sheet } from './pixels.js';
import { averageColour, boxOf, readLikeness, readMask, readRows, visibleEdges } from './reading.js';
import { double, scale, smoothScale } from './scaling.js';
import { smoothLine } from './smooth-lines.js';
import { flip, quarterTurns, rotate, rotozoom, zoom } from './turning.js';

/** Far outside any surface, yet the sum of two still fits in 32 bits. */
const FARTHEST = 2 ** 30 - 1;

class Batch {
  at = 0;
  /** The last that drew. */
  lastPen?: Pen;

  constructor(
    private readonly numbers: Float64Array,
    private readonly count: number,
  ) {}

  number(): number {
    if (this.at >= this.count) throw new RangeError('an order is cut short');
    return this.numbers[this.at++];
  }

  int(): number {
    const number = this.number();
    return number > -FARTHEST ? Math.min(number, FARTHEST) | 0 : -FARTHEST;
  }

  flag(): boolean {
    return this.number() !== 0;
  }

  pixel(): number {
    return this.number() | 0;
  }

  sheet(): Sheet {
    return sheetOf(this.number());
  }

  pen(): Pen {
    return (this.lastPen = new Pen(this.sheet(), this.pixel()));
  }

  glaze(): Glaze {
    return new Glaze(this.sheet(), this.pixel());
  }

  edges(): Edges {
    return { left: this.int(), top: this.int(), right: this.int(), bottom: this.int() };
  }

  point(): Point {
    return [this.int(), this.int()];
  }

  exactPoint(): Point {
    return [this.number(), this.number()];
  }

  /** How many there are, and then each. */
  points(read = (): Point => this.point()): Point[] {
    const points: Point[] = [];
    for (let left = this.int(); left > 0; left--) points.push(read());
    return points;
  }

  /** So many 32-bit words, two to a number. */
  words(count: number): Uint32Array {
    const words = this.wordsFrom(this.at).subarray(0, count);
    this.at += Math.ceil(count / 2);
    return words;
  }

  /** The room that Python has left after the orders. */
  get answer(): Uint32Array {
    return this.wordsFrom(this.count);
  }

  private wordsFrom(at: number): Uint32Array {
    const { buffer, byteOffset, byteLength } = this.numbers.subarray(at);
    return new Uint32Array(buffer, byteOffset, byteLength / 4);
  }
}

/** In the order of their codes in _orders.py. Each reads its own numbers. */
const ORDERS = Object.values({
  create: (b) => create(b.number(), b.int(), b.int(), b.pixel()),
  share: (b) => keep(b.number(), b.sheet().part(b.edges())),
  free: (b) => free(b.number()),
  style(b) {
    Object.assign(b.sheet(), { blends: b.flag(), opacity: b.int() & 255, key: b.number() });
  },
  clip(b) {
    const sheet = b.sheet();
    sheet.clip = sheet.within(b.edges());
  },
  put(b) {
    const sheet = b.sheet();
    sheet.data[sheet.at(b.int(), b.int())] = b.pixel();
  },
  write(b) {
    const sheet = b.sheet();
    const { width, height, solid } = sheet;
    const words = b.words(width * height);
    for (let y = 0; y < height; y++) sheet.row(y).set(words.subarray(y * width, (y + 1) * width));
    if (solid) recolour(sheet, sheet, (pixel) => pixel);
  },
  fill: (b) => fill(b.sheet(), b.pixel(), b.edges(), b.int()),
  blit: (b) => blit(b.sheet(), b.sheet(), b.int(), b.int()),
  blitPart: (b) => blitPart(b.sheet(), b.sheet(), b.int(), b.int(), b.edges(), b.int()),
  copy: (b) => copy(b.sheet(), b.sheet(), b.number()),
  scroll: (b) => scroll(b.sheet(), b.int(), b.int()),

  rect: (b) => plainBox(b.pen(), [b.int(), b.int(), b.int(), b.int()], b.int()),
  roundedRect(b) {
    const pen = b.pen();
    const corners: Corners = [...b.point(), ...b.point()];
    const radii: Radii = [...b.point(), ...b.point()];
    roundedBox(pen, corners, b.int(), radii);
  },
  circle: (b) => circle(b.pen(), b.int(), b.int(), b.int(), b.int(), b.int()),
  ellipse: (b) => ellipse(b.pen(), b.int(), b.int(), b.int(), b.int(), b.int()),
  arc: (b) => arc(b.pen(), b.point(), b.point(), b.exactPoint(), b.int()),
  lines(b) {
    const [pen, closed, width] = [b.pen(), b.flag(), b.int()];
    eachSide(b.points(), closed, (from, to) => line(pen, from, to, width));
  },
  smoothLines(b) {
    const [pen, closed, blends] = [b.pen(), b.flag(), b.flag()];
    const points = b.points(() => b.exactPoint());
    eachSide(points, closed, (from, to) => smoothLine(pen, from, to, blends));
  },
  polygon: (b) => polygon(b.pen(), b.points()),

  glazedBox: (b) => b.glaze().box(b.int(), b.int(), b.int(), b.int()),
  glazedLines(b) {
    const [pen, closed, isSmooth] = [b.glaze(), b.flag(), b.flag()];
    eachSide(b.points(), closed, (from, to) => glazedLine(pen, from, to, isSmooth));
  },
  glazedPolygon: (b) => glazedPolygon(b.glaze(), b.points()),
  glazedOval: (b) => glazedOval(b.glaze(), b.point(), b.point(), b.int()),

  scale: (b) => scale(b.sheet(), b.sheet()),
  smoothScale: (b) => smoothScale(b.sheet(), b.sheet()),
  double: (b) => double(b.sheet(), b.sheet()),
  flip: (b) => flip(b.sheet(), b.sheet(), b.flag(), b.flag()),
  quarterTurns: (b) => quarterTurns(b.sheet(), b.sheet(), b.int()),
  rotate: (b) => rotate(b.sheet(), b.sheet(), b.number(), b.number()),
  rotozoom: (b) => rotozoom(b.sheet(), b.sheet(), b.int(), b.int()),
  zoom: (b) => zoom(b.sheet(), b.sheet()),
  premultiply: (b) => recolour(b.sheet(), b.sheet(), premultiplied),
  grey: (b) => recolour(b.sheet(), b.sheet(), grey),
  invert: (b) => recolour(b.sheet(), b.sheet(), inverted),

  read: (b) => readRows(b.sheet(), b.int(), b.int(), b.answer),
  readDrawn: (b) => b.answer.set(b.lastPen ? boxOf(b.lastPen.drawn) : []),
  readVisible: (b) => b.answer.set(boxOf(visibleEdges(b.sheet(), b.int()))),
  readAverage: (b) => b.answer.set(averageColour(b.sheet().part(b.edges()), b.flag())),
  readMask: (b) => readMask(b.sheet(), b.int(), b.answer),
  readLikeness: (b) =>
    readLikeness(b.sheet(), b.pixel(), b.pixel(), b.flag() ? b.sheet() : undefined, b.answer),
} satisfies Record<string, (batch: Batch) => void>);

/** The first `count` numbers are orders. An answer is written over the rest. */
export function carryOut(numbers: Float64Array, count: number): void {
  const batch = new Batch(numbers, Math.min(count, numbers.length));
  while (batch.at < count) ORDERS[batch.int()](batch);
}
