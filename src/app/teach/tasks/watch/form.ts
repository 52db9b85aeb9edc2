import { nothing } from 'lit';
import type { WatchTask } from '../../../../classroom/tasks/watch/model.js';
import { menuField } from '../../../../ui/fields.js';
import { CARDS } from '../../../frame/catalogue.js';
import { wordsOf } from '../../../frame/page-parts.js';
import {
  boardPicker,
  dealAgain,
  demosIn,
  onAnotherBoard,
  pickerObstacle,
} from '../board-picker.js';
import type { TaskForm } from '../task-form.js';

const WATCHABLE = CARDS.filter(({ kind }) => kind !== 'code');

export const watchForm: TaskForm<WatchTask> = {
  blank: (id) => ({ id, kind: 'watch', tag: WATCHABLE[0].tag, options: {}, puzzle: '', demo: '' }),
  next: onAnotherBoard,

  async fields(page, editing) {
    const t = wordsOf(page);
    const picker = await boardPicker(page, WATCHABLE, editing.task, editing.change);
    const chosen = (): string => {
      const ids = demosIn(picker).map(({ id }) => id);
      return ids.includes(editing.task.demo) ? editing.task.demo : ids[0];
    };
    const choose = (demo: string): void => {
      editing.change({ demo });
      picker.element.showDemo(demosIn(picker).find(({ id }) => id === demo));
    };
    const menu = (): unknown => {
      const items = demosIn(picker).map(({ id, title }) => [id, title] as const);
      return items.length ? menuField(t('algorithm'), items, chosen(), choose) : nothing;
    };
    return {
      render: (above, below) =>
        picker.render([dealAgain(page, () => picker.dealAgain()), menu(), below], nothing, above),
      obstacle: () => pickerObstacle(picker, () => (chosen() ? undefined : t('nothingToWatch'))),
      async settled() {
        const demos = await (await picker.settled())?.allDemos();
        return demos && { ...editing.task, demo: chosen() };
      },
    };
  },
};
