import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { fileButton } from '../../../ui/files.js';
import { CHECK, COPY, NEW, PENCIL, PLAY, SHARE, TRASH } from '../../../ui/icons.js';
import type { Collection, Row } from '../../../storage/collection.js';
import { newId } from '../../../storage/database.js';
import { LiveQuery } from '../../../storage/live.js';
import { classes, type SchoolClass } from '../classes/collections.js';
import { pupilsOf } from '../classes/register.js';
import { findCodes, kindOfCode } from '../../../classroom/transport/codec.js';
import { readLesson, readTeacherFile } from '../codes/formats.js';
import { LIMITS, type Lesson } from '../codes/shapes.js';
import { isReady } from '../course/names.js';
import { problem, thumbnail, wordsOf } from '../../frame/page-parts.js';
import { linkButton } from '../../../ui/link-button.js';
import type { PageFunction } from '../../frame/view.js';
import { handIns, lessons, lessonVersions, pupilWork, type StoredWork } from './collections.js';
import { giveLesson } from './give.js';
import { readyLesson, readyList, type Listed } from './ready.js';
import { answeredVersions, type Version } from './results-store.js';
import { bringIn } from './teacher-file.js';
import { textOfFile } from './text-of-file.js';

type Own = Row<{ lesson: Lesson }>;

const KINDS = [lessons, pupilWork, classes, handIns, lessonVersions].map(({ kind }) => kind);
const read = (): Promise<[Own[], Row<StoredWork>[], Row<SchoolClass>[], Version[]]> =>
  Promise.all([lessons.list(), pupilWork.list(), classes.list(), answeredVersions()]);

const list: PageFunction = async (page) => {
  const t = wordsOf(page);
  const stored = await new LiveQuery(KINDS, read, () => page.requestUpdate()).opened;
  const ready = readyList(page);
  const titleOf = ({ title }: Lesson): string => title || t('untitled');
  const dateOf = ({ updated }: { updated: number }): string =>
    new Date(updated).toLocaleDateString(page.language);
  let failure: unknown;

  const attempt = async (work: () => Promise<unknown>): Promise<void> => {
    failure = undefined;
    await work().catch((error: unknown) => (failure = error));
    page.requestUpdate();
  };

  const openFile = async (file: File): Promise<void> => {
    const [code = ''] = findCodes(await textOfFile(file));
    if (kindOfCode(code) === 'T') {
      await bringIn(await readTeacherFile(code));
      return page.notify(t('lessonBroughtIn'));
    }
    page.dialogs.open(titleOf(await readLesson(code)), () => [
      linkButton(`#/lesson/${code}`, t('asPupil'), PLAY, 'primary'),
      linkButton(`#/results/${code}`, t('results'), CHECK),
      linkButton(`#/edit/${code}`, t('edit'), PENCIL),
    ]);
  };

  const removal = <T>(
    rows: Collection<T>,
    { id, value }: Row<T>,
    notice: string,
  ): TemplateResult => {
    const run = (): void => {
      void attempt(() => rows.delete(id));
      page.notify(notice, () => attempt(() => rows.update(id, (now) => now ?? value)));
    };
    return button({ label: t('remove'), icon: TRASH, look: 'bare danger', run });
  };
  const entry = (
    picture: unknown,
    name: string,
    text: string,
    actions: unknown[],
  ): TemplateResult =>
    html`<li class="task">
      ${picture}
      <div>
        <strong><bdi>${name}</bdi></strong
        ><span class="soft">${text}</span>
      </div>
      <div class="row">${actions}</div>
    </li>`;
  const shared = (key: string, lesson: () => Promise<Lesson> | Lesson): TemplateResult[] => [
    button({
      label: t('give'),
      icon: SHARE,
      look: 'primary',
      run: () => attempt(async () => giveLesson(page, await lesson())),
    }),
    linkButton(`#/results/${key}`, t('results'), CHECK),
    linkButton(`#/edit/${key}`, t('edit'), PENCIL),
  ];

  const ownEntry = (row: Own, versions: Version[]): TemplateResult => {
    const { lesson } = row.value;
    const name = titleOf(lesson);
    const n = versions
      .filter((each) => each.lesson.id === lesson.id)
      .reduce((sum, { codes }) => sum + codes, 0);
    const duplicate = (): Promise<void> => {
      const copy = { ...lesson, id: newId(), title: t('copyOf', { name }).slice(0, LIMITS.title) };
      return attempt(() => lessons.put(copy.id, { lesson: copy }));
    };
    return entry(nothing, name, dateOf(row), [
      shared(row.id, () => lesson),
      button({ label: t('duplicate'), icon: COPY, look: 'bare', run: duplicate }),
      removal(lessons, row, n ? t('removedKeeping', { name, n }) : t('removed', { name })),
    ]);
  };
  const readyEntry = ({ name, tag, title, about, notes }: Listed): TemplateResult =>
    entry(thumbnail(tag), title(), about(), [
      notes ? linkButton(notes, t('notes')) : nothing,
      shared(name, () => readyLesson(page, name)),
    ]);
  const classEntry = (row: Row<SchoolClass>): TemplateResult => {
    const name = row.value.name || t('newClass');
    return entry(nothing, name, t('pupilCount', { n: pupilsOf(row.value).length }), [
      linkButton(`#/class/${row.id}`, t('marks'), CHECK),
      removal(classes, row, t('removed', { name })),
    ]);
  };
  const orphanEntry = (version: Version): TemplateResult =>
    entry(
      nothing,
      titleOf(version.lesson),
      `${dateOf(version)} · ${t('codeCount', { n: version.codes })}`,
      [linkButton(`#/results/${version.id}`, t('results'), CHECK)],
    );
  const openedEntry = (row: Row<StoredWork>): TemplateResult =>
    entry(nothing, titleOf(row.value.lesson), dateOf(row), [
      linkButton(`#/lesson/${row.id}`, t('open')),
      removal(pupilWork, row, t('removed', { name: titleOf(row.value.lesson) })),
    ]);
  const sheet = (title: string, entries: TemplateResult[], notes?: string): unknown =>
    entries.length
      ? html`<section class="sheet">
          <div class="row">
            <h2 class="grow">${title}</h2>
            ${notes ? linkButton(notes, t('allNotes')) : nothing}
          </div>
          <ul class="tasks">
            ${entries}
          </ul>
        </section>`
      : nothing;

  const body = (): TemplateResult => {
    const [own, opened, schoolClasses, versions] = stored.value ?? [[], [], [], []];
    const isOrphan = ({ lesson: { id } }: Version): boolean =>
      !isReady(id) && !own.some(({ value }) => value.lesson.id === id);
    return html`<p>${t('lessonsText')}</p>
      <div class="row">
        ${linkButton('#/edit', t('newLesson'), NEW, 'primary')}
        ${linkButton('#/class', t('newClass'), NEW)}
        ${fileButton(t('openLesson'), '.txt', ([file]) => attempt(() => openFile(file)))}
      </div>
      ${problem(page, failure)}
      ${sheet(
        t('myLessons'),
        own.map((row) => ownEntry(row, versions)),
      )}
      ${sheet(t('classes'), schoolClasses.map(classEntry))}
      ${ready.map(({ heading, lessons, notes }) => sheet(heading(), lessons.map(readyEntry), notes))}
      ${sheet(t('earlierResults'), versions.filter(isOrphan).map(orphanEntry))}
      ${sheet(t('openedLessons'), opened.map(openedEntry))}`;
  };
  return { title: () => page.t('lessons'), body, leave: stored.close };
};

export default list;
