/** What a project's programs say about its other files. */
import { folderOf } from '../files.js';
import { isPygameZero } from '../python-facts.js';
import type { Program } from './programs.js';
import { baseNameOf, stemOf } from './source.js';

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const OPENS = /open\(|read_|\.decode\(|\.load|connect\(/;
const READS_BYTES = /["'](rb|r\+b|rb\+|br)["']|read_bytes|\b(pickle|shelve|sqlite3|struct)\b/;
const NAMES_ENCODING =
  /(encoding *= *|\.decode\(|open\([^()\n]*, *["']r["'], *)["'](?!utf[-_]?8)\w/i;

export class Mentions {
  readonly isPygameZero: boolean;
  /** They add folders to those that `import` looks in. */
  readonly extendsPath: boolean;
  /** Every string, as a path with plain slashes. */
  readonly paths: readonly string[];
  /** How many folders above their own the programs reach. */
  readonly levelsUp: number;
  readonly #imports: Set<string>;
  readonly #parts: Set<string>;
  readonly #words: Set<string>;
  readonly #listsFolders: boolean;
  readonly #openingLines: string[];
  readonly #musicLines: string[];

  constructor(programs: readonly Program[]) {
    const code = programs.map((program) => program.code).join('\n');
    const strings = programs.flatMap((program) => program.strings);
    const attributes = code.match(/(?<=\b(?:sounds|images)\.)[\p{L}\p{N}_]+/gu) ?? [];
    this.isPygameZero = programs.some(isPygameZero);
    this.extendsPath = code.includes('sys.path');
    this.paths = strings.map((text) => text.normalize().replace(/\\+/g, '/').replace(/^\.\//, ''));
    this.#imports = new Set(programs.flatMap(({ imports }) => [...imports]));
    this.#parts = new Set(this.paths.flatMap((path) => path.toLowerCase().split('/')));
    this.#words = new Set(wordsOf([...this.paths, ...attributes].join(' ')));
    this.#listsFolders = /\b(r?glob|iglob|listdir|scandir|iterdir|walk)\(/.test(code);
    const lines = programs.flatMap(({ text }) => text.split('\n'));
    this.#openingLines = lines.filter((line) => OPENS.test(line));
    this.#musicLines = lines.filter((line) => /\bmusic\.(play|queue)/.test(line));
    const climbs = /\.parent\.parent|\.parents\[|dirname\((os\.path\.)?dirname|pardir/.test(code);
    this.levelsUp = this.paths.reduce(
      (most, path) => Math.max(most, path.split('/').filter((part) => part === '..').length),
      Number(climbs),
    );
  }

  imports(path: string): boolean {
    return this.#imports.has(stemOf(path));
  }

  /** Whether a string spells out the name of this file or folder. */
  spells(path: string): boolean {
    return this.#parts.has(baseNameOf(path).toLowerCase());
  }

  /** Whether it is loaded by its path, and not by Pygame Zero from one of its folders. */
  loadsItself(name: string): boolean {
    return this.#openingLines.some((line) => line.includes(name));
  }

  playsAsMusic(name: string): boolean {
    return this.#musicLines.some((line) => line.includes(stemOf(name)));
  }

  /** Generous, since a program may put `walk3.png` together from parts, or list a folder. */
  mayUse(path: string): boolean {
    const folder = folderOf(path).slice(0, -1);
    const words = wordsOf(stemOf(path));
    const ending = path.slice(path.lastIndexOf('.')).toLowerCase();
    const listed = folder ? this.spells(folder) : this.#parts.has(`*${ending}`);
    if (this.spells(path) || (listed && (this.#listsFolders || !words.length))) return true;
    return words.length ? words.every((word) => this.#words.has(word)) : this.spells(stemOf(path));
  }

  /**
   * `exactly` if they read it as bytes or in an encoding that they name, which converting it would
   * break. Where its name is not on the line that opens it, any such line may be meant.
   */
  reads(path: string): 'exactly' | 'as text' | undefined {
    const own = this.#openingLines.filter((line) => line.includes(baseNameOf(path)));
    if (!own.length && !this.mayUse(path)) return undefined;
    const unnamed = this.#openingLines.filter((line) => !/open\( *["']/.test(line));
    const isExact = (line: string): boolean => READS_BYTES.test(line) || NAMES_ENCODING.test(line);
    return (own.length ? own : unnamed).some(isExact) ? 'exactly' : 'as text';
  }
}
