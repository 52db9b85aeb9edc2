import type { Translate } from '../../core/text.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { backtrack, type Step } from './logic/backtrack.js';
import type { Station } from './logic/station.js';
import type { Text } from '../../compiled/en/space-route.js';
import type { View } from './view.js';

const LINES = { start: -1, go: 0, stuck: 1, early: 2, stranded: 2, back: 3, found: 4 };
const SHOWN = 6;
/** On larger stations plain backtracking takes millions of steps. */
const LARGEST_PLAIN = 6;

/** A step, with the dot where the route ended before it. */
export interface Watched {
  step: Step;
  from?: number;
}

export function* untilFound(station: Station, wary: boolean): Generator<Watched> {
  let from: number | undefined;
  for (const step of backtrack(station, wary)) {
    yield { step, from };
    if (step.kind === 'found') return;
    from = step.route[step.route.length - 1];
  }
}

/** The same search with and without looking ahead, so that their counters can be compared. */
export function routeDemos(t: Translate<Text>, station: Station, view: View): Demo<Watched>[] {
  const name = (dot: number): string =>
    `${Math.floor(dot / station.size) + 1},${(dot % station.size) + 1}`;
  const styles = (['wary', 'plain'] as const).slice(0, station.size > LARGEST_PLAIN ? 1 : 2);
  return styles.map((style) => ({
    id: style,
    title: t(`demo.${style}`),
    code: t(`demo.${style}.code`),
    speed: style === 'wary' ? 2 : 4,
    steps: () => untilFound(station, style === 'wary'),
    caption: ({ step: { kind, route, tries, backs } }) => ({
      says: t(`demo.${kind}`),
      line: LINES[kind],
      counters: [
        [t('tries'), tries],
        [t('backs'), backs],
      ],
      list: {
        label: t('stack'),
        items: route.slice(-SHOWN).reverse().map(name),
        length: route.length,
      },
    }),
    paint: (frame, { step: { route, lost }, from }, at, ms) =>
      view.paint(frame, { state: { station, route }, from, at, ms, lost: [lost] }),
  }));
}
