import { LiveQuery } from '../../../storage/live.js';
import { allRecords } from '../../../storage/records.js';
import { SaveSlot } from '../../../storage/saves.js';
import type { GameRecord } from '../../../storage/schema.js';
import { CARDS } from '../../frame/catalogue.js';
import { playedLinks } from '../../frame/collections.js';
import { firstPythonStars } from '../../../classroom/course/progress.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import type { Route } from '../../frame/routes.js';
import { FREE_PLAY_SLOT, readPlayedLinks, withResume, type PlayedLink } from '../game/slots.js';
import { PROGRESS_KINDS, readProgress, type Progress } from '../progress/progress.js';

export interface Overview {
  /** By tag, the route of a game that is under way. */
  resume: Record<string, Route | undefined>;
  /** By tag, the record for the options played last. */
  records: Record<string, GameRecord | undefined>;
  progress: Progress;
  firstPythonStars: number;
  /** Lessons that this pupil has opened, latest first. */
  lessons: { id: string; name: string }[];
}

/** When the slot's game was last played, or 0 if none is under way there. */
async function underWay(tag: string, slot: string): Promise<number> {
  const head = await new SaveSlot(tag, slot).head();
  return head?.playing && head.cursor ? head.updated : 0;
}

/** Of the tag's games that are under way, the one played last. */
async function routeToResume(tag: string, links: PlayedLink[]): Promise<Route | undefined> {
  const games: PlayedLink[] = [
    { route: { page: 'game', tag }, slot: FREE_PLAY_SLOT },
    ...links.map(({ route, slot }) => ({ route: withResume(route), slot })),
  ];
  const times = await Promise.all(games.map(({ slot }) => underWay(tag, slot)));
  const latest = Math.max(...times);
  return latest ? games[times.indexOf(latest)].route : undefined;
}

/** Reads heads and totals only, so its cost does not grow with the results stored. */
async function readOverview(): Promise<Overview> {
  const [linksOf, records, work, progress] = await Promise.all([
    readPlayedLinks(),
    allRecords(),
    pupilWork.list(),
    readProgress(),
  ]);
  const resume = await Promise.all(
    CARDS.map(async ({ tag }) => [tag, await routeToResume(tag, linksOf(tag))]),
  );
  records.sort((a, b) => a.updated - b.updated);
  return {
    progress,
    firstPythonStars: firstPythonStars(work.map(({ value }) => value)),
    resume: Object.fromEntries(resume),
    records: Object.fromEntries(
      records
        .filter(({ key }) => !key.startsWith('journey='))
        .map((record) => [record.tag, record]),
    ),
    lessons: work.map(({ id, value }) => ({ id, name: value.lesson.title })),
  };
}

export function liveOverview(changed: () => void): LiveQuery<Overview> {
  return new LiveQuery(
    ['save', 'result', playedLinks.kind, pupilWork.kind, ...PROGRESS_KINDS],
    readOverview,
    changed,
  );
}
