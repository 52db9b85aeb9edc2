import { checkedProgram } from '../../../../classroom/tasks/code/marking.js';
import type { CodeTask } from '../../../../classroom/tasks/code/model.js';
import { NO_MOVES } from '../../../../classroom/tasks/shapes.js';
import { MAIN } from '../../../../coding/project/files.js';
import { newId } from '../../../../storage/ids.js';
import { openArena } from '../../../code/arena/open.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { TaskView } from '../task-view.js';
import { challengeTitle, createLab, loadChallenges, TAG } from './lab.js';

/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 32_000;

export const codeView: TaskView<CodeTask> = {
  load: ({ challenge }) => loadChallenges(challenge),
  tag: () => TAG,
  name: (page, { challenge }) => challengeTitle(page, challenge),
  details: (_, { challenge }) => [challenge],
  passMark: (page, { stars }) =>
    stars > 1 ? wordsOf(page)('passes.stars', { n: stars }) : undefined,

  async play(page, task, work) {
    const best = work.on(task).attempt?.answer;
    const { element: lab, show } = await createLab(
      page,
      { challenge: task.challenge, save: work.claimSlot(task) },
      {
        visitor: work.isVisitors,
        shortfall: ({ stars }) =>
          stars && stars < task.stars ? wordsOf(page)('notPassedYet') : undefined,
      },
    );
    lab.addEventListener('game-end', ({ detail: { stars, hints, time } }) => {
      const number = work.tried(task, newId());
      const attempt = { ...NO_MOVES, answer: lab.program, solved: false, hints, time, number };
      work.finish(task, checkedProgram(task, attempt, stars), (old) =>
        checkedProgram(task, old, old.stars ?? 0),
      );
    });
    const begin = (): void => {
      // On another device, the program that a school's system kept is all that there is.
      if (best && !lab.program.trim()) Object.assign(lab, { editor: 'python', program: best });
      lab.focus();
    };
    return { body: show, focus: () => void lab.ready.then(begin) };
  },

  summary: (page, _, { stars = 0 }) => page.t('starsOf', { n: stars, total: 3 }),
  figures: { answer: ({ answer = '' }) => answer.slice(0, LONGEST_CELL) },

  listing: (_, { answer = '' }) => ({ [MAIN]: answer }),

  async review(page, { challenge }, { answer = '' }) {
    const { show } = await createLab(page, {
      challenge,
      editor: 'python',
      program: answer,
      hints: 'off',
    });
    return show;
  },

  toArena: ({ challenge }, entrants) => openArena(entrants, challenge),
};
