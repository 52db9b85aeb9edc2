/** Whose each link is, in a typed list, a chat or a pile of e-mails. In doubt a link has no name. */
import { splitLines } from '../../../import/fence.js';
import { LIST_MARK } from '../../../import/list-marks.js';
import { tidy } from '../../../import/table.js';
import { linksIn } from './link-spans.js';

export interface Named {
  code: string;
  /** Empty if the text does not say. */
  name: string;
}

interface Line {
  name: string;
  /** `sender` has a time stamp or is a mail's header. `words` may be a name that is typed carelessly. */
  kind: 'sender' | 'name' | 'words' | 'other' | 'blank';
  /** It ends as "Best wishes," does. */
  signsOff?: boolean;
}

const LONGEST_LINE = 300;
const MOST_LINES = 200;
const TIME = String.raw`(?:[上下]午 ?|午[前後] ?)?\p{Nd}{1,2}:\p{Nd}\p{Nd}(?::\p{Nd}\p{Nd})?(?: ?(?:[ap]\.? ?m\b\.?|uhr\b|[صم](?!\p{L})))?`;
const DAY = String.raw`\p{Nd}{1,4}[-./]\p{Nd}{1,2}[-./]\p{Nd}{1,4}|\b(?:today|yesterday|heute|gestern|hoy|ayer|hoje|ontem|hier)\b(?: (?:at|um|a las|às|à))?(?= \d)`;
const DAY_IN_WORDS = String.raw`, (?:mon|tue|wed|thu|fri|sat|sun)[a-z]*(?= \d)|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d{1,2}[a-z]{0,2}(?=, \d| at \d)`;
const STAMP = new RegExp(String.raw`\[[^\]]*${TIME}[^\]]*\]|${DAY}|${DAY_IN_WORDS}|${TIME}`, 'giu');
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

/** A chat puts its stamp before or after the name, and the message after a colon or a dot. */
function senderIn(text: string): string {
  const parts = text.split(STAMP).map(trimmed);
  const [name] = (parts.find((part) => /\p{L}/u.test(part)) ?? '').split(/[:：]| [•·—] /);
  return trimmed(ZOOM.exec(name)?.[1] ?? name);
}

/** Of `Ada: here is mine` and `Ada [my game](` it is the first part, but all of `7B - Ada`. */
function nameIn(text: string): string {
  const whole = trimmed(trimmed(text).split(/\[| [•·] |<[^>]*@/)[0]);
  const [first, ...rest] = whole.split(/[:：]| [–—-] /).map(trimmed);
  return rest.every((part) => NAME.test(part)) ? whole : first;
}

/** `isOwn` if the link is on it, and then it is no piece of another. */
function lineOf(raw: string, isOwn = false): Line {
  const text = tidy(raw.slice(-LONGEST_LINE).replace(/\p{Cf}(?<!\u200c|\u200d)/gu, ''))
    .replace(/^[>#\s]+/, '')
    .replace(LIST_MARK, '');
  if (!text) return { name: '', kind: 'blank' };
  const mailed = (FROM.exec(text.replaceAll('*', '')) ?? WROTE.exec(text))?.[1];
  if (mailed?.trim()) return { name: trimmed(mailed), kind: 'sender' };
  if (MAIL_HEADER.test(text) && !/:\W*$/.test(text)) return { name: '', kind: 'other' };
  if (text.search(STAMP) >= 0) {
    const name = senderIn(text);
    return { name, kind: name ? 'sender' : 'other' };
  }
  const name = nameIn(text);
  const signsOff = /[,，]$/.test(text);
  const isWords = isOwn ? /[\p{L}\p{N}]/u.test(name) : /\p{L}/u.test(name) && !LEFTOVER.test(name);
  if (!isWords) return { name: '', kind: 'other' };
  return { name, kind: NAME.test(name) ? 'name' : 'words', signsOff };
}

/** The rest of the last link's line is that link's, unless this one stands on it too. */
function linesBefore(gap: string, isFirst: boolean): Line[] {
  const [first, ...rest] = gap.split('\n');
  const lines = isFirst ? [first, ...rest] : rest.length ? rest : [first.replace(/^\S*/, '')];
  return lines.slice(-MOST_LINES).map((line, at, { length }) => lineOf(line, at === length - 1));
}

/** The nearest name in the paragraph above a link, unless that signs the message before. */
function nameAbove(lines: Line[], isFirst: boolean, gapsAreUsual: boolean): string {
  const end = lines.findLastIndex(({ kind }) => kind !== 'blank') + 1;
  const start = lines.slice(0, end).findLastIndex(({ kind }) => kind === 'blank') + 1;
  // It hangs on the link before, with a gap below it.
  if (!isFirst && start === 0 && end < lines.length && !gapsAreUsual) return '';
  const paragraph = lines.slice(start, end);
  const at = paragraph.findLastIndex(({ kind }) => kind === 'name' || kind === 'sender');
  if (at >= 0)
    return paragraph[at].signsOff || paragraph[at - 1]?.signsOff ? '' : paragraph[at].name;
  const { name = '', signsOff = false } = paragraph.at(-1) ?? {};
  return name.split(' ').length < 3 && !/[.!?]$/.test(name) && !signsOff ? name : '';
}

const senderOf = (lines: Line[]): string | undefined =>
  lines.findLast(({ kind }) => kind === 'sender')?.name;

export function namedByLine(text: string): Named[] {
  const { links, after } = linksIn(splitLines(text, text.length).lines.join('\n'));
  const gaps = links.map(({ before }, n) => linesBefore(before, !n));
  const isName = ({ kind }: Line): boolean => kind === 'name';
  // With none before the first link and one after the last, each name may be that of the link before.
  const mayFollow =
    !gaps[0]?.some(({ name }) => name) && after.split('\n', 2).some((line) => isName(lineOf(line)));
  const gapsAreUsual = gaps[0]?.at(-2)?.kind === 'blank';
  return links.map(({ code, before }, n) => {
    const [own, above] = [gaps[n].at(-1) as Line, gaps[n].slice(0, -1)];
    if (own.kind === 'sender') return { code, name: own.name };
    if (mayFollow && !before.includes('\n')) return { code, name: '' };
    if (isName(own)) return { code, name: own.name };
    // A message with several links is somebody's list of other people's.
    const sender = !gaps[n + 1] || senderOf(gaps[n + 1]) ? senderOf(above) : undefined;
    const near = mayFollow ? '' : nameAbove(above, !n, gapsAreUsual);
    const isPhrase = own.name.split(' ').length > 2;
    return { code, name: sender ?? ((isPhrase ? near : own.name) || near || own.name) };
  });
}
