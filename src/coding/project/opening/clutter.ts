/** What computers and editors leave in a folder, and no program uses. */
import { decode } from '../../../import/encodings.js';
import recess from '../desktop-recess.py?raw';
import { folderOf, isProgram } from '../files.js';
import { baseNameOf, foldersAround, type Item, type Report } from './source.js';

const FOLDERS = new Set(
  `__macosx .trashes .spotlight-v100 .fseventsd $recycle.bin .git .github .svn .hg .idea .vscode .vs
  .settings .spyproject .ipynb_checkpoints .upm .cache __pycache__ .mypy_cache .pytest_cache
  .ruff_cache .tox venv .venv .pythonlibs site-packages dist-packages node_modules`.split(/\s+/),
);
const FILES = /^(\._.*|\.ds_store|thumbs\.db|desktop\.ini|icon\r|\.git\w*|.*\.pyc)$/i;
/** The folder in front of one of these is a virtual environment, whatever it is called. */
const ENVIRONMENT = /^(.+?\/)(pyvenv\.cfg$|conda-meta\/|(bin|Scripts)\/activate$)/;
/** pip puts one of these beside each library that it installs. */
const RECORD = /^(.*\/)?([^/-]+)[^/]*\.(dist|egg)-info\//;

function installedFolders(items: readonly Item[]): Set<string> {
  const paths = items.map(({ path }) => path);
  const withPrograms = new Set(paths.filter(isProgram).map(folderOf));
  const folders = paths.flatMap((path) => {
    const environment = ENVIRONMENT.exec(path)?.[1];
    // `python -m venv .` makes the project's own folder the environment.
    if (environment && !withPrograms.has(environment)) return [environment];
    if (environment) return [`${environment}bin/`, `${environment}Scripts/`];
    const [record, parent = '', library, kind] = RECORD.exec(path) ?? [];
    if (!record) return [];
    // An egg's record lies beside the author's own package too.
    return kind === 'dist' ? [record, `${parent}${library}/`] : [record];
  });
  return new Set(folders);
}

async function isOurRecess({ path, file }: Item): Promise<boolean> {
  if (baseNameOf(path) !== 'recess.py' || file.size > 2 * recess.length) return false;
  const bytes = await file.read();
  return !!bytes && decode(bytes, 'utf-8').replaceAll('\r', '') === recess;
}

export async function withoutClutter(items: readonly Item[], report: Report): Promise<Item[]> {
  const installed = installedFolders(items);
  const isClutter = (folder: string): boolean =>
    installed.has(folder) || FOLDERS.has(baseNameOf(folder.slice(0, -1)).toLowerCase());
  const kept: Item[] = [];
  for (const item of items) {
    const folder = foldersAround(item.path).find(isClutter);
    const goes = folder || FILES.test(baseNameOf(item.path)) || (await isOurRecess(item));
    if (goes) report.leftOut.set(folder ?? item.path, 'clutter');
    else kept.push(item);
  }
  return kept;
}
