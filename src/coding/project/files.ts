/** A project's files, by path. Texts are held as they are, and the rest in Base64. */
import * as v from 'valibot';
import { texts } from '../../compiled/en/python-game.js';
import { excerpt, refusals } from '../../core/refusal.js';

export type Files = Readonly<Record<string, string>>;
export type FileType = 'images' | 'sounds' | 'fonts' | 'text';

export const refuse = refusals(texts);
export const MOST_FILES = 1000;
/** What Python calls the program itself. */
export const MAIN = 'main.py';

const FILE_TYPES: readonly (readonly [FileType, RegExp])[] = [
  ['images', /^images\/.+\.(png|gif|jpe?g|webp|bmp)$/i],
  ['sounds', /^sounds\/.+\.(wav|ogg|oga|mp3)$/i],
  ['fonts', /^fonts\/.+\.(ttf|otf)$/i],
  ['text', /\.(py|txt|csv|json|tmx)$/i],
];

/** Nothing for a file that a program cannot use, or whose path leaves the project. */
export function fileTypeOf(path: string): FileType | undefined {
  if (path.length > 200 || /(^|\/)[./]|\\/.test(path)) return undefined;
  return FILE_TYPES.find(([, pattern]) => pattern.test(path))?.[0];
}

/** What a program calls it: `images/Cat.png` is `cat`. */
export function nameOf(path: string): string {
  return path.slice(path.indexOf('/') + 1, path.lastIndexOf('.')).toLowerCase();
}

export const filesShape = v.pipe(v.record(v.string(), v.string()), v.maxEntries(MOST_FILES));

/** Reads the `files` attribute. */
export function parseFiles(json: string): Files {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), filesShape), json.trim() || '{}');
  if (!parsed.success) throw refuse('badFiles');
  const stranger = Object.keys(parsed.output).find((path) => !fileTypeOf(path));
  if (stranger !== undefined) throw refuse('badFile', { name: excerpt(stranger) });
  return parsed.output;
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

export function base64Of(bytes: Uint8Array): string {
  const slices: string[] = [];
  // A call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192) {
    slices.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  }
  return btoa(slices.join(''));
}
