import { refuseCode } from '../../../classroom/transport/codec.js';
import { define } from '../../../shell/element/define.js';
import { PLAY } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { cardOf, gameName } from '../../frame/catalogue.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { hrefOf, type Attributes, type RouteTo } from '../../frame/routes.js';
import { readGame } from '../../../classroom/transport/shared-game.js';
import { PlayingPage } from '../game/playing-page.js';
import { LINK_SLOT } from '../game/slots.js';
import { Replay } from './replay.js';

/** A shared puzzle to play or, if the code has moves, a replay of it. */
export class SharedPage extends PlayingPage<RouteTo<'shared'>> {
  static override styles = [pageStyles];
  readonly #words = wordsOf(this);
  #watched?: { replay: Replay; tag: string; attributes: Attributes };

  protected override async open(): Promise<void> {
    const game = await readGame(this.route.key);
    const { tag, options, puzzle, moves } = game;
    if (!cardOf(tag)) throw refuseCode('codeNewer');
    const attributes = { ...options, puzzle };
    if (!moves)
      return this.openGame(tag, { ...this.route.attributes, ...attributes, save: LINK_SLOT });
    const replay = await Replay.open(this, game, moves);
    this.#watched = { replay, tag, attributes };
    this.keep({ close: () => replay.pause() });
  }

  protected override heading(): string {
    if (!this.#watched) return super.heading();
    return this.#words('replayOf', { name: gameName(this, this.#watched.tag) });
  }

  protected override actions(): unknown {
    if (!this.#watched) return super.actions();
    const { tag, attributes } = this.#watched;
    return linkButton(hrefOf({ page: 'game', tag, attributes }), this.#words('playIt'), PLAY);
  }

  protected override body(): unknown {
    return this.#watched?.replay.render() ?? super.body();
  }

  protected override takeFocus(): boolean {
    return !this.#watched && super.takeFocus();
  }
}

define('recess-shared-page', SharedPage);
