/** The ways in which a lesson can be taken: by link, in a frame, as a preview, or in a school's system. */
import type { Lesson } from '../codes/shapes.js';
import { PACKAGED_LESSON } from '../../frame/packaged.js';
import type { Page } from '../../frame/page.js';
import type { Address } from '../../frame/view.js';
import { applySiteColours } from '../../frame/site-colours.js';
import { fingerprint } from '../codes/formats.js';
import { lessons, pupilWork } from './collections.js';
import { withoutAnswers } from './marks.js';
import { openLesson } from './open.js';
import { blankWork, PupilWork, rowInMemory, type WorkRow } from './pupil-work.js';

export interface Sitting {
  how: 'link' | 'frame' | 'preview' | 'packaged';
  lesson: Lesson;
  work: PupilWork;
  /** The route of the list of tasks. */
  home: string;
  /** Where that list's back arrow goes. */
  back?: string | null;
  /** From 1, the task that the route names. */
  number: number;
}

let previewed: { id: string; row: WorkRow } | undefined;

async function preview(page: Page, key: string): Promise<Omit<Sitting, 'number'>> {
  const lesson = await openLesson(page, key, lessons);
  const id = fingerprint(lesson);
  const blank = blankWork(lesson, 'Preview');
  if (previewed?.id !== id) previewed = { id, row: rowInMemory(blank, () => page.requestUpdate()) };
  const work = new PupilWork(lesson, previewed.row, { saves: false });
  return { how: 'preview', lesson, work, home: `#/preview/${key}`, back: `#/edit/${key}` };
}

export async function sittingFor(page: Page, { name, rest, query }: Address): Promise<Sitting> {
  const [key = '', place] = name === 'frame' ? rest.slice(1) : rest;
  const number = Number(place);
  if (name === 'preview') return { ...(await preview(page, key)), number };
  if (PACKAGED_LESSON) {
    const { lesson, row } = await (await import('../scorm/course.js')).course(page);
    return {
      how: 'packaged',
      lesson,
      work: new PupilWork(lesson, row),
      home: '#/lesson/here',
      back: null,
      number,
    };
  }
  const lesson = withoutAnswers(await openLesson(page, key, pupilWork));
  const work = await PupilWork.open(lesson, page.roster.current?.name ?? '', () =>
    page.requestUpdate(),
  );
  if (name !== 'frame') return { how: 'link', lesson, work, home: `#/lesson/${key}`, number };
  applySiteColours(Object.fromEntries(query));
  return { how: 'frame', lesson, work, home: `#/frame/lesson/${key}`, back: null, number };
}

/** A framed lesson tells the page around it. */
export function tellParent({ how }: Sitting, type: string, tag: string, detail: unknown): void {
  if (how === 'frame' && parent !== window)
    parent.postMessage({ source: 'recess', type, tag, detail }, '*');
}
