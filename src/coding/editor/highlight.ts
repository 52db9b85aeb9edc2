/** Python in the editor's colours, for code that is only read. */
import { highlightCode, tagHighlighter } from '@lezer/highlight';
import { parser } from '@lezer/python';
import { html } from 'lit';
import { TOKEN_STYLES } from './token-styles.js';

const highlighter = tagHighlighter(
  TOKEN_STYLES.map(({ tag }, place) => ({ tag, class: String(place) })),
);

function styleOf(classes: string): string {
  const { color, fontWeight = 'inherit', fontStyle = 'inherit' } = TOKEN_STYLES[parseInt(classes)];
  return `color:${color};font-weight:${fontWeight};font-style:${fontStyle};unicode-bidi:isolate`;
}

/** Each line's content, for a template. */
export function highlightedLines(code: string): unknown[][] {
  const lines: unknown[][] = [[]];
  const put = (text: string, classes: string): void =>
    void lines.at(-1)?.push(classes ? html`<span .style=${styleOf(classes)}>${text}</span>` : text);
  highlightCode(code, parser.parse(code), highlighter, put, () => lines.push([]));
  return lines;
}

/** For inside a `<pre>`. */
export const highlighted = (code: string): unknown[] =>
  highlightedLines(code).map((line, n) => (n ? ['\n', line] : line));
