/**
 * The Markdown of prompts. It leaves out every sign that plain text about programs and sums has
 * too: `>>>`, `__init__`, `2*3*4`, `"*"`, `\n`, `&lt;`, indentation and HTML all stay as they are typed.
 */
import MarkdownIt, { type StateInline, type Token } from 'markdown-it';

const OPERAND_END = /[A-Za-z\d)\]]$/;
const STARS_BEFORE_OPERAND = /^\*+(?=[A-Za-z\d(])/;
const STARS_IN_QUOTES = /^\*[* ]*(?=["'])/;

function literalSigns(state: StateInline, silent: boolean): boolean {
  const rest = state.src.slice(state.pos, state.posMax);
  const afterOperand = OPERAND_END.test(state.src.charAt(state.pos - 1));
  const afterQuote = /["']/.test(state.src.charAt(state.pos - 1));
  const stars = afterOperand ? STARS_BEFORE_OPERAND : afterQuote && STARS_IN_QUOTES;
  const [signs] = /^_+/.exec(rest) ?? (stars ? stars.exec(rest) : null) ?? [];
  if (!signs) return false;
  if (!silent) state.pending += signs;
  state.pos += signs.length;
  return true;
}

function reader(rules: string[]): InstanceType<typeof MarkdownIt> {
  const markdown = new MarkdownIt('zero', { linkify: true }).enable([...rules, 'linkify']);
  markdown.inline.ruler.before('emphasis', 'literal_signs', literalSigns);
  markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
  markdown.validateLink = (address) => /^https?:\/\//i.test(address);
  markdown.normalizeLinkText = (address) => address;

  markdown.core.ruler.after('block', 'keep_indent', ({ tokens, src }) => {
    const lines = src.split('\n');
    tokens.forEach(({ type, level, map }, place) => {
      if (type !== 'paragraph_open' || level || !map) return;
      const words = tokens[place + 1];
      words.content = lines[map[0]].replace(/\S.*/, '') + words.content;
    });
  });

  markdown.core.ruler.push('attributes', ({ tokens }) => {
    for (const token of withChildren(tokens)) {
      if (token.type === 'link_open') {
        token.attrSet('target', '_blank');
        token.attrSet('rel', 'noopener noreferrer');
      }
      if (token.type === 'list_item_open' && token.info) token.attrSet('value', token.info);
    }
  });
  return markdown;
}

const markdown = reader(['heading', 'list', 'fence', 'backticks', 'emphasis', 'link']);
/** For what was written before prompts were Markdown. */
const linksOnly = reader([]);

const { escapeHtml } = markdown.utils;
Object.assign(markdown.renderer.rules, {
  text: (tokens: Token[], n: number) => escapeHtml(tokens[n].content).replaceAll('\n', '<br>'),
  code_inline: (tokens: Token[], n: number) =>
    `<code dir="ltr">${escapeHtml(tokens[n].content)}</code>`,
  fence: (tokens: Token[], n: number) =>
    `<pre dir="ltr"><code>${escapeHtml(tokens[n].content.trimEnd())}</code></pre>\n`,
});

/** In reading order, with a line's parts in place of the line. */
function withChildren(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => token.children ?? token);
}

export const tokensOf = (text: string, plain = false): Token[] =>
  withChildren((plain ? linksOnly : markdown).parse(text, {}));

/** For another site's page. Whatever was typed is escaped, and links lead only to web addresses. */
export const markdownHtml = (text: string): string => markdown.render(text).trim();

/** Whether the text looks other than as it was typed. */
export function isFormatted(text: string): boolean {
  return (
    tokensOf(text).some(({ markup }) => markup && markup !== 'linkify') || /]\(http/.test(text)
  );
}

/** The words alone, in one line. */
export function plainText(text = '', plain = false): string {
  return tokensOf(text, plain)
    .map(({ block, content }) => (block ? ` ${content} ` : content))
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}
