/** The ways in which a lesson can be taken: by link, in a frame, as a preview, or in a school's system. */
import { refuseLesson } from '../../../classroom/lesson/errors.js';
import { versionId, withoutAnswers, type Lesson } from '../../../classroom/lesson/lesson.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import {
  blankWork,
  PupilWork,
  rowInMemory,
  type WorkRow,
} from '../../../classroom/pupils/work-store.js';
import { readLesson } from '../../../classroom/transport/formats.js';
import type { Lms } from '../../../classroom/transport/scorm/lms.js';
import { PACKAGED_LESSON } from '../../frame/packaged.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import type { Route, RouteTo } from '../../frame/routes.js';
import { applySiteColours } from '../../frame/site-colours.js';
import { isForeign, openLesson } from '../lessons/open.js';
import { toolsOf } from '../tasks/marking-tools.js';
import { loadTasks } from '../tasks/views.js';
import { ALL_LESSONS, isAlone } from './alone.js';
import { html } from 'lit';
import { button } from '../../../ui/button.js';

export type PupilPage = Page<RouteTo<'lesson'>>;

export interface LessonSession {
  lesson: Lesson;
  work: PupilWork;
  /** Where the back arrow of the list of tasks goes. */
  back: Route | null;
  /** The school's system, in a SCORM package. */
  system?: Lms;
  /** What to show in place of the lesson, while storage has not given the pupil's work. */
  waiting?(): unknown;
}

/** Some work is kept from page to page. This is the page that shows it. */
let watcher: Page | undefined;
const showChange = (): void => watcher?.requestUpdate();
let previewed: { id: string; row: WorkRow } | undefined;
/** By lesson, the work that a pupil began rather than wait for storage. */
const begunBeside = new Map<string, PupilWork>();
let packaged: Promise<LessonSession> | undefined;

async function previewSession(page: PupilPage): Promise<LessonSession> {
  const { key } = page.route;
  const lesson = await openLesson(page, key);
  const blank = blankWork(lesson, 'Preview', 'preview');
  if (previewed?.id !== versionId(lesson))
    previewed = { id: versionId(lesson), row: rowInMemory(blank, showChange) };
  return { lesson, work: new PupilWork(blank, previewed.row, false), back: { page: 'edit', key } };
}

async function packagedSession(page: PupilPage, code: string): Promise<LessonSession> {
  const [{ lms: system }, { openUnder }, lesson] = await Promise.all([
    import('../../../classroom/transport/scorm/lms.js'),
    import('../../../classroom/transport/scorm/session.js'),
    readLesson(code),
  ]);
  if (!system) throw refuseLesson('noSystem');
  const t = wordsOf(page);
  await page.textsFetched();
  return {
    lesson,
    system,
    back: null,
    work: await openUnder(system, lesson, () => t('seeCode'), showChange),
  };
}

/** The key is a lesson's code or name, or the row of work that was opened before. */
async function linkedSession(page: PupilPage): Promise<LessonSession> {
  const { key, mode, attributes = {} } = page.route;
  const stored = isForeign(key) ? null : await pupilWork.get(key);
  const lesson = withoutAnswers(stored?.lesson ?? (await openLesson(page, key)));
  const name = page.roster.current?.name ?? '';
  const home = isAlone(page.route) ? ALL_LESSONS : ({ page: 'home' } as const);
  const back = mode === 'frame' ? null : home;
  if (mode === 'frame') applySiteColours(attributes);
  const beside = begunBeside.get(lesson.id);
  if (beside) return { lesson, back, work: beside };

  let changed = page.refresh;
  const work = page.keep(
    await PupilWork.open(lesson, name, () => changed(), stored ? key : undefined),
  );
  if (!work.isUnread) return { lesson, work, back };
  changed = () => page.reopen();
  const run = (): void => {
    begunBeside.set(lesson.id, PupilWork.beside(work.now, showChange));
    page.reopen();
  };
  const waiting = (): unknown =>
    html`<div class="row centred">${button({ label: wordsOf(page)('withoutWaiting'), run })}</div>`;
  return { lesson, work, back, waiting };
}

export async function openSession(page: PupilPage): Promise<LessonSession> {
  const session = await (page.route.mode === 'preview'
    ? previewSession(page)
    : PACKAGED_LESSON
      ? (packaged ??= packagedSession(page, PACKAGED_LESSON))
      : linkedSession(page));
  await loadTasks(session.lesson.tasks);
  await session.work.rateAgain(toolsOf(page));
  watcher = page;
  return session;
}

/** A framed lesson tells the page around it. */
export function tellParent({ route }: PupilPage, type: string, tag: string, detail: unknown): void {
  if (route.mode === 'frame' && parent !== window)
    parent.postMessage({ source: 'recess', type, tag, detail }, '*');
}
