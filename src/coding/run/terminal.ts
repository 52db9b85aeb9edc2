/** What a terminal shows for the text that it is given: with colours, overwriting and clearing. */
import Anser from 'anser';
import { clamp } from '../../core/grid.js';
import { LIMITS } from '../runtime/limits.js';

export interface Span {
  text: string;
  /** For its `style` property. */
  style: string;
}

interface Line {
  text: string;
  /** One character for each of `text`, whose code is the number of its style. */
  styles: string;
  spans?: Span[];
}

/* eslint-disable no-control-regex -- these are what a terminal is given */
const PIECES =
  /\x1b\[[\d;?]*[A-Za-z]|\x1b\][^\x07\n]*\x07|\x1b[c78]|[\0-\x08\n-\x1f]|[^\0-\x08\n-\x1f]+/g;
/** A code whose end comes with the next text. */
const UNFINISHED = /\x1b(\[[\d;?]{0,40})?$/;
/* eslint-enable no-control-regex */
const FURTHEST_MOVE = 300;
const MOST_STYLES = 20_000;

const DECORATIONS: Record<string, string | undefined> = {
  bold: 'font-weight:700',
  dim: 'opacity:.75',
  italic: 'font-style:italic',
  underline: 'text-decoration:underline',
  strikethrough: 'text-decoration:line-through',
  hidden: 'visibility:hidden',
};

/** On the console's own dark ground, a dark colour is lightened until it can be read. */
function styleOf({ fg, bg, decorations }: Anser.AnserJsonEntry): string {
  const ink = bg ? `rgb(${fg})` : `color-mix(in srgb, rgb(${fg}) 52%, white)`;
  const colours = [fg && `color:${ink}`, bg && `background:rgb(${bg})`];
  return [...colours, ...decorations.map((name) => DECORATIONS[name])].filter(Boolean).join(';');
}

const blank = (): Line => ({ text: '', styles: '' });

/** Keeps the last `LIMITS.console` characters. */
export class Terminal {
  readonly #colours = new Anser();
  #lines = [blank()];
  #styles = new Map([['', 0]]);
  #style = '\0';
  #row = 0;
  #column = 0;
  #unfinished = '';

  constructor(text = '') {
    this.write(text);
  }

  get isEmpty(): boolean {
    return this.#lines.length === 1 && !this.#lines[0].text;
  }

  /** Without colours. */
  get text(): string {
    return this.#lines.map(({ text }) => text).join('\n');
  }

  /** The last line that is not blank, as a question's words. */
  get prompt(): string {
    return this.#lines.findLast(({ text }) => text.trim())?.text.slice(-200) ?? '';
  }

  write(given: string): void {
    const text = this.#unfinished + given;
    this.#unfinished = UNFINISHED.exec(text)?.[0] ?? '';
    const whole = text.slice(0, text.length - this.#unfinished.length);
    for (const [piece] of whole.matchAll(PIECES)) {
      if (piece === '\n') this.#moveTo(this.#row + 1, 0);
      else if (piece === '\r') this.#column = 0;
      else if (piece === '\b') this.#moveTo(this.#row, this.#column - 1);
      else if (piece === '\x1bc' || piece === '\f') this.#clear();
      else if (piece.startsWith('\x1b[')) this.#command(piece);
      else if (piece[0] === '\t' || piece[0] >= ' ') this.#put(piece);
    }
    this.#trim();
  }

  /** At most so many of the last lines. The very last is not ended yet. */
  lines(most: number): Span[][] {
    const known = [...this.#styles.keys()];
    return this.#lines.slice(-most).map((line) => (line.spans ??= this.#spansOf(line, known)));
  }

  #spansOf({ text, styles }: Line, known: string[]): Span[] {
    const spans: Span[] = [];
    for (let [from, to] = [0, 1]; from < text.length; to++) {
      if (styles[to] === styles[from]) continue;
      spans.push({ text: text.slice(from, to), style: known[styles.charCodeAt(from)] });
      from = to;
    }
    return spans;
  }

  #put(text: string): void {
    const line = this.#lines[this.#row];
    const [from, to] = [this.#column, this.#column + text.length];
    const into = (old: string, part: string, filler: string): string =>
      from === old.length
        ? old + part
        : old.slice(0, from).padEnd(from, filler) + part + old.slice(to);
    line.text = into(line.text, text, ' ');
    line.styles = into(line.styles, this.#style.repeat(text.length), '\0');
    line.spans = undefined;
    this.#column = to;
  }

  #moveTo(row: number, column: number): void {
    [this.#row, this.#column] = [Math.max(0, row), Math.max(0, column)];
    while (this.#lines.length <= this.#row) this.#lines.push(blank());
  }

  #clear(): void {
    this.#lines = [blank()];
    this.#moveTo(0, 0);
  }

  #command(code: string): void {
    const [first, second = 0] = code.slice(2, -1).split(';').map(Number);
    const [by, across] = [first, second].map((n) => clamp(n || 1, 1, FURTHEST_MOVE));
    const [row, column] = [this.#row, this.#column];
    switch (code.at(-1)) {
      case 'm':
        return this.#restyle(code);
      case 'A':
        return this.#moveTo(row - by, column);
      case 'B':
        return this.#moveTo(row + by, column);
      case 'C':
        return this.#moveTo(row, column + by);
      case 'D':
        return this.#moveTo(row, column - by);
      case 'E':
        return this.#moveTo(row + by, 0);
      case 'F':
        return this.#moveTo(row - by, 0);
      case 'G':
        return this.#moveTo(row, by - 1);
      case 'H':
      case 'f':
        return this.#moveTo(by - 1, across - 1);
      case 'J':
        if (first) return this.#clear();
        this.#lines.length = row + 1;
        return this.#cutLine(column);
      case 'K':
        return this.#cutLine(first ? 0 : column);
    }
  }

  #cutLine(length: number): void {
    const { text, styles } = this.#lines[this.#row];
    this.#lines[this.#row] = { text: text.slice(0, length), styles: styles.slice(0, length) };
  }

  #restyle(code: string): void {
    const style = styleOf(this.#colours.ansiToJson(`${code} `).at(-1) as Anser.AnserJsonEntry);
    const styles = this.#styles;
    if (!styles.has(style) && styles.size < MOST_STYLES) styles.set(style, styles.size);
    this.#style = String.fromCharCode(styles.get(style) ?? 0);
  }

  #trim(): void {
    const lines = this.#lines;
    let [first, room] = [lines.length, LIMITS.console + 1];
    while (first > 0 && room > 0) room -= lines[--first].text.length + 1;
    if (!first && room >= 0) return;
    const { text, styles } = lines[first];
    lines[first] = { text: text.slice(Math.abs(room)), styles: styles.slice(Math.abs(room)) };
    this.#lines = lines.slice(first);
    this.#moveTo(this.#row - first, this.#row === first ? this.#column + room : this.#column);
  }
}
