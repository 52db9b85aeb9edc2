/** What the teacher has written on one piece of work. */
import * as v from 'valibot';
import { grouped } from '../../core/grouped.js';
import { remarkShape, type Remark } from './remarks.js';

/** What a field takes. Merging two copies may make a comment longer. */
export const LONGEST_COMMENT = 2000;

export const commentShape = v.object({
  text: v.string(),
  /** Written once for all who made the same mistake. */
  shared: v.string(),
  /** By `placeOf`. */
  lines: v.record(v.string(), remarkShape),
});
export type Comment = v.InferOutput<typeof commentShape>;
export const NO_COMMENT: Comment = { text: '', shared: '', lines: {} };

export const placeOf = ({ file, line }: Pick<Remark, 'file' | 'line'>): string => `${file}:${line}`;

export const wordsIn = ({ shared, text }: Comment): string =>
  [shared.trim(), text.trim()].filter(Boolean).join('\n');

export const remarksIn = ({ lines }: Comment): Remark[] =>
  Object.values(lines)
    .filter(({ text }) => text.trim())
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);

export const isBlank = (comment: Comment): boolean =>
  !wordsIn(comment) && !remarksIn(comment).length;

/** The lines that either side added, without those that either took out. */
function mergeText(base = '', first = '', second = ''): string {
  if (first === base || first === second) return second;
  if (second === base) return first;
  const [old, ours, theirs] = [base, first, second].map((text) => text.split('\n'));
  const kept = ours.filter((line) => theirs.includes(line) || !old.includes(line));
  const added = theirs.filter((line) => !ours.includes(line) && !old.includes(line));
  return [...kept, ...added].join('\n').trim();
}

/** Where both sides rewrote the same words, both versions stay. */
export function mergeComments(
  base: Comment | undefined,
  first: Comment,
  second: Comment,
): { value: Comment; clean: boolean } {
  const sides = [base, first, second];
  const merged = (of: (side: Comment) => string | undefined): string =>
    mergeText(...sides.map((side) => side && of(side)));
  const lines = Object.entries({ ...second.lines, ...first.lines }).map(([place, remark]) => [
    place,
    { ...remark, text: merged((side) => side.lines[place]?.text) },
  ]);
  const value = {
    text: merged(({ text }) => text),
    shared: merged(({ shared }) => shared),
    lines: Object.fromEntries(lines),
  };
  return { value, clean: true };
}

/** Each line that these comments have, the most used first; on a tie, in the order given. */
export function phrasesIn(comments: readonly Comment[]): string[] {
  const phrases = comments
    .flatMap((comment) => [wordsIn(comment), ...remarksIn(comment).map(({ text }) => text)])
    .flatMap((text) => text.split('\n').map((line) => line.trim()))
    .filter(Boolean);
  return [...grouped(phrases.map((phrase) => [phrase, phrase] as const))]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([phrase]) => phrase);
}

/** A phrase that is there already is not added again. */
export function withPhrase(text: string, phrase: string): string {
  if (text.split('\n').some((line) => line.trim() === phrase)) return text;
  return text.trim() ? `${text.trimEnd()}\n${phrase}` : phrase;
}
