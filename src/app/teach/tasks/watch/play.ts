import { NO_MOVES } from '../../../../classroom/tasks/shapes.js';
import type { WatchTask } from '../../../../classroom/tasks/watch/model.js';
import { gameName } from '../../../frame/catalogue.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { createTag } from '../../../frame/tags.js';
import { loadGame, optionsOf } from '../boards.js';
import type { TaskView } from '../task-view.js';

export const watchView: TaskView<WatchTask> = {
  load: loadGame,
  tag: ({ tag }) => tag,
  name: (page, { tag }) => wordsOf(page)('watchNamed', { name: gameName(page, tag) }),
  details: (page, task) => [optionsOf(page, task)],
  done: () => 'watched',

  async play(page, task, work) {
    const { tag, options, puzzle, demo } = task;
    const watched = (id: string): void => {
      if (id === demo && !work.on(task).attempt)
        work.set(task, { ...NO_MOVES, solved: true, passed: true });
    };
    const attributes = { ...options, puzzle, controls: 'minimal', save: 'off' };
    const { element, show } = await createTag(page, tag, attributes, { watched });
    const begin = async (): Promise<void> => {
      element.showDemo((await element.allDemos()).find(({ id }) => id === demo));
      element.focus();
    };
    return { body: show, focus: () => void begin() };
  },

  summary: (page) => wordsOf(page)('watched'),
};
