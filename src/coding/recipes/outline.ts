/** A program as statements on lines, to which more lines can be added. */
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';

export interface Statement {
  /** Its first line, counted from 0, and the one after its last. */
  first: number;
  end: number;
  text: string;
  indent: string;
  /** Of an `if`, only the first branch. */
  body: Statement[];
  /** What is in its other branches. */
  rest: Statement[];
}

/** Before this line, and moved in so far. */
export interface Spot {
  line: number;
  indent: string;
}

export const isImport = ({ text }: Statement): boolean => /^(import|from)\b/.test(text);
export const isDefinition = ({ text }: Statement): boolean => /^(def|class|@)\b/.test(text);
export const isDocstring = ({ text }: Statement): boolean => /^["']/.test(text);

/** It has no block beneath it. */
export const isOneLine = ({ first, body }: Statement): boolean =>
  (body[0]?.first ?? first) === first;

export const after = ({ end, indent }: Statement): Spot => ({ line: end, indent });

export const everyStatement = (statements: readonly Statement[]): Statement[] =>
  statements.flatMap((each) => [each, ...everyStatement([...each.body, ...each.rest])]);

/** Counted from 1. Past such a line, nobody can tell what belongs to which block. */
export function unreadableLine(program: string): number | undefined {
  const cursor = parser.parse(`${program}\n`).cursor();
  while (cursor.next()) {
    if (cursor.type.isError) return program.slice(0, cursor.from).trimEnd().split('\n').length;
  }
  return undefined;
}

/** Whether what is typed here would be part of a text or a comment. */
export function isInWords(program: string, offset: number): boolean {
  const { name, to } = parser.parse(program).resolveInner(offset, -1);
  return name === 'Comment' || (name.endsWith('String') && offset < to);
}

export class Outline {
  readonly #lines: { text: string; isNew: boolean }[];
  #statements?: Statement[];

  constructor(program: string) {
    const lines = program.trim() ? program.trimEnd().split('\n') : [];
    this.#lines = lines.map((text) => ({ text, isNew: false }));
  }

  get text(): string {
    return this.#lines.map(({ text }) => `${text}\n`).join('');
  }

  /** Counted from 1. */
  get newLines(): number[] {
    return this.#lines.flatMap(({ text, isNew }, n) => (isNew && text ? [n + 1] : []));
  }

  get statements(): Statement[] {
    const { text } = this;
    return (this.#statements ??= this.#inside(parser.parse(text).topNode, text));
  }

  get end(): Spot {
    return { line: this.#lines.length, indent: '' };
  }

  /** Above the statement and the comment that belongs to it. */
  before({ first, indent }: Statement): Spot {
    const above = this.#lines.slice(0, first);
    return { line: above.findLastIndex(({ text }) => !/^\s*#/.test(text)) + 1, indent };
  }

  /** With a `gap`, at least so many empty lines part it from its neighbours in the same block. */
  insert({ line, indent }: Spot, code: string, gap = 0): void {
    const texts = this.#lines.map(({ text }) => text);
    const emptyLines = (neighbours: string[], joins: RegExp): string[] => {
      const next = neighbours.findIndex((text) => text.trim());
      if (next < 0 || !gap || !neighbours[next].startsWith(indent)) return [];
      return Array(Math.max(0, (joins.test(neighbours[next]) ? 0 : gap) - next)).fill('');
    };
    const added = [
      ...emptyLines(texts.slice(0, line).reverse(), /:$|^\s*(global |pass$)/),
      ...code.split('\n').map((text) => text && indent + text),
      ...emptyLines(texts.slice(line), /^$/),
    ];
    this.#lines.splice(line, 0, ...added.map((text) => ({ text, isNew: true })));
    this.#statements = undefined;
  }

  /** Rewrites a statement's first line. */
  rewrite({ first }: Statement, change: (line: string) => string): void {
    this.#lines[first] = { text: change(this.#lines[first].text), isNew: true };
    this.#statements = undefined;
  }

  remove({ first, end }: Statement): void {
    this.#lines.splice(first, end - first);
    this.#statements = undefined;
  }

  #inside(block: SyntaxNode, program: string, from = { offset: 0, line: 0 }): Statement[] {
    const statements: Statement[] = [];
    let { offset, line } = from;
    for (const node of block.getChildren('Statement')) {
      line += program.slice(offset, node.from).split('\n').length - 1;
      offset = node.from;
      // A block's text runs on through the comments after it.
      const text = program.slice(node.from, node.to).replace(/(\n\s*(#.*)?)+$/, '');
      const [body = [], ...rest] = node
        .getChildren('Body')
        .map((each) => this.#inside(each, program, { offset, line }));
      statements.push({
        first: line,
        end: line + text.split('\n').length,
        text,
        indent: /^\s*/.exec(this.#lines[line]?.text ?? '')?.[0] ?? '',
        body,
        rest: rest.flat(),
      });
    }
    return statements;
  }
}
