import { html, nothing, type TemplateResult } from 'lit';
import type { Params, Phrase, Translate } from '../../core/text.js';
import type { GameRecord } from '../../storage/schema.js';
import { button, type Action } from '../../ui/button.js';
import type { GameEnd } from '../element/events.js';
import { starRow } from '../journey/stars.js';
import { recordPhrase } from '../time/stopwatch.js';
import type { Text as ShellText } from '../../compiled/en/shell.js';
import type { Locale } from '../language/locale.js';

const wordsOf =
  (locale: Locale): Translate<ShellText> =>
  (key: string, params?: Params) =>
    locale.text({ key, params });

export interface Ending {
  title: string;
  end: GameEnd;
  record?: GameRecord;
  /** The number of moves, in the game's own words. */
  count?: string;
  beaten: boolean;
  /** What cost a star. */
  starWords?: Phrase[];
  /** Wins and losses are those of the first of two people. */
  twoPlayers: boolean;
  /** In a journey: whether it was the last level. */
  level?: { last: boolean };
  actions: Action[];
}

/** The result against par, the record and the running score, in words. */
export function endLines(
  locale: Locale,
  { end, count, record, beaten, starWords = [], twoPlayers, level }: Ending,
): string[] {
  const t = wordsOf(locale);
  const { status, moves, par, score } = end;
  const lines: string[] = [];
  if (score !== null) lines.push(`${t('score')}: ${score}`);
  if (par !== null && status === 'won') {
    const parName = t(end.proven ? 'par' : 'bestFound');
    lines.push(`${count ?? t('moveCount', { n: moves })} · ${parName}: ${par}`);
  }
  if (!twoPlayers) lines.push(...starWords.map(locale.text));
  if (level) {
    if (!end.stars && status === 'won') lines.push(t('needStar'));
    return end.stars && level.last ? [...lines, t('journeyDone')] : lines;
  }
  if (record?.measure && record.best !== null) {
    const best = locale.text(recordPhrase(record.measure, record.best));
    lines.push(beaten ? t('newRecord', { best }) : `${t('record')}: ${best}`);
  } else if (record && twoPlayers) {
    lines.push(
      [record.won, record.lost]
        .map((wins, n) => `${t('player', { n: n + 1 })}: ${wins}`)
        .join(' · '),
    );
  } else if (record && !record.measure) {
    lines.push(t('tally', { won: record.won, lost: record.lost }));
  }
  if (record?.measure && (end.usedHints || end.usedUndo)) lines.push(t('assisted'));
  else if (record?.measure && end.seen) lines.push(t('seen'));
  return lines;
}

export function endCard(locale: Locale, ending: Ending): TemplateResult {
  const t = wordsOf(locale);
  const { stars } = ending.end;
  return html`<section class="end" part="end">
    <header>
      ${
        stars && !ending.twoPlayers
          ? html`<div class="stars" role="img" aria-label=${t('stars', { n: stars })}>
              ${starRow(stars)}
            </div>`
          : nothing
      }
      <strong>${ending.title}</strong>
    </header>
    ${endLines(locale, ending).map((line) => html`<p>${line}</p>`)}
    <div class="row">${ending.actions.map(button)}</div>
  </section>`;
}
