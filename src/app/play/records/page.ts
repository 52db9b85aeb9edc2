import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { parseOptions } from '../../../core/options.js';
import { define } from '../../../shell/element/define.js';
import type { GameRecord } from '../../../storage/schema.js';
import { CARDS, gameName, type AnyDefinition } from '../../frame/catalogue.js';
import { optionWords } from '../../frame/option-words.js';
import { thumbnail, wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { hrefOf, type Attributes, type RouteTo } from '../../frame/routes.js';
import { backupSection } from '../../settings/backup.js';
import { journeyWords, type JourneyWords } from '../journey/words.js';
import { album } from '../progress/album.js';
import { calendar } from '../progress/calendar.js';
import progressStyles from '../progress/progress.css?inline';
import { PROGRESS_KINDS, readProgress } from '../progress/progress.js';
import { starShelf } from '../progress/shelf.js';
import { starCountStyles } from '../progress/star-count.js';
import chartStyles from './chart.css?inline';
import { chart } from './chart.js';
import { OWN, readHistories, type History } from './histories.js';
import { unitsOf } from './units.js';

const COLUMNS = ['options', 'played', 'won', 'best'] as const;

function isForTwo({ rules }: AnyDefinition, options: Attributes): boolean {
  return !!rules.twoPlayers?.(parseOptions(rules.options, options));
}

/** The player's stars, daily puzzles and stickers, and their results in each game. */
export class RecordsPage extends Page<RouteTo<'records'>> {
  static override styles = [
    pageStyles,
    starCountStyles,
    unsafeCSS(progressStyles),
    unsafeCSS(chartStyles),
  ];
  override layout: Page['layout'] = 'wide';
  readonly #words = wordsOf(this);
  readonly #histories = this.liveQuery(['result'], readHistories);
  readonly #progress = this.liveQuery(PROGRESS_KINDS, readProgress);
  readonly #calendar = calendar(this);
  readonly #backup = backupSection(this);
  /** By tag, for the games that have a feat. */
  readonly #journeyWords: Record<string, JourneyWords> = {};

  protected override async open(): Promise<void> {
    const fetching = CARDS.filter(({ feat }) => feat).map(async ({ tag }) => {
      this.#journeyWords[tag] = await journeyWords(this, tag);
    });
    await Promise.all([...fetching, this.#histories.opened, this.#progress.opened]);
  }

  protected heading(): string {
    return this.t('records');
  }

  protected body(): unknown {
    return [this.#prizes(), this.#games(), this.#backup()];
  }

  #prizes(): unknown {
    const won = this.#progress.value;
    if (!won) return nothing;
    return html`<div class="columns fit">${starShelf(this, won)}${this.#calendar(won)}</div>
      ${album(this, won, this.#journeyWords)}`;
  }

  #games(): unknown {
    const histories = this.#histories.value;
    if (!histories) return nothing;
    if (!histories.length) return html`<p class="sheet">${this.#words('noRecords')}</p>`;
    return html`<div class="columns">${histories.map((history) => this.#game(history))}</div>`;
  }

  #game({ game, records, results }: History): TemplateResult {
    const { tag, accent } = game.card;
    return html`<section class="sheet" .style=${`--accent:${accent}`}>
      <h2 class="row">${thumbnail(tag)}${gameName(this, tag)}</h2>
      ${results.length ? chart(this, unitsOf(this, game), results) : nothing}
      <table>
        <tr>
          ${COLUMNS.map((name) => html`<th scope="col">${this.#words(name)}</th>`)}
        </tr>
        ${records.map((record) => this.#row(game, record))}
      </table>
    </section>`;
  }

  #row(game: AnyDefinition, record: GameRecord): TemplateResult {
    const t = this.#words;
    const { tag, key, won, lost, draw, measure, best } = record;
    const attributes = Object.fromEntries(new URLSearchParams(key));
    const name = optionWords(this, game, attributes) || t('standard');
    const href = hrefOf({ page: 'game', tag, attributes });
    return html`<tr>
      <th scope="row">${key === OWN ? t('ownPuzzles') : html`<a href=${href}>${name}</a>`}</th>
      <td>${won + lost + draw}</td>
      <td>${isForTwo(game, attributes) ? t('winsOfTwo', { first: won, second: lost }) : won}</td>
      <td>${measure && best !== null ? unitsOf(this, game).amount(measure, best) : '–'}</td>
    </tr>`;
  }
}

define('recess-records-page', RecordsPage);
