import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { range } from '../../../../core/grid.js';
import type { Demo } from '../../../../shell/watch/step-player.js';
import { CARDS, gameName, loadTag, type AnyGame } from '../../../frame/catalogue.js';
import type { TaskOf } from '../../codes/shapes.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { valueOf } from '../../../../ui/fields.js';
import type { Page } from '../../../frame/page.js';
import { createTag } from '../../../frame/tags.js';
import type { Mark } from '../marks.js';
import { boardPicker, dealAgain, loadGame, optionsOf } from './board-picker.js';
import { choicesOf, cutBefore, type Choices } from './choices.js';
import { countField, menuField } from '../../../../ui/fields.js';
import { NO_MOVES, type Kind } from './kind.js';

type Forecast = TaskOf<'forecast'>;

const GAMES = CARDS.filter(({ forecasts }) => forecasts);

const attributesOf = ({ options, puzzle }: Forecast): Record<string, string> => ({
  ...options,
  puzzle,
  controls: 'minimal',
  hints: 'off',
  save: 'off',
});

/** Asks the game itself, out of sight, what its algorithm chooses. */
async function choicesFor(task: Forecast): Promise<Choices | undefined> {
  await loadTag(task.tag);
  const element = Object.assign(document.createElement(task.tag) as AnyGame, { hidden: true });
  for (const [name, value] of Object.entries(attributesOf(task))) element.setAttribute(name, value);
  element.provide({ pictured: true });
  document.body.append(element);
  await element.ready;
  const choices = choicesOf(element.watchable[task.demo]);
  element.remove();
  return choices;
}

function rightAnswers({ after, steps }: Forecast, choices?: Choices): string[] {
  return choices?.made.slice(after, after + steps).map(({ choice }) => String(choice)) ?? [];
}

function markOf(task: Forecast, choices: Choices | undefined, moves: string[]): Mark {
  const right = rightAnswers(task, choices);
  const wrong = range(task.steps).findIndex((n) => !right[n] || right[n] !== moves[n]);
  const solved = moves.filter(Boolean).length === task.steps;
  return { ...NO_MOVES, moves, count: wrong < 0 ? task.steps : wrong, solved, passed: wrong < 0 };
}

/** A menu for each step to predict. Without `set` they only show what was picked. */
function answerSheet(
  page: Page,
  task: Forecast,
  choices: Choices | undefined,
  picked: string[],
  set?: (moves: string[]) => void,
): TemplateResult {
  const menu = (step: number): TemplateResult => {
    const pick = (event: Event): void =>
      set?.(range(task.steps).map((n) => (n === step ? valueOf(event) : (picked[n] ?? ''))));
    const option = (name: string, value: string): TemplateResult =>
      html`<option value=${value} .selected=${live(value === (picked[step] ?? ''))}>
        ${name}
      </option>`;
    return html`<label class="row">
      <span>${wordsOf(page)('stepNumber', { n: step + 1 })}</span>
      <select ?disabled=${!set} @change=${pick}>
        ${option('–', '')}${choices?.names.map((name, index) => option(name, String(index)))}
      </select>
    </label>`;
  };
  return html`<section class="sheet forecast">
    <p>${choices?.asks}</p>
    <div class="row">${range(task.steps).map(menu)}</div>
  </section>`;
}

/** Stops the algorithm just before the first step to predict. */
function showQuestion(element: AnyGame, { demo, after }: Forecast): void {
  const whole = element.watchable[demo];
  element.showDemo(cutBefore(whole, choicesOf(whole)?.made[after]?.step ?? Infinity));
}

async function stopped(
  page: Page,
  task: Forecast,
): Promise<{ choices?: Choices; show(): AnyGame }> {
  const choices = await choicesFor(task);
  const { element, show } = await createTag(page, task.tag, attributesOf(task));
  void element.ready.then(() => showQuestion(element, task));
  return { choices, show };
}

/** What does one of a game's own algorithms choose next? A move is the index of a choice. */
export const forecast: Kind<Forecast> = {
  blank: () => ({
    kind: 'forecast',
    tag: GAMES[0].tag,
    options: {},
    puzzle: '',
    demo: 0,
    after: 1,
    steps: 3,
  }),
  load: loadGame,
  tag: ({ tag }) => tag,
  name: (page, { tag }) => wordsOf(page)('forecastNamed', { name: gameName(page, tag) }),
  details: (page, task) => [optionsOf(page, task)],

  async fields(page, draft) {
    const t = wordsOf(page);
    const { change } = draft;
    const picker = await boardPicker(page, GAMES, draft.task, change);
    const demos = (): Demo[] => (picker.state === 'valid' ? picker.element.watchable : []);
    const offered = (): [number, string][] =>
      demos().flatMap((demo, index) =>
        demo.forecast ? [[index, demo.title] as [number, string]] : [],
      );
    const task = (): Forecast => {
      const indices = offered().map(([index]) => index);
      return indices.includes(draft.task.demo)
        ? draft.task
        : { ...draft.task, demo: indices[0] ?? 0 };
    };
    const choices = (): Choices | undefined => choicesOf(demos()[task().demo]);
    const preview = (): void => showQuestion(picker.element, task());
    const adjust = (changes: Partial<Forecast>): void => {
      change(changes);
      preview();
    };
    const { shown } = picker;
    picker.shown = (element) => {
      shown?.(element);
      preview();
    };
    const own = (): unknown[] => [
      dealAgain(page, picker),
      offered().length
        ? menuField(t('algorithm'), offered(), task().demo, (demo) => adjust({ demo }))
        : nothing,
      countField(t('stepsShown'), task().after, [0, 40], (after) => adjust({ after })),
      countField(t('stepsAsked'), task().steps, [1, 9], (steps) => change({ steps })),
    ];
    return {
      render: (above, below) =>
        picker.render(
          [own(), below],
          answerSheet(page, task(), choices(), rightAnswers(task(), choices())),
          above,
        ),
      obstacle() {
        if (picker.state !== 'valid') return picker.state === 'refused' ? '' : undefined;
        if (!choices()) return t('nothingToForecast');
        return rightAnswers(task(), choices()).length < task().steps
          ? t('algorithmEnds')
          : undefined;
      },
      settled: async () => (await picker.settled()) && task(),
    };
  },

  async play({ page, task, index, work }) {
    const { choices, show } = await stopped(page, task);
    const set = (moves: string[]): void =>
      work.set(index, moves.some(Boolean) ? markOf(task, choices, moves) : undefined);
    return {
      body: () =>
        html`<div class="forecasting">
          ${answerSheet(page, task, choices, work.attempt(index)?.moves ?? [], set)}${show()}
        </div>`,
    };
  },

  checker(task) {
    let choices: ReturnType<typeof choicesFor> | undefined;
    return async ({ moves }) =>
      markOf(task, await (choices ??= choicesFor(task)), moves.slice(0, task.steps));
  },

  summary: (page, { steps }, { count = 0 }) =>
    wordsOf(page)('stepsRight', { n: count, total: steps }),

  async review(page, task, { moves }) {
    const { choices, show } = await stopped(page, task);
    return () =>
      html`<div class="forecasting">${answerSheet(page, task, choices, moves)}${show()}</div>`;
  },
};
