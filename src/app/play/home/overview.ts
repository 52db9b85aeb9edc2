/** What the home screen knows of a player. */
import { pupilWork } from '../../../classroom/pupils/collections.js';
import type { Work } from '../../../classroom/pupils/work.js';
import { pictures, projects, type Project } from '../../../coding/project/collections.js';
import { programRows } from '../../../coding/tags/code-lab/collections.js';
import type { Row } from '../../../storage/collection.js';
import { allRecords } from '../../../storage/records.js';
import type { GameRecord } from '../../../storage/schema.js';
import { lessonsAlone, playedLinks } from '../../frame/collections.js';
import { FREE_PLAY_SLOT } from '../game/slots.js';
import { PROGRESS_KINDS, readProgress, type Progress } from '../progress/progress.js';
import { readGamesUnderWay, type GameUnderWay } from './games-under-way.js';

const MOST_PROJECTS = 4;

/** Each list is latest first. */
export interface Overview {
  games: GameUnderWay[];
  /** By tag, the record for the options played last. */
  records: Record<string, GameRecord | undefined>;
  progress: Progress;
  /** `alone` is First Python without a teacher. */
  lessons: (Row<Work> & { alone: boolean })[];
  /** The last few. */
  projects: (Row<Project> & { picture: string | null })[];
  /** When a program was last changed in Code Lab. */
  labUpdated?: number;
}

export const OVERVIEW_KINDS = [
  'save',
  'result',
  ...PROGRESS_KINDS,
  ...[playedLinks, pupilWork, lessonsAlone, projects, pictures, programRows].map(
    ({ kind }) => kind,
  ),
];

async function readLessons(): Promise<Overview['lessons']> {
  const [work, ways] = await Promise.all([pupilWork.list(), lessonsAlone.list()]);
  return work.map((row) => ({
    ...row,
    alone: ways.some(({ id, value }) => value && id === row.id),
  }));
}

async function readProjects(): Promise<Overview['projects']> {
  const latest = (await projects.list()).slice(0, MOST_PROJECTS);
  return Promise.all(latest.map(async (row) => ({ ...row, picture: await pictures.get(row.id) })));
}

/** Reads heads and totals only, so its cost does not grow with the results stored. */
export async function readOverview(): Promise<Overview> {
  const [games, records, progress, lessons, projects, programs] = await Promise.all([
    readGamesUnderWay(),
    allRecords(),
    readProgress(),
    readLessons(),
    readProjects(),
    programRows.list(`${FREE_PLAY_SLOT}|`),
  ]);
  const latest = records
    .filter(({ key }) => !key.startsWith('journey='))
    .sort((a, b) => a.updated - b.updated)
    .map((record) => [record.tag, record]);
  const labUpdated = programs[0]?.updated;
  return { games, records: Object.fromEntries(latest), progress, lessons, projects, labUpdated };
}
