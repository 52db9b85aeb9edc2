/** The pixels of every `Surface`, by its id. */

/** Each pixel is the bytes red, green, blue and alpha, as in `ImageData`. */
export interface Pixels {
  readonly data: Uint32Array<ArrayBuffer>;
  /** Where the top left pixel is in `data`. */
  readonly offset: number;
  /** From one row to the next. */
  readonly stride: number;
  readonly width: number;
  readonly height: number;
}

/** The right and the bottom lie just outside. */
export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const SOLID = 0xff000000 | 0;
export const NO_KEY = -1;
const LONGEST_SIDE = 65535;
/** Python keeps to a lower limit, with a clear error. This is for a program that goes round it. */
const MOST_PIXELS = 2 ** 27;

let pixelsHeld = 0;

export class Sheet implements Pixels {
  /** Whether a blit blends it, or copies it. */
  blends: boolean;
  opacity = 255;
  key = NO_KEY;
  clip: Edges;

  constructor(
    readonly data: Uint32Array<ArrayBuffer>,
    readonly offset: number,
    readonly stride: number,
    readonly width: number,
    readonly height: number,
    /** What is or-ed into every pixel: SOLID, or 0 where each has its own alpha. */
    readonly solid: number,
  ) {
    this.blends = !solid;
    this.clip = { left: 0, top: 0, right: width, bottom: height };
  }

  static blank(width: number, height: number, solid: number): Sheet {
    if (pixelsHeld + width * height > MOST_PIXELS) throw new RangeError('too many pixels');
    const data = new Uint32Array(width * height);
    return new Sheet(solid ? data.fill(solid) : data, 0, width, width, height, solid);
  }

  /** Where a pixel is in `data`. */
  at(x: number, y: number): number {
    return this.offset + y * this.stride + x;
  }

  row(y: number): Uint32Array {
    return this.data.subarray(this.at(0, y), this.at(this.width, y));
  }

  within({ left, top, right, bottom }: Edges): Edges {
    return {
      left: Math.max(left, 0),
      top: Math.max(top, 0),
      right: Math.min(right, this.width),
      bottom: Math.min(bottom, this.height),
    };
  }

  /** Shares this one's pixels. */
  part(edges: Edges): Sheet {
    const { left, top, right, bottom } = this.within(edges);
    const [width, height] = [Math.max(0, right - left), Math.max(0, bottom - top)];
    return new Sheet(this.data, this.at(left, top), this.stride, width, height, this.solid);
  }

  copy(): Sheet {
    const { blends, opacity, key } = this;
    const copy = Sheet.blank(this.width, this.height, this.solid);
    for (let y = 0; y < this.height; y++) copy.data.set(this.row(y), y * this.width);
    return Object.assign(copy, { blends, opacity, key });
  }
}

const sheets = new Map<number, Sheet>();
/** How many sheets use each array of pixels. */
const users = new Map<Uint32Array, number>();

export function sheetOf(id: number): Sheet {
  const sheet = sheets.get(id);
  if (!sheet) throw new RangeError('no such surface');
  return sheet;
}

/** Python must have flushed its orders. */
export const pixelsOf: (id: number) => Pixels = sheetOf;

export function keep(id: number, sheet: Sheet): void {
  free(id);
  sheets.set(id, sheet);
  const others = users.get(sheet.data) ?? 0;
  users.set(sheet.data, others + 1);
  if (!others) pixelsHeld += sheet.data.length;
}

export function create(id: number, width: number, height: number, solid: number): void {
  const fits = Math.min(width, height) >= 0 && Math.max(width, height) <= LONGEST_SIDE;
  if (!fits) throw new RangeError('no surface has that size');
  keep(id, Sheet.blank(width, height, solid ? SOLID : 0));
}

export function free(id: number): void {
  const data = sheets.get(id)?.data;
  if (!data) return;
  sheets.delete(id);
  const others = (users.get(data) ?? 1) - 1;
  if (others) {
    users.set(data, others);
  } else {
    users.delete(data);
    pixelsHeld -= data.length;
  }
}
