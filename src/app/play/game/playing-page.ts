import { button } from '../../../ui/button.js';
import { SHARE } from '../../../ui/icons.js';
import { gameName, loadTag, placeOf, type AnyGame } from '../../frame/catalogue.js';
import { Page } from '../../frame/page.js';
import { replaceAddress, type Attributes, type Route } from '../../frame/routes.js';
import { createTag, type HostedTag } from '../../frame/tags.js';
import type { JourneyWords } from '../journey/words.js';
import { isLinked, levelOf, notePlayed, RESUME, slotFor, withResume } from './slots.js';

/**
 * A game that fills the window. One opened from a link is the game that the link asks for. Once the
 * player goes on to another, the address says so, and a reload resumes that one.
 */
export abstract class PlayingPage<R extends Route> extends Page<R> {
  override layout: Page['layout'] = 'fill';
  #guest!: HostedTag;
  #level?: { number: number; words: JourneyWords };
  /** The game on the board is one that the player chose, not the one that the route names. */
  #replaced = false;

  protected get game(): AnyGame {
    return this.#guest.element;
  }

  /** For `open` to call. */
  protected async openGame(tag: string, asked: Attributes = {}): Promise<void> {
    const { [RESUME]: resume, ...attributes } = asked;
    this.place = tag;
    await Promise.all([
      this.#createGame(tag, attributes, resume !== undefined),
      this.#openLevel(tag, levelOf(tag, attributes)),
    ]);
    void import('../progress/rewards.js').then(
      ({ giveRewards }) => giveRewards(this, this.game, () => !this.#replaced),
      () => undefined,
    );
  }

  protected heading(): string {
    if (!this.#level) return gameName(this, this.game.localName);
    const { number, words } = this.#level;
    return `${number}. ${words(`level.${number}`)}`;
  }

  protected override actions(): unknown {
    const run = async (): Promise<void> =>
      (await import('../share/sheet.js')).share(this, this.game);
    return button({ label: this.t('share'), icon: SHARE, look: 'quiet', run });
  }

  protected body(): unknown {
    return this.#guest.show();
  }

  protected override takeFocus(): boolean {
    void this.game.ready.then(() => this.game.focus({ preventScroll: true }));
    return true;
  }

  async #createGame(tag: string, attributes: Attributes, resuming: boolean): Promise<void> {
    const { route } = this;
    const linked = isLinked(attributes);
    const [slot] = await Promise.all([slotFor(tag, attributes, route), loadTag(tag)]);
    const started = (chosenByPlayer: boolean): void => {
      this.#replaced = chosenByPlayer;
      if (linked && chosenByPlayer) replaceAddress(withResume(route));
    };
    const context = { placed: !!placeOf(tag), exact: linked && !resuming, started };
    this.#guest = await createTag(this, tag, { ...attributes, save: slot }, context);
    this.game.addEventListener('game-move', () => notePlayed(tag, { route, slot }), { once: true });
  }

  async #openLevel(tag: string, number: number): Promise<void> {
    if (!number) return;
    const { journeyWords } = await import('../journey/words.js');
    this.#level = { number, words: await journeyWords(this, tag) };
    this.back = { page: 'journey', tag };
  }
}
