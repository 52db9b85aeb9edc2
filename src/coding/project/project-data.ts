/** A whole project as plain data: what a link, a file or a handed-in task carries. */
import * as v from 'valibot';
import { texts } from '../../compiled/en/make.js';
import { refusals } from '../../core/refusal.js';
import { filesShape, fileTypeOf, MOST_FILES, type Files } from './files.js';
import { FILES_LIMIT_MB } from '../tags/python-game/rules.js';
import { LIMITS } from '../runtime/limits.js';

export const LONGEST_NAME = 60;
export const refuse = refusals(texts);

export interface ProjectData {
  name: string;
  program: string;
  files: Files;
}

function bytesIn(files: Files): number {
  // Base64 makes three bytes into four characters.
  const sizes = Object.entries(files).map(([path, { length }]) =>
    fileTypeOf(path) === 'text' ? length : length * 0.75,
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Throws a `Refusal` that names the limit. */
export function checkRoom(count: number, bytes: number): void {
  if (count > MOST_FILES) throw refuse('tooManyFiles', { max: MOST_FILES });
  if (bytes > FILES_LIMIT_MB * 1e6) throw refuse('filesTooBig', { max: FILES_LIMIT_MB });
}

export function checkFiles(files: Files): void {
  checkRoom(Object.keys(files).length, bytesIn(files));
}

/** For data from outside. */
export const projectDataShape: v.GenericSchema<unknown, ProjectData> = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  program: v.pipe(v.string(), v.maxLength(LIMITS.program)),
  files: v.pipe(
    filesShape,
    v.check(
      (files) => Object.keys(files).every(fileTypeOf) && bytesIn(files) <= FILES_LIMIT_MB * 1e6,
    ),
  ),
});

/** The attributes with which `<python-game>` plays it. */
export function attributesFor({ program, files }: ProjectData): Record<string, string> {
  // With no program at all, the tag would play its sample.
  const attributes = { program: program || '\n' };
  return Object.keys(files).length ? { ...attributes, files: JSON.stringify(files) } : attributes;
}
