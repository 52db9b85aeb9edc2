import type { Action } from '../../../ui/button.js';
import { GROW } from './icons.js';
import type { Words } from './words.js';

type Half = 'board' | 'editor';

/** On a small screen, the board or the editor can be given the other's room. */
export class Halves {
  grown?: Half;
  readonly #words: Words;
  readonly #changed: () => void;

  constructor(words: Words, changed: () => void) {
    this.#words = words;
    this.#changed = changed;
  }

  grow(half?: Half): void {
    this.grown = half;
    this.#changed();
  }

  showBoard(): void {
    if (this.grown === 'editor') this.grow();
  }

  toggle(half: Half): Action {
    const pressed = this.grown === half;
    return {
      label: this.#words.t(half === 'board' ? 'growBoard' : 'grow'),
      icon: GROW,
      look: `bare grow grow-${half} ${pressed ? '' : 'quiet'}`,
      pressed,
      run: () => this.grow(pressed ? undefined : half),
    };
  }
}
