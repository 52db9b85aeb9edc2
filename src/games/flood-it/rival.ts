/** The computer's portrait beside its board. */
import { around, fillCircle } from '../../shell/canvas/draw.js';
import { layRival, type Mood, type Rival } from '../../shell/canvas/rival.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Seat } from './layout.js';
import { isAlone, lead, rules, type State } from './rules.js';

const PLAYED_BY = { random: 'rabbit', cells: 'bear', groups: 'fox', best: 'robot' } as const;
/** A lead of less than this share of the board troubles nobody. */
const CLOSE = 0.04;

function moodOf(state: State): Mood {
  const status = rules.status(state);
  if (status !== 'playing')
    return ({ won: 'beaten', lost: 'pleased', draw: 'calm' } as const)[status];
  if (state.turn) return 'thinking';
  const ahead = lead(state);
  if (Math.abs(ahead) < CLOSE) return 'calm';
  return ahead > 0 ? 'worried' : 'pleased';
}

/** None unless the computer plays. */
export function rivalOf(state: State, since: number): Rival | undefined {
  const { mode, opponent } = state;
  if (isAlone(mode) || opponent === 'human') return undefined;
  return { who: PLAYED_BY[opponent], mood: moodOf(state), since };
}

/** The disc behind the face has the colour of the rival's area. */
export function layPortrait(layers: Layers, rival: Rival, seat: Seat, colour: string): void {
  const { x, y, size } = seat;
  layers.part(around([seat], size / 2), ({ ctx }) => {
    fillCircle(ctx, x, y, size * 0.47, colour);
    fillCircle(ctx, x, y, size * 0.41, '#2a2140');
  });
  layRival(layers, rival, seat, size * 0.68);
}
