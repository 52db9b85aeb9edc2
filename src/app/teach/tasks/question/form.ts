import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LIMITS } from '../../../../classroom/lesson/limits.js';
import { FORMS, type Choice, type Question } from '../../../../classroom/tasks/question/model.js';
import { newId } from '../../../../storage/ids.js';
import { field, menuField, textField, tickField, valueOf } from '../../../../ui/fields.js';
import { wordsOf, type T } from '../../../frame/page-parts.js';
import { formSheet, type Editing, type TaskForm } from '../task-form.js';
import { limit, liveText } from '../../../../ui/limit.js';

const blankChoice = (): Choice => ({ id: newId().slice(-6), text: '' });

/** With an empty row to type the next into. */
function withSpareRow(choices: Choice[]): Choice[] {
  const full = choices.length < 2 || (choices.at(-1)?.text && choices.length < LIMITS.choices);
  return full ? withSpareRow([...choices, blankChoice()]) : choices;
}

function choiceFields(t: T, { task, change }: Editing<Question>): unknown[] {
  const { answers = [] } = task;
  const rows = withSpareRow(task.choices);
  const row = ({ id, text }: Choice, place: number): TemplateResult => {
    const type = (event: Event): void =>
      change({ choices: rows.with(place, { id, text: valueOf(event) }) });
    const right = answers.includes(id);
    const toggle = (): void =>
      change({
        choices: rows,
        answers: right ? answers.filter((each) => each !== id) : [...answers, id],
      });
    return html`<div class="field">
      <input
        class="grow"
        dir="auto"
        aria-label=${t('choiceN', { n: place + 1 })}
        placeholder=${t('choiceN', { n: place + 1 })}
        ${limit(LIMITS.answer)}
        .value=${liveText(text)}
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

function numberFields(t: T, { task, change }: Editing<Question>): unknown[] {
  const anyNumber = (label: string, value: unknown, set: (typed: string) => void): TemplateResult =>
    field(
      label,
      html`<input
        type="number"
        step="any"
        value=${value ?? ''}
        @input=${(event: Event) => set(valueOf(event))}
      />`,
    );
  return [
    anyNumber(t('rightNumber'), task.answers?.[0], (typed) =>
      change({ answers: typed ? [typed] : [] }),
    ),
    anyNumber(t('tolerance'), task.tolerance, (typed) =>
      change({ tolerance: Math.abs(Number(typed)) }),
    ),
  ];
}

function textFields(t: T, { task: { answers = [] }, change }: Editing<Question>): unknown {
  return textField(
    t('rightTexts'),
    answers.join('\n'),
    LIMITS.answer,
    (text) => change({ answers: text.split('\n') }),
    3,
  );
}

const ANSWER_FIELDS = { choice: choiceFields, number: numberFields, text: textFields };

/** Without empty choices and answers. */
function tidied(task: Question): Question {
  const isChoice = task.form === 'choice';
  const choices = task.choices.filter(({ text }) => isChoice && text.trim());
  const isMeant = (answer: string): unknown =>
    isChoice ? choices.some(({ id }) => id === answer) : answer.trim();
  const answers = task.answers?.filter(isMeant) ?? [];
  return { ...task, choices, translated: undefined, seal: undefined, answers };
}

function howMarked({
  answers,
  practice,
}: Question): 'markedAtOnce' | 'markedItself' | 'markedByYou' {
  if (practice) return 'markedAtOnce';
  return answers?.length ? 'markedItself' : 'markedByYou';
}

export const questionForm: TaskForm<Question> = {
  blank: (id) => ({ id, kind: 'question', form: 'choice', choices: [] }),

  fields(page, editing) {
    const t = wordsOf(page);
    const forms = FORMS.map((form) => [form, t(`form.${form}`)] as const);
    return {
      render: (above, below) =>
        formSheet([
          above,
          menuField(t('answerForm'), forms, editing.task.form, (form) =>
            editing.change({ form, answers: [] }),
          ),
          ANSWER_FIELDS[editing.task.form](t, editing),
          tickField(t('practice'), editing.task.practice, (practice) =>
            editing.change({ practice }),
          ),
          html`<p class="soft">${t(howMarked(tidied(editing.task)))}</p>`,
          below,
        ]),
      obstacle() {
        const { form, choices, prompt, title, practice, answers } = tidied(editing.task);
        if (!prompt?.trim() && !title?.trim()) return t('needPrompt');
        if (form === 'choice' && choices.length < 2) return t('needChoices');
        return practice && !answers?.length ? t('needRight') : undefined;
      },
      settled: async () => tidied(editing.task),
    };
  },
};
