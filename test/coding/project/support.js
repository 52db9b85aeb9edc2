import { strToU8, zipSync } from 'fflate';

/** One byte for each character. */
export const raw = (text) => Uint8Array.from(text, (sign) => sign.charCodeAt(0));
const rawText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
export const picture = raw(atob(PNG));

export function zipBytes(entries) {
  const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
  return zipSync(
    Object.fromEntries(Object.entries(entries).map(([name, each]) => [name, bytesOf(each)])),
  );
}

/** A zip in which these bytes stand, unflagged, for the `@` in a name. */
export function zipWithRawName(entries, name) {
  const blank = '@'.repeat(name.length);
  const renamed = Object.entries(entries).map(([path, each]) => [path.replace('@', blank), each]);
  return raw(rawText(zipBytes(Object.fromEntries(renamed))).replaceAll(blank, () => name));
}

/** A repository's zip, with a project in each of `count` folders. */
export function repository(count) {
  const projects = Array.from({ length: count }, (_, n) => [
    [`course-main/unit ${n % 10}/project ${n}/main.py`, `print("project ${n}")\n`],
    [`course-main/unit ${n % 10}/project ${n}/data.txt`, String(n)],
  ]);
  return { 'course-main/README.md': '# Course', ...Object.fromEntries(projects.flat()) };
}
