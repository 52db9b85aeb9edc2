import { html, nothing } from 'lit';
import { isReady } from '../../../classroom/course/names.js';
import { withoutAnswers, type Lesson } from '../../../classroom/lesson/lesson.js';
import { keepVersion } from '../../../classroom/lesson/store.js';
import { modelOf } from '../../../classroom/tasks/kinds.js';
import { pack } from '../../../classroom/transport/codec.js';
import { teacherFileOf } from '../../../classroom/transport/teacher-file.js';
import { button } from '../../../ui/button.js';
import { download, downloadOwn } from '../../../ui/files.js';
import { DOWNLOAD } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { urlOf } from '../../frame/routes.js';
import { linkBox } from '../../play/share/link-box.js';
import { packageSize, scormPackage } from './scorm-package.js';

/** PHP's stock limits on an upload, which many Moodles keep. They count 1,024 kB to the MB. */
const UPLOAD_LIMITS_MB = [2, 8];

const linkFor = (key: string): string => urlOf({ page: 'lesson', mode: 'link', key });

/** What names the lesson in a pupil's route. A ready lesson needs only its name. */
export async function pupilKey(lesson: Lesson): Promise<string> {
  keepVersion(lesson);
  return isReady(lesson.id) ? lesson.id : pack('L', withoutAnswers(lesson));
}

function aboutPackage(page: Page, bytes?: number): string {
  const t = wordsOf(page);
  const size = (bytes ?? 0) / 2 ** 20;
  const mb = (Math.ceil(size * 10) / 10).toLocaleString(page.language);
  const limit = UPLOAD_LIMITS_MB.find((each) => size < each) ?? Math.ceil(size);
  return bytes ? `${t('scormText')} ${t('scormSize', { size: mb, limit })}` : t('scormText');
}

/** Offers a lesson as a link, a QR code, a file, and a package for the school's system. */
export async function giveLesson(page: Page, lesson: Lesson): Promise<void> {
  const t = wordsOf(page);
  const title = lesson.title || t('untitled');
  let [link, busy] = ['', false];
  let failure: unknown;
  let bytes: number | undefined;

  const attempt = async (work: () => Promise<unknown>): Promise<void> => {
    [failure, busy] = [undefined, true];
    page.requestUpdate();
    await work().catch((error: unknown) => (failure = error));
    busy = false;
    page.requestUpdate();
  };
  const files = {
    async saveFile() {
      const whole = linkFor(await pack('L', withoutAnswers(lesson)));
      downloadOwn(title, 'lesson', `${title}\n\n${whole}\n`);
    },
    teacherFile: async () =>
      downloadOwn(`${title} (${t('teacher')})`, 'teacher', await teacherFileOf(lesson)),
    scorm: async () =>
      download(`${title} (SCORM).zip`, await scormPackage(lesson, title), 'application/zip'),
  };
  const offer = (name: keyof typeof files, about: unknown = nothing): unknown =>
    html`<div class="row offered">
      ${button({ label: t(name), icon: DOWNLOAD, disabled: busy, run: () => attempt(files[name]) })}<span
        class="soft"
        >${about}</span
      >
    </div>`;

  packageSize(lesson).then(
    (size) => ((bytes = size), page.requestUpdate()),
    // The button says what is wrong, if it is pressed.
    () => undefined,
  );
  await attempt(async () => (link = linkFor(await pupilKey(lesson))));
  page.dialogs.open(title, () => [
    link ? linkBox(page, link) : nothing,
    page.problem(failure),
    offer('saveFile'),
    offer('teacherFile', t('teacherFileText')),
    offer('scorm', aboutPackage(page, bytes)),
    lesson.tasks.some((task) => modelOf(task).outgrowsReport?.(task))
      ? html`<p class="soft">${t('scormCodes')}</p>`
      : nothing,
  ]);
}
