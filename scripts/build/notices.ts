/** The copyright and licence notices of whatever a build bundles, read from the packages. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameFile, ROOT } from '../catalogue.js';
import { sandboxedModules } from './sandboxed.js';

const read = (file: string): string => readFileSync(file, 'utf8').trim();

/** The folders of the packages that these modules come from. */
export function packagesOf(moduleIds: Iterable<string>): string[] {
  const all = [...moduleIds].flatMap((id) => sandboxedModules.get(id) ?? id);
  const folders = all.map(
    (id) => /^\0?(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(id.replaceAll('\\', '/'))?.[1],
  );
  return [...new Set(folders)].filter((folder) => folder !== undefined).sort();
}

function licenceOf(folder: string): { name: string; text: string } {
  const { name, license } = JSON.parse(read(join(folder, 'package.json')));
  const file = readdirSync(folder).find((each) => /^(licen[cs]e|copying)/i.test(each));
  const kept = join(ROOT, 'scripts/build/licences', `${name.replace('/', '-')}.txt`);
  if (!file && !existsSync(kept)) throw new Error(`${name} ships no licence text: add ${kept}`);
  return { name: `${name} (${license})`, text: read(file ? join(folder, file) : kept) };
}

/** Recess's own licence, the credits of some tags, then each package's. Equal texts stand once. */
export function notices(packages: string[], tags: string[]): string {
  const holders = new Map<string, Set<string>>();
  for (const { name, text } of packages.map(licenceOf)) {
    holders.set(text, (holders.get(text) ?? new Set<string>()).add(name));
  }
  return [
    `Recess\n\n${read(join(ROOT, 'LICENSE'))}`,
    ...tags
      .map((tag) => gameFile(tag, 'credits.txt'))
      .filter(existsSync)
      .map(read),
    ...[...holders].map(([text, names]) => `${[...names].join(', ')}\n\n${text}`),
  ].join('\n\n----\n\n');
}
