import { html, nothing, type TemplateResult } from 'lit';
import { isReady } from '../../../classroom/course/names.js';
import { lessons } from '../../../classroom/lesson/collections.js';
import { copyOf, type Lesson } from '../../../classroom/lesson/lesson.js';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import { deleteLesson } from '../../../classroom/lesson/store.js';
import {
  readResults,
  RESULT_KINDS,
  type Results,
} from '../../../classroom/marks/markbook-store.js';
import { classes, pupilWork } from '../../../classroom/pupils/collections.js';
import { pupilsOf, type SchoolClass } from '../../../classroom/pupils/school-class.js';
import type { Work } from '../../../classroom/pupils/work.js';
import { kindOfCode } from '../../../classroom/transport/codec.js';
import { readLesson } from '../../../classroom/transport/formats.js';
import { readTeacherCode } from '../../../classroom/transport/teacher-file.js';
import { define } from '../../../shell/element/define.js';
import { looksLikeBackup, readBackup } from '../../../storage/backup-file.js';
import { deleteRow } from '../../../storage/bin.js';
import type { Row } from '../../../storage/collection.js';
import { newId } from '../../../storage/ids.js';
import type { LiveQuery } from '../../../storage/live.js';
import { button } from '../../../ui/button.js';
import { fileButton, readText, onFileDrop } from '../../../ui/files.js';
import { CHECK, COPY, NEW, PENCIL, PLAY, SHARE, TRASH } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { thumbnail, wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { goTo, hrefOf, type Route, type RouteTo } from '../../frame/routes.js';
import { onHandOver } from '../../launch/hand-over.js';
import { importBackup } from '../../settings/importing.js';
import { offerUndo, RecentlyDeleted } from '../../settings/recently-deleted.js';
import { codesInFile } from '../codes-in-file.js';
import { giveLesson } from './give.js';
import { giveReadyLesson } from './give-ready.js';
import { courseWords, readyList, type Listed } from './ready.js';

interface Stored {
  results: Results[];
  own: Row<{ lesson: Lesson }>[];
  opened: Row<Work>[];
  schoolClasses: Row<SchoolClass>[];
}

async function readStored(): Promise<Stored> {
  // This comes first, since it brings earlier formats up to date.
  const results = await readResults();
  const [own, opened, schoolClasses] = await Promise.all([
    lessons.list(),
    pupilWork.list(),
    classes.list(),
  ]);
  return { results, own, opened, schoolClasses };
}

function entry(picture: unknown, name: string, text: string, actions: unknown[]): TemplateResult {
  return html`<li class="task">
    ${picture}
    <div>
      <strong><bdi>${name}</bdi></strong
      ><span class="soft">${text}</span>
    </div>
    <div class="row">${actions}</div>
  </li>`;
}

/** A teacher's lessons and classes, and the ready lessons. */
export class LessonsPage extends Page<RouteTo<'lessons'>> {
  static override styles = [pageStyles];
  readonly #t = wordsOf(this);
  readonly #deleted = new RecentlyDeleted(this, ['lesson', 'class', 'results', 'work']);
  #stored!: LiveQuery<Stored>;
  #failure?: unknown;
  readonly #take = ([file]: File[]): Promise<void> => this.#attempt(() => this.#openFile(file));
  override readonly drop = onFileDrop(this.#take);

  protected override async open(): Promise<void> {
    courseWords(this);
    onHandOver(this, this.#take);
    this.#stored = await this.liveQuery([...RESULT_KINDS, pupilWork.kind, classes.kind], readStored)
      .opened;
  }

  protected heading(): string {
    return this.t('lessons');
  }

  protected body(): TemplateResult {
    const t = this.#t;
    const { results = [], own = [], opened = [], schoolClasses = [] } = this.#stored.value ?? {};
    const orphans = results.filter(({ own, scheme }) => !own && !isReady(scheme.lesson.id));
    return html`<p>${t('lessonsText')}</p>
      <div class="row">
        ${linkButton(hrefOf({ page: 'edit' }), t('newLesson'), NEW, 'primary')}
        ${linkButton(hrefOf({ page: 'class' }), t('newClass'), NEW)}
        ${fileButton(t('openLesson'), '', this.#take)}
      </div>
      ${this.problem(this.#failure)}
      ${this.#sheet(
        t('myLessons'),
        own.map((row) => this.#ownEntry(row, results)),
      )}
      ${this.#sheet(
        t('classes'),
        schoolClasses.map((row) => this.#classEntry(row)),
      )}
      ${this.#deleted.render()}
      ${readyList(this).map(({ name, heading, lessons }) =>
        this.#sheet(
          heading,
          lessons.map((each) => this.#readyEntry(each)),
          { page: 'course', key: name },
        ),
      )}
      ${this.#sheet(
        t('earlierResults'),
        orphans.map((each) => this.#orphanEntry(each)),
      )}
      ${this.#sheet(
        t('openedLessons'),
        opened.map((row) => this.#openedEntry(row)),
      )}`;
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    this.#failure = undefined;
    await work().catch((error: unknown) => (this.#failure = error));
    await this.showProblem();
  }

  async #openFile(file: File): Promise<void> {
    const t = this.#t;
    if (looksLikeBackup(await readText(file.slice(0, 400)))) {
      return importBackup(this, await readBackup(file, readText), t('lessonBroughtIn'));
    }
    const [key = ''] = await codesInFile(file);
    if (kindOfCode(key) === 'F') return goTo({ page: 'feedback', key });
    if (kindOfCode(key) === 'T')
      return importBackup(this, await readTeacherCode(key), t('lessonBroughtIn'));
    this.dialogs.open(this.#titleOf(await readLesson(key)), () => [
      linkButton(hrefOf({ page: 'lesson', mode: 'link', key }), t('asPupil'), PLAY, 'primary'),
      this.#links(key),
    ]);
  }

  #titleOf({ title }: Lesson): string {
    return title || this.#t('untitled');
  }

  #dateOf({ updated }: { updated: number }): string {
    return new Date(updated).toLocaleDateString(this.language);
  }

  #sheet(title: string, entries: TemplateResult[], notes?: Route): unknown {
    if (!entries.length) return nothing;
    return html`<section class="sheet">
      <div class="row">
        <h2 class="grow">${title}</h2>
        ${notes ? linkButton(hrefOf(notes), this.#t('allNotes')) : nothing}
      </div>
      <ul class="tasks">
        ${entries}
      </ul>
    </section>`;
  }

  #links(key: string): TemplateResult[] {
    return [
      linkButton(hrefOf({ page: 'results', key }), this.#t('results'), CHECK),
      linkButton(hrefOf({ page: 'edit', key }), this.#t('edit'), PENCIL),
    ];
  }

  #giveButton(give: () => Promise<void>): TemplateResult {
    const run = (): Promise<void> => this.#attempt(give);
    return button({ label: this.#t('give'), icon: SHARE, look: 'primary', run });
  }

  #deleteButton(notice: string, remove: () => Promise<string | undefined>): TemplateResult {
    const run = (): Promise<void> => this.#attempt(() => offerUndo(this, notice, remove()));
    return button({ label: this.#t('remove'), icon: TRASH, look: 'bare danger', run });
  }

  #ownEntry(row: Row<{ lesson: Lesson }>, results: Results[]): TemplateResult {
    const t = this.#t;
    const { lesson } = row.value;
    const name = this.#titleOf(lesson);
    const n = results.find(({ scheme }) => scheme.lesson.id === lesson.id)?.codes.length;
    const duplicate = (): Promise<void> => {
      const copy = copyOf(lesson, newId(), t('copyOf', { name }).slice(0, LIMITS.title));
      return this.#attempt(() => lessons.put(copy.id, { lesson: copy }));
    };
    return entry(nothing, name, this.#dateOf(row), [
      this.#giveButton(() => giveLesson(this, lesson)),
      this.#links(row.id),
      button({ label: t('duplicate'), icon: COPY, look: 'bare', run: duplicate }),
      this.#deleteButton(n ? t('removedKeeping', { name, n }) : t('removed', { name }), () =>
        deleteLesson(lesson),
      ),
    ]);
  }

  #readyEntry({ name, tag, title, about }: Listed): TemplateResult {
    return entry(thumbnail(tag), title, about, [
      linkButton(hrefOf({ page: 'course', key: name }), this.#t('notes')),
      this.#giveButton(() => giveReadyLesson(this, name)),
      this.#links(name),
    ]);
  }

  #classEntry({ id, value }: Row<SchoolClass>): TemplateResult {
    const t = this.#t;
    const name = value.name || t('newClass');
    return entry(nothing, name, t('pupilCount', { n: pupilsOf(value).length }), [
      linkButton(hrefOf({ page: 'class', key: id }), t('marks'), CHECK),
      this.#deleteButton(t('removed', { name }), () => deleteRow(classes, id, name)),
    ]);
  }

  #orphanEntry({ scheme: { lesson }, codes }: Results): TemplateResult {
    return entry(nothing, this.#titleOf(lesson), this.#t('codeCount', { n: codes.length }), [
      linkButton(hrefOf({ page: 'results', key: lesson.id }), this.#t('results'), CHECK),
    ]);
  }

  #openedEntry(row: Row<Work>): TemplateResult {
    const name = this.#titleOf(row.value.lesson);
    return entry(nothing, name, [row.value.name, this.#dateOf(row)].filter(Boolean).join(' · '), [
      linkButton(hrefOf({ page: 'lesson', mode: 'link', key: row.id }), this.#t('open')),
      this.#deleteButton(this.#t('removed', { name }), () => deleteRow(pupilWork, row.id, name)),
    ]);
  }
}

define('recess-lessons-page', LessonsPage);
