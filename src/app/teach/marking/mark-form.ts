import { html, nothing, type TemplateResult } from 'lit';
import { pointsOf } from '../../../classroom/lesson/lesson.js';
import { comments } from '../../../classroom/marks/collections.js';
import {
  LONGEST_COMMENT,
  phrasesIn,
  withPhrase,
  type Comment,
} from '../../../classroom/marks/comments.js';
import type { Cell, Mark } from '../../../classroom/marks/register.js';
import { button } from '../../../ui/button.js';
import { menuField, textField } from '../../../ui/fields.js';
import { CHECK, UNDO } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { tooLong } from '../../../ui/limit.js';
import type { Desk } from './desk.js';
import { PHRASE_KEYS } from './keys.js';
import { PHRASE_LIST } from './listing.js';
import { pointsField } from './points-field.js';
import { markingWords } from './words.js';

const MOST_PHRASES = 100;
/** A menu is as wide as its longest entry. */
const LONGEST_IN_MENU = 60;

/** The points and the comment for one piece of work, with the comments that were used before. */
export class MarkForm {
  readonly #page: Page;
  readonly #desk: Desk;
  /** Those of all lessons, as they were when the page opened. */
  #elsewhere: string[] = [];
  #phrases: string[] = [];
  /** Its field stays while it is being emptied. */
  #hadShared = false;

  constructor(page: Page, desk: Desk) {
    this.#page = page;
    this.#desk = desk;
  }

  async load(): Promise<void> {
    // Marking can do without them.
    const rows = await comments.list().catch(() => []);
    this.#elsewhere = phrasesIn(rows.map(({ value }) => value));
  }

  /** For each new piece of work, and only then, so that no key changes its meaning under the hand. */
  begin(onTask: readonly Comment[]): void {
    this.#phrases = [...new Set([...phrasesIn(onTask), ...this.#elsewhere])].slice(0, MOST_PHRASES);
    this.#hadShared = false;
  }

  addPhrase(work: Mark, place: number): void {
    const phrase = this.#phrases[place];
    if (!phrase) return;
    if (withPhrase(this.#desk.comments.on(work.givenKeys).text, phrase).length > LONGEST_COMMENT) {
      return this.#page.notify(this.#page.text(tooLong(LONGEST_COMMENT)));
    }
    this.#desk.comment(work, ({ text }) => ({ text: withPhrase(text, phrase) }));
  }

  render({ task, superseded, tries }: Cell, work: Mark): TemplateResult {
    const [page, desk] = [this.#page, this.#desk];
    const [t, m] = [wordsOf(page), markingWords(page)];
    const comment = desk.comments.on(work.givenKeys);
    const box = (label: string, part: 'text' | 'shared'): TemplateResult =>
      textField(label, comment[part], LONGEST_COMMENT, (text) => desk.type(work, part, text), 2);
    const takeBack = { label: t('takeBackMark'), icon: UNDO, look: 'quiet flip' };
    const mayAccept = superseded && work === tries[0] && work.share !== undefined;
    this.#hadShared ||= !!comment.shared;
    return html`${pointsField(page, pointsOf(task), work.share, (share) => desk.give(work, share))}
      ${work.given === undefined ? nothing : button({ ...takeBack, run: () => desk.give(work, undefined) })}
      ${mayAccept ? button({ label: m('keepMark'), icon: CHECK, run: () => desk.accept(work) }) : nothing}
      ${this.#hadShared ? box(m('groupComment'), 'shared') : nothing}
      <div class="comment">${box(m('comment'), 'text')}</div>
      ${this.#phrases.length ? this.#usedBefore(work) : nothing}`;
  }

  #usedBefore(work: Mark): TemplateResult {
    const m = markingWords(this.#page);
    const phrases = this.#phrases;
    const keyed = phrases
      .slice(0, PHRASE_KEYS.length)
      .map(
        (phrase, place) =>
          html`<button
            class="btn phrase"
            title=${phrase}
            @click=${() => this.addPhrase(work, place)}
          >
            <kbd aria-hidden="true">${PHRASE_KEYS[place]}</kbd><bdi>${phrase}</bdi>
          </button>`,
      );
    const more = phrases
      .map((phrase, place) => [place, phrase.slice(0, LONGEST_IN_MENU)] as const)
      .slice(PHRASE_KEYS.length);
    const add = (place: number): void => this.addPhrase(work, place);
    return html`<div class="phrases" role="group" aria-label=${m('usedBefore')}>
      <span class="soft">${m('usedBefore')}</span>
      ${keyed} ${more.length ? menuField(m('moreUsed'), [[-1, '–'], ...more], -1, add) : nothing}
      <datalist id=${PHRASE_LIST}>
        ${phrases.map((phrase) => html`<option value=${phrase}></option>`)}
      </datalist>
    </div>`;
  }
}
