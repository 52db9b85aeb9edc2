/** Reads what a pupil brings: programs and their files, a zip of projects, or a shared game. */
import * as v from 'valibot';
import { texts } from '../../compiled/en/opening.js';
import { refusals } from '../../core/refusal.js';
import { readText } from '../../ui/files.js';
import { FILES_LIMIT_MB, isProgram, isText, MAIN, nameOf } from './files.js';
import type { Choices, Draft } from './opening/draft.js';
import { mainOf, projectDataShape, type ProjectData } from './project-data.js';

const VERSION = 2;
/** Base64, JSON's escapes and UTF-16 each make a game file larger than its project. */
const LARGEST_GAME_MB = 7 * FILES_LIMIT_MB;
const refuse = refusals(texts);

/** A `shared` game is for playing first. For other files, `draft` makes a project of them. */
export type Opened = { shared: ProjectData } | { draft(choices?: Choices): Promise<Draft> };

/** Version 1 has main.py, Pygame Zero's three folders, and five kinds of text. */
function fitsVersion1(data: ProjectData): boolean {
  const fits = ([path, content]: [string, string]): boolean =>
    !/(^|\/)\./.test(path) &&
    (!!nameOf(path) || (/\.(py|txt|csv|json|tmx)$/i.test(path) && isText(path, content)));
  return mainOf(data) === MAIN && Object.entries(data.files).every(fits);
}

/** In the oldest version that holds it, so that a friend who has not updated can open it. */
export function gameFile(data: ProjectData): string {
  return JSON.stringify({ version: fitsVersion1(data) ? 1 : VERSION, ...data });
}

async function readShared(file: File): Promise<ProjectData> {
  if (file.size > LARGEST_GAME_MB * 1e6) throw refuse('fileTooBig', { max: LARGEST_GAME_MB });
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await readText(file));
  if (Object(json.output).version > VERSION) throw refuse('newerGame');
  const data = v.safeParse(projectDataShape, json.output);
  if (!data.success) throw refuse('notAGame');
  return data.output;
}

/** A download may have lost its ending. A dropped folder comes as a file that cannot be read. */
async function isZip(file: File): Promise<boolean> {
  const start = await readText(file.slice(0, 4)).catch(() => {
    throw refuse('unreadable', { name: file.name });
  });
  return start === 'PK\x03\x04' || /\.zip$/i.test(file.name);
}

/** `languages` are the reader's, as hints to old code pages. Anything wrong is a `Refusal`. */
export async function openFiles(files: File[], languages: readonly string[]): Promise<Opened> {
  const loose = files.some(({ name }) => isProgram(name));
  if (!loose && files.length !== 1) throw refuse('noProgramAmong');
  if (!loose && !(await isZip(files[0]))) return { shared: await readShared(files[0]) };
  const { draftOf, looseSource, zipSource } = await import('./opening/index.js');
  const source = loose ? looseSource(files) : await zipSource(files[0]);
  return { draft: (choices = {}) => draftOf(source, languages, choices) };
}
