import { nothing } from 'lit';
import { CARDS, gameName } from '../../../frame/catalogue.js';
import type { TaskOf } from '../../codes/shapes.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { createTag } from '../../../frame/tags.js';
import { boardPicker, dealAgain, loadGame, optionsOf } from './board-picker.js';
import { menuField } from '../../../../ui/fields.js';
import { NO_MOVES, type Kind } from './kind.js';

const WATCHABLE = CARDS.filter(({ kind }) => kind !== 'code');
const WATCHED = { ...NO_MOVES, solved: true, passed: true };

/** An algorithm to watch to its end. */
export const watch: Kind<TaskOf<'watch'>> = {
  blank: () => ({ kind: 'watch', tag: WATCHABLE[0].tag, options: {}, puzzle: '', demo: 0 }),
  load: loadGame,
  tag: ({ tag }) => tag,
  name: (page, { tag }) => wordsOf(page)('watchNamed', { name: gameName(page, tag) }),
  details: (page, task) => [optionsOf(page, task)],

  async fields(page, draft) {
    const t = wordsOf(page);
    const picker = await boardPicker(page, WATCHABLE, draft.task, draft.change);
    const titles = (): string[] =>
      picker.state === 'valid' ? picker.element.watchable.map(({ title }) => title) : [];
    const demo = (): number => (draft.task.demo < titles().length ? draft.task.demo : 0);
    const choose = (demo: number): void => {
      draft.change({ demo });
      picker.element.showDemo(picker.element.watchable[demo]);
    };
    const menu = (): unknown =>
      titles().length
        ? menuField(t('algorithm'), [...titles().entries()], demo(), choose)
        : nothing;
    return {
      render: (above, below) =>
        picker.render([dealAgain(page, picker), menu(), below], nothing, above),
      obstacle() {
        if (picker.state !== 'valid') return picker.state === 'refused' ? '' : undefined;
        return titles().length ? undefined : t('nothingToWatch');
      },
      settled: async () => (await picker.settled()) && { ...draft.task, demo: demo() },
    };
  },

  async play({ page, task: { tag, options, puzzle, demo }, index, work }) {
    const { element, show } = await createTag(page, tag, {
      ...options,
      puzzle,
      controls: 'minimal',
      save: 'off',
    });
    element.provide({ watched: () => work.attempt(index) ?? work.set(index, WATCHED) });
    const begin = (): void => {
      element.showDemo(element.watchable[demo]);
      element.focus();
    };
    return { body: show, focus: () => void element.ready.then(begin) };
  },

  checker:
    () =>
    async ({ solved }) => ({ ...WATCHED, solved, passed: solved }),
  summary: (page) => wordsOf(page)('watched'),
};
