import { html, nothing } from 'lit';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { DOWNLOAD } from '../../../ui/icons.js';
import { pack } from '../../../classroom/transport/codec.js';
import type { Lesson } from '../codes/shapes.js';
import { isReady } from '../course/names.js';
import { problem, wordsOf } from '../../frame/page-parts.js';
import { linkTo } from '../../frame/links.js';
import type { Page } from '../../frame/page.js';
import { linkBox } from '../../play/share/link-box.js';
import { withoutAnswers } from './marks.js';
import { keepVersion } from './results-store.js';
import { teacherFileOf } from './teacher-file.js';

/** What names the lesson in a pupil's route. A ready lesson needs only its name. */
export async function pupilKey(lesson: Lesson): Promise<string> {
  keepVersion(lesson);
  return isReady(lesson.id) ? lesson.id : pack('L', withoutAnswers(lesson));
}

/** Offers a lesson as a link, a QR code, a file, and a package for the school's system. */
export async function giveLesson(page: Page, lesson: Lesson): Promise<void> {
  const t = wordsOf(page);
  const title = lesson.title || t('untitled');
  let [link, busy] = ['', false];
  let failure: unknown;
  const attempt = async (work: () => Promise<unknown>): Promise<void> => {
    [failure, busy] = [undefined, true];
    page.requestUpdate();
    await work().catch((error: unknown) => (failure = error));
    busy = false;
    page.requestUpdate();
  };
  const saveText = (name: string, text: string): void =>
    download(`${name}.txt`, `${title}\n\n${text}\n`, 'text/plain');
  const files = {
    saveFile: async () =>
      saveText(title, linkTo(`#/lesson/${await pack('L', withoutAnswers(lesson))}`)),
    teacherFile: async () => saveText(`${title} (${t('teacher')})`, await teacherFileOf(lesson)),
    scorm: async () => {
      const { scormPackage } = await import('../scorm/package.js');
      download(`${title} (SCORM).zip`, await scormPackage(lesson, title), 'application/zip');
    },
  };
  const fileButton = (name: keyof typeof files): unknown =>
    button({ label: t(name), icon: DOWNLOAD, disabled: busy, run: () => attempt(files[name]) });
  await attempt(async () => (link = linkTo(`#/lesson/${await pupilKey(lesson)}`)));
  page.dialogs.open(
    title,
    () =>
      html`${link ? linkBox(page, link) : nothing} ${problem(page, failure)}
        <div class="row">${fileButton('saveFile')}</div>
        <p class="soft">${t('withAnswers')}</p>
        <div class="row">${fileButton('teacherFile')} ${fileButton('scorm')}</div>`,
  );
}
