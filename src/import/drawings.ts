/** Blocks and box lines are no language's letters, so they have to show their encoding themselves. */
import { decode } from './encodings.js';

/** Those of two bytes come first, since their pairs also pass for strokes in the others. */
const ENCODINGS = [
  'utf-16le',
  'utf-16be',
  'gb18030',
  'big5hkscs',
  'cp932',
  'cp949',
  'cp437',
  'koi8-r',
];
/** Box lines, blocks, squares, circles and stars, and the space that is as wide as they are. */
const STROKE = /[─-◿★☆\u3000]/g;

/** The encoding in which nearly all that is not ASCII is drawn, on several lines, if there is one. */
export function encodingOfDrawing(sample: Uint8Array): string | undefined {
  return ENCODINGS.find((encoding) => {
    const text = decode(sample, encoding).replace(/[\t -~]+/g, '');
    const lines = text.split(/[\r\n]+/).filter(Boolean);
    const drawn = lines.filter((line) => line.replace(STROKE, '').length * 4 < line.length);
    return drawn.length > 2 && drawn.length * 3 > lines.length * 2;
  });
}
