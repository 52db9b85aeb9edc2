/** What has been played of each game outside its journey. */
import { allRecords, recentResults } from '../../../storage/records.js';
import type { GameRecord, Result } from '../../../storage/schema.js';
import { CARDS, loadDefinition, type AnyDefinition } from '../../frame/catalogue.js';

export const CHART_RESULTS = 24;

export interface History {
  game: AnyDefinition;
  records: GameRecord[];
  results: Result[];
}

/** The key of the row for all supplied puzzles. */
export const OWN = 'puzzle=';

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

export async function readHistories(): Promise<History[]> {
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
