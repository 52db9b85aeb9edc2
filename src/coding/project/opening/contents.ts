/** Turns the files that are taken into what a project holds. */
import { checkMedia } from '../../media/assets.js';
import { contentOf, isProgram, mediaTypeOf, nameOf, type Files } from '../files.js';
import { hasTextEnding } from '../program-text.js';
import type { Mentions } from './mentions.js';
import type { Reader } from './reader.js';
import { refuse, type Item, type Report } from './source.js';

export interface Context {
  /** The program's folder. */
  home: string;
  uses: Mentions;
  reader: Reader;
  report: Report;
}

/** Text becomes UTF-8. In doubt, bytes stay as they are. */
async function contentFor(item: Item, bytes: Uint8Array, context: Context): Promise<string> {
  const { path } = item;
  const isText = (): boolean => {
    const reads = context.uses.reads(path);
    // These formats state their own encoding.
    if (reads === 'exactly' || /\.(xml|tmx|tsx|svg|html?)$/i.test(path)) return false;
    return hasTextEnding(path) || (reads === 'as text' && context.uses.spells(path));
  };
  const converts = isProgram(path) || (!mediaTypeOf(path) && isText());
  const text = converts ? await context.reader.text(item, bytes) : undefined;
  return contentOf(path, text === undefined ? bytes : new TextEncoder().encode(text));
}

/** Without the pictures, sounds and fonts of Pygame Zero's folders that cannot be used. */
async function withoutUnusable(files: Files, { home, uses, report }: Context): Promise<Files> {
  const kept = new Map(Object.entries(files));
  const media = (): string[] =>
    [...kept.keys()].filter((path) => path.startsWith(home) && nameOf(path.slice(home.length)));
  const loads = (paths: string[]): Promise<boolean> =>
    checkMedia(files, paths).then(
      () => true,
      () => false,
    );

  if (await loads(media())) return files;
  for (const path of media()) {
    if (await loads([path])) continue;
    kept.delete(path);
    report.leftOut.set(path, 'unusable');
  }
  if (await loads(media())) return Object.fromEntries(kept);
  // Each is sound, but together they unpack to too much.
  for (const path of media().filter((each) => !uses.mayUse(each))) {
    kept.delete(path);
    report.leftOut.set(path, 'unmentioned');
  }
  await checkMedia(files, media());
  return Object.fromEntries(kept);
}

export async function contentsOf(items: readonly Item[], context: Context): Promise<Files> {
  const files: Record<string, string> = {};
  const contents = await Promise.all(items.map(({ file }) => file.read()));
  for (const [index, item] of items.entries()) {
    const [{ path }, bytes] = [item, contents[index]];
    if (bytes) files[path] = await contentFor(item, bytes, context);
    else if (context.uses.spells(path) || context.uses.imports(path)) throw refuse('badZip');
    else context.report.leftOut.set(path, 'unusable');
  }
  return withoutUnusable(files, context);
}
