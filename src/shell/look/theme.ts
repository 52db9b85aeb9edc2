import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { applyTokens, readPalette, type Palette } from '../../ui/tokens.js';

/** Follows the `theme` attribute, the system's colour scheme and its wish for reduced motion. */
export class Theme implements ReactiveController {
  readonly #host: ReactiveControllerHost & { theme: string };
  readonly #accent: string;
  readonly #systemDark = matchMedia('(prefers-color-scheme: dark)');
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #changed = (): void => this.#host.requestUpdate();
  #applied?: boolean;
  #palette?: Palette;

  constructor(host: ReactiveControllerHost & { theme: string }, accent: string) {
    (this.#host = host).addController(this);
    this.#accent = accent;
  }

  get calm(): boolean {
    return this.#calm.matches;
  }

  apply(frame: HTMLElement): void {
    const { theme } = this.#host;
    const dark = theme === 'auto' ? this.#systemDark.matches : theme === 'dark';
    if (dark === this.#applied) return;
    applyTokens(frame, dark, this.#accent);
    this.#applied = dark;
    this.#palette = undefined;
  }

  palette(frame: HTMLElement): Palette {
    if (this.#palette) return this.#palette;
    this.#palette = readPalette(frame, !!this.#applied, this.#accent);
    frame.style.setProperty('--on-accent', this.#palette.onAccent);
    return this.#palette;
  }

  hostConnected(): void {
    this.#palette = undefined;
    this.#systemDark.addEventListener('change', this.#changed);
  }

  hostDisconnected(): void {
    this.#systemDark.removeEventListener('change', this.#changed);
  }
}
