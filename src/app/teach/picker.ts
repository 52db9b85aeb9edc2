import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { Card } from '../../core/card.js';
import {
  attributesOf,
  parseOptions,
  withoutHidden,
  type OptionValues,
} from '../../core/options.js';
import { optionFields } from '../../shell/panels/option-fields.js';
import { gameName, loadDefinition, type AnyDefinition, type AnyGame } from '../frame/catalogue.js';
import { mediaNote } from './decks/media-note.js';
import { wordsOf } from '../frame/page-parts.js';
import { menuField, textField, type MenuItem } from '../../ui/fields.js';
import { gameText } from '../frame/option-words.js';
import { OwnMaterial } from './own-material.js';
import type { Page } from '../frame/page.js';
import { createTag, type HostedTag } from '../frame/tags.js';
import type { Attributes } from '../frame/routes.js';
import { puzzleDrop } from '../frame/text-drop.js';

/** Chooses a game, its options and perhaps an exact puzzle, with the result live beside them. */
export class Picker {
  /** `valid` once the preview shows what was asked for, and no error. */
  state: 'loading' | 'valid' | 'refused' = 'loading';
  /** The teacher has changed the game, its options or its puzzle. */
  touched = false;
  /** Hears of each valid preview. */
  shown?: (element: AnyGame) => void;
  /** For the preview's custom properties. */
  style = '';
  readonly #page: Page;
  readonly #cards: readonly Card[];
  /** The page's own attributes for the preview. */
  readonly #extra: () => Attributes;
  #game!: AnyDefinition;
  #values: OptionValues = {};
  #puzzle = '';
  /** A board that stays until something is changed. */
  #kept = '';
  #material?: OwnMaterial;
  #leftBehind?: Promise<unknown>;
  #guest!: HostedTag;
  #wanted = '';
  #preview: Promise<void> = Promise.resolve();

  constructor(page: Page, cards: readonly Card[], extra: () => Attributes) {
    this.#page = page;
    this.#cards = cards;
    this.#extra = extra;
    page.keep({ close: () => this.#material?.close() });
  }

  get element(): AnyGame {
    return this.#guest.element;
  }

  get tag(): string {
    return this.#game.card.tag;
  }

  get attributes(): Attributes {
    const options = attributesOf(this.#game.rules.options, this.#values);
    const puzzle = this.#puzzle || this.#kept;
    return { ...options, ...(puzzle && { puzzle }), ...this.#extra() };
  }

  async choose(tag: string, options: Attributes = {}, kept = ''): Promise<void> {
    this.touched = !!this.#wanted;
    this.#wanted = tag;
    this.#material?.close();
    this.#material = new OwnMaterial(tag, this.#page.refresh);
    const [game] = await Promise.all([loadDefinition(tag), this.#material.stored.opened]);
    if (tag !== this.#wanted) return;
    this.#game = game;
    this.#values = parseOptions(game.rules.options, options);
    [this.#puzzle, this.#kept] = ['', kept];
    await this.refresh();
  }

  /** Takes over options that were changed in the preview itself. */
  adopt(options: Attributes): void {
    this.#values = parseOptions(this.#game.rules.options, options);
    this.#page.requestUpdate();
  }

  dealAgain(): void {
    this.#set(this.#values);
  }

  /** As if it had been typed as the exact puzzle. */
  usePuzzle(puzzle: string): void {
    this.#set({ ...this.#values, puzzle });
  }

  /** Makes the preview afresh. */
  async refresh(): Promise<void> {
    const attributes = { ...this.attributes, save: 'off' };
    const creating = createTag(this.#page, this.#game.card.tag, attributes, { inForm: true });
    const preview = creating.then(async (guest) => {
      let refused = false;
      this.#guest = guest;
      guest.element.addEventListener('game-error', () => (refused = true));
      this.#page.requestUpdate();
      await guest.element.ready;
      if (preview !== this.#preview) return;
      this.state = refused ? 'refused' : 'valid';
      if (!refused) this.shown?.(guest.element);
      this.#page.requestUpdate();
    });
    this.#leftBehind = mediaNote(this.#page, attributes);
    this.state = 'loading';
    this.#preview = preview;
    // At once, since the press that ended an edit goes on to a button that must know of it.
    this.#page.requestUpdate();
    await creating;
  }

  /** The preview once it is there, for a press that also ended an edit. Nothing if it is refused. */
  async settled(): Promise<AnyGame | undefined> {
    await this.#preview;
    return this.state === 'valid' ? this.element : undefined;
  }

  /** `above` and `more` are the page's own fields around the options; `below` goes under the preview. */
  render(more: unknown, below?: unknown, above?: unknown): TemplateResult {
    const page = this.#page;
    const t = wordsOf(page);
    const game = this.#game;
    const games = this.#cards.map(({ tag }): MenuItem => [tag, gameName(page, tag)]);
    return html`<div class="picker">
      <div class="sheet">
        ${above} ${menuField(t('game'), games, this.#wanted, (tag) => this.choose(tag))}
        ${optionFields(game.rules, this.#values, gameText(page, game), (values) => this.#set(values))}
        ${this.#materialField()} ${until(this.#leftBehind)} ${this.#puzzleField()} ${more}
      </div>
      <div class="shown">
        <div .style=${this.style}>${this.#guest.show()}</div>
        ${below}
      </div>
    </div>`;
  }

  #set({ puzzle = this.#puzzle, ...values }: OptionValues): void {
    this.#puzzle = String(puzzle).trim() && String(puzzle);
    [this.touched, this.#kept] = [true, ''];
    this.#values = withoutHidden(this.#game.rules.options, values);
    void this.refresh();
  }

  #puzzleField(): unknown {
    const { example } = this.#game;
    if (!example) return nothing;
    const set = (puzzle: string): void => this.usePuzzle(puzzle);
    const options = { dir: 'ltr', placeholder: example, whenDone: true } as const;
    const drop = puzzleDrop(this.#page, (text) => this.#game.rules.start(text, this.#values));
    return html`<div @dragover=${drop} @drop=${drop}>
      ${textField(wordsOf(this.#page)('exactPuzzle'), this.#puzzle, Infinity, set, 2, options)}
    </div>`;
  }

  #materialField(): unknown {
    // While another game is on its way, the material is that game's.
    if (!this.#material || this.#wanted !== this.#game.card.tag) return nothing;
    const label = wordsOf(this.#page)('myOwn');
    const { value: material, unavailable } = this.#material.stored;
    if (!material) {
      const why = this.#page.t(unavailable ? 'storage.failing' : 'storage.slow');
      return html`<p class="warning" role="status">${label}: ${why}</p>`;
    }
    if (!material.length) return nothing;
    const values: OptionValues = { ...this.#values, puzzle: this.#puzzle };
    const { attribute } = material[0];
    const items = material.map(({ name }, place): MenuItem<number> => [place, name]);
    const chosen = material.findIndex(({ text }) => text === values[attribute]);
    const pick = (place: number): void =>
      this.#set({ ...values, [attribute]: material[place]?.text ?? '' });
    return menuField(label, [[-1, '–'], ...items], chosen, pick);
  }
}
