import { html, nothing } from 'lit';
import { attributesOf, type OptionSpecs, type OptionValues } from '../../../core/options.js';
import { button } from '../../../ui/button.js';
import type { AnyGame } from '../../frame/catalogue.js';
import { pack } from '../../../classroom/transport/codec.js';
import type { SharedGame } from '../../../classroom/transport/shared-game.js';
import { mediaNote } from '../../teach/decks/media-note.js';
import { wordsOf } from '../../frame/page-parts.js';
import { addLateStyles } from '../../frame/late-styles.js';
import { pageStyles } from '../../frame/page-styles.js';
import { urlOf } from '../../frame/routes.js';
import type { Page } from '../../frame/page.js';
import { linkBox } from './link-box.js';

/** The position on an element's board, read through its public properties. */
export function positionOf(game: AnyGame): SharedGame {
  const specs: OptionSpecs = game.definition.rules.options;
  const values: OptionValues = Object.fromEntries(
    Object.keys(specs).map((name) => [name, Reflect.get(game, name)]),
  );
  const options = attributesOf(specs, values);
  return { tag: game.localName, options, puzzle: game.puzzle };
}

/** Offers a link and a QR code for this exact puzzle, or for a replay of it. */
export async function share(page: Page, game: AnyGame): Promise<void> {
  const t = wordsOf(page);
  await game.ready;
  const position = positionOf(game);
  const moves = [...(game.history ?? [])];
  const leftBehind = await mediaNote(page, position.options);
  let replay = false;
  let content: unknown;
  const choose = async (withMoves: boolean): Promise<void> => {
    try {
      const key = await pack('G', withMoves ? { ...position, moves } : position);
      content = linkBox(page, urlOf({ page: 'shared', key }));
    } catch (error) {
      content = page.problem(error);
    }
    replay = withMoves;
    page.requestUpdate();
  };
  await choose(false);
  const kinds = (): unknown =>
    html`<div class="row">
      ${button({ label: t('thisPuzzle'), pressed: !replay, run: () => choose(false) })}
      ${button({ label: t('myMoves'), pressed: replay, run: () => choose(true) })}
    </div>`;
  addLateStyles(page, pageStyles);
  page.dialogs.open(page.t('share'), () => [moves.length ? kinds() : nothing, content, leftBehind]);
}
