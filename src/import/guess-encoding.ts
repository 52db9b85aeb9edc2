/** The one place that guesses a code page. */
import { decode, encodingsFor, usualEncodings, type Use } from './encodings.js';
import { strictly } from './text.js';

export interface Hints {
  /** The reader's languages. */
  languages: readonly string[];
  /** Text from the same source. A reading that shares words with it is taken to be right. */
  known?: string;
  /** What other files from the same source seem to be in. */
  likely?: readonly string[];
}

export interface Guess {
  encoding: string;
  /** No other reading comes close. */
  clear: boolean;
}

const SAMPLE_BYTES = 20_000;
/** In a few words the detector finds little to tell code pages apart, and then hints decide. */
const HINT_WEIGHT = 4;
const LEAST_CONFIDENCE = 0.003;
const CLEAR_LEAD = 2;

/** Words with a letter beyond ASCII. One letter alone is too often a coincidence. */
function foreignWords(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.filter((word) => /\P{ASCII}/u.test(word) && /..|\p{Ideographic}/u.test(word));
}

/** The lines that tell code pages apart. The rest of a program would pass for English. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  for (let start = 0; start < bytes.length && sample.length < SAMPLE_BYTES;) {
    const end = bytes.indexOf(10, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    const first = line.findIndex((byte) => byte > 127);
    const from = Math.max(0, first - 200);
    if (first >= 0) sample.push(...line.subarray(from, from + SAMPLE_BYTES));
    start = end;
  }
  return Uint8Array.from(sample);
}

/** A word or two in a code page can be valid UTF-8 by chance. Then only `known` text can tell. */
export function isUtf8(bytes: Uint8Array, use: Use, known: string): boolean {
  if (strictly(bytes, 'utf-8') === undefined) return false;
  const words = new Set(foreignWords(known));
  const shares = (encoding: string): boolean =>
    foreignWords(decode(bytes, encoding).normalize()).some((word) => words.has(word));
  return shares('utf-8') || !encodingsFor(use).some(({ id }) => shares(id));
}

/**
 * For bytes that are not Unicode. The detector is large, so it is fetched only now, and embed
 * files and SCORM packages go without it.
 */
export async function guessEncoding(bytes: Uint8Array, use: Use, hints: Hints): Promise<Guess> {
  const detector = await import('jschardet').catch(() => undefined);
  const sample = sampleOf(bytes);
  const ids = encodingsFor(use).map(({ id }) => id);
  const options = { includeEncodings: ids, noMatchEncoding: ids[0], emptyInputEncoding: ids[0] };
  const found = detector?.chardet?.detectAll(sample, {
    ...options,
    ignoreThreshold: true,
    compatNames: false,
  });
  const hinted = [...usualEncodings(hints.languages, use), ...(hints.likely ?? [])];
  const known = new Set(foreignWords(hints.known ?? ''));
  const readings = ids.map((encoding) => {
    const text = decode(sample, encoding);
    const confidence = found?.find((each) => each.encoding === encoding)?.confidence ?? 0;
    // The sample may end in the middle of a letter.
    const broken = /[\uFFFD\x80-\x9f]/.test(text.slice(0, -1));
    const weight = hinted.includes(encoding) ? HINT_WEIGHT : 1;
    const score = broken ? 0 : (confidence + LEAST_CONFIDENCE) * weight;
    const shared = broken ? 0 : foreignWords(text).filter((word) => known.has(word)).length;
    return { encoding, text, score, shared };
  });
  const [best, ...others] = readings.sort((a, b) => b.shared - a.shared || b.score - a.score);
  const rival = others.find(({ text }) => text !== best.text);
  const clear =
    !rival || best.shared > rival.shared || (!!found && best.score >= CLEAR_LEAD * rival.score);
  return { encoding: best.encoding, clear };
}

/** A few words in which a reader can see whether the guess is right. */
export function previewOf(text: string): string {
  const first = Math.max(0, text.search(/\P{ASCII}/u));
  const start = Math.max(text.lastIndexOf('\n', first) + 1, first - 20);
  return text
    .slice(start, start + 70)
    .split(/[\r\n]/)[0]
    .trim();
}
