/** Whose each link is, in a typed list, a chat or a pile of e-mails. In doubt a link has no name. */
import { isOnly } from '../../../classroom/pupils/list/name-cells.js';
import { splitLines } from '../../../import/fence.js';
import { LIST_MARK } from '../../../import/list-marks.js';
import { tidy } from '../../../import/table.js';
import { linksIn } from './link-spans.js';
import { isTalk } from './message-words.js';

export interface Named {
  code: string;
  /** Empty if the text does not say. */
  name: string;
}

interface Line {
  name: string;
  /**
   * `sender` begins somebody's message, even if it has no name, and `stamp` is a time by itself.
   * `words` may be a name that is typed carelessly.
   */
  kind: 'sender' | 'stamp' | 'name' | 'words' | 'other' | 'blank';
  /** It ends as "Best wishes," does. */
  signsOff?: boolean;
  /** A colon follows the name. */
  isLabel?: boolean;
}

const LONGEST_LINE = 300;
const MOST_LINES = 200;
const MOST_WORDS = 6;
export const LONGEST_NAME = 40;
const TIME = String.raw`(?:[上下]午 ?|午[前後] ?)?\p{Nd}{1,2}:\p{Nd}\p{Nd}(?::\p{Nd}\p{Nd})?(?: ?(?:[ap]\.? ?m\b\.?|uhr\b|[صم](?!\p{L})))?`;
const DAY = String.raw`\p{Nd}{1,4}[-./]\p{Nd}{1,2}[-./]\p{Nd}{1,4}|\b(?:today|yesterday|heute|gestern|hoy|ayer|hoje|ontem|hier)\b(?: (?:at|um|a las|às|à))?(?= \d)`;
const DAY_IN_WORDS = String.raw`, (?:mon|tue|wed|thu|fri|sat|sun)[a-z]*(?= \d)|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d{1,2}[a-z]{0,2}(?=, \d| at \d)`;
const STAMP = new RegExp(String.raw`\[[^\]]*${TIME}[^\]]*\]|${DAY}|${DAY_IN_WORDS}|${TIME}`, 'giu');
const HAS_TIME = new RegExp(TIME, 'iu');
const FROM = /^(?:from|von|de|da|dari|от|от кого|发件人|差出人|من) ?[:：] ?([^<[]*)/iu;
const WROTE =
  /\d(?: ?[ap]m)?,? ([^\d<]+?) ?(?:<[^>]*> ?)?(?:wrote|a écrit|escribió|escreveu) ?:$/iu;
const MAIL_HEADER = /^(?:to|cc|sent|date|subject|an|gesendet|datum|betreff|objet|asunto) ?:/i;
const ZOOM = /^from (.+?)(?: to .+)?$/i;
/** Each word has a capital or is in a script that has none, but for a `van` or `de` in the middle. */
const NAME = /^[\p{Lu}\p{Lo}][^\s!?。]*(?: (?:\p{Ll}{1,3} |& )*[\p{Lu}\p{Lo}\d(][^\s!?。]*){0,5}$/u;
/** A piece of an address, or of what a mail filter adds to one. */
const LEFTOVER = /=|[#.]\w*\/|%[\dA-F]{2}|[A-Za-z\d]{25}|\p{L}\d+\p{L}+\d/u;
const EDGES = /^[\s>|*_~`"“[\](<,:;·•–—-]+|[\s|*_~`"”[\](<,:;：·•→=–—-]+$/gu;

const trimmed = (text: string): string => text.replace(EDGES, '');

const isNaming = ({ kind }: Line): boolean => kind === 'name' || kind === 'words';
const isFilled = ({ kind }: Line): boolean => kind !== 'blank';
const isSender = ({ kind }: Line): boolean => kind === 'sender';
const isPhrase = ({ kind, name }: Line): boolean => kind === 'words' && name.split(' ').length > 2;

/** A chat puts its stamp before or after the name, and the message after a colon or a dot. */
function stampedLine(text: string): Line {
  const parts = text.split(STAMP).map(trimmed);
  const [first] = (parts.find((part) => /[\p{L}\p{N}]/u.test(part)) ?? '').split(/[:：]| [•·—] /);
  if (!first) return { name: '', kind: 'stamp' };
  const name = trimmed(ZOOM.exec(first)?.[1] ?? first);
  return { name: /\p{L}/u.test(name) && !isTalk(name) ? name : '', kind: 'sender' };
}

/** Of `Ada: here is mine` and `Ada [my game](` it is the first part, but all of `7b - ada`. */
function nameIn(text: string): string {
  const whole = trimmed(trimmed(text).split(/\[| [•·] |<[^>]*@/)[0]);
  const [first, ...rest] = whole.split(/[:：]| [–—-] /).map(trimmed);
  if (rest.length && isOnly(first, 'name', 'whole', 'given', 'pupil')) return rest[0];
  const isPart = (part: string): boolean => !isTalk(part) && (NAME.test(part) || /\d/.test(first));
  return rest.every(isPart) ? whole : first;
}

/** `isOwn` if the link is on the line, which is then no piece of another. */
function kindOf(name: string, isOwn: boolean): Line['kind'] {
  const isWords = isOwn ? /[\p{L}\p{N}]/u.test(name) : /\p{L}/u.test(name) && !LEFTOVER.test(name);
  if (!isWords || isTalk(name)) return 'other';
  if (NAME.test(name) && (name.length <= LONGEST_NAME || /^\p{Lu}/u.test(name))) return 'name';
  const isShort = name.length <= LONGEST_NAME && name.split(' ').length <= MOST_WORDS;
  return isShort && !/[!?。]$|\p{L}{2}\.$/u.test(name) ? 'words' : 'other';
}

function lineOf(raw: string, isOwn = false): Line {
  const text = tidy(raw.slice(-LONGEST_LINE).replace(/\p{Cf}(?<!\u200c|\u200d)/gu, ''))
    .replace(/^[>#\s]+/, '')
    .replace(LIST_MARK, '');
  if (!text) return { name: '', kind: 'blank' };
  const mailed = (FROM.exec(text.replaceAll('*', '')) ?? WROTE.exec(text))?.[1];
  if (mailed?.trim()) return { name: trimmed(mailed), kind: 'sender' };
  if (MAIL_HEADER.test(text) && !/:\W*$/.test(text)) return { name: '', kind: 'other' };
  if (HAS_TIME.test(text)) return stampedLine(text);
  const name = nameIn(text.replace(STAMP, ''));
  const kind = kindOf(name, isOwn);
  const [signsOff, isLabel] = [/[,，]$/.test(text), /[:：]/.test(text)];
  return { name: kind === 'other' ? '' : name, kind, signsOff, isLabel };
}

/** A time by itself begins a message too, whose sender is on the line above. */
function withSenders(lines: Line[]): Line[] {
  return lines.map((line, at) =>
    line.kind === 'stamp' ? { name: lines[at - 1]?.name ?? '', kind: 'sender' } : line,
  );
}

/** The rest of the last link's line is that link's, unless this one stands on it too. */
function linesBefore(gap: string, isFirst: boolean): Line[] {
  const [first, ...rest] = gap.split('\n');
  const lines = isFirst ? [first, ...rest] : rest.length ? rest : [first.replace(/^\S*/, '')];
  return withSenders(
    lines.slice(-MOST_LINES).map((line, at, { length }) => lineOf(line, at === length - 1)),
  );
}

/** The nearest name in the paragraph above a link, unless that signs the message before. */
function nameAbove(lines: Line[], isFirst: boolean, gapsAreUsual: boolean): Line | undefined {
  const end = lines.findLastIndex(isFilled) + 1;
  const start = lines.slice(0, end).findLastIndex((line) => !isFilled(line)) + 1;
  // It hangs on the link before, with a gap below it.
  if (!isFirst && start === 0 && end < lines.length && !gapsAreUsual) return undefined;
  const paragraph = lines.slice(start, end);
  const at = paragraph.findLastIndex((line) => isNaming(line) || isSender(line));
  return paragraph[at]?.signsOff || paragraph[at - 1]?.signsOff ? undefined : paragraph[at];
}

/** How many lines below a link a name stands, if that is the next thing in the text. */
function dropToName(gap: string): number | undefined {
  const lines = gap.split('\n', 4).map((line) => lineOf(line));
  const at = lines.findIndex((line, n) => (n ? isFilled(line) : isNaming(line)));
  return at >= 0 && isNaming(lines[at]) ? at : undefined;
}

/** Whether each name may be that of the link before it. `top` is what stands above the first link. */
function namesMayFollow(top: Line[], second: string | undefined, after: string): boolean {
  if (second === undefined) return false;
  const [first, last] = [dropToName(second), dropToName(after)];
  if (last === undefined) return first === 1 && !top.some(isFilled);
  return first === last || !top.some(({ name }) => name);
}

/** The sender's, unless a later line of the message may begin somebody else's. */
function nameInMessage(above: Line[], near: Line | undefined): string {
  const at = above.findLastIndex(isSender);
  const { name } = above[at];
  const isRival = near && above.indexOf(near) > at + 1 && !isPhrase(near);
  return isRival && !name.includes(near.name) ? '' : name;
}

export function namedByLine(text: string): Named[] {
  const { links, after } = linksIn(splitLines(text, text.length).lines.join('\n'));
  const gaps = links.map(({ before }, n) => linesBefore(before, !n));
  const mayFollow = namesMayFollow(gaps[0], links[1]?.before, after);
  const gapsAreUsual = gaps[0]?.at(-2)?.kind === 'blank';
  const nameOf = (n: number): string => {
    const [own, above] = [gaps[n].at(-1) as Line, gaps[n].slice(0, -1)];
    if (isSender(own) || (isNaming(own) && own.isLabel)) return own.name;
    if (mayFollow && n && !links[n].before.includes('\n')) return '';
    if (own.kind === 'name') return own.name;
    const near = nameAbove(above, !n, gapsAreUsual);
    // A message with several links is somebody's list of other people's.
    if (above.some(isSender) && (gaps[n + 1]?.some(isSender) ?? true))
      return nameInMessage(above, near);
    const nearName = near && (!mayFollow || isSender(near)) ? near.name : '';
    return isPhrase(own) ? nearName || own.name : own.name || nearName;
  };
  return links.map(({ code }, n) => ({ code, name: nameOf(n) }));
}
