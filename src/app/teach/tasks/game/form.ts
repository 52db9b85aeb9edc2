import { nothing } from 'lit';
import { PASS_BY, type GameTask } from '../../../../classroom/tasks/game/model.js';
import { countField, menuField, tickField } from '../../../../ui/fields.js';
import { CARDS, type AnyDefinition, type AnyGame } from '../../../frame/catalogue.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { boardPicker, dealAgain, onAnotherBoard, pickerObstacle } from '../board-picker.js';
import { drawMazeButton } from '../maze-drawing.js';
import type { TaskForm } from '../task-form.js';

const PLAYABLE = CARDS.filter((card) => !card.toy);
const PASS_RANGES = { par: [0, 999], score: [1, 1e6], stars: [1, 3] } satisfies Record<
  string,
  [number, number]
>;
const FIRST_PASS = { solved: 0, par: 2, score: 5, stars: 2 };

/** A mode that only explores has no moves, so there would be nothing to check. */
const isAimless = (game: AnyGame): boolean => !game.history.length && !game.legalMoves().length;

export const gameForm: TaskForm<GameTask> = {
  blank: (id) => ({ id, kind: 'game', tag: PLAYABLE[0].tag, options: {}, puzzle: '', hints: true }),
  next: onAnotherBoard,

  async fields(page, editing) {
    const t = wordsOf(page);
    const { change } = editing;
    const picker = await boardPicker(page, PLAYABLE, editing.task, change);
    // An expedition's monsters and traps cannot be drawn.
    const drawable = (): string =>
      editing.task.puzzle.startsWith('Expedition') ? '' : editing.task.puzzle;
    const useMaze = (maze: string): void => {
      change({ own: false });
      picker.usePuzzle(maze);
    };
    const own = (): unknown[] => {
      const { hints, own, pass = { by: 'solved', n: 0 } } = editing.task;
      const ways = PASS_BY.map((by) => [by, t(`pass.${by}`)] as const);
      return [
        editing.task.tag === 'maze-hunter' ? drawMazeButton(page, drawable(), useMaze) : nothing,
        dealAgain(page, () => picker.dealAgain()),
        tickField(t('allowHints'), hints, (hints) => change({ hints })),
        tickField(t('ownPuzzle'), own, (own) => change({ own })),
        menuField(t('passWhen'), ways, pass.by, (by) =>
          change({ pass: { by, n: FIRST_PASS[by] } }),
        ),
        pass.by === 'solved'
          ? nothing
          : countField(t(`passNeeds.${pass.by}`), pass.n, PASS_RANGES[pass.by], (n) =>
              change({ pass: { ...pass, n } }),
            ),
      ];
    };
    const obstacle = (): string | undefined => {
      const { rules, solver } = picker.element.definition as AnyDefinition;
      const by = editing.task.pass?.by;
      if ((by === 'par' && !solver.par) || (by === 'score' && !rules.score))
        return t(`lacks.${by}`);
      return isAimless(picker.element) ? t('aimless') : undefined;
    };
    return {
      render: (above, below) => picker.render([own(), below], nothing, above),
      obstacle: () => pickerObstacle(picker, obstacle),
      settled: async () => (await picker.settled()) && editing.task,
    };
  },
};
