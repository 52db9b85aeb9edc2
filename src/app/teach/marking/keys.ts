/** The marking page's keys. A text field, a dialog and a running program keep theirs. */
import { html, nothing, type TemplateResult } from 'lit';
import { tickField } from '../../../ui/fields.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { markingWords } from './words.js';

/** For the comments that were used most. */
export const PHRASE_KEYS = ['A', 'S', 'D', 'F', 'G'];

export interface Commands {
  step(by: number): void;
  nextOpen(): void;
  /** What the task is worth. Nothing while no work is on show. */
  max(): number | undefined;
  points(n: number): void;
  addHalf(): void;
  pass(): void;
  takeBack(): void;
  accept(): void;
  comment(): void;
  commentOnLine(): void;
  phrase(place: number): void;
  enterWork(): void;
  leaveField(): void;
}

const FIELDS = 'input:not([type=checkbox]), textarea, select';
/** Digits this close together make one number. */
const NUMBER_MS = 1000;

/** The Latin letter or the digit on the key, whatever the keyboard's layout writes. */
function nameOf({ key, code }: KeyboardEvent): string {
  const isForeign = key.length === 1 && !/[a-z\d]/i.test(key);
  const name = (isForeign && !/[.,]/.test(key) && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || key;
  return name.length === 1 ? name.toUpperCase() : name;
}

export class Keys {
  readonly #page: Page;
  readonly #commands: Commands;
  /** Speech input can set off keys that need no modifier, so they can be turned off. */
  #on = true;
  #cameByKey = false;
  #typed = { digits: '', at: 0 };

  constructor(page: Page, commands: Commands) {
    this.#page = page;
    this.#commands = commands;
    addEventListener('keydown', this.#pressed);
  }

  close(): void {
    removeEventListener('keydown', this.#pressed);
  }

  render(): TemplateResult {
    const [t, m] = [wordsOf(this.#page), markingWords(this.#page)];
    const keys = [
      ['J', m('next')],
      ['K', m('previous')],
      ['N', m('nextOpen')],
      ['0–9', m('points')],
      ['.', m('key.half')],
      ['P', t('mark.passed')],
      ['M', m('keepMark')],
      ['⌫', t('takeBackMark')],
      ['C', m('comment')],
      ['L', m('key.line')],
      ['R', m('key.program')],
      ['Esc', m('key.leave')],
    ];
    const toggle = (on: boolean): void => ((this.#on = on), this.#page.requestUpdate());
    return html`<div class="keys">
      ${tickField(m('keys'), this.#on, toggle)}
      ${this.#on ? keys.map(([key, does]) => html`<span><kbd dir="ltr">${key}</kbd> ${does}</span>`) : nothing}
    </div>`;
  }

  readonly #pressed = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const isModified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
    const isAway = !this.#page.isConnected || this.#page.dialogs.isOpen;
    if (isModified || isAway) return;
    if (target.closest('.review')) {
      // Whoever came by a key gets back in one step, unless an editor has a use for it.
      const isBack = event.key === 'Tab' && event.shiftKey && !event.defaultPrevented;
      if (!isBack || !this.#cameByKey) return;
      event.preventDefault();
      return this.#commands.leaveField();
    }
    this.#cameByKey = false;
    if (target.matches(FIELDS)) {
      const ends = event.key === 'Escape' || (event.key === 'Enter' && target.matches('input'));
      if (!ends) return;
      event.preventDefault();
      return this.#commands.leaveField();
    }
    const command = this.#on && this.#commandFor(nameOf(event), event.timeStamp);
    if (!command) return;
    event.preventDefault();
    command();
  };

  #commandFor(key: string, at: number): (() => unknown) | undefined {
    const commands = this.#commands;
    const { digits, at: last } = this.#typed;
    if (key !== 'Shift') this.#typed = { digits: '', at };
    if (/^\d$/.test(key)) return () => this.#digit(key, at - last < NUMBER_MS ? digits : '');
    if (key === '.' || key === ',') return () => this.#half();
    if (PHRASE_KEYS.includes(key)) return () => commands.phrase(PHRASE_KEYS.indexOf(key));
    const all: Partial<Record<string, () => void>> = {
      J: () => commands.step(1),
      K: () => commands.step(-1),
      N: commands.nextOpen,
      P: commands.pass,
      M: commands.accept,
      Backspace: commands.takeBack,
      Delete: commands.takeBack,
      C: commands.comment,
      L: commands.commentOnLine,
      R: () => ((this.#cameByKey = true), commands.enterWork()),
    };
    return all[key];
  }

  /** It goes on from the digits before it, unless that makes more than the task is worth. */
  #digit(digit: string, before: string): void {
    // Whoever types "2.5" has given the half already.
    if (before === '.' && digit === '5') return;
    const goesOn = before !== '.' && Number(before + digit) <= (this.#commands.max() ?? 0);
    this.#typed.digits = goesOn ? before + digit : digit;
    this.#commands.points(Number(this.#typed.digits));
  }

  #half(): void {
    this.#commands.addHalf();
    this.#typed.digits = '.';
  }
}
