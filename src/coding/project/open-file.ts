/** Reads what a pupil brings: a program, a zip of a project, a shared game, pictures and sounds. */
import { unzipSync } from 'fflate';
import * as v from 'valibot';
import { Refusal, refusals } from '../../core/refusal.js';
import {
  checkRoom,
  contentOf,
  FILES_LIMIT_MB,
  isPath,
  isProgram,
  MAIN,
  type Files,
} from './files.js';
import { texts } from '../../compiled/en/opening.js';
import { LIMITS } from '../runtime/limits.js';
import { readText } from '../../ui/files.js';
import { LONGEST_NAME, projectDataShape, type ProjectData } from './project-data.js';

export const GAME_FILE = '.recess-game';
const VERSION = 1;
/** A desktop project may carry music and more that is left behind. */
const LARGEST_FILE_MB = 5 * FILES_LIMIT_MB;
/** A desktop project may hold its installed libraries, which are no part of the game. */
const LIBRARIES = /(^|\/)(venv|env|site-packages)\//;
const refuse = refusals(texts);

export function gameFile(data: ProjectData): string {
  return JSON.stringify({ version: VERSION, ...data });
}

async function read(path: string, blob: Blob): Promise<string> {
  if (!isProgram(path)) return contentOf(path, new Uint8Array(await blob.arrayBuffer()));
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
  const programs = unzip(bytes, (name) => name.endsWith('.py') && isPath(name));
  const sources = await Promise.all(
    programs.map(async ([path, blob]) => [path, await readText(blob)]),
  );
  const [main] = sources.sort((a, b) => likeness(b) - likeness(a))[0] ?? [];
  if (!main) throw refuse('noProgram');
  const root = main.slice(0, main.lastIndexOf('/') + 1);
  const inProject = (name: string): unknown =>
    name.startsWith(root) && isPath(name.slice(root.length));
  const files: Record<string, string> = {};
  let program = '';
  for (const [name, blob] of unzip(bytes, inProject)) {
    const path = name.slice(root.length);
    if (name === main) program = await read(path, blob);
    else if (path !== 'recess.py' && path !== MAIN) files[path] = await read(path, blob);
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
  return { data: projectOf(file, await read(MAIN, file)), shared: false };
}
