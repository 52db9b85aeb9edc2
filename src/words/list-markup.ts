/** Takes what Anki, Markdown and word processors put around a word off it. */

const ENTITIES: Record<string, string> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  szlig: 'ß',
  rsquo: '’',
  ndash: '–',
};
/** `&auml;` is an `a` with one of these. */
const ACCENTS: Record<string, string> = {
  uml: '\u0308',
  acute: '\u0301',
  grave: '\u0300',
  circ: '\u0302',
  tilde: '\u0303',
  cedil: '\u0327',
  ring: '\u030a',
};
const BREAK = /<\/?(br|div|p|li)\b[^<>]*>/gi;
const STYLED = 'b|i|u|s|a|p|em|strong|span|div|font|sub|sup|ul|ol|li|ruby|small';
const STYLE_TAG = new RegExp(`</?(${STYLED})( [^<>]*)?>`, 'gi');
const CLOSING_TAG = new RegExp(`</(${STYLED})>|[^<>]<br ?/?>`, 'i');
export const PICTURE_TAG = /<img [^<>]*\.(jpe?g|png|gif|webp|svg)\b[^<>]*>/gi;

function decoded(entity: string, name: string): string {
  if (name[0] === '#') return String.fromCodePoint(Number(`0${name.slice(1)}`));
  if (Object.hasOwn(ENTITIES, name)) return ENTITIES[name];
  return Object.hasOwn(ACCENTS, name.slice(1)) ? name[0] + ACCENTS[name.slice(1)] : entity;
}

/** Unless the file declares HTML, a lone `<b>` or an unknown tag is what the card is about. */
function withoutHtml(cell: string, declared: boolean): string {
  let text = cell.replace(PICTURE_TAG, '');
  if (declared) text = text.replace(BREAK, ' ').replace(/<[^<>]*>/g, '');
  else if (CLOSING_TAG.test(text)) text = text.replace(BREAK, ' ').replace(STYLE_TAG, '');
  return text.replace(/&(#x[\da-fA-F]{1,5}|#\d{1,6}|[a-zA-Z]{2,6});/g, decoded);
}

/** Taken off before a line is split, since the separator may be inside: `**Hund:** dog`. */
export function withoutBold(text: string): string {
  return text.replace(/\*\*(?=\S)([^*\n]{1,200})\*\*/g, '$1');
}

/** The stars of `Lehrer*innen` and a gap such as `___` stay. */
function withoutMarkdown(cell: string): string {
  return cell
    .replace(/(?<![\p{L}\d*_`])(\*|__?|`)([^\s*_`][^*_`]{0,200})(?<! )\1(?![\p{L}\d*_`])/gu, '$2')
    .replace(/\[([^[\]]{1,200})\]\(https?:[^()\s]{1,500}\)/g, '$1');
}

/** `html` is what an Anki file's `#html:` line says, if it has one. */
export function withoutMarkup(cell: string, html?: string): string {
  const text = cell
    .replace(/\[sound:[^[\]]*\]/g, '')
    .replace(/\{\{c\d+::([^:{}]*)(::[^{}]*)?\}\}/g, '$1');
  if (html === 'false') return text;
  return html === 'true' ? withoutHtml(text, true) : withoutMarkdown(withoutHtml(text, false));
}
