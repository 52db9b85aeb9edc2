import { html } from 'lit';
import type { CodeLab } from '../../../../coding/tags/code-lab/index.js';
import { loadDefinition, type AnyDefinition } from '../../../frame/catalogue.js';
import { refuseCode } from '../../../../classroom/transport/codec.js';
import type { Attempt, TaskOf } from '../../codes/shapes.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { gameText } from '../../../frame/option-words.js';
import type { Page } from '../../../frame/page.js';
import { createTag, type HostedTag } from '../../../frame/tags.js';
import { countField, formSheet, menuField } from '../../../../ui/fields.js';
import { NO_MOVES, type Kind } from './kind.js';

type Challenge = TaskOf<'code'>;

const TAG = 'code-lab';

/** The tag's code is large, so it comes only with a lesson that has such a task. */
let lab: { definition: AnyDefinition; challenges: string[] } | undefined;

async function load(_: Page, { challenge }: Challenge): Promise<string[]> {
  const [definition, { CHALLENGE_IDS: challenges }] = await Promise.all([
    loadDefinition(TAG),
    import('../../../../coding/tags/code-lab/api.js'),
  ]);
  if (!challenges.includes(challenge)) throw refuseCode('codeNewer');
  lab = { definition, challenges };
  return challenges;
}

const titleOf = (page: Page, challenge: string): string =>
  lab ? gameText(page, lab.definition)({ key: `opt.challenge.${challenge}` }) : challenge;

async function labFor(
  page: Page,
  challenge: string,
  more: Record<string, string>,
): Promise<HostedTag<CodeLab>> {
  const guest = await createTag(
    page,
    TAG,
    { challenge, controls: 'minimal', save: 'off', ...more },
    { exact: true },
  );
  return guest;
}

export async function toArena(
  { challenge }: Challenge,
  programs: { name: string; program: string }[],
): Promise<void> {
  (await import('../../../code/arena/open.js')).openArena(programs, challenge);
}

/** A code-lab challenge. The teacher's device runs the program again, and believes only that. */
export const code: Kind<Challenge> = {
  blank: () => ({ kind: 'code', challenge: 'maze-1', stars: 1 }),
  load,
  tag: () => TAG,
  name: (page, { challenge }) => titleOf(page, challenge),
  details: (page, { challenge, stars }) => [
    challenge,
    stars > 1 && wordsOf(page)('passes.stars', { n: stars }),
  ],

  async fields(page, draft) {
    const t = wordsOf(page);
    const challenges = await load(page, draft.task);
    const preview = await labFor(page, draft.task.challenge, {});
    const choose = (challenge: string): void => {
      draft.change({ challenge });
      preview.element.setAttribute('challenge', challenge);
    };
    const own = (): unknown[] => [
      menuField(
        t('challenge'),
        challenges.map((id) => [id, `${id}: ${titleOf(page, id)}`]),
        draft.task.challenge,
        choose,
      ),
      countField(t('passNeeds.stars'), draft.task.stars, [1, 3], (stars) =>
        draft.change({ stars }),
      ),
    ];
    return { render: (above, below) => formSheet([above, own(), below], preview.show()) };
  },

  async play({ page, task, index, work }) {
    const best = work.attempt(index)?.answer;
    const { element, show } = await labFor(page, task.challenge, { save: work.slot(index) });
    const editor = element as unknown as CodeLab;
    element.addEventListener('game-end', ({ detail: { status, stars, hints, time } }) => {
      const number = work.tried(index, String(Date.now()));
      const attempt = {
        ...NO_MOVES,
        answer: editor.program,
        solved: status === 'won',
        hints,
        time,
      };
      work.finish(index, { ...attempt, number, stars, passed: stars >= task.stars }, (each) => [
        each.stars ?? 0,
      ]);
    });
    const begin = (): void => {
      // On another device, the program that a school's system kept is all that there is.
      if (best && !editor.program.trim())
        Object.assign(editor, { editor: 'python', program: best });
      element.focus();
    };
    return { body: show, focus: () => void element.ready.then(begin) };
  },

  checker(task, { pool }) {
    const verdicts = new Map<string, Promise<{ stars: number; moves: number }>>();
    let holding = false;
    const judged = async (program: string): Promise<{ stars: number; moves: number }> => {
      const [{ judge }, { holdSandbox }] = await Promise.all([
        import('../../../../coding/checks/judge.js'),
        import('../../../../coding/runtime/sandbox.js'),
      ]);
      if (!holding && !pool.signal.aborted) pool.signal.addEventListener('abort', holdSandbox());
      holding = true;
      const { stars, moves } = await judge(program, task.challenge).catch(() => {
        verdicts.delete(program);
        throw refuseCode('noPython');
      });
      return { stars, moves };
    };
    return async (attempt: Attempt) => {
      const program = attempt.answer ?? '';
      if (!verdicts.has(program)) verdicts.set(program, judged(program));
      const { stars, moves: count } = await (verdicts.get(program) as ReturnType<typeof judged>);
      return { ...attempt, solved: stars > 0, stars, count, passed: stars >= task.stars };
    };
  },

  summary: (page, _, { stars = 0 }) => page.t('starsOf', { n: stars, total: 3 }),

  async review(page, { challenge }, { answer = '' }) {
    const { show } = await labFor(page, challenge, {
      editor: 'python',
      program: answer,
      hints: 'off',
    });
    return () => html`<div class="beside">${show()}</div>`;
  },
};
