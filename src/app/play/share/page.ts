import { gameName, cardOf } from '../../frame/catalogue.js';
import { refuseCode } from '../../../classroom/transport/codec.js';
import { readGame } from '../../teach/codes/formats.js';
import { refusedView, wordsOf } from '../../frame/page-parts.js';
import { linkButton } from '../../../ui/link-button.js';
import { gameRoute } from '../../frame/links.js';
import type { PageFunction } from '../../frame/view.js';
import { gameView } from '../game/page.js';
import { PLAY } from '../../../ui/icons.js';
import { Replay } from './replay.js';

const shared: PageFunction = async (page, { rest, query }) => {
  const t = wordsOf(page);
  let game;
  try {
    game = await readGame(rest.join(''));
    if (!cardOf(game.tag)) throw refuseCode('codeNewer');
  } catch (error) {
    return refusedView(page, error);
  }
  const { tag, options, puzzle, moves } = game;
  if (!moves)
    return gameView(page, tag, { ...Object.fromEntries(query), ...options, puzzle, save: 'link' });
  const replay = await Replay.open(page, game, moves);
  return {
    layout: 'fill',
    title: () => t('replayOf', { name: gameName(page, tag) }),
    actions: () => linkButton(gameRoute(tag, { ...options, puzzle }), t('playIt'), PLAY),
    body: () => replay.render(),
    leave: () => replay.pause(),
  };
};

export default shared;
