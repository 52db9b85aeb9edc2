import { folderOf, TAGS } from '../../scripts/catalogue.js';

/**
 * What the suites in this folder need to know of a tag, from `test/games/<tag>/sample.js`.
 *
 * @typedef {object} Sample
 * @property {object} attributes A short game, though longer than three moves. The suites add a seed.
 * @property {string} [badPuzzle] A `puzzle` that is refused; none if the tag takes no puzzle.
 * @property {string[]} keys Key presses that make a first move (or change a toy) with the seed `sample`.
 * @property {boolean} [hintsWin] Following hints wins, within a few seconds.
 * @property {boolean} [parIsBound] Par is what always suffices, so luck can beat it.
 * @property {boolean} [realTime] Once started, it moves or keeps time by itself.
 * @property {boolean} [toy] With these attributes it is not played in moves.
 * @property {number} [editors] How many text editors it has from the start.
 * @property {(game: import('../support/game.js').Game) => Promise<void>} [use] Works a toy for
 *   real, with its hints if it has any, and fails unless it answers.
 */

const chosen = process.env.RECESS_TAGS ? process.env.RECESS_TAGS.split(',') : TAGS;

export const SAMPLES = await Promise.all(
  chosen.map(async (tag) => {
    const sample = (await import(`../${folderOf(tag).split('/')[0]}/${tag}/sample.js`)).default;
    return { ...sample, tag, attributes: { seed: 'sample', ...sample.attributes } };
  }),
);
