/** `path` itself or, while that `isTaken`, `cat_2.png`, `cat_3.png` and so on. */
export function freePath(path: string, isTaken: (path: string) => boolean): string {
  const ending = /(?<=[^/])\.[^./]*$/.exec(path)?.[0] ?? '';
  const stem = path.slice(0, path.length - ending.length);
  let free = path;
  for (let n = 2; isTaken(free); n++) free = `${stem}_${n}${ending}`;
  return free;
}
