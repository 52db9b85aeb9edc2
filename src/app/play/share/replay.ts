import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { BACK, END, FORWARD, PAUSE, PLAY } from '../../../ui/icons.js';
import type { SharedGame } from '../../../classroom/transport/shared-game.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { createTag, type HostedTag } from '../../frame/tags.js';

/** A replay aims to last this long, at a pace between these two. */
const PACE = { wholeMs: 20_000, slowest: 800, fastest: 60 };
const MOVES_PER_FRAME = 200;

/** Plays recorded moves on a tag, through its public members. The computer's replies repeat themselves. */
export class Replay {
  readonly #page: Page;
  readonly #guest: HostedTag;
  readonly #moves: readonly string[];
  /** Grows to stop the run that is under way. */
  #run = 0;
  #playing = false;
  #stuck = false;

  private constructor(page: Page, guest: HostedTag, moves: readonly string[]) {
    this.#page = page;
    this.#guest = guest;
    this.#moves = moves;
    guest.element.classList.add('replayed');
    guest.element.addEventListener('game-move', () => page.requestUpdate());
  }

  static async open(
    page: Page,
    { tag, options, puzzle }: SharedGame,
    moves: string[],
  ): Promise<Replay> {
    const attributes = { ...options, puzzle, save: 'off', controls: 'minimal', hints: 'off' };
    return new Replay(page, await createTag(page, tag, attributes, { spectated: true }), moves);
  }

  pause(): void {
    this.#run++;
    this.#playing = false;
    this.#page.requestUpdate();
  }

  render(): TemplateResult {
    const t = wordsOf(this.#page);
    const game = this.#guest.element;
    const total = this.#moves.length;
    const done = Math.min(total, game.history?.length ?? 0);
    const pace = Math.max(PACE.fastest, Math.min(PACE.slowest, PACE.wholeMs / total));
    const look = 'bare flip';
    const disabled = done === total;
    const back = (): void => {
      this.pause();
      game.undo();
    };
    const toggle = (): unknown => (this.#playing ? this.pause() : this.#play(total, pace));
    return html`${this.#guest.show()}
      ${this.#stuck ? html`<p class="problem" role="alert">${t('badReplay')}</p>` : nothing}
      <div class="row centred">
        ${[
          { label: t('stepBack'), icon: BACK, look, repeats: true, disabled: !done, run: back },
          {
            label: t(this.#playing ? 'pause' : 'play'),
            icon: this.#playing ? PAUSE : PLAY,
            look: 'bare primary',
            run: toggle,
          },
          {
            label: t('step'),
            icon: FORWARD,
            look,
            repeats: true,
            disabled,
            run: () => this.#play(1, 0),
          },
          { label: t('toEnd'), icon: END, look, disabled, run: () => this.#play(total, 0) },
        ].map(button)}
        <strong dir="ltr">${done} / ${total}</strong>
      </div>`;
  }

  async #play(turns: number, ms: number): Promise<void> {
    const game = this.#guest.element;
    const moves = this.#moves;
    const run = ++this.#run;
    this.#playing = true;
    await game.ready;
    if (game.history.length >= moves.length) game.restart();
    for (let turn = 1; turn <= turns && run === this.#run; turn++) {
      await game.ready;
      const next = moves[game.history.length];
      if (next === undefined || (this.#stuck = !(await game.play(next)))) break;
      if (ms || turn % MOVES_PER_FRAME === 0) await new Promise((resume) => setTimeout(resume, ms));
    }
    if (run === this.#run) this.pause();
  }
}
