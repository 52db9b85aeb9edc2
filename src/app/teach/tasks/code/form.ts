import type { CodeTask } from '../../../../classroom/tasks/code/model.js';
import { countField, menuField } from '../../../../ui/fields.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { formSheet, type TaskForm } from '../task-form.js';
import { challengeTitle, createLab, loadChallenges } from './lab.js';

export const codeForm: TaskForm<CodeTask> = {
  blank: (id) => ({ id, kind: 'code', challenge: 'maze-1', stars: 1 }),

  async fields(page, editing) {
    const t = wordsOf(page);
    const challenges = await loadChallenges(editing.task.challenge);
    const preview = await createLab(page, { challenge: editing.task.challenge });
    const choose = (challenge: string): void => {
      editing.change({ challenge });
      preview.element.setAttribute('challenge', challenge);
    };
    const own = (): unknown[] => {
      const items = challenges.map((id) => [id, `${id}: ${challengeTitle(page, id)}`] as const);
      return [
        menuField(t('challenge'), items, editing.task.challenge, choose),
        countField(t('passNeeds.stars'), editing.task.stars, [1, 3], (stars) =>
          editing.change({ stars }),
        ),
      ];
    };
    return { render: (above, below) => formSheet([above, own(), below], preview.show()) };
  },
};
