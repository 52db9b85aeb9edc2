/** Demos as questions: what does the algorithm choose next? */
import type { Demo } from '../../../../shell/watch/step-player.js';
import { html, type TemplateResult } from 'lit';
import { nextChoices } from '../../../../classroom/tasks/predict/marking.js';
import type { Prediction } from '../../../../classroom/tasks/predict/model.js';
import type { Position } from '../../../../classroom/tasks/shapes.js';
import { range } from '../../../../core/grid.js';
import { menuOptions, valueOf } from '../../../../ui/fields.js';
import type { AnyGame } from '../../../frame/catalogue.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import type { Attributes } from '../../../frame/routes.js';
import { createElement } from '../../../frame/tags.js';

export interface Choices {
  asks: string;
  names: readonly string[];
  /** In order: each choice that the algorithm makes, and the step at which it makes it. */
  made: { choice: number; step: number }[];
}

export function choicesOf(demo: Demo | undefined): Choices | undefined {
  const forecast = demo?.forecast?.();
  if (!demo || !forecast) return undefined;
  const made: Choices['made'] = [];
  const steps = demo.steps();
  for (let step = 0, next = steps.next(); !next.done; step++, next = steps.next()) {
    const choice = forecast.chosen(next.value);
    if (choice !== undefined) made.push({ choice, step });
  }
  return { asks: forecast.asks, names: forecast.choices, made };
}

/** The demo as far as just before a step, with no way to go on or to leave. */
function cutBefore(demo: Demo | undefined, end: number): Demo | undefined {
  return (
    demo && {
      ...demo,
      fixed: true,
      *steps() {
        const steps = demo.steps();
        for (let step = 0; step < end; step++) {
          const next = steps.next();
          if (next.done) return;
          yield next.value;
        }
      },
    }
  );
}

export function attributesOf({ options, puzzle }: Position): Attributes {
  return { ...options, puzzle, controls: 'minimal', hints: 'off', save: 'off' };
}

/** Asks the game itself, out of sight, what its algorithm chooses. */
export async function choicesFor(board: Position, demo: string): Promise<Choices | undefined> {
  const element = await createElement(board.tag, attributesOf(board), { pictured: true });
  element.hidden = true;
  document.body.append(element);
  await element.ready;
  const choices = choicesOf(element.watchable.find(({ id }) => id === demo));
  element.remove();
  return choices;
}

/** Stops the algorithm just before the first step to predict. */
export function showQuestion(element: AnyGame, { demo, after }: Prediction): void {
  const whole = element.watchable.find(({ id }) => id === demo);
  element.showDemo(cutBefore(whole, choicesOf(whole)?.made[after]?.step ?? Infinity));
}

export function rightChoices(task: Prediction, choices?: Choices): string[] {
  return nextChoices(task, choices?.made.map(({ choice }) => String(choice)) ?? []);
}

/** A menu for each step to predict. Without `set` they only show what was picked. */
export function answerSheet(
  page: Page,
  task: Prediction,
  choices: Choices | undefined,
  picked: string[],
  set?: (moves: string[]) => void,
): TemplateResult {
  const items = [
    ['', '–'],
    ...(choices?.names ?? []).map((name, index) => [String(index), name] as const),
  ] as const;
  const menu = (step: number): TemplateResult => {
    const pick = (event: Event): void =>
      set?.(range(task.steps).map((n) => (n === step ? valueOf(event) : (picked[n] ?? ''))));
    return html`<label class="row">
      <span>${wordsOf(page)('stepNumber', { n: step + 1 })}</span>
      <select ?disabled=${!set} @change=${pick}>
        ${menuOptions<string>(items, picked[step] ?? '')}
      </select>
    </label>`;
  };
  return html`<section class="sheet next-steps">
    <p>${choices?.asks}</p>
    <div class="row">${range(task.steps).map(menu)}</div>
  </section>`;
}
