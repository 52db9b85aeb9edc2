import type { ReactiveController, ReactiveElement } from 'lit';

/** Without the indentation that the page's markup gave every line, or its first line break. */
export function dedented(text: string): string {
  const lines = text.replace(/^[ \t]*\n/, '').split('\n');
  const margin = lines
    .filter((line) => line.trim())
    .reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map((line) => line.slice(margin)).join('\n');
}

/** Sets `program` from a child `<script type="text/python">`, which the parser may add late. */
export class ChildProgram implements ReactiveController {
  readonly #host: ReactiveElement & { program: string };
  readonly #observer = new MutationObserver(() => this.#read());
  #text?: string | null;

  constructor(host: ReactiveElement & { program: string }) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #read(): void {
    const text = this.#host.querySelector('script[type="text/python"]')?.textContent;
    if (text === this.#text || this.#host.hasAttribute('program')) return;
    this.#text = text;
    this.#host.program = dedented(text ?? '');
  }
}
