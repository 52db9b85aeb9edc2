/** Which page opens each file. A program or a word list is known by its ending, the rest by content. */
import { isReady } from '../../classroom/course/names.js';
import { lessons, lessonVersions } from '../../classroom/lesson/collections.js';
import { knownLesson } from '../../classroom/lesson/store.js';
import { handInFor } from '../../classroom/pupils/hand-in.js';
import { kindOfCode, refuseCode } from '../../classroom/transport/codec.js';
import { readHandIn } from '../../classroom/transport/formats.js';
import { isProgram } from '../../coding/project/files.js';
import { hasEnding, type OwnFile } from '../../core/endings.js';
import { refuseImport } from '../../import/errors.js';
import { looksLikeBackup } from '../../storage/backup-file.js';
import { readText } from '../../ui/files.js';
import { hrefOf, type Route } from '../frame/routes.js';
import { codesInFile } from '../teach/codes-in-file.js';

export type Kind = OwnFile | 'program';

interface Destination {
  kind: Kind;
  route: Route;
}

/** Files that are opened together. */
export interface Batch extends Destination {
  handles: FileSystemFileHandle[];
  files: File[];
}

export interface Sorted {
  batches: Batch[];
  refused: { name: string; failure: unknown }[];
}

const HEAD_BYTES = 400;
const TOGETHER: readonly Kind[] = ['program', 'work'];
const LESSONS: Route = { page: 'lessons' };

const unreadable = (): Promise<never> => Promise.reject(refuseImport('fileUnreadable'));

async function lessonAnswered(code: string): Promise<string> {
  const handIn = await readHandIn(code);
  if (isReady(handIn.lesson)) return handIn.lesson;
  const [own, versions] = await Promise.all([lessons.list(), lessonVersions.list()]);
  const known = [...own.map(({ value }) => value.lesson), ...versions.map(({ value }) => value)];
  const id = handInFor(known, handIn)?.lesson ?? (await knownLesson(handIn.lesson))?.id;
  if (!id) throw refuseCode('launch.noLesson');
  return id;
}

/** All three are merged alike, so the ending only picks the page that shows the outcome. */
function destinationOfBackup({ name }: File): Destination {
  if (hasEnding(name, 'teacher')) return { kind: 'teacher', route: LESSONS };
  if (hasEnding(name, 'player')) return { kind: 'player', route: { page: 'players' } };
  return { kind: 'backup', route: { page: 'settings' } };
}

async function destinationOf(file: File): Promise<Destination> {
  if (isProgram(file.name)) return { kind: 'program', route: { page: 'make' } };
  if (hasEnding(file.name, 'deck')) return { kind: 'deck', route: { page: 'decks', key: 'new' } };
  const head = await readText(file.slice(0, HEAD_BYTES)).catch(unreadable);
  if (looksLikeBackup(head)) return destinationOfBackup(file);
  if (/^\s*\{\s*"version"/.test(head)) return { kind: 'game', route: { page: 'make' } };
  const [code = ''] = await codesInFile(file);
  switch (kindOfCode(code)) {
    case 'L':
      return { kind: 'lesson', route: LESSONS };
    case 'T':
      return { kind: 'teacher', route: LESSONS };
    case 'F':
      return { kind: 'feedback', route: LESSONS };
    case 'H':
      return { kind: 'work', route: { page: 'results', key: await lessonAnswered(code) } };
    default:
      throw refuseCode('launch.unknown');
  }
}

export async function sortFiles(handles: readonly FileSystemFileHandle[]): Promise<Sorted> {
  const { batches, refused }: Sorted = { batches: [], refused: [] };
  for (const handle of handles) {
    try {
      const file = await handle.getFile().catch(unreadable);
      const { kind, route } = await destinationOf(file);
      const alike = (each: Batch): boolean =>
        each.kind === kind && hrefOf(each.route) === hrefOf(route);
      let batch = TOGETHER.includes(kind) ? batches.find(alike) : undefined;
      if (!batch) batches.push((batch = { kind, route, handles: [], files: [] }));
      batch.handles.push(handle);
      batch.files.push(file);
    } catch (failure) {
      refused.push({ name: handle.name, failure });
    }
  }
  return { batches, refused };
}
