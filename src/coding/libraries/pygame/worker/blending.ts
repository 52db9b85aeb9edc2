/**
 * How one pixel is laid over another. pygame and SDL round in four different ways, by what kinds
 * of surface meet, and programs that test colours see the difference.
 */
import { NO_KEY, SOLID, type Sheet } from './pixels.js';

/** Gives the new pixel. */
export type Blend = (over: number, under: number) => number;
type Channel = (over: number, under: number) => number;

const RED_AND_BLUE = 0xff00ff;
const GREEN = 0xff00;
const PREMULTIPLIED = 0x11;
const AS_SDL = 0x12;

const over255 = (product: number): number => (product / 255) | 0;
const united = (alpha: number, under: number): number => alpha + under - over255(alpha * under);

/** The colour with these shares of 256, and no alpha. Red and blue are worked out together. */
export function mixed(over: number, overShare: number, under: number, underShare: number): number {
  const outer =
    Math.imul(over & RED_AND_BLUE, overShare) + Math.imul(under & RED_AND_BLUE, underShare);
  const green = (over & GREEN) * overShare + (under & GREEN) * underShare;
  return ((outer >>> 8) & RED_AND_BLUE) | ((green >>> 8) & GREEN);
}

/** pygame's own way, for a source with an alpha in each pixel. */
export function laidOver(over: number, alpha: number, under: number): number {
  const underAlpha = under >>> 24;
  if (underAlpha === 0) return (over & ~SOLID) | (alpha << 24);
  const colour = mixed(over, alpha + 1, under, 256 - alpha);
  return colour | (underAlpha === 255 ? SOLID : united(alpha, underAlpha) << 24);
}

function colourBy(channel: Channel, over: number, under: number): number {
  return (
    channel(over & 255, under & 255) |
    (channel((over >> 8) & 255, (under >> 8) & 255) << 8) |
    (channel((over >> 16) & 255, (under >> 16) & 255) << 16)
  );
}

/** SDL's way for a plain source with one alpha and a colour key. */
function fadedOver(over: number, alpha: number, under: number): number {
  const colour = colourBy((a, b) => b + over255((a - b) * alpha), over, under);
  return colour | (united(alpha, under >>> 24) << 24);
}

/** SDL's way for all that it has nothing quicker for. */
function weighedOver(over: number, alpha: number, under: number): number {
  const colour = colourBy((a, b) => over255(a * alpha) + over255(b * (255 - alpha)), over, under);
  return colour | ((alpha + over255((255 - alpha) * (under >>> 24))) << 24);
}

function premultiplied(over: number, under: number): number {
  const [alpha, underAlpha] = [over >>> 24, under >>> 24];
  if (alpha === 0) return under;
  const channel: Channel = (a, b) => Math.min(255, a + b - (((b + 1) * alpha) >> 8));
  return colourBy(channel, over, under) | (channel(alpha, underAlpha) << 24);
}

/** Each is written out, as a channel function that was passed in would be several times slower. */
const added: Blend = (over, under) =>
  Math.min(255, (over & 255) + (under & 255)) |
  Math.min(0xff00, (over & 0xff00) + (under & 0xff00)) |
  Math.min(0xff0000, (over & 0xff0000) + (under & 0xff0000)) |
  (Math.min(255, (over >>> 24) + (under >>> 24)) << 24);

const subtracted: Blend = (over, under) => ~added(over, ~under);

const multiplied: Blend = (over, under) =>
  (((over & 255) * (under & 255)) >> 8) |
  ((((over >> 8) & 255) * ((under >> 8) & 255)) & 0xff00) |
  (((((over >> 16) & 255) * ((under >> 16) & 255)) & 0xff00) << 8) |
  ((((over >>> 24) * (under >>> 24)) & 0xff00) << 16);

const least: Blend = (over, under) =>
  Math.min(over & 255, under & 255) |
  Math.min(over & 0xff00, under & 0xff00) |
  Math.min(over & 0xff0000, under & 0xff0000) |
  (Math.min(over >>> 24, under >>> 24) << 24);

const most: Blend = (over, under) => ~least(~over, ~under);

/** By the values of BLEND_RGB_ADD and the rest, then of BLEND_RGBA_ADD and the rest. */
const COLOUR_BLENDS: Partial<Record<number, Blend>> = {
  1: added,
  2: subtracted,
  3: multiplied,
  4: least,
  5: most,
};
const WHOLE_BLENDS: Partial<Record<number, Blend>> = {
  6: added,
  7: subtracted,
  8: multiplied,
  9: least,
  0x10: most,
};

/** A blend, and the bits of the pixel underneath that it leaves alone. */
export interface Blending {
  blend: Blend;
  kept: number;
}

export function arithmetic(flag: number, target: Sheet): Blending | undefined {
  const blend = COLOUR_BLENDS[flag] ?? WHOLE_BLENDS[flag];
  return blend && { blend, kept: flag in COLOUR_BLENDS ? SOLID : target.solid };
}

function plainBlend({ solid, blends, opacity, key }: Sheet, flag: number): Blend {
  const alphaOf = (over: number): number => over255((over >>> 24) * opacity);
  const keyed = (blend: Blend): Blend =>
    key === NO_KEY ? blend : (over, under) => ((over ^ key) << 8 ? blend(over, under) : under);
  if (flag === PREMULTIPLIED && !solid) return premultiplied;
  if (!blends || (solid && opacity === 255)) return keyed((over) => over);
  if (solid && key !== NO_KEY) return keyed((over, under) => fadedOver(over, opacity, under));
  if (solid) return (over, under) => mixed(over, opacity, under, 256 - opacity) | SOLID;
  if (key === NO_KEY && flag !== AS_SDL)
    return (over, under) => laidOver(over, alphaOf(over), under);
  return keyed((over, under) => weighedOver(over, alphaOf(over), under));
}

export function blendingFor(source: Sheet, target: Sheet, flag: number): Blending {
  const sum = arithmetic(flag, target);
  if (!sum) return { blend: plainBlend(source, flag), kept: target.solid };
  if (source.blends || source.solid) return sum;
  return { ...sum, blend: (over, under) => sum.blend(over | SOLID, under) };
}
