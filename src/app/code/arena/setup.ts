import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { FAMILY_NAMES } from '../../../coding/challenges/families.js';
import {
  challengeOf,
  challengesOf,
  EXERCISE_IDS,
  numberOf,
} from '../../../coding/challenges/challenges.js';
import { button } from '../../../ui/button.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { NEW, TRASH } from '../../../ui/icons.js';
import { newId } from '../../../storage/ids.js';
import type { LiveRow } from '../../../storage/live.js';
import { field, menuOptions, textField, valueOf, type MenuItem } from '../../../ui/fields.js';
import type { Page } from '../../frame/page.js';
import {
  joined,
  NEW_CONTEST,
  type Contest,
  type StoredEntrant,
} from '../../../coding/arena/collections.js';
import { limit, liveText } from '../../../ui/limit.js';
import { TABLE_FILES } from '../../../import/files.js';
import { fromFiles, fromLinks, MOST_ENTRANTS, refuse, type Intake } from './intake.js';
import { LONGEST_NAME } from './line-names.js';
import type { ArenaWords } from './words.js';

/** Who plays, and at what. Every change is stored at once. */
export class Setup {
  readonly #page: Page;
  readonly #words: ArenaWords;
  readonly #row: LiveRow<Contest>;
  #problems: Intake['problems'] = [];

  constructor(page: Page, words: ArenaWords, row: LiveRow<Contest>) {
    this.#page = page;
    this.#words = words;
    this.#row = row;
  }

  get contest(): Contest {
    const contest = this.#row.current ?? NEW_CONTEST;
    return EXERCISE_IDS.includes(contest.game) ? contest : { ...contest, game: NEW_CONTEST.game };
  }

  change(changes: (contest: Contest) => Partial<Contest>): void {
    void this.#row.update((row) => ({ ...(row ?? NEW_CONTEST), ...changes(row ?? NEW_CONTEST) }));
  }

  render(start: unknown): TemplateResult {
    const { t } = this.#words;
    const { game, round, entrants, pasted } = this.contest;
    const paste = (text: string): void => this.change(() => ({ pasted: text }));
    const addFiles = (files: File[]): Promise<void> =>
      this.#take(fromFiles(files, this.#page.language));
    const drop = onFileDrop(addFiles, { multiple: true });
    const deal = {
      label: t('otherBoards'),
      icon: NEW,
      run: () => this.change(({ round }) => ({ round: round + 1 })),
    };
    const clear = {
      label: t('removeAll'),
      icon: TRASH,
      look: 'quiet',
      run: () => this.#remove(entrants),
    };
    return html`<div class="columns fit" @dragover=${drop} @drop=${drop}>
      <section class="sheet">
        ${this.#games(game)}
        ${challengeOf(game) ? nothing : html`<div class="row spread"><span>${t('round', { n: round })}</span>${button(deal)}</div>`}
        <div class="row spread">
          <h2>${t('programs', { n: this.#row.value === undefined ? '…' : entrants.length })}</h2>
          ${entrants.length > 1 ? button(clear) : nothing}
        </div>
        ${this.#row.value !== undefined && !entrants.length ? html`<p class="soft">${t('noPrograms')}</p>` : nothing}
        <ul class="entrants scroller">
          ${repeat(entrants, ({ id }) => id, this.#entrant)}
        </ul>
        ${start}
      </section>
      <section class="sheet">
        <h2>${t('add')}</h2>
        ${fileButton(t('addFiles'), `.py,${TABLE_FILES}`, addFiles, true)}
        <p class="soft">${t('fileKinds')}</p>
        ${textField(t('paste'), pasted, Infinity, paste, 4, { dir: 'ltr', placeholder: 'Ada: https://…' })}
        ${button({ label: t('addLinks'), icon: NEW, disabled: !pasted.trim(), run: () => this.#take(fromLinks(pasted), pasted) })}
        ${this.#problems.slice(0, 10).map(this.#problem)}
      </section>
    </div>`;
  }

  #games(chosen: string): TemplateResult {
    const { t, say } = this.#words;
    const familyName = (family: string): string => say({ key: `family.${family}` });
    const choose = (event: Event): void => {
      const game = valueOf(event);
      this.change(() => ({ game }));
    };
    const families = FAMILY_NAMES.map((family): MenuItem => [family, familyName(family)]);
    const groups = FAMILY_NAMES.map((family) => {
      const challenges = challengesOf(family).map((id): MenuItem => [
        id,
        `${numberOf(id)}. ${say({ key: `opt.challenge.${id}` })}`,
      ]);
      return html`<optgroup label=${familyName(family)}>
        ${menuOptions(challenges, chosen)}
      </optgroup>`;
    });
    return field(
      t('game'),
      html`<select @change=${choose}>
        ${menuOptions(families, chosen)}${groups}
      </select>`,
    );
  }

  readonly #entrant = (entrant: StoredEntrant): TemplateResult => {
    const { t, nameOf } = this.#words;
    const rename = (event: Event): void => {
      const name = valueOf(event);
      this.change(({ entrants }) => ({
        entrants: entrants.map((each) => (each.id === entrant.id ? { ...each, name } : each)),
      }));
    };
    return html`<li>
      <input
        dir="auto"
        ${limit(LONGEST_NAME)}
        aria-label=${t('blocks.name')}
        placeholder=${t('unnamed')}
        .value=${liveText(entrant.name)}
        @input=${rename}
      />
      ${button({ label: t('remove', { name: nameOf(entrant) }), icon: TRASH, look: 'bare quiet', run: () => this.#remove([entrant]) })}
    </li>`;
  };

  readonly #problem = ({ source, error }: Intake['problems'][number]): TemplateResult =>
    html`<p class="problem" role="alert">
      ${source && `${source}: `}${this.#page.explain(error)}
    </p>`;

  #remove(gone: StoredEntrant[]): void {
    const ids = new Set(gone.map(({ id }) => id));
    this.change(({ entrants }) => ({ entrants: entrants.filter(({ id }) => !ids.has(id)) }));
    const undo = (): void => this.change(({ entrants }) => ({ entrants: joined(entrants, gone) }));
    this.#page.notify(this.#words.t('removed', { n: gone.length }), undo);
  }

  /** Pasted `text` is cleared only if all of it could be read. */
  async #take(reading: Promise<Intake>, text?: string): Promise<void> {
    try {
      const { entrants: found, problems } = await reading;
      const more = found.map((entrant) => ({ ...entrant, id: newId() }));
      const before = this.contest.entrants;
      const { length } = joined(before, more);
      if (length > MOST_ENTRANTS) throw refuse('tooMany', { max: MOST_ENTRANTS });
      this.#problems = problems;
      this.change(({ entrants, pasted }) => ({
        entrants: joined(entrants, more),
        pasted: pasted === text && !problems.length ? '' : pasted,
      }));
      this.#page.notify(this.#words.t('added', { n: length - before.length }));
    } catch (error) {
      this.#problems = [{ source: '', error }];
      this.#page.requestUpdate();
    }
  }
}
