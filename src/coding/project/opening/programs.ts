/** The programs among the files, and which of them to run. */
import { LIMITS } from '../../runtime/limits.js';
import { folderOf } from '../files.js';
import { factsOf, type Facts } from '../python-facts.js';
import type { Reader } from './reader.js';
import { baseNameOf, stemOf, type Item } from './source.js';

export interface Program extends Facts {
  path: string;
  /** What `import` calls it. */
  module: string;
  text: string;
}

const TOOLING =
  /(^|\/)(tests?|docs?)\/|(^|\/)(tests?_[^/]*|[^/]*_tests?|setup|conftest|noxfile|__init__)\.pyw?$/i;
const USUAL_NAME = /^(game|app|run|play|start|index|spiel|juego|jeu|jogo|gioco)$/;
const FINISHED = /final|finished|complete|solution|fertig/;
const UNFINISHED = /(^|[^a-z])(old|backup|copy|starter|template|test)([^a-z]|$)/;
/** With a smaller lead over the next, the user is asked. */
const CLEAR_LEAD = 3;

export const isTooling = (path: string): boolean => TOOLING.test(path);

/** Leaves out those that cannot be read. */
export async function readPrograms(items: readonly Item[], reader: Reader): Promise<Program[]> {
  const programs: Program[] = [];
  const contents = await Promise.all(items.map(({ file }) => file.read()));
  for (const [index, item] of items.entries()) {
    const bytes = contents[index];
    const text = bytes && (await reader.text(item, bytes));
    if (text === undefined) continue;
    programs.push({
      path: item.path,
      module: stemOf(item.path),
      text,
      ...factsOf(text.slice(0, 2 * LIMITS.program)),
    });
  }
  return programs;
}

const depthOf = (path: string): number => path.split('/').length;
const hasHooks = ({ code }: Program): boolean => /^def (draw|update)\(|^pgzrun\.go/m.test(code);

/** A module that only defines things would show nothing. */
function acts(program: Program): boolean {
  const statement = /^(?:(?:for|while|if|try|with)\b|(?!def |class |from )[^\s@)\]}].*\()/m;
  return hasHooks(program) || statement.test(program.code);
}

/** How much it looks like the one to run. */
function likeness(program: Program, peers: readonly Program[]): number {
  const { path, module, code, imports, text } = program;
  const stem = module.toLowerCase();
  const others = peers.filter((other) => other !== program);
  const isMain = /^(__)?main(__)?$/.test(stem);
  // A project's modules often import its main.py back. Only a launcher further up outranks it.
  const importers = others.filter(
    (other) => other.imports.has(module) && (!isMain || depthOf(other.path) < depthOf(path)),
  );
  const folder = baseNameOf(folderOf(path).slice(0, -1)).toLowerCase();
  const signs: [holds: boolean, weight: number][] = [
    [isTooling(path) || text.length > LIMITS.program, -100],
    [!acts(program), -40],
    [importers.length > 0, -25],
    [isMain, 16],
    [USUAL_NAME.test(stem) || stem === folder, 7],
    [FINISHED.test(stem), 7],
    [UNFINISHED.test(stem), -7],
    [others.some((other) => imports.has(other.module)), 3],
    [/^if __name__ *==/m.test(code), 3],
    [hasHooks(program), 3],
  ];
  return signs.reduce((sum, [holds, weight]) => (holds ? sum + weight : sum), -4 * depthOf(path));
}

/** `lesson1.py` and `lesson5_boss.py` are of one series, and so are `pong.py` and `pong2.py`. */
function seriesOf(path: string): string {
  const word = stemOf(path).replace(/[-_ ]*(v(?=\d))?\d.*/i, '');
  return word ? folderOf(path) + word.toLowerCase() : path;
}

/** The paths, likeliest first, and whether the first is clearly the one. */
export function rankPrograms(programs: readonly Program[]): { paths: string[]; clear: boolean } {
  const inOrder = new Intl.Collator('en', { numeric: true }).compare;
  const peers = programs.filter(({ path }) => !isTooling(path));
  const ranked = programs
    .map((program) => ({ path: program.path, score: likeness(program, peers) }))
    .sort((a, b) => b.score - a.score || inOrder(a.path, b.path));
  const close = ranked
    .filter(({ score }) => ranked[0].score - score < CLEAR_LEAD)
    .map(({ path }) => path);
  const clear = new Set(close.map(seriesOf)).size === 1;
  if (clear) close.sort((a, b) => inOrder(stemOf(b), stemOf(a)));
  return { paths: [...new Set([...close, ...ranked.map(({ path }) => path)])], clear };
}
