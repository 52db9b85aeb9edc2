import { html, nothing, type TemplateResult } from 'lit';
import { runDuel, type Bout, type Duel } from '../../../coding/arena/duel.js';
import { builtInsOf, type Player } from '../../../coding/arena/players.js';
import { FAMILIES } from '../../../coding/challenges/families.js';
import { familyOf } from '../../../coding/challenges/challenges.js';
import { button } from '../../../ui/button.js';
import { CLOSE, PLAY, WATCH } from '../../../ui/icons.js';
import { menuOptions, valueOf, type MenuItem } from '../../../ui/fields.js';
import type { Page } from '../../frame/page.js';
import type { Contest } from '../../../coding/arena/collections.js';
import { watch } from './watch.js';
import type { ArenaWords } from './words.js';

/** Two players against each other, in the games that have two sides. */
export class DuelView {
  readonly #page: Page;
  readonly #words: ArenaWords;
  /** Places in the list of players. */
  readonly #chosen = [0, 1];
  #running?: AbortController;
  #last?: { duel: Duel; names: string[] };

  constructor(page: Page, words: ArenaWords) {
    this.#page = page;
    this.#words = words;
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#page.requestUpdate();
  }

  render(contest: Contest): unknown {
    const { t, nameOf } = this.#words;
    const family = familyOf(contest.game);
    if (!FAMILIES[family].duel) return nothing;
    const players: Player[] = [...contest.entrants, ...builtInsOf(family)];
    const sideOf = (side: number): Player => players[this.#chosen[side]] ?? players[side];
    const items = players.map((player, n): MenuItem<number> => [n, nameOf(player)]);
    const menu = (side: number): TemplateResult =>
      html`<select
        aria-label=${t('side', { n: side + 1 })}
        @change=${(event: Event) => (this.#chosen[side] = Number(valueOf(event)))}
      >
        ${menuOptions(items, players.indexOf(sideOf(side)))}
      </select>`;
    const action = this.#running
      ? { label: t('stop'), icon: CLOSE, run: () => this.stop() }
      : {
          label: t('startDuel'),
          icon: PLAY,
          look: 'primary',
          run: () => this.#play([sideOf(0), sideOf(1)], contest),
        };
    return html`<section class="sheet duel">
      <h2>${t('duel')}</h2>
      <div class="row">${menu(0)}<span>${t('against')}</span>${menu(1)}${button(action)}</div>
      ${this.#running ? html`<progress aria-label=${t('duel')}></progress>` : nothing}
      <div role="status">
        ${this.#last?.duel.exercise.family === family ? this.#outcome(this.#last) : nothing}
      </div>
    </section>`;
  }

  async #play(players: [Player, Player], { game, round }: Contest): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    this.#last = undefined;
    this.#page.requestUpdate();
    // If Python cannot start, the page says so itself.
    const duel = await runDuel(players, familyOf(game), { seed: String(round), signal }).catch(
      () => undefined,
    );
    if (signal.aborted) return;
    this.#last = duel && { duel, names: players.map(this.#words.nameOf) };
    this.stop();
  }

  #outcome({
    duel: { exercise, bouts, forfeit, unchecked },
    names,
  }: {
    duel: Duel;
    names: string[];
  }): TemplateResult {
    const { t, reason } = this.#words;
    if (unchecked) return html`<p class="problem">${t('unchecked')}</p>`;
    if (forfeit) {
      return html`<p class="score">${t('duelWon', { name: names[1 - forfeit.side] })}</p>
        <p class="problem">
          <bdi>${names[forfeit.side]}</bdi> – ${t('forfeit')} ${reason(forfeit)}
        </p>`;
    }
    const wins = (side: number): number => bouts.filter(({ winner }) => winner === side).length;
    const ending = ({ winner }: Bout): string =>
      winner === null ? t('drawn') : t('duelWon', { name: names[winner] });
    const captions = bouts.map(
      (bout) => `${t('starts', { name: names[bout.first] })} ${ending(bout)}`,
    );
    const results = bouts.map(({ result, winner }) => ({ ...result, won: winner === 0 }));
    const show = (board: number): Promise<void> =>
      watch(this.#page, names.join(` ${t('against')} `), { exercise, results, captions, board });
    return html`<p class="score">
        <bdi>${names[0]}</bdi><strong>${wins(0)}</strong>:<strong>${wins(1)}</strong
        ><bdi>${names[1]}</bdi>
      </p>
      <div class="row centred">
        ${bouts.map((bout, n) => button({ label: `${n + 1}. ${ending(bout)}`, icon: WATCH, run: () => show(n) }))}
      </div>`;
  }
}
