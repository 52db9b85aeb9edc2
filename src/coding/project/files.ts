/**
 * A project's files, by path. A picture, sound or font is held in Base64. Any other file is held as
 * its text or, if it is not UTF-8 text, as `BYTES` and Base64.
 */
import * as v from 'valibot';
import { texts } from '../../compiled/en/project.js';
import { excerpt, refusals } from '../../core/refusal.js';

export type Files = Readonly<Record<string, string>>;
export type MediaType = 'images' | 'sounds' | 'fonts';

export const refuse = refusals(texts);
export const MOST_FILES = 1000;
/** What a project's files may come to. */
export const FILES_LIMIT_MB = 10;
export const LONGEST_PATH = 200;
/** What the program is called, unless the project says otherwise. */
export const MAIN = 'main.py';

const BYTES = 'data:;base64,';
const MEDIA_ENDINGS: readonly (readonly [MediaType, RegExp])[] = [
  ['images', /\.(png|gif|jpe?g|webp|bmp)$/i],
  ['sounds', /\.(wav|ogg|oga|mp3)$/i],
  ['fonts', /\.(ttf|otf)$/i],
];
/** These would leave the project, or be lost as an object's key. */
const RESERVED = ['', '.', '..', '__proto__', 'constructor', 'prototype'];

export function isPath(path: string): boolean {
  const [parts, plain] = [path.split('/'), !/[\\\p{Cc}]/u.test(path)];
  return path.length <= LONGEST_PATH && plain && !parts.some((part) => RESERVED.includes(part));
}

export const isProgram = (path: string): boolean => /\.pyw?$/i.test(path);

/** With its closing slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export function mediaTypeOf(path: string): MediaType | undefined {
  return MEDIA_ENDINGS.find(([, ending]) => ending.test(path))?.[0];
}

/** What Pygame Zero calls it: `images/Cat.png` is `cat`. Nothing for a file outside its folder. */
export function nameOf(path: string): string | undefined {
  const folder = `${mediaTypeOf(path)}/`;
  if (!mediaTypeOf(path) || !path.toLowerCase().startsWith(folder)) return undefined;
  return path.slice(folder.length, path.lastIndexOf('.')).toLowerCase();
}

/** Equal for files that a program in the folder `home`, or a desktop's disk, could not tell apart. */
export function identityOf(path: string, home = ''): string {
  const name = path.startsWith(home) ? nameOf(path.slice(home.length)) : undefined;
  return name === undefined ? path.toLowerCase() : `/${mediaTypeOf(path)}/${name}`;
}

export function isText(path: string, content: string): boolean {
  return !mediaTypeOf(path) && !content.startsWith(BYTES);
}

/** Throws if what should be Base64 is not. */
export function bytesOf(path: string, content: string): Uint8Array<ArrayBuffer> {
  if (isText(path, content)) return new TextEncoder().encode(content);
  return fromBase64(content.startsWith(BYTES) ? content.slice(BYTES.length) : content);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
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

/** The reverse of `bytesOf`, for any bytes. */
export function contentOf(path: string, bytes: Uint8Array): string {
  if (mediaTypeOf(path)) return base64Of(bytes);
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return /[\uFFFD\0]/.test(text) || text.startsWith(BYTES) ? BYTES + base64Of(bytes) : text;
}

/** Throws a `Refusal` that names the limit. */
export function checkRoom(count: number, bytes: number): void {
  if (count > MOST_FILES) throw refuse('tooManyFiles', { max: MOST_FILES });
  if (bytes > FILES_LIMIT_MB * 1e6) throw refuse('filesTooBig', { max: FILES_LIMIT_MB });
}

export function sizeOf(files: Files): number {
  // Base64 makes three bytes into four characters.
  const sizes = Object.entries(files).map(([path, content]) =>
    isText(path, content) ? content.length : content.length * 0.75,
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Throws a `Refusal` for a path that no file can have, or that names a folder too. */
export function checkPaths(paths: readonly string[]): void {
  const files = new Set(paths);
  const liesInFile = (path: string): boolean =>
    [...path.matchAll(/\//g)].some(({ index }) => files.has(path.slice(0, index)));
  const stranger = paths.find((path) => !isPath(path) || liesInFile(path));
  if (stranger !== undefined) throw refuse('badPath', { name: excerpt(stranger) });
}

export function checkFiles(files: Files): void {
  checkRoom(Object.keys(files).length, sizeOf(files));
  checkPaths(Object.keys(files));
}

export const filesShape = v.pipe(v.record(v.string(), v.string()), v.maxEntries(MOST_FILES));

/** Reads the `files` attribute. */
export function parseFiles(json: string): Files {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), filesShape), json.trim() || '{}');
  if (!parsed.success) throw refuse('badFiles');
  checkPaths(Object.keys(parsed.output));
  return parsed.output;
}
