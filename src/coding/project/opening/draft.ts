/** From what was brought and what the user has chosen so far, to a project. */
import { Refusal } from '../../../core/refusal.js';
import { LIMITS } from '../../runtime/limits.js';
import {
  checkFiles,
  checkRoom,
  contentOf,
  folderOf,
  isPath,
  isProgram,
  isText,
  type Files,
} from '../files.js';
import { LONGEST_NAME, sourcesOf, type ProjectData } from '../project-data.js';
import { MARKS } from '../zip-marks.js';
import { withoutClutter } from './clutter.js';
import { contentsOf } from './contents.js';
import { filesFor, findProjects, likeliestFolder, type Projects } from './folders.js';
import { Mentions } from './mentions.js';
import {
  placeLoose,
  placeTrinketAssets,
  trinketName,
  withOwnNames,
  withOwnPaths,
} from './placing.js';
import { rankPrograms, readPrograms } from './programs.js';
import { Reader, type Reading, type Subject } from './reader.js';
import { baseNameOf, refuse, Report, stemOf, type Item, type Source } from './source.js';

/** By ids, which stay the same when the names are read in another code page. */
export interface Choices {
  folder?: number;
  main?: number;
  encodings?: ReadonlyMap<Subject, string>;
}

export interface Option {
  id: number;
  path: string;
}

export interface Draft {
  /** The zip's projects, if it has several. */
  folders: Option[];
  /** Absent while the user has yet to choose a folder. */
  project?: DraftProject;
}

export interface DraftProject {
  data: ProjectData;
  /** Those that could be the one to run, likeliest first. */
  programs: Option[];
  guesses: Reading[];
  report: Report;
  /** The limit that the project would pass with the files that its programs never mention. */
  overLimit?: Refusal;
  /** It should not be opened without a look from the user. */
  unclear: boolean;
}

const checkItems = (items: readonly Item[]): void =>
  checkRoom(
    items.length,
    items.reduce((sum, { file }) => sum + file.size, 0),
  );

function limitPassed(items: readonly Item[]): Refusal | undefined {
  try {
    checkItems(items);
  } catch (error) {
    if (error instanceof Refusal) return error;
  }
  return undefined;
}

function dataOf(name: string, files: Files, main: string): ProjectData {
  if (files[main] === undefined) throw refuse('badZip');
  if (!isText(main, files[main])) throw refuse('notText', { name: main });
  if (files[main].length > LIMITS.program) throw refuse('fault.size', { max: LIMITS.program });
  checkFiles(files);
  return { name: name.normalize().slice(0, LONGEST_NAME), ...sourcesOf(files, main) };
}

/** Our own desktop zip is taken as it is, with nothing guessed or tidied. */
async function ownProject({ name = '', files }: Source, main: string): Promise<DraftProject> {
  const report = new Report();
  const all = files.map((file) => {
    const renamed = file.comment.startsWith(MARKS.renamed);
    return { file, path: renamed ? file.comment.slice(MARKS.renamed.length) : file.name };
  });
  const own = report.leaveOut(all, 'clutter', ({ file }) => file.comment === MARKS.added);
  checkItems(own);
  const contents: [string, string][] = [];
  for (const { path, file } of withOwnPaths(own, report)) {
    const bytes = await file.read();
    if (!bytes) throw refuse('badZip');
    contents.push([path, contentOf(path, bytes)]);
  }
  const data = dataOf(name, Object.fromEntries(contents), main);
  return { data, programs: [], guesses: [], report, unclear: false };
}

interface Survey {
  source: Source;
  items: Item[];
  projects: Projects;
  reader: Reader;
  report: Report;
}

async function projectIn(folder: string, survey: Survey, chosen?: number): Promise<DraftProject> {
  const { source, projects, reader, report } = survey;
  const members = projects.get(folder) ?? [];
  checkItems(members);
  const programs = await readPrograms(members, reader);
  if (!programs.length) {
    const [{ file, path }] = members;
    throw (await file.read()) ? refuse('notText', { name: path }) : refuse('badZip');
  }
  const uses = new Mentions(programs);
  const only = projects.size === 1;
  const { root, taken } = filesFor(folder, survey.items, { uses, only, report });

  let items = taken.map(({ path, file }) => ({ path: path.slice(root.length), file }));
  items = report.leaveOut(items, 'badName', ({ path }) => !isPath(path));
  const overLimit = limitPassed(items);
  if (overLimit) {
    const own = new Set(members.map(({ file }) => file));
    const isNeeded = ({ path, file }: Item): boolean =>
      own.has(file) || uses.mayUse(path) || (isProgram(path) && uses.imports(path));
    items = report.leaveOut(items, 'unmentioned', (item) => !isNeeded(item));
    checkItems(items);
  }

  const ranking = rankPrograms(programs);
  const ids = ranking.paths.map((path) => members.find((item) => item.path === path)?.file.id);
  const trinket = await trinketName(items);
  if (trinket !== undefined) items = placeTrinketAssets(items, uses, report);
  if (source.name === undefined) items = placeLoose(items, uses, report);
  items = withOwnPaths(items, report);
  const pathOf = new Map(items.map(({ file, path }) => [file.id, path]));
  const options = [...new Set(ids)].flatMap((id = -1) => {
    const path = pathOf.get(id);
    return path === undefined ? [] : { id, path };
  });
  if (!options.length) throw refuse('badPath', { name: baseNameOf(ranking.paths[0]) });
  const main = (options.find(({ id }) => id === chosen) ?? options[0]).path;
  const context = { home: folderOf(main), uses, reader, report };
  if (uses.isPygameZero) items = withOwnNames(items, context);
  const files = await contentsOf(items, context);

  const folderName = only ? '' : baseNameOf(folder.slice(0, -1));
  const data = dataOf(trinket || folderName || source.name || stemOf(main), files, main);
  const guesses = [...reader.guesses.values()].flatMap((guess) => {
    if (guess.subject === 'names') return taken.some(({ file }) => file.rawName) ? guess : [];
    const path = pathOf.get(guess.subject);
    return path === undefined ? [] : { ...guess, path };
  });
  const matters = ({ path }: Reading): boolean => !path || isProgram(path) || uses.mayUse(path);
  const inDoubt = guesses.some((guess) => !guess.clear && matters(guess));
  const unclear = !ranking.clear || !!overLimit || inDoubt;
  return { data, programs: options, guesses, report, overLimit, unclear };
}

/** Anything wrong is a `Refusal`. */
export async function draftOf(
  source: Source,
  languages: readonly string[],
  choices: Choices,
): Promise<Draft> {
  const marked = source.files.find(({ comment }) => comment === MARKS.main);
  if (marked) return { folders: [], project: await ownProject(source, marked.name) };

  const [reader, report] = [new Reader(languages, choices.encodings), new Report()];
  let items = await withoutClutter(await reader.named(source.files), report);
  items = report.leaveOut(items, 'unusable', ({ file }) => file.isLink);
  items = report.leaveOut(items, 'badName', ({ path }) => path.split('/').includes('..'));
  const projects = await findProjects(items, reader);
  if (!projects.size) throw refuse(source.name === undefined ? 'noProgramAmong' : 'noProgram');

  const folders = [...projects].map(([path, [{ file }]]) => ({ id: file.id, path }));
  const likeliest = likeliestFolder(projects);
  const chosen = folders.find(({ id }) => id === choices.folder)?.path;
  if (chosen === undefined && !likeliest.clear) return { folders };
  const survey = { source, items, projects, reader, report };
  const project = await projectIn(chosen ?? likeliest.folder, survey, choices.main).catch(
    (error: unknown) => {
      // Another of its folders may still open.
      if (error instanceof Refusal && chosen === undefined && folders.length > 1) return undefined;
      throw error;
    },
  );
  return { folders: folders.length > 1 ? folders : [], project };
}
