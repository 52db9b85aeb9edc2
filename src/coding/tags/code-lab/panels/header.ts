/** Above the board: the title between its buttons, and the goal. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Note } from '../../../../shell/element/surface.js';
import { readAloud } from '../../../../shell/language/read-aloud.js';
import type { LevelStars } from '../../../../storage/stars.js';
import { button, type Action } from '../../../../ui/button.js';
import { numberOf, type Exercise } from '../../../challenges/challenges.js';
import type { Session } from '../session.js';
import { goalOf, titleOf, type Words } from '../words.js';
import { starRow } from './stars.js';
import { boardSwitch } from './transport.js';

interface Title {
  exercise?: Exercise;
  /** In place of the exercise's own. */
  name?: string;
  /** Undefined while storage has not answered. */
  stars?: Readonly<LevelStars>;
  before: Action[];
  after: Action[];
}

export function titleBar(words: Words, title: Title): TemplateResult {
  const { exercise, name, stars, before, after } = title;
  const { id = '', challenge } = exercise ?? {};
  return html`<div class="top">
    ${before.map(button)}
    <div class="title">
      ${challenge ? html`<span class="number">${numberOf(id)}</span>` : nothing}
      <span class="name">${name ?? (id && titleOf(words, id))}</span>
      ${challenge && stars ? starRow(words, stars[id] ?? 0) : nothing}
    </div>
    ${after.map(button)}
  </div>`;
}

/** A `note` takes the goal's place, and so does the arena's caption for the board on show. */
export function goalLine(
  words: Words,
  session?: Session,
  note?: Note,
  captions?: string[],
): TemplateResult {
  const goal = session && (captions?.[session.board] ?? goalOf(words, session.exercise));
  const { text = goal ?? '', tone = '', action } = note ?? {};
  const { limit = 0 } = session?.exercise.boards[session.board] ?? {};
  const tight = !note && session?.exercise.challenge?.showsLimit;
  const told = tight ? `${text} ${words.t('goal.limit', { n: limit })}` : text;
  return html`<div class="note ${tone}" part="note">
    <p>${told}</p>
    ${readAloud(told, words.locale)}
    ${action ? button(action) : session && boardSwitch(words, session)}
  </div>`;
}
