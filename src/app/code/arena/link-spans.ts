/** Where each shared link begins and ends in a text, however mail or chat has wrapped it. */
import { findCodes, isWhole } from '../../../classroom/transport/codec.js';

export interface Link {
  code: string;
  /** From the end of the link before to the start of this one's address. */
  before: string;
}

/** No address in front of a code is longer, even inside a mail filter's own. */
const LONGEST_ADDRESS = 2000;
/** What `findCodes` keeps of a text is in the group. */
const PIECE = /%[\dA-F]{2}|([A-Za-z\d]+)|[^%A-Za-z\d]+|%/g;
/** A line of a code, perhaps quoted: long, or with what no name has. */
const MORE_CODE = /^\n[> \t]*(?=\w{20}|\w*(?:\d|[A-Z]\w*[A-Z]))[A-Za-z\d]+(?=[ \t>]*(?:\n|$))/;

/** For rising places among the letters that `findCodes` keeps, their places in the text. */
function placesIn(text: string): { letters: string; placeOf(letter: number): number } {
  const pieces = text.matchAll(PIECE);
  let [start, length, passed] = [0, 0, 0];
  const placeOf = (letter: number): number => {
    while (passed + length <= letter) {
      const piece = pieces.next().value as RegExpExecArray;
      [start, length, passed] = [piece.index, piece[1]?.length ?? 0, passed + length];
    }
    return start + letter - passed;
  };
  return { letters: text.replace(PIECE, '$1'), placeOf };
}

/** A code that is cut off does not say where it ends, and would take in the next name. */
function endOfCutCode(text: string): number {
  let end = text.search(/[^A-Za-z\d]|$/);
  for (let more; (more = MORE_CODE.exec(text.slice(end)));) end += more[0].length;
  return end;
}

function withoutAddress(gap: string): string {
  const from = Math.max(0, gap.length - LONGEST_ADDRESS);
  const end = gap.slice(from);
  const isWrapped = (address: string): boolean =>
    /#|%23/.test(address) && !/[ \t]/.test(address.replace(/[ \t]*\n[> \t]*/g, ''));
  const scheme = [...end.matchAll(/(?:https?|file):/g)].findLast(
    ({ index }) => /^\S*$/.test(end.slice(index)) || isWrapped(end.slice(index)),
  );
  const path = /[^\s(<[:]*\/[^\s(<[]*$/.exec(end.slice(-300))?.[0] ?? '';
  return gap.slice(0, scheme ? from + scheme.index : gap.length - path.length);
}

/** `after` is what follows the last link. A link that shows its own address counts once. */
export function linksIn(text: string): { links: Link[]; after: string } {
  const codes = findCodes(text);
  const { letters, placeOf } = placesIn(text);
  let letter = 0;
  const spans = codes.map((code) => {
    const first = letters.indexOf(code, letter);
    letter = first + code.length;
    return { code, start: placeOf(first), last: placeOf(letter - 1) };
  });
  const links: Link[] = [];
  let end = 0;
  for (const { code, start, last } of spans) {
    const before = withoutAddress(text.slice(end, start));
    const own = text.slice(start, last + 1);
    // What fills up a cut code is the next pupil's name and address.
    const isCut =
      !isWhole(code) || /\p{Ll}/u.test(text.charAt(last + 1)) || /(https?|file):\/\//.test(own);
    end = isCut ? start + endOfCutCode(own) : last + 1;
    if (code !== links.at(-1)?.code || /\p{L}/u.test(before)) links.push({ code, before });
  }
  return { links, after: text.slice(end) };
}
