/** Which folders are projects, and what of the zip goes with one. Folders end in a slash. */
import { FILES_LIMIT_MB, folderOf, isProgram, MOST_FILES } from '../files.js';
import { Mentions } from './mentions.js';
import { isTooling, readPrograms } from './programs.js';
import type { Reader } from './reader.js';
import { baseNameOf, foldersAround, type Item, type Report } from './source.js';

/** Each project's folder, with its programs and those of its packages. */
export type Projects = Map<string, Item[]>;

const SUPPORT = /(^|\/)(tests?|docs?|libs?|utils?|common|shared|helpers?|modules)\/$/i;

/** The file or folder directly in `folder` that holds `path`, without a closing slash. */
const childOf = (folder: string, path: string): string =>
  folder + path.slice(folder.length).split('/')[0];

function programsByFolder(items: readonly Item[]): Map<string, Item[]> {
  const folders = new Map<string, Item[]>();
  for (const item of items.filter(({ path }) => isProgram(path))) {
    const programs = folders.get(folderOf(item.path)) ?? [];
    programs.push(item);
    folders.set(folderOf(item.path), programs);
  }
  return folders;
}

/** Only the programs of a folder that has more of them further down are read for this. */
export async function findProjects(items: readonly Item[], reader: Reader): Promise<Projects> {
  const byFolder = programsByFolder(items);
  const inOrder = new Intl.Collator('en', { numeric: true }).compare;
  const projects: Projects = new Map();
  const mentions = new Map<string, Mentions>();
  const room = { bytes: FILES_LIMIT_MB * 1e6, files: MOST_FILES };
  const fits = ({ file }: Item): boolean => --room.files >= 0 && (room.bytes -= file.size) >= 0;

  async function isPartOf(owner: string, folder: string): Promise<boolean> {
    const own = byFolder.get(owner) ?? [];
    const uses = mentions.get(owner) ?? new Mentions(await readPrograms(own.filter(fits), reader));
    mentions.set(owner, uses);
    const child = childOf(owner, folder);
    const isPackage = byFolder.get(`${child}/`)?.some(({ path }) => path.endsWith('/__init__.py'));
    const isImported = uses.imports(child) || (uses.extendsPath && uses.spells(child));
    return isPackage || isImported || SUPPORT.test(`${child}/`);
  }

  const folders = [...byFolder.keys()].sort((a, b) => a.length - b.length);
  for (const folder of folders) {
    const programs = byFolder.get(folder) ?? [];
    const owner = foldersAround(folder).findLast((each) => projects.has(each));
    if (owner !== undefined && (await isPartOf(owner, folder))) {
      for (const program of programs) projects.get(owner)?.push(program);
    } else if (!SUPPORT.test(folder) && !programs.every(({ path }) => isTooling(path))) {
      projects.set(folder, [...programs]);
    }
  }
  // With nothing better, even a folder of tests is a project.
  return new Map([...(projects.size ? projects : byFolder)].sort(([a], [b]) => inOrder(a, b)));
}

/** The one to offer first, and whether there is no need to ask. */
export function likeliestFolder(projects: Projects): { folder: string; clear: boolean } {
  const folders = [...projects.keys()];
  const top = folders.find((folder) => folders.every((other) => other.startsWith(folder)));
  if (top === undefined) return { folder: folders[0], clear: false };
  // A few folders under a main.py are its drafts and extras, and they come with it.
  const hasMain = projects.get(top)?.some(({ path }) => path === `${top}main.py`);
  return { folder: top, clear: folders.length === 1 || (!!hasMain && folders.length <= 4) };
}

/**
 * The files of `folder`, and those around it that its programs reach. `root` is the lowest folder
 * that holds them all. If it is the zip's `only` project, a folder that they climb to comes whole.
 */
export function filesFor(
  folder: string,
  items: readonly Item[],
  { uses, only, report }: { uses: Mentions; only: boolean; report: Report },
): { root: string; taken: Item[] } {
  const around = foldersAround(folder);
  const reach = around[Math.max(0, around.length - 1 - uses.levelsUp)];
  const inside = items.filter(({ path }) => path.startsWith(folder));
  const own = new Set(inside.map(({ path }) => baseNameOf(childOf(folder, path))));
  const starts = new Set(
    uses.paths.filter((path) => /[/.]/.test(path)).map((path) => path.split('/')[0]),
  );
  // Without "..", a program may still be meant to be started from a folder further up.
  const startsAPath = (child: string): boolean =>
    starts.has(baseNameOf(child)) && !own.has(baseNameOf(child));
  const taken = [...inside];
  let root = reach;
  for (const item of items.filter(({ path }) => !path.startsWith(folder))) {
    const parent = around.findLast((each) => item.path.startsWith(each)) ?? '';
    const child = childOf(parent, item.path);
    const climbedTo = parent.length >= reach.length;
    const named = climbedTo ? uses.spells(child) || uses.imports(child) : startsAPath(child);
    if (named || (climbedTo && only)) {
      taken.push(item);
      if (parent.length < root.length) root = parent;
    } else report.leftOut.set(child === item.path ? child : `${child}/`, 'elsewhere');
  }
  return { root, taken };
}
