/** The tag's code is large, so it comes only with a lesson that has such a task. */
import { refuseLesson } from '../../../../classroom/lesson/errors.js';
import type { CodeTask } from '../../../../classroom/tasks/code/model.js';
import { movesForStars, OWN_MAZE } from '../../../../classroom/tasks/code/own-maze.js';
import type { CodeLab } from '../../../../coding/tags/code-lab/index.js';
import { parseMaze } from '../../../../maze/text.js';
import type { TagContext } from '../../../../shell/element/context.js';
import type { AnyDefinition } from '../../../frame/catalogue.js';
import { gameText } from '../../../frame/option-words.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import type { Attributes } from '../../../frame/routes.js';
import { createTag, type HostedTag } from '../../../frame/tags.js';
import { loadGame } from '../boards.js';

export const TAG = 'code-lab';
let definition: AnyDefinition | undefined;

/** Gives the ids of all challenges. Throws if this one is not among them. */
export async function loadChallenges(challenge: string): Promise<readonly string[]> {
  const [game, { CHALLENGE_IDS }] = await Promise.all([
    loadGame({ tag: TAG }),
    import('../../../../coding/tags/code-lab/api.js'),
  ]);
  if (![...CHALLENGE_IDS, OWN_MAZE].includes(challenge)) throw refuseLesson('codeNewer');
  definition = game;
  return CHALLENGE_IDS;
}

export function challengeTitle(page: Page, challenge: string): string {
  if (challenge === OWN_MAZE) return wordsOf(page)('steerHunter');
  return labText(page, `opt.challenge.${challenge}`);
}

/** One of the tag's texts. Until the tag has been loaded, there is only the kind of task to tell. */
export const labText = (page: Page, key: string): string =>
  definition ? gameText(page, definition)({ key }) : wordsOf(page)('challenge');

/** Throws if this release cannot set the task. */
export async function loadChallenge({ challenge, maze }: CodeTask): Promise<void> {
  await loadChallenges(challenge);
  if (maze) parseMaze(maze);
}

export const boardOf = ({ challenge, maze }: CodeTask): Attributes =>
  maze ? { challenge, puzzle: maze } : { challenge };

/** The tag says what a challenge's stars take, but not those of a teacher's maze. */
export function passMark(page: Page, { stars, maze }: CodeTask): string | undefined {
  if (stars < 2) return undefined;
  if (!maze) return wordsOf(page)('passes.stars', { n: stars });
  const { two, three } = movesForStars(maze);
  return wordsOf(page)('passes.moves', { n: stars === 2 ? two : three });
}

export function createLab(
  page: Page,
  attributes: Attributes,
  context?: TagContext,
): Promise<HostedTag<CodeLab>> {
  const title = attributes.challenge === OWN_MAZE ? challengeTitle(page, OWN_MAZE) : undefined;
  return createTag(
    page,
    TAG,
    { controls: 'minimal', save: 'off', ...attributes },
    { ...context, exact: true, title },
  );
}
