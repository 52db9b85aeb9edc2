/** What the app notes when a game ends, beyond what the tag stores itself. */
import type { GameEnd } from '../../../shell/element/events.js';
import { cardOf, type AnyGame } from '../../frame/catalogue.js';
import { dailySlot } from '../game/slots.js';
import { dailyPuzzle, dateOfSeed } from '../home/daily.js';
import type { Page } from '../../frame/page.js';
import { DAILIES, feats } from './collections.js';
import { readProgress } from './progress.js';
import { isWon, stickersOf } from './stickers.js';
import { levelStars } from '../../../storage/collections.js';
import { bestOfBoth } from '../../../storage/stars.js';

function hasOptions(game: AnyGame, options: Record<string, string>): boolean {
  return Object.entries(options).every(
    ([name, value]) => String(Reflect.get(game, name)) === value,
  );
}

function isFeat(game: AnyGame, end: GameEnd): boolean {
  const { feat } = cardOf(game.localName) ?? {};
  if (!feat || end.usedHints || end.usedUndo || end.seen || game.playsOwnPuzzle) return false;
  const reached = feat.score ? (end.score ?? 0) >= feat.score : end.status === 'won';
  return reached && end.stars >= (feat.stars ?? 0) && hasOptions(game, feat.options);
}

/** The game that the page asked for is that day's puzzle. */
function isDaily(game: AnyGame): boolean {
  const date = dateOfSeed(game.seed);
  if (!date || date > new Date() || game.journey || game.playsOwnPuzzle) return false;
  const { tag, attributes } = dailyPuzzle(date);
  return tag === game.localName && hasOptions(game, { ...attributes, save: dailySlot(game.seed) });
}

const countStickers = async (): Promise<number> =>
  stickersOf(await readProgress()).filter(isWon).length;

/** `asked` tells whether the game on the board is still the one that the route names. */
export function giveRewards(page: Page, game: AnyGame, asked: () => boolean): void {
  let known = countStickers().catch(() => Infinity);
  const reward = async (end: GameEnd): Promise<void> => {
    const writes = [];
    if (end.status === 'won' && asked() && isDaily(game)) {
      writes.push(
        levelStars.update(DAILIES, (old) => bestOfBoth(old ?? {}, { [game.seed]: end.stars })),
      );
    }
    if (isFeat(game, end)) writes.push(feats.update(game.localName, (old) => old ?? Date.now()));
    await Promise.all(writes);
    const [before, now] = await Promise.all([known, countStickers()]);
    known = Promise.resolve(now);
    if (now > before) page.notify(page.t('newSticker'));
  };
  game.addEventListener('game-end', ({ detail }) => {
    // A failure shows in the tag's warning, and the collections try again.
    if (game.save !== 'off') reward(detail).catch(() => undefined);
  });
}
