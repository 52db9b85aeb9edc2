/** The names in a list that an earlier release stored as it was pasted. */
import { Refusal } from '../../core/refusal.js';
import { CLASS_LISTS } from './class-list.js';
import { isReadInFormat2, namesInFormat2 } from './format-2.js';

function namesToday(text: string): string[] {
  try {
    return CLASS_LISTS.read(text, {}).names;
  } catch (error) {
    if (error instanceof Refusal) return namesInFormat2(text);
    throw error;
  }
}

/**
 * `then` are those that format 2 found. `now` is that same list unless it missed somebody. A text in
 * which no name is found stays as it is, for the teacher to mend.
 */
export function storedNames(text: string): { then: string[]; now: string[] } {
  const then = isReadInFormat2(text) ? namesInFormat2(text) : [];
  // A letter that was lost in an old encoding is shown as missing.
  const legible = text.replace(/^\uFFFD+|\0/g, '').replaceAll('\uFFFD', '?');
  const today = namesToday(legible);
  if (today.length > then.length) return { then, now: today };
  return {
    then,
    now: then.length ? then : legible.split(/\r\n?|\n/).filter((line) => line.trim()),
  };
}
