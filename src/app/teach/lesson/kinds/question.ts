import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { newId } from '../../../../storage/database.js';
import { FORMS, LIMITS, type TaskOf } from '../../codes/shapes.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { valueOf } from '../../../../ui/fields.js';
import type { Page } from '../../../frame/page.js';
import { answerPasses, numbersIn, type Mark } from '../marks.js';
import { formSheet, menuField, textField } from '../../../../ui/fields.js';
import { NO_MOVES, type Draft, type Fields, type Kind } from './kind.js';

type Question = TaskOf<'question'>;

const inWords = ({ form, choices }: Question, answer = ''): string =>
  form === 'choice' ? (choices[Number(answer)] ?? '?') : answer;

const markOf = (task: Question, answer: string): Mark => ({
  ...NO_MOVES,
  answer,
  solved: true,
  passed: answerPasses(task, answer),
});

function answerField(
  page: Page,
  task: Question,
  answer: string,
  set: (answer: string) => void,
): TemplateResult {
  const t = wordsOf(page);
  if (task.form === 'text') return textField(t('yourAnswer'), answer, LIMITS.answer, set, 4);
  if (task.form === 'number') {
    return html`<label class="field tall">
        <span>${t('yourNumber')}</span>
        <input
          dir="ltr"
          maxlength="40"
          .value=${live(answer)}
          @input=${(event: Event) => set(valueOf(event))}
        />
      </label>
      <p class="soft" role="status">
        ${answer && !numbersIn(answer).length ? t('notNumber') : nothing}
      </p>`;
  }
  const choice = (text: string, place: number): TemplateResult =>
    html`<label class="choice">
      <input
        type="radio"
        name="answer"
        .checked=${live(answer === String(place))}
        @change=${() => set(String(place))}
      />
      <bdi>${text}</bdi>
    </label>`;
  return html`<div class="tasks" role="radiogroup" aria-label=${t('yourAnswer')}>
    ${task.choices.map(choice)}
  </div>`;
}

function choiceFields(page: Page, { task, change }: Draft<Question>): unknown[] {
  const t = wordsOf(page);
  const { choices, answers = [] } = task;
  const rows = [...choices, '', ''].slice(
    0,
    Math.min(LIMITS.choices, Math.max(2, choices.length + 1)),
  );
  const row = (text: string, place: number): TemplateResult => {
    const type = (event: Event): void => {
      const typed = rows.with(place, valueOf(event));
      change({ choices: typed.slice(0, typed.findLastIndex(Boolean) + 1) });
    };
    const right = answers.includes(String(place));
    const toggle = (): void =>
      change({
        answers: right
          ? answers.filter((each) => each !== String(place))
          : [...answers, String(place)],
      });
    return html`<div class="field">
      <input
        class="grow"
        dir="auto"
        aria-label=${t('choiceN', { n: place + 1 })}
        placeholder=${t('choiceN', { n: place + 1 })}
        maxlength=${LIMITS.answer}
        .value=${live(text)}
        @input=${type}
      />
      <input
        type="checkbox"
        aria-label=${t('choiceRight', { n: place + 1 })}
        .checked=${live(right)}
        @change=${toggle}
      />
    </div>`;
  };
  return [rows.map(row), html`<p class="soft">${t('tickRight')}</p>`];
}

function numberFields(page: Page, { task, change }: Draft<Question>): unknown[] {
  const t = wordsOf(page);
  const field = (label: string, value: unknown, set: (typed: string) => void): TemplateResult =>
    html`<label class="field">
      <span>${label}</span>
      <input
        type="number"
        step="any"
        value=${value ?? ''}
        @input=${(event: Event) => set(valueOf(event))}
      />
    </label>`;
  return [
    field(t('rightNumber'), task.answers?.[0], (typed) =>
      change({ answers: typed ? [typed] : [] }),
    ),
    field(t('tolerance'), task.tolerance, (typed) =>
      change({ tolerance: Math.abs(Number(typed)) }),
    ),
  ];
}

/** Without empty choices and answers, and with each tick still on its choice. */
function tidied(task: Question): Question {
  const answers = task.answers?.filter((answer) => answer.trim()) ?? [];
  if (task.form !== 'choice') return { ...task, answers, choices: [] };
  const kept = [...task.choices.keys()].filter((place) => task.choices[place].trim());
  const ticked = [...kept.keys()].filter((place) => answers.includes(String(kept[place])));
  return {
    ...task,
    choices: kept.map((place) => task.choices[place]),
    answers: ticked.map(String),
  };
}

function fields(page: Page, draft: Draft<Question>): Fields<Question> {
  const t = wordsOf(page);
  const own = (): unknown => {
    const { form, answers = [] } = draft.task;
    if (form !== 'text') return (form === 'choice' ? choiceFields : numberFields)(page, draft);
    return textField(
      t('rightTexts'),
      answers.join('\n'),
      LIMITS.answer,
      (text) => draft.change({ answers: text.split('\n') }),
      3,
    );
  };
  const forms = FORMS.map((form) => [form, t(`form.${form}`)] as const);
  return {
    render: (above, below) =>
      formSheet([
        above,
        menuField(t('answerForm'), forms, draft.task.form, (form) =>
          draft.change({ form, answers: [] }),
        ),
        own(),
        html`<p class="soft">
          ${t(tidied(draft.task).answers?.length ? 'markedItself' : 'markedByYou')}
        </p>`,
        below,
      ]),
    obstacle() {
      const { form, choices, prompt, title } = tidied(draft.task);
      if (!prompt?.trim() && !title?.trim()) return t('needPrompt');
      return form === 'choice' && choices.length < 2 ? t('needChoices') : undefined;
    },
    settled: async () => tidied(draft.task),
  };
}

export const question: Kind<Question> = {
  blank: () => ({ kind: 'question', id: newId(), form: 'choice', choices: [] }),
  name: (page) => wordsOf(page)('kind.question'),
  details: (_, { prompt = '' }) => [prompt.length > 80 ? `${prompt.slice(0, 80)}…` : prompt],
  fields,

  play({ page, task, index, work }) {
    const set = (answer: string): void =>
      work.set(index, answer ? markOf(task, answer) : undefined);
    return {
      body: () =>
        html`<section class="sheet answer">
          ${answerField(page, task, work.attempt(index)?.answer ?? '', set)}
        </section>`,
    };
  },

  checker:
    (task) =>
    async ({ answer = '' }) =>
      answer.length > LIMITS.answer ? undefined : markOf(task, answer),
  summary: (_, task, { answer }) => inWords(task, answer),
  review:
    (_, task, { answer }) =>
    () =>
      html`<p class="sheet typed" dir="auto">${inWords(task, answer)}</p>`,
};
