import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Text as ShellText } from '../../compiled/en/shell.js';
import type { Translate } from '../../core/text.js';
import type { Stage } from '../canvas/stage.js';
import { keepKeysWithGame } from '../input/board-focus.js';
import type { CellGrid, Cells } from '../input/cell-grid.js';
import { PointerInput, type Gestures } from '../input/input.js';
import { speakFor } from '../../ui/callout.js';
import { guardTaps } from '../../ui/tap-guard.js';
import type { Locale } from '../language/locale.js';
import { readAloud } from '../language/read-aloud.js';
import type { Sound } from '../look/sound.js';
import { button, type Action } from '../../ui/button.js';
import type { Dialogs } from '../../ui/dialogs.js';
import type { TagContext } from './context.js';
import { stepControls, stepKey, stepPanel } from '../watch/step-panel.js';
import type { Demo, StepPlayer } from '../watch/step-player.js';

/** A figure shown above the board. A tone adds a mark as well as a colour. */
export type Stat = readonly [
  label: string,
  value: string | number | TemplateResult,
  tone?: 'good' | 'bad',
];

/** A sentence in place of the goal, with perhaps one thing to do about it. */
export interface Note {
  text: string;
  tone?: 'hint' | 'problem';
  action?: Action;
}

/** What a tag shows now. */
export interface Scene {
  /** The board's name for a screen reader. */
  name: string;
  busy: boolean;
  /** The game has ended, and `panel` is its end card. */
  over: boolean;
  stats: Stat[];
  banner: unknown;
  note: Note;
  /** Under the note: what earns each star. */
  targets?: unknown;
  cells?: Cells;
  /** Over the board, and over the whole frame. Neither takes input. */
  fanfare?: unknown;
  hand?: unknown;
  panel: unknown;
  tools: Action[];
  cornerTools: Action[];
}

interface Links {
  t: Translate<ShellText>;
  locale: Locale;
  stage: Stage;
  sound: Sound;
  grid: CellGrid;
  player: StepPlayer;
  dialogs: Dialogs;
  context(): TagContext;
  /** The board takes input. */
  live(): boolean;
  cells(): Cells | undefined;
  gestures(): Gestures;
  onKey(event: KeyboardEvent): boolean;
  shortcut(event: KeyboardEvent): boolean;
  demos(): Demo[];
  worded(text: string): unknown;
}

/** Chromium takes a quick swipe for a fling, and then swallows the next tap to stop it. */
const stopFling = {
  handleEvent: (event: TouchEvent) => event.cancelable && event.preventDefault(),
  passive: false,
};

function stat([label, value, tone]: Stat): TemplateResult {
  return html`<div class="stat ${tone ?? ''}">
    <dt>${label}</dt>
    <dd><bdi>${value}</bdi></dd>
  </div>`;
}

/** What a player sees and touches of a tag: the board, figures, note, buttons and dialog. */
export class Surface {
  /** Set by the first update. */
  frame!: HTMLElement;
  readonly #host: ReactiveElement;
  readonly #links: Links;
  readonly #pointer = new PointerInput(() => this.#gestures());
  readonly #touch = { handleEvent: () => this.#focusByPointer(), passive: true };
  #spoken: string[] = [];
  #speech = '';

  constructor(host: ReactiveElement, links: Links) {
    this.#host = host;
    this.#links = links;
  }

  announce(text: string): void {
    this.#spoken.push(text);
    this.#host.requestUpdate();
  }

  focus(options?: FocusOptions): void {
    const host = this.#host;
    const give = (): void => this.#tabStop?.focus(options);
    if (host.hasUpdated) give();
    else void host.updateComplete.then(give);
  }

  /** Runs the host's own update. The keyboard follows the cursor, and leaves a button that goes. */
  update(render: () => void): void {
    const focused = this.#host.shadowRoot?.activeElement;
    const onBoard = focused?.closest('.board');
    render();
    if (!this.frame) {
      this.frame = this.#host.renderRoot.querySelector('.frame') as HTMLElement;
      guardTaps(this.frame);
      speakFor(this.frame, this.#links.locale.text);
      keepKeysWithGame(this.frame, () => this.#focusByPointer());
    }
    // Focusing lays the page out at once, so leave alone a focus that is in its place.
    const strayed = onBoard ? focused !== this.#tabStop : focused?.isConnected === false;
    if (!strayed) return;
    const inDialog = this.frame.querySelector<HTMLElement>('dialog[open] button');
    (inDialog ?? this.#host).focus({ preventScroll: true });
  }

  render(scene: Scene): TemplateResult {
    const { t, locale, player, dialogs, sound, worded, demos, live, context } = this.#links;
    const caption = player.demo?.caption(player.step);
    const stats = caption ? (caption.counters ?? []) : scene.stats;
    const note: Note = caption ? { text: caption.says } : scene.note;
    return html`<div
      class="frame pointing"
      part="frame"
      lang=${locale.lang}
      dir=${locale.direction}
      ?data-over=${scene.over}
      ?data-watching=${!!caption}
      ?data-placed=${context().placed}
      ?data-pictured=${context().pictured}
      @focusin=${() => sound.prepare()}
      @keydown=${(event: KeyboardEvent) => this.#keyDown(event)}
      @keyup=${() => this.frame.classList.remove('pointing')}
    >
      <div class="top">
        <dl class="stats" part="stats">${stats.map(stat)}</dl>
        ${scene.cornerTools.map(button)}
      </div>
      <div class="words">
        ${scene.banner}
        <div class="note ${note.tone ?? ''}" part="note">
          <div class="said">
            <p aria-live=${caption && !player.playing ? 'polite' : 'off'}>${worded(note.text)}</p>
            ${readAloud(note.text, locale)}
          </div>
          ${note.action && live() ? button(note.action) : nothing}
        </div>
        ${caption ? nothing : scene.targets}
      </div>
      ${this.#board(scene, caption || !live() ? undefined : scene.cells)}
      <div class="panel" part="panel" ?inert=${!live() && !scene.over}>
        ${caption ? stepPanel(t, player, demos(), caption) : scene.panel}
      </div>
      <div class=${caption ? 'transport' : 'tools'} part="toolbar">
        ${caption ? stepControls(t, player) : scene.tools.map(button)}
      </div>
      ${caption ? nothing : scene.hand}
      <div class="unseen" role="status">${worded(this.#nextSpeech())}</div>
      ${dialogs.render(t('close'))}
    </div>`;
  }

  get #tabStop(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('.board [tabindex="0"]');
  }

  #board({ name, busy, fanfare }: Scene, cells?: Cells): TemplateResult {
    const { stage, grid } = this.#links;
    const pointer = this.#pointer;
    return html`<div
      class="board"
      part="board"
      dir="ltr"
      aria-busy=${busy}
      @pointerdown=${pointer}
      @pointermove=${pointer}
      @pointerup=${pointer}
      @pointercancel=${pointer}
      @pointerleave=${pointer}
      @contextmenu=${pointer}
      @touchmove=${stopFling}
      @touchstart=${this.#touch}
    >
      ${stage.canvas}${stage.above}
      ${
        cells?.count
          ? grid.render(cells, name)
          : html`<div role="application" tabindex="0" aria-label=${name}></div>`
      }
      ${fanfare}
    </div>`;
  }

  #nextSpeech(): string {
    if (!this.#spoken.length) return this.#speech;
    // A live region says nothing when its text stays the same, so a repeat gets a blank.
    const speech = this.#spoken.splice(0).slice(-3).join(' ');
    return (this.#speech = speech === this.#speech ? `${speech}\u00a0` : speech);
  }

  #focusByPointer(): void {
    this.frame.classList.add('pointing');
    this.#host.focus({ preventScroll: true });
  }

  #gestures(): Gestures {
    const { player, grid, live, cells, gestures } = this.#links;
    if (player.demo) return player.demo.gestures ?? {};
    if (!live()) return {};
    const tap: Gestures['tap'] = (press) => {
      const shown = cells();
      if (shown) grid.tap(shown, press);
    };
    return { tap, ...gestures() };
  }

  #keyDown(event: KeyboardEvent): void {
    const { player, live, onKey, shortcut } = this.#links;
    const target = event.target as Element;
    const presses = event.key === ' ' || event.key === 'Enter';
    this.frame.classList.remove('pointing');
    if (!live() || target.closest('dialog,input,select,textarea')) return;
    if (presses && !target.closest('.board')) return;
    // A held key is one press, as a double tap is one tap.
    if (presses && event.repeat && !this.#links.gestures().heldKeys) return event.preventDefault();
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    let used: boolean;
    if (player.demo) used = plain && stepKey(player, event);
    else used = (plain && (onKey(event) || this.#cursorKey(event))) || shortcut(event);
    // Space on a cell presses it; anywhere else on the board it would scroll the page.
    if (used || (event.key === ' ' && !target.matches('button'))) event.preventDefault();
  }

  #cursorKey(event: KeyboardEvent): boolean {
    const cells = this.#links.cells();
    if (!cells?.count || !this.#links.grid.key(cells, event)) return false;
    this.focus({ preventScroll: true });
    return true;
  }
}
