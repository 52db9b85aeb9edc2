/** Windows takes backslashes and any letter case, so programs that were written there do too. */
import type { PyodideAPI } from 'pyodide';

type FileSystem = PyodideAPI['FS'];

interface Node {
  mode: number;
  parent: Node;
  contents: Record<string, Node>;
}

/** Every other call reaches its file through the first. */
const TAKING_A_PATH = ['lookupPath', 'mknod', 'rmdir', 'unlink'];

/** Inside `folder`, each name takes the letter case of one that is there. */
function meant(FS: FileSystem, folder: string, given: string): string {
  if (!given) return given;
  const slashed = given.replaceAll('\\', '/');
  const path = slashed.startsWith('/') ? slashed : `${FS.cwd()}/${slashed}`;
  if (!path.startsWith(`${folder}/`)) return given;
  let node = (FS as unknown as { root?: Node }).root;
  const follow = (name: string): string => {
    if (name === '..') node = node?.parent;
    if (['', '.', '..'].includes(name)) return name;
    const contents = node && FS.isDir(node.mode) ? node.contents : {};
    const isAlike = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
    const found = Object.hasOwn(contents, name) ? name : Object.keys(contents).find(isAlike);
    node = found ? contents[found] : undefined;
    return found ?? name;
  };
  return path.split('/').map(follow).join('/');
}

export function followWindowsPaths(FS: FileSystem, folder: string): void {
  const calls = FS as unknown as Record<string, (path: string, ...rest: unknown[]) => unknown>;
  for (const name of TAKING_A_PATH) {
    const original = calls[name];
    calls[name] = (path, ...rest) => original(meant(FS, folder, path), ...rest);
  }
  const { rename } = FS;
  FS.rename = (from: string, to: string): void => {
    const [source, target] = [from, to].map((path) => meant(FS, folder, path));
    // A file that is renamed to itself takes the new name's letter case.
    const recased = target.replace(/[^/]*$/, () => to.replace(/.*[\\/]/, ''));
    rename(source, source === target ? recased : target);
  };
}
