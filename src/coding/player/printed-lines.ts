/** A console's ended lines. Only new ones are added, so a screen reader speaks each once. */
import type { Span } from '../run/terminal.js';

export function nodesOf(spans: readonly Span[]): Node[] {
  return spans.map(({ text, style }) => {
    if (!style) return new Text(text);
    const span = Object.assign(document.createElement('span'), { textContent: text });
    span.style.cssText = style;
    return span;
  });
}

/** Thousands of lines a second may pass through it, which is too many for a template. */
export class PrintedLines {
  readonly element = document.createElement('pre');
  /** A line's spans stay the same array for as long as the line is unchanged. */
  #shown = new Map<readonly Span[], HTMLElement>();

  show(lines: readonly (readonly Span[])[]): void {
    const wanted = new Map(lines.map((spans) => [spans, this.#shown.get(spans) ?? lineOf(spans)]));
    if (!lines.some((spans) => this.#shown.has(spans))) this.element.replaceChildren();
    for (const [spans, line] of this.#shown) if (!wanted.has(spans)) line.remove();
    let next = this.element.firstChild;
    for (const line of wanted.values()) {
      if (line === next) next = line.nextSibling;
      else this.element.insertBefore(line, next);
    }
    this.#shown = wanted;
  }
}

function lineOf(spans: readonly Span[]): HTMLElement {
  const line = Object.assign(document.createElement('span'), { className: 'line' });
  line.append(...(spans.length ? nodesOf(spans) : [document.createElement('br')]));
  return line;
}
