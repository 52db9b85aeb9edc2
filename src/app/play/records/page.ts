import { html, nothing, type TemplateResult } from 'lit';
import { recordPhrase } from '../../../shell/time/stopwatch.js';
import { LiveQuery } from '../../../storage/live.js';
import { parseOptions } from '../../../core/options.js';
import { allRecords, recentResults } from '../../../storage/records.js';
import type { GameRecord, Result } from '../../../storage/schema.js';
import { gameName, CARDS, loadDefinition, type AnyDefinition } from '../../frame/catalogue.js';
import { thumbnail, wordsOf } from '../../frame/page-parts.js';
import { gameRoute } from '../../frame/links.js';
import { optionWords } from '../../frame/option-words.js';
import type { PageFunction } from '../../frame/view.js';
import { journeyWords } from '../journey/words.js';
import { album } from '../progress/album.js';
import { calendar } from '../progress/calendar.js';
import '../progress/progress.css';
import { PROGRESS_KINDS, readProgress, type Progress } from '../progress/progress.js';
import { starShelf } from '../progress/shelf.js';
import { backupSection } from '../../settings/backup.js';
import { chart, CHART_RESULTS } from './chart.js';

interface History {
  game: AnyDefinition;
  records: GameRecord[];
  results: Result[];
}

const OWN = 'puzzle=';

/** Each supplied puzzle has a record of its own; here they share one row of totals. */
function rowsOf(records: GameRecord[]): GameRecord[] {
  const own = records.filter(({ key }) => key.includes(OWN));
  const total = (field: 'won' | 'lost' | 'draw'): number =>
    own.reduce((sum, record) => sum + record[field], 0);
  const totals = {
    key: OWN,
    best: null,
    won: total('won'),
    lost: total('lost'),
    draw: total('draw'),
  };
  const dealt = records
    .filter(({ key }) => !key.includes(OWN))
    .sort((a, b) => b.updated - a.updated);
  return own.length ? [...dealt, { ...own[0], ...totals }] : dealt;
}

async function readHistories(): Promise<History[]> {
  const all = (await allRecords()).filter(({ key }) => !key.startsWith('journey='));
  const played = CARDS.filter(({ tag }) => all.some((record) => record.tag === tag));
  return Promise.all(
    played.map(async ({ tag }) => {
      const [game, results] = await Promise.all([
        loadDefinition(tag),
        recentResults(tag, CHART_RESULTS),
      ]);
      return { game, results, records: rowsOf(all.filter((record) => record.tag === tag)) };
    }),
  );
}

function isForTwo({ rules }: AnyDefinition, options: Record<string, string>): boolean {
  return !!rules.twoPlayers?.(parseOptions(rules.options, options));
}

const records: PageFunction = async (page) => {
  const t = wordsOf(page);
  const refresh = (): void => page.requestUpdate();
  const histories = new LiveQuery(['result'], readHistories, refresh);
  const progress = new LiveQuery(PROGRESS_KINDS, readProgress, refresh);
  const withFeats = CARDS.filter(({ feat }) => feat);
  const words = Object.fromEntries(
    await Promise.all(withFeats.map(async ({ tag }) => [tag, await journeyWords(page, tag)])),
  );
  await Promise.all([histories.opened, progress.opened]);
  const month = calendar(page);
  const backup = backupSection(page);

  const row = (game: AnyDefinition, record: GameRecord): TemplateResult => {
    const { tag, key, won, lost, draw, measure, best } = record;
    const options = Object.fromEntries(new URLSearchParams(key));
    const name = optionWords(page, game, options) || t('standard');
    return html`<tr>
      <th scope="row">
        ${key === OWN ? t('ownPuzzles') : html`<a href=${gameRoute(tag, options)}>${name}</a>`}
      </th>
      <td>${won + lost + draw}</td>
      <td>${isForTwo(game, options) ? t('winsOfTwo', { first: won, second: lost }) : won}</td>
      <td>${measure && best !== null ? page.text(recordPhrase(measure, best)) : '–'}</td>
    </tr>`;
  };

  const section = ({ game, records, results }: History): TemplateResult =>
    html`<section class="sheet" .style=${`--accent:${game.card.accent}`}>
      <h2 class="row">${thumbnail(game.card.tag)}${gameName(page, game.card.tag)}</h2>
      ${results.length ? chart(page, results) : nothing}
      <table>
        <tr>
          ${(['options', 'played', 'won', 'best'] as const).map(
            (name) => html`<th scope="col">${t(name)}</th>`,
          )}
        </tr>
        ${records.map((record) => row(game, record))}
      </table>
    </section>`;

  const sections = (): unknown => {
    const { value } = histories;
    if (value?.length) return html`<div class="columns">${value.map(section)}</div>`;
    return value ? html`<p class="sheet">${t('noRecords')}</p>` : nothing;
  };

  const prizes = (won: Progress): TemplateResult =>
    html`<div class="columns fit">${starShelf(page, won)}${month(won)}</div>
      ${album(page, won, words)}`;

  return {
    layout: 'wide',
    title: () => page.t('records'),
    body: () => [progress.value ? prizes(progress.value) : nothing, sections(), backup()],
    leave: () => [histories, progress].forEach((query) => query.close()),
  };
};

export default records;
