/** Gives each file a path of its own, where the program will look for it. */
import * as v from 'valibot';
import { decode } from '../../../import/encodings.js';
import { isPath, mediaTypeOf, nameOf } from '../files.js';
import { freePath } from '../free-path.js';
import type { Mentions } from './mentions.js';
import { baseNameOf, foldersAround, stemOf, type Item, type Report } from './source.js';

/** Of `cat.png` and `cat.jpg`, Pygame Zero takes the one that comes first here. */
const ENDINGS = ['png', 'gif', 'jpg', 'jpeg', 'bmp', 'webp', 'wav', 'ogg', 'oga', 'mp3', 'ttf'];
const trinketShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ shortCode: v.string(), name: v.nullish(v.string(), '') }),
);

/** No two files share a path, and none has a folder's. */
export function withOwnPaths(items: readonly Item[], report: Report): Item[] {
  const folders = new Set(items.flatMap(({ path }) => foldersAround(path)));
  const wanted = new Set(items.map(({ path }) => path));
  const given = new Set<string>();
  return items.map((item) => {
    const clashes = given.has(item.path) || folders.has(`${item.path}/`);
    given.add(item.path);
    if (!clashes) return item;
    const path = freePath(item.path, (each) => wanted.has(each) || folders.has(`${each}/`));
    wanted.add(path);
    return report.move(item, path);
  });
}

/** Loose files have lost their folders, which the program may still name. */
export function placeLoose(items: readonly Item[], uses: Mentions, report: Report): Item[] {
  const placeOf = (name: string): string => {
    const spelt = uses.paths.find((path) => path.endsWith(`/${name}`) && !/[:{%]/.test(path));
    if (spelt && isPath(spelt)) return spelt;
    const type = mediaTypeOf(name);
    if (!type || !uses.isPygameZero || uses.loadsItself(name)) return name;
    return `${type === 'sounds' && uses.playsAsMusic(name) ? 'music' : type}/${name}`;
  };
  return items.map((item) => report.move(item, placeOf(item.path)));
}

/** The trinket's name, if Trinket's export made this folder. */
export async function trinketName(items: readonly Item[]): Promise<string | undefined> {
  const about = items.find(({ path, file }) => path === 'metadata.json' && file.size < 1e6);
  const bytes = await about?.file.read();
  const trinket = v.safeParse(trinketShape, bytes && decode(bytes, 'utf-8'));
  return trinket.success ? trinket.output.name : undefined;
}

/** Trinket's export puts pictures in `assets`, though its programs find them beside themselves. */
export function placeTrinketAssets(items: readonly Item[], uses: Mentions, report: Report): Item[] {
  if (uses.paths.some((path) => path.startsWith('assets/'))) return [...items];
  return items.map((item) => report.move(item, item.path.replace(/^assets\//, '')));
}

/** Pygame Zero knows `Cat.png`, `cat.png` and `cat.jpg` by one name, so all but one get another. */
export function withOwnNames(
  items: readonly Item[],
  { home, uses, report }: { home: string; uses: Mentions; report: Report },
): Item[] {
  const nameAt = (path: string): string | undefined => {
    const name = path.startsWith(home) ? nameOf(path.slice(home.length)) : undefined;
    return name && `${mediaTypeOf(path)}/${name}`;
  };
  const rank = ({ path }: Item): number => {
    const ending = ENDINGS.indexOf(path.slice(path.lastIndexOf('.') + 1).toLowerCase());
    const asWritten = uses.paths.includes(stemOf(path));
    const lowerCase = baseNameOf(path) === baseNameOf(path).toLowerCase();
    return ending - 200 * Number(asWritten) - 100 * Number(lowerCase);
  };
  const owners = new Map<string | undefined, Item>();
  for (const item of items) {
    const owner = owners.get(nameAt(item.path));
    if (nameAt(item.path) && (!owner || rank(item) < rank(owner))) {
      owners.set(nameAt(item.path), item);
    }
  }
  return items.map((item) => {
    const owner = owners.get(nameAt(item.path)) ?? item;
    // A program that spells out the whole name must still find it.
    const spelt = uses.paths.some((path) => baseNameOf(path) === baseNameOf(item.path));
    if (owner === item || spelt) return item;
    const path = freePath(item.path, (each) => owners.has(nameAt(each)));
    owners.set(nameAt(path), item);
    return report.move(item, path);
  });
}
