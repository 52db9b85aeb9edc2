/** Demos as questions: what does the algorithm choose next? */
import type { Demo } from '../../../../shell/watch/step-player.js';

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
export function cutBefore(demo: Demo | undefined, end: number): Demo | undefined {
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
