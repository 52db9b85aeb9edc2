/** Compares a picture with smoothed edges to one without. docs/turtle.md states the tolerance. */

/** Out of 255, in red, green or blue. */
const COLOUR_TOLERANCE = 12;
/** A thin smoothed line can be as faint as this share of its contrast, and still be there. */
const FAINTEST = 0.35;
/** Tk moves every corner to a whole pixel, so smoothing may leave a sliver that it has not. */
const SLIVER_TOLERANCE = 90;

/** The least and greatest value of one channel around a pixel. */
function rangeAround({ width, height, data }, x, y, channel, reach) {
  let [least, most] = [255, 0];
  for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
      const at = 4 * (row * width + column);
      if (!data[at + 3]) return [0, 255];
      least = Math.min(least, data[at + channel]);
      most = Math.max(most, data[at + channel]);
    }
  }
  return [least, most];
}

function hasMatch(picture, other, x, y, reach, onEdge) {
  const at = 4 * (y * picture.width + x);
  return [0, 1, 2].every((channel) => {
    const value = picture.data[at + channel];
    if (!picture.data[at + 3] || value === other.data[at + channel]) return true;
    const [least, most] = rangeAround(other, x, y, channel, reach);
    const [darkest, lightest] = rangeAround(picture, x, y, channel, 1);
    const isEdge = lightest - darkest > COLOUR_TOLERANCE;
    const tolerance = Math.max(COLOUR_TOLERANCE, isEdge ? onEdge(lightest - darkest) : 0);
    return value >= least - tolerance && value <= most + tolerance;
  });
}

function commonestColour({ data }) {
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) {
    counts.set(data.readUInt32BE(at), (counts.get(data.readUInt32BE(at)) ?? 0) + 1);
  }
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

/**
 * The pixels of either picture whose colour the other does not have within `reach` of them. The
 * sharp one's background is not looked for, since smoothing closes a gap of less than a pixel.
 */
export function strayPixels(sharp, smooth, reach) {
  const strays = [];
  const faded = (contrast) => (1 - FAINTEST) * contrast;
  const background = commonestColour(sharp);
  for (let y = 0; y < sharp.height; y++) {
    for (let x = 0; x < sharp.width; x++) {
      const isGap = sharp.data.readUInt32BE(4 * (y * sharp.width + x)) === background;
      const kept = isGap || hasMatch(sharp, smooth, x, y, reach, faded);
      if (!kept || !hasMatch(smooth, sharp, x, y, reach, () => SLIVER_TOLERANCE))
        strays.push([x, y]);
    }
  }
  return strays;
}
