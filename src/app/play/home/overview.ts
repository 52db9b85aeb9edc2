import { LiveQuery } from '../../../storage/live.js';
import { allRecords } from '../../../storage/records.js';
import { SaveSlot } from '../../../storage/saves.js';
import type { GameRecord } from '../../../storage/schema.js';
import { CARDS } from '../../frame/catalogue.js';
import { playedLinks } from '../../frame/collections.js';
import { pupilWork } from '../../teach/lesson/collections.js';
import { withResume } from '../../frame/links.js';
import { PROGRESS_KINDS, readProgress, type Progress } from '../progress/progress.js';

export interface Overview {
  /** By tag, the route of a game that is under way. */
  resume: Record<string, string | undefined>;
  /** By tag, the record for the options played last. */
  records: Record<string, GameRecord | undefined>;
  progress: Progress;
  /** Lessons that this pupil has opened, latest first. */
  lessons: { id: string; name: string }[];
}

/** When the slot's game was last played, or 0 if none is under way there. */
async function underWay(tag: string, slot: string): Promise<number> {
  const head = await new SaveSlot(tag, slot).head();
  return head?.playing && head.cursor ? head.updated : 0;
}

/** Reads heads and totals only, so its cost does not grow with the results stored. */
async function readOverview(): Promise<Overview> {
  const [links, records, work, progress] = await Promise.all([
    playedLinks.list(),
    allRecords(),
    pupilWork.list(),
    readProgress(),
  ]);
  const resume = await Promise.all(
    CARDS.map(async ({ tag }) => {
      const [own, linked] = await Promise.all([underWay(tag, 'app'), underWay(tag, 'link')]);
      const link = links.find(({ id }) => id === tag)?.value;
      return [tag, linked > own && link ? withResume(link) : own ? `#/${tag}` : undefined];
    }),
  );
  records.sort((a, b) => a.updated - b.updated);
  return {
    progress,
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
