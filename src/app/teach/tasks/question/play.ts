import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LIMITS } from '../../../../classroom/lesson/limits.js';
import { numbersIn } from '../../../../classroom/tasks/question/answers.js';
import { checkedAnswer } from '../../../../classroom/tasks/question/marking.js';
import {
  answerInWords,
  choiceMeant,
  type Choice,
  type Question,
} from '../../../../classroom/tasks/question/model.js';
import { NO_MOVES, type Attempt } from '../../../../classroom/tasks/shapes.js';
import { textField } from '../../../../ui/fields.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import { typedText } from '../typed-text.js';
import type { TaskView } from '../task-view.js';

const LONGEST_NUMBER = 40;
const LONGEST_EXCERPT = 80;

function answerField(
  page: Page,
  task: Question,
  attempt: Attempt | undefined,
  set: (answer: string, words?: string) => void,
): unknown {
  const t = wordsOf(page);
  const answer = attempt?.answer ?? '';
  if (task.form === 'text') return textField(t('yourAnswer'), answer, LIMITS.answer, set, 4);
  if (task.form === 'number') {
    return html`${textField(t('yourNumber'), answer, LONGEST_NUMBER, set, 0, { dir: 'ltr' })}
      <p class="soft" role="status">
        ${answer && !numbersIn(answer).length ? t('notNumber') : nothing}
      </p>`;
  }
  const chosen = attempt && choiceMeant(task, attempt);
  const radio = (choice: Choice): TemplateResult =>
    html`<label class="choice">
      <input
        type="radio"
        name="answer"
        .checked=${live(choice === chosen)}
        @change=${() => set(choice.id, choice.text)}
      />
      <bdi>${choice.text}</bdi>
    </label>`;
  return html`<div class="tasks" role="radiogroup" aria-label=${t('yourAnswer')}>
    ${task.choices.map(radio)}
  </div>`;
}

export const questionView: TaskView<Question> = {
  name: (page) => wordsOf(page)('kind.question'),
  details: (_, { prompt = '' }) => [
    prompt.length > LONGEST_EXCERPT ? `${prompt.slice(0, LONGEST_EXCERPT)}…` : prompt,
  ],
  done: () => 'answered',

  play(page, task, work) {
    const set = (answer: string, words?: string): void =>
      work.set(
        task,
        answer ? checkedAnswer(task, { ...NO_MOVES, solved: true, answer, words }) : undefined,
      );
    return {
      body: () =>
        html`<section class="sheet answer">
          ${answerField(page, task, work.on(task).attempt, set)}
        </section>`,
    };
  },

  key(task) {
    const [answer] = task.answers ?? [];
    const right = answer && answerInWords(task, { ...NO_MOVES, solved: true, answer });
    return [
      typedText(task.prompt),
      right ? html`<p><bdi class="right">${right}</bdi></p>` : nothing,
    ];
  },

  summary: (_, task, attempt) => answerInWords(task, attempt),
  review: (_, task, attempt) => () => [
    typedText(task.prompt),
    html`<p class="sheet typed" dir="auto">${answerInWords(task, attempt)}</p>`,
  ],
};
