/** The tag's code is large, so it comes only with a lesson that has such a task. */
import { refuseLesson } from '../../../../classroom/lesson/errors.js';
import { OWN_MAZE } from '../../../../classroom/tasks/code/own-maze.js';
import type { CodeLab } from '../../../../coding/tags/code-lab/index.js';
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
  return definition ? gameText(page, definition)({ key: `opt.challenge.${challenge}` }) : challenge;
}

export function createLab(
  page: Page,
  attributes: Attributes,
  context?: TagContext,
): Promise<HostedTag<CodeLab>> {
  return createTag(
    page,
    TAG,
    { controls: 'minimal', save: 'off', ...attributes },
    { ...context, exact: true },
  );
}
