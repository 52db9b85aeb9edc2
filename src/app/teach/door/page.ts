import { html, unsafeCSS, type TemplateResult } from 'lit';
import { lessons } from '../../../classroom/lesson/collections.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { texts } from '../../../compiled/en/doors.js';
import { define } from '../../../shell/element/define.js';
import type { Row } from '../../../storage/collection.js';
import { CHECK } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { courseWords } from '../lessons/ready.js';
import arenaPicture from './arena.svg';
import decksPicture from './decks.svg';
import { devices } from './devices.js';
import { DoorPage, doorStyles } from '../../play/home/door-page.js';
import embedPicture from './embed.svg';
import { LESSON_LOOK } from '../../play/home/looks.js';
import { Monday } from './monday.js';
import notesPicture from './notes.svg';
import { shelf, type Tile } from '../../play/home/tiles.js';
import walls from '../../play/home/walls.css?inline';
import styles from './page.css?inline';

const TOOLS = [
  { page: 'decks', accent: '#f0c4b8', picture: decksPicture },
  { page: 'arena', accent: '#b9e3d3', picture: arenaPicture },
  { page: 'embed', accent: '#c3cbe0', picture: embedPicture },
] as const;
const MOST_LESSONS = 5;

/** A first lesson, the class's devices, and then the teacher's tools and own lessons. */
export class TeachDoorPage extends DoorPage {
  static override styles = [pageStyles, ...doorStyles, unsafeCSS(walls), unsafeCSS(styles)];
  protected readonly door = 'teach';
  readonly #t = this.translator(texts);
  readonly #common = wordsOf(this);
  readonly #monday = new Monday(this);
  readonly #own = this.liveQuery([lessons.kind], () => lessons.list());

  protected override async open(): Promise<void> {
    await Promise.all([super.open(), this.#monday.chosen.opened]);
  }

  protected behind(): TemplateResult {
    const own = this.#own.value?.slice(0, MOST_LESSONS).map((row) => this.#lessonTile(row)) ?? [];
    return html`<div class="columns fit">${this.#monday.render()} ${devices(this)}</div>
      <div class="wall tools">
        ${shelf(this.#t('tools'), this.#toolTiles())}
        ${shelf(this.#common('myLessons'), own, 'listed')}
      </div>`;
  }

  #toolTiles(): Tile[] {
    const { t } = this;
    return [
      {
        ...LESSON_LOOK,
        route: { page: 'lessons' },
        title: t('lessons'),
        blurb: this.#t('lessonsBlurb'),
      },
      {
        route: { page: 'course' },
        accent: '#ffe39a',
        picture: notesPicture,
        title: courseWords(this)('notes'),
        blurb: this.#t('notesBlurb'),
      },
      ...TOOLS.map(({ page, ...look }) => ({
        ...look,
        route: { page },
        title: t(page),
        blurb: this.#t(`${page}Blurb`),
      })),
    ];
  }

  #lessonTile({ id: key, updated, value }: Row<{ lesson: Lesson }>): Tile {
    return {
      ...LESSON_LOOK,
      route: { page: 'edit', key },
      title: value.lesson.title || this.#common('untitled'),
      blurb: new Date(updated).toLocaleDateString(this.language, { dateStyle: 'medium' }),
      asides: [{ route: { page: 'results', key }, label: this.#common('results'), icon: CHECK }],
    };
  }
}

define('recess-teach-door-page', TeachDoorPage);
