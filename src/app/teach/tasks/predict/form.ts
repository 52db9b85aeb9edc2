import { html, nothing } from 'lit';
import { nextTiles, traceAfter } from '../../../../classroom/tasks/predict/marking.js';
import { MAZE, MAZE_SEARCHES, type Prediction } from '../../../../classroom/tasks/predict/model.js';
import { Random } from '../../../../core/random.js';
import { finish } from '../../../../core/search.js';
import { buildMaze } from '../../../../maze/build.js';
import { formatMaze } from '../../../../maze/text.js';
import type { Demo } from '../../../../shell/watch/step-player.js';
import { newId } from '../../../../storage/ids.js';
import { countField, menuField } from '../../../../ui/fields.js';
import { CARDS } from '../../../frame/catalogue.js';
import { wordsOf, type T } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import { boardPicker, dealAgain, demosIn, pickerObstacle } from '../board-picker.js';
import { formSheet, type Editing, type Fields, type TaskForm } from '../task-form.js';
import { answerSheet, choicesOf, rightChoices, showQuestion, type Choices } from './choices.js';
import { mazeBoard } from './maze-board.js';

const GAMES = CARDS.filter(({ forecasts }) => forecasts);

function newMaze(): string {
  return formatMaze(
    finish(buildMaze({ builder: 'prim', cols: 11, rows: 9, loops: 30 }, new Random(newId()))),
  );
}

const STARTS = {
  maze: () => ({ tag: MAZE, options: {}, puzzle: newMaze(), demo: 'breadth', after: 6, steps: 6 }),
  game: () => ({ tag: GAMES[0].tag, options: {}, puzzle: '', demo: '', after: 1, steps: 3 }),
};

function subjectField(t: T, { task, reopen }: Editing<Prediction>): unknown {
  const subjects = (['maze', 'game'] as const).map(
    (subject) => [subject, t(`predict.${subject}`)] as const,
  );
  return menuField(t('predictWhat'), subjects, task.tag === MAZE ? 'maze' : 'game', (subject) =>
    reopen(STARTS[subject]()),
  );
}

function stepFields(
  t: T,
  task: Prediction,
  fewest: number,
  change: (changes: Partial<Prediction>) => void,
): unknown[] {
  return [
    countField(t('stepsShown'), task.after, [fewest, 40], (after) => change({ after })),
    countField(t('stepsAsked'), task.steps, [1, 9], (steps) => change({ steps })),
  ];
}

function mazeFields(page: Page, editing: Editing<Prediction>): Fields<Prediction> {
  const t = wordsOf(page);
  const { change } = editing;
  const searches = MAZE_SEARCHES.map((search) => [search, t(`search.${search}`)] as const);
  return {
    render(above, below) {
      const { task } = editing;
      const own = [
        subjectField(t, editing),
        menuField<string>(t('algorithm'), searches, task.demo, (demo) => change({ demo })),
        stepFields(t, task, 1, change),
        dealAgain(page, () => change({ puzzle: newMaze() })),
      ];
      return formSheet(
        [above, own, below],
        html`<div class="sheet">${mazeBoard(page, task, nextTiles(task))}</div>`,
      );
    },
    obstacle() {
      const { task } = editing;
      return traceAfter(task, task.after + task.steps).route ? t('algorithmEnds') : undefined;
    },
  };
}

async function gameFields(page: Page, editing: Editing<Prediction>): Promise<Fields<Prediction>> {
  const t = wordsOf(page);
  const picker = await boardPicker(page, GAMES, editing.task, editing.change);
  const offered = (): Demo[] => demosIn(picker).filter(({ forecast }) => forecast);
  const demo = (): Demo | undefined =>
    offered().find(({ id }) => id === editing.task.demo) ?? offered()[0];
  const task = (): Prediction => ({ ...editing.task, demo: demo()?.id ?? '' });
  const choices = (): Choices | undefined => choicesOf(demo());
  const change = (changes: Partial<Prediction>): void => {
    editing.change(changes);
    showQuestion(picker.element, task());
  };
  const { shown } = picker;
  picker.shown = (element) => {
    shown?.(element);
    showQuestion(element, task());
  };
  const own = (): unknown[] => {
    const items = offered().map(({ id, title }) => [id, title] as const);
    return [
      dealAgain(page, () => picker.dealAgain()),
      items.length
        ? menuField(t('algorithm'), items, task().demo, (demo) => change({ demo }))
        : nothing,
      stepFields(t, task(), 0, change),
    ];
  };
  const obstacle = (): string | undefined => {
    if (!choices()) return t('nothingToPredict');
    return rightChoices(task(), choices()).length < task().steps ? t('algorithmEnds') : undefined;
  };
  return {
    render(above, below) {
      const answers = answerSheet(page, task(), choices(), rightChoices(task(), choices()));
      return picker.render([own(), below], answers, [above, subjectField(t, editing)]);
    },
    obstacle: () => pickerObstacle(picker, obstacle),
    settled: async () => (await picker.settled()) && task(),
  };
}

export const predictForm: TaskForm<Prediction> = {
  blank: (id) => ({ id, kind: 'predict', ...STARTS.maze() }),
  next: (last) => ({ ...last, puzzle: last.tag === MAZE ? newMaze() : '' }),
  fields: (page, editing) => (editing.task.tag === MAZE ? mazeFields : gameFields)(page, editing),
};
