import { checkedProgram, starsOn } from '../../../../classroom/tasks/code/marking.js';
import type { CodeTask } from '../../../../classroom/tasks/code/model.js';
import { NO_MOVES } from '../../../../classroom/tasks/shapes.js';
import { MAIN } from '../../../../coding/project/files.js';
import type { GameEnd } from '../../../../shell/element/events.js';
import { newId } from '../../../../storage/ids.js';
import { openArena } from '../../../code/arena/open.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { PROGRAM_FIGURES, type TaskView } from '../task-view.js';
import { boardOf, challengeTitle, createLab, loadChallenge, passMark, TAG } from './lab.js';

export const codeView: TaskView<CodeTask> = {
  load: loadChallenge,
  tag: () => TAG,
  name: (page, { challenge }) => challengeTitle(page, challenge),
  details: () => [],
  passMark,

  async play(page, task, work) {
    const starsAt = (end: GameEnd): number => starsOn(task, end.status === 'won', end);
    const best = work.on(task).attempt?.answer;
    const { element: lab, show } = await createLab(
      page,
      {
        ...boardOf(task),
        ...(task.hidePython && { python: 'hidden' }),
        save: work.claimSlot(task),
      },
      {
        visitor: work.isVisitors,
        shortfall(end) {
          const stars = starsAt(end);
          return stars && stars < task.stars ? wordsOf(page)('notPassedYet') : undefined;
        },
      },
    );
    lab.addEventListener('game-end', ({ detail }) => {
      const { hints, time } = detail;
      const number = work.tried(task, newId());
      const attempt = { ...NO_MOVES, answer: lab.program, solved: false, hints, time, number };
      work.finish(task, checkedProgram(task, attempt, starsAt(detail)), (old) =>
        checkedProgram(task, old, old.stars ?? 0),
      );
    });
    const begin = (): void => {
      // On another device, the program that a school's system kept is all that there is.
      if (best && !lab.begun && !task.hidePython)
        Object.assign(lab, { editor: 'python', program: best });
      lab.focus();
    };
    return { body: show, focus: () => void lab.ready.then(begin) };
  },

  summary: (page, _, { stars = 0 }) => page.t('starsOf', { n: stars, total: 3 }),
  figures: PROGRAM_FIGURES,

  listing: (_, { answer = '' }) => ({ [MAIN]: answer }),

  async review(page, task, { answer = '' }) {
    const { show } = await createLab(page, {
      ...boardOf(task),
      editor: 'python',
      program: answer,
      hints: 'off',
    });
    return show;
  },

  toArena: ({ challenge }, entrants) => openArena(entrants, challenge),
};
