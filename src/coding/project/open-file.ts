/** Reads what a pupil brings: a program, a zip of a project, a shared game, pictures and sounds. */
import { unzipSync } from 'fflate';
import * as v from 'valibot';
import { Refusal } from '../../core/refusal.js';
import { Assets } from '../tags/python-game/assets.js';
import { base64Of, fileTypeOf, MAIN, type Files } from './files.js';
import { FILES_LIMIT_MB } from '../tags/python-game/rules.js';
import { LIMITS } from '../runtime/limits.js';
import { readText } from '../../ui/files.js';
import {
  checkRoom,
  LONGEST_NAME,
  projectDataShape,
  refuse,
  type ProjectData,
} from './project-data.js';

export const GAME_FILE = '.recess-game';
const VERSION = 1;
/** A desktop project may carry music and more that is left behind. */
const LARGEST_FILE_MB = 5 * FILES_LIMIT_MB;
/** A desktop project may hold its installed libraries, which are no part of the game. */
const LIBRARIES = /(^|\/)(venv|env|site-packages)\//;
const FOLDERS = ['images', 'sounds', 'fonts'];

export function gameFile(data: ProjectData): string {
  return JSON.stringify({ version: VERSION, ...data });
}

async function contentOf(path: string, blob: Blob): Promise<string> {
  if (fileTypeOf(path) !== 'text') return base64Of(new Uint8Array(await blob.arrayBuffer()));
  const text = await readText(blob);
  if (/[\uFFFD\0]/.test(text)) throw refuse('notUtf8', { name: path });
  return text.replace(/\r\n?/g, '\n');
}

function projectOf(file: File, program: string, files: Files = {}): ProjectData {
  if (program.length > LIMITS.program) throw refuse('fault.size', { max: LIMITS.program });
  return { name: file.name.replace(/\.\w+$/, '').slice(0, LONGEST_NAME), program, files };
}

/** Some of Windows' tools write a path with backslashes. */
const plain = (name: string): string => name.replaceAll('\\', '/');

/** Sizes are judged by the zip's directory, before anything is inflated. */
function unzip(bytes: Uint8Array, wanted: (path: string) => unknown): [string, Blob][] {
  const taken = (name: string): boolean =>
    !LIBRARIES.test(plain(name)) && Boolean(wanted(plain(name)));
  let [count, size] = [0, 0];
  try {
    unzipSync(bytes, {
      filter({ name, originalSize, size: packed }) {
        if (taken(name)) checkRoom(++count, (size += Math.max(originalSize, packed)));
        return false;
      },
    });
    const entries = unzipSync(bytes, { filter: ({ name }) => taken(name) });
    return Object.entries(entries).map(([name, data]) => [plain(name), new Blob([data])]);
  } catch (error) {
    throw error instanceof Refusal ? error : refuse('badZip');
  }
}

/** The game among several programs: it has hooks, lies near the top, and has a usual name. */
function likeness([path, source]: readonly string[]): number {
  const hooks = /^def (draw|update)\b|^pgzrun\.go\(/m.test(source);
  return (
    100 * Number(hooks) - 2 * path.split('/').length + Number(/(^|\/)(main|game)\.py$/.test(path))
  );
}

async function readZip(file: File): Promise<ProjectData> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const programs = unzip(bytes, (name) => name.endsWith('.py') && fileTypeOf(name));
  const sources = await Promise.all(
    programs.map(async ([path, blob]) => [path, await readText(blob)]),
  );
  const [main] = sources.sort((a, b) => likeness(b) - likeness(a))[0] ?? [];
  if (!main) throw refuse('noProgram');
  const root = main.slice(0, main.lastIndexOf('/') + 1);
  const inProject = (name: string): unknown =>
    name.startsWith(root) && fileTypeOf(name.slice(root.length));
  const files: Record<string, string> = {};
  let program = '';
  for (const [name, blob] of unzip(bytes, inProject)) {
    const path = name.slice(root.length);
    if (name === main) program = await contentOf(path, blob);
    else if (path !== 'recess.py' && path !== MAIN) files[path] = await contentOf(path, blob);
  }
  return projectOf(file, program, files);
}

async function readShared(file: File): Promise<ProjectData> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await readText(file));
  if (Object(json.output).version > VERSION) throw refuse('newerGame');
  const data = v.safeParse(projectDataShape, json.output);
  if (!data.success) throw refuse('notAGame');
  return data.output;
}

/** A `shared` game is for playing first. Anything wrong is a `Refusal`. */
export async function openFile(file: File): Promise<{ data: ProjectData; shared: boolean }> {
  if (file.size > LARGEST_FILE_MB * 1e6) throw refuse('fileTooBig', { max: LARGEST_FILE_MB });
  if (/\.zip$/i.test(file.name)) return { data: await readZip(file), shared: false };
  if (!/\.py$/i.test(file.name)) return { data: await readShared(file), shared: true };
  return { data: projectOf(file, await contentOf(MAIN, file)), shared: false };
}

/** Where a chosen file goes. A picture or sound gets a name that `sounds.<name>` can take. */
function pathFor({ name }: File): string {
  const [, stem, ending] = /^(.*)(\.\w+)$/.exec(name.toLowerCase()) ?? ['', '', ''];
  const word = stem
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '');
  const identifier = /^\p{L}/u.test(word) ? word : `my_${word}`;
  const paths = FOLDERS.map((folder) => `${folder}/${identifier}${ending}`);
  const path = fileTypeOf(name) === 'text' ? name : paths.find(fileTypeOf);
  if (!path || path === MAIN) throw refuse('badFile', { name });
  return path;
}

/** Pictures, sounds and the like to add to a project. One that cannot be used refuses them all. */
export async function readFiles(chosen: File[]): Promise<Files> {
  checkRoom(
    chosen.length,
    chosen.reduce((sum, { size }) => sum + size, 0),
  );
  const entries = chosen.map(async (file) => [pathFor(file), await contentOf(pathFor(file), file)]);
  const files: Files = Object.fromEntries(await Promise.all(entries));
  await Assets.load(files);
  return files;
}
