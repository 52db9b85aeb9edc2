import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LIMITS } from '../../../../classroom/lesson/limits.js';
import type { PupilWork } from '../../../../classroom/pupils/work-store.js';
import type { StoredAttempt } from '../../../../classroom/pupils/work.js';
import { answerKey, digestOf, numbersIn } from '../../../../classroom/tasks/question/answers.js';
import { checkedAnswer } from '../../../../classroom/tasks/question/marking.js';
import {
  answerInWords,
  choiceMeant,
  isPractice,
  type Choice,
  type Question,
} from '../../../../classroom/tasks/question/model.js';
import { NO_MOVES, type Attempt } from '../../../../classroom/tasks/shapes.js';
import { button } from '../../../../ui/button.js';
import { textField } from '../../../../ui/fields.js';
import { CHECK } from '../../../../ui/icons.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import { plainText } from '../markdown.js';
import { starsWon } from '../stars.js';
import { promptOf } from '../typed-text.js';
import type { Playing, TaskView } from '../task-view.js';

const LONGEST_NUMBER = 40;
const LONGEST_EXCERPT = 80;

function answerField(
  page: Page,
  task: Question,
  attempt: Attempt | undefined,
  set: (answer: string, words?: string) => void,
  onEnter?: () => void,
): unknown {
  const t = wordsOf(page);
  const answer = attempt?.answer ?? '';
  if (task.form === 'text')
    return textField(t('yourAnswer'), answer, LIMITS.answer, set, onEnter ? 0 : 4, { onEnter });
  if (task.form === 'number') {
    return html`${textField(t('yourNumber'), answer, LONGEST_NUMBER, set, 0, { dir: 'ltr', onEnter })}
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

/** An answer is kept as it is typed, and is `solved` once it has been checked. A right one stays. */
function practise(page: Page, task: Question, work: PupilWork): Playing {
  const t = wordsOf(page);
  const checkable = (): Attempt | undefined => {
    const { attempt } = work.on(task);
    const answer = attempt?.solved ? '' : (attempt?.answer ?? '');
    return (task.form === 'number' ? numbersIn(answer) : answer.trim()).length
      ? attempt
      : undefined;
  };
  const set = (answer: string, words?: string): void => {
    const { attempt, tried } = work.on(task);
    if (attempt?.passed) return page.requestUpdate();
    const unchecked = { ...NO_MOVES, solved: false, passed: null, number: tried.length + 1 };
    work.set(task, answer ? { ...unchecked, answer, words } : undefined);
  };
  const check = (): void => {
    const attempt = checkable();
    if (!attempt) return;
    const number = work.tried(task, digestOf(task.id, answerKey(attempt.answer ?? '')));
    work.set(task, checkedAnswer(task, { ...attempt, number }));
  };
  const verdict = ({ passed, stars = 0 }: StoredAttempt): unknown => {
    return passed
      ? [html`<span class="solved">✓ ${t('answerRight')}</span>`, starsWon(page, stars)]
      : html`<span class="flagged">✗ ${t('answerWrong')}</span>`;
  };
  const body = (): TemplateResult => {
    const { attempt } = work.on(task);
    return html`<section class="sheet answer">
      ${answerField(page, task, attempt, set, check)}
      <div class="row">
        ${button({ label: t('check'), icon: CHECK, look: 'primary', disabled: !checkable(), run: check })}
        <p class="how-it-went" role="status">${attempt?.solved ? verdict(attempt) : nothing}</p>
      </div>
    </section>`;
  };
  return { body };
}

function excerptOf({ prompt, plain }: Question): string {
  const words = plainText(prompt, plain);
  return words.length > LONGEST_EXCERPT ? `${words.slice(0, LONGEST_EXCERPT)}…` : words;
}

export const questionView: TaskView<Question> = {
  name: (page) => wordsOf(page)('kind.question'),
  details: (_, task) => [excerptOf(task)],
  spoken: (task) => (task.form === 'choice' ? task.choices.map(({ text }) => text) : []),
  done: (task) => (isPractice(task) ? undefined : 'answered'),

  play(page, task, work) {
    if (isPractice(task)) return practise(page, task, work);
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
    return [promptOf(task), right ? html`<p><bdi class="right">${right}</bdi></p>` : nothing];
  },

  summary: (_, task, attempt) => answerInWords(task, attempt),
  review: (_, task, attempt) => () => [
    promptOf(task),
    html`<p class="sheet typed" dir="auto">${answerInWords(task, attempt)}</p>`,
  ],
};
