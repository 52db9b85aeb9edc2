import { html, nothing, type TemplateResult } from 'lit';
import { runDuel } from '../../../coding/arena/duel.js';
import { builtInsOf, type BuiltIn } from '../../../coding/arena/players.js';
import { FAMILIES } from '../../../coding/challenges/families.js';
import { familyOf } from '../../../coding/challenges/challenges.js';
import { button } from '../../../ui/button.js';
import { CLOSE, PLAY } from '../../../ui/icons.js';
import { menuOptions, valueOf, type MenuItem } from '../../../ui/fields.js';
import type { Page } from '../../frame/page.js';
import type { Contest, StoredEntrant } from '../../../coding/arena/collections.js';
import { DuelShow } from './duel-show.js';
import type { ArenaWords } from './words.js';

type Contender = StoredEntrant | BuiltIn;

const keyOf = (player: Contender): string => ('id' in player ? player.id : `:${player.strategy}`);

/** Two players against each other, in the games that have two sides. */
export class DuelView {
  readonly #page: Page;
  readonly #words: ArenaWords;
  #chosen = ['', ''];
  #running?: AbortController;
  #last?: DuelShow;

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
    const players = [...contest.entrants, ...builtInsOf(family)];
    const sides = this.#sides(players);
    const items = players.map((player): MenuItem => [keyOf(player), nameOf(player)]);
    const choose = (side: number, event: Event): void => {
      this.#chosen = sides.map((player, n) => (n === side ? valueOf(event) : keyOf(player)));
      this.#page.requestUpdate();
    };
    const menu = (side: number): TemplateResult =>
      html`<select
        aria-label=${t('side', { n: side + 1 })}
        @change=${(event: Event) => choose(side, event)}
      >
        ${menuOptions(items, keyOf(sides[side]))}
      </select>`;
    const action = this.#running
      ? { label: t('stop'), icon: CLOSE, run: () => this.stop() }
      : {
          label: t('startDuel'),
          icon: PLAY,
          look: 'primary',
          run: () => this.#play([sides[0], sides[1]], contest),
        };
    return html`<section class="sheet duel">
      <h2>${t('duel')}</h2>
      <div class="row">${menu(0)}<span>${t('against')}</span>${menu(1)}${button(action)}</div>
      ${this.#running ? html`<progress aria-label=${t('duel')}></progress>` : nothing}
      <div role="status">
        ${this.#last?.duel.exercise.family === family ? this.#last.render() : nothing}
      </div>
    </section>`;
  }

  async #play(players: [Contender, Contender], { game, round }: Contest): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    this.#last = undefined;
    this.#chosen = players.map(keyOf);
    this.#page.requestUpdate();
    // If Python cannot start, the page says so itself.
    const duel = await runDuel(players, familyOf(game), { seed: String(round), signal }).catch(
      () => undefined,
    );
    if (signal.aborted) return;
    this.#last =
      duel && new DuelShow(this.#page, this.#words, duel, players.map(this.#words.nameOf));
    this.stop();
    await this.#last?.begin();
  }

  /** A side keeps its player for as long as they are in the list. */
  #sides(players: Contender[]): Contender[] {
    const kept = this.#chosen.map((key) => players.find((player) => keyOf(player) === key));
    const others = players.filter((player) => !kept.includes(player));
    const sides = kept.map((player) => player ?? others.shift() ?? players[0]);
    // A built-in player whom nobody chose makes way for a program.
    this.#chosen = sides.map((player, n) => (kept[n] || 'id' in player ? keyOf(player) : ''));
    return sides;
  }
}
