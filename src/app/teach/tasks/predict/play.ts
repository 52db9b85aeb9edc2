import { html, type TemplateResult } from 'lit';
import { checkedPrediction, nextTiles } from '../../../../classroom/tasks/predict/marking.js';
import {
  MAZE,
  type MazeSearch,
  type Prediction,
} from '../../../../classroom/tasks/predict/model.js';
import { button } from '../../../../ui/button.js';
import { UNDO } from '../../../../ui/icons.js';
import { gameName } from '../../../frame/catalogue.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import { createTag } from '../../../frame/tags.js';
import { loadGame, optionsOf } from '../boards.js';
import type { TaskView } from '../task-view.js';
import { answerSheet, attributesOf, choicesFor, rightChoices, showQuestion } from './choices.js';
import { mazeBoard } from './maze-board.js';

/** The stopped algorithm, and the way to give its next steps. Without `set` it only shows them. */
interface StoppedAlgorithm {
  right: string[];
  render(picked: string[], set?: (moves: string[]) => void): TemplateResult;
}

function onMaze(page: Page, task: Prediction): StoppedAlgorithm {
  const render: StoppedAlgorithm['render'] = (picked, set) => {
    if (!set) return mazeBoard(page, task, picked);
    const pick = (tile: string): void => {
      if (picked.length < task.steps && tile !== picked.at(-1)) set([...picked, tile]);
    };
    const back = { label: page.t('undo'), icon: UNDO, look: 'flip', repeats: true };
    return html`<section class="sheet answer">
      <div class="row">
        <strong class="grow" role="status"
          >${wordsOf(page)('pickTiles', { n: picked.length, total: task.steps })}</strong
        >
        ${button({ ...back, disabled: !picked.length, run: () => set(picked.slice(0, -1)) })}
      </div>
      ${mazeBoard(page, task, picked, pick)}
    </section>`;
  };
  return { right: nextTiles(task), render };
}

async function inDemo(page: Page, task: Prediction): Promise<StoppedAlgorithm> {
  const choices = await choicesFor(task, task.demo);
  const { element, show } = await createTag(page, task.tag, attributesOf(task));
  void element.ready.then(() => showQuestion(element, task));
  return {
    right: rightChoices(task, choices),
    render: (picked, set) =>
      html`<div class="predicting">${answerSheet(page, task, choices, picked, set)}${show()}</div>`,
  };
}

const stopped = async (page: Page, task: Prediction): Promise<StoppedAlgorithm> =>
  task.tag === MAZE ? onMaze(page, task) : inDemo(page, task);

export const predictView: TaskView<Prediction> = {
  load: async (task) => (task.tag === MAZE ? nextTiles(task) : loadGame(task)),
  tag: ({ tag }) => tag,
  parts: ({ tag }) => (tag === MAZE ? [] : [tag]),
  name: (page, { tag }) =>
    tag === MAZE
      ? wordsOf(page)('kind.predict')
      : wordsOf(page)('predictNamed', { name: gameName(page, tag) }),
  details: (page, task) => [
    task.tag === MAZE ? wordsOf(page)(`search.${task.demo as MazeSearch}`) : optionsOf(page, task),
  ],
  done: () => 'answered',

  async play(page, task, work) {
    const { right, render } = await stopped(page, task);
    const set = (moves: string[]): void =>
      work.set(task, moves.some(Boolean) ? checkedPrediction(task, right, moves) : undefined);
    return { body: () => render(work.on(task).attempt?.moves ?? [], set) };
  },

  summary: (page, { steps }, { count = 0 }) =>
    wordsOf(page)('stepsRight', { n: count, total: steps }),

  async review(page, task, { moves }) {
    const { render } = await stopped(page, task);
    return () => render(moves);
  },
};
