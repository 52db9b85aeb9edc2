/** Run, and the controls of the replay. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, type Action } from '../../../../ui/button.js';
import { CHECK, CLOSE, icon, PAUSE, PLAY, STEP, STEP_BACK, WATCH } from '../../../../ui/icons.js';
import { SPEEDS } from '../icons.js';
import type { Session } from '../session.js';
import type { Words } from '../words.js';

export interface Transport {
  /** Run or Stop; none where the viewer only watches. */
  main?: Action;
  /** What the stars take, for a screen with no other place for it. */
  aims: unknown;
  step(by: -1 | 1): void;
  refresh(): void;
}

export function transport(
  { t, say }: Words,
  session: Session,
  { main, aims, step, refresh }: Transport,
): TemplateResult {
  const { playback, speed } = session;
  const { at = 0, last = 0, playing = false } = playback ?? {};
  const toggle = (): void => session.toggle();
  const scrub = (event: Event): void =>
    session.seek((event.target as HTMLInputElement).valueAsNumber);
  const faster = (): void => {
    session.speed = (speed + 1) % SPEEDS.length;
    refresh();
  };
  const small = { look: 'bare replay', repeats: true };
  return html`<div class="controls" part="toolbar" dir="ltr">
    ${main ? button(main) : nothing}
    ${button({ ...small, label: t('stepBack'), icon: STEP_BACK, disabled: !at, run: () => step(-1) })}
    ${button({ look: 'bare replay', label: t(playing ? 'pause' : 'watch'), icon: playing ? PAUSE : main ? WATCH : PLAY, disabled: !playback, run: toggle })}
    ${button({ ...small, look: 'bare', label: t('step'), icon: STEP, disabled: !!playback && at === last && !session.stale, run: () => step(1) })}
    <input
      type="range"
      aria-label=${t('timeline')}
      min="0"
      max=${last}
      .value=${live(String(at))}
      ?disabled=${!playback}
      @input=${scrub}
    />
    ${button({ ...small, label: say({ key: `speed.${speed}` }), icon: SPEEDS[speed], run: faster })}
    ${aims}
  </div>`;
}

/** A pip for each board. A tap shows the next. */
export function boardSwitch({ t }: Words, session: Session): unknown {
  const { exercise, board, results, revealed } = session;
  const all = exercise.boards.length;
  if (all < 2) return nothing;
  const pip = (_: unknown, n: number): TemplateResult => {
    const result = revealed || n < board ? results[n] : undefined;
    const mark = result?.won ? 'won' : result ? 'lost' : '';
    return html`<span class="pip ${mark} ${n === board ? 'here' : ''}"
      >${result ? icon(result.won ? CHECK : CLOSE) : nothing}</span
    >`;
  };
  return html`<button
    type="button"
    class="btn boards"
    data-repeats
    @click=${() => session.show((board + 1) % all)}
  >
    <span>${t('boardOf', { n: board + 1, all })}</span
    ><span class="pips">${exercise.boards.map(pip)}</span>
  </button>`;
}
