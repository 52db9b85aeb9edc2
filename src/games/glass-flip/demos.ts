import type { Phrase, Translate } from '../../core/text.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { shortest } from './logic/shortest.js';
import { turned, withSide, type Table } from './logic/table.js';
import { reason } from './solver.js';
import type { Text } from '../../compiled/en/glass-flip.js';
import type { TableView } from './view.js';

interface Step {
  table: Table;
  says: string;
  line: number;
  picked?: number[];
  flipped?: number[];
}

/** Three moves solve the three glasses; then the middle one is turned, and nothing does. */
const TRICK = [[0, 1], [0, 2], [0, 1], [1], [0, 1], [1, 2], [0, 1], [0, 2]];

function* solveSteps(
  t: Translate<Text>,
  text: (phrase: Phrase) => string,
  table: Table,
): Generator<Step> {
  let line = shortest(table) ?? [];
  yield { table, line: 0, says: t('solve.start', { moves: line.length }) };
  while (line.length) {
    const [move] = line;
    yield { table, line: 1, picked: move, says: text(reason(table, line)) };
    table = turned(table, move);
    line = line.slice(1);
    const says = line.length ? t('solve.turned', { moves: line.length }) : t('solved');
    yield { table, line: line.length ? 2 : 3, flipped: move, says };
  }
}

function* trickSteps(t: Translate<Text>): Generator<Step> {
  let table: Table = { down: [0, 1, 0], flip: 2, rule: 'any' };
  yield { table, line: 0, says: t('trick.start') };
  for (const flipped of TRICK) {
    table = turned(table, flipped);
    const n = withSide(table, 0).length;
    const kind = flipped.length === 1 ? 'swap' : n % 2 ? 'odd' : n ? 'even' : 'done';
    yield { table, flipped, line: n % 2 ? 2 : 1, says: t(`trick.${kind}`, { n }) };
  }
  yield { table, line: 3, says: t('trick.end') };
}

/** The shortest way from a table, and the three-glasses trick. */
export function demosOf(
  t: Translate<Text>,
  text: (phrase: Phrase) => string,
  view: TableView,
  table: Table,
): Demo<Step>[] {
  return (['solve', 'trick'] as const).map((name) => ({
    id: name,
    title: t(`${name}.title`),
    code: t(`${name}.code`),
    speed: 0,
    steps: () => (name === 'solve' ? solveSteps(t, text, table) : trickSteps(t)),
    caption: (step) => ({ ...step, counters: [[t('upright'), withSide(step.table, 0).length]] }),
    paint(frame, { table, picked = [], flipped = [] }, since) {
      const timed = (glasses: number[]): Map<number, number> =>
        new Map(glasses.map((glass) => [glass, since]));
      view.paint(frame, { table, lifted: timed(picked), turning: timed(flipped) });
    },
  }));
}
