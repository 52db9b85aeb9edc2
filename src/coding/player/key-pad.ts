import { html, nothing, type TemplateResult } from 'lit';
import type { Text as ShellText } from '../../compiled/en/shell.js';
import type { Text } from '../../compiled/en/python-game.js';
import type { Translate } from '../../core/text.js';
import { button as toolButton } from '../../ui/button.js';
import { BACK, DOWN, FORWARD, icon, UP } from '../../ui/icons.js';
import { characterOf } from '../run/input.js';

const ARROWS = [
  ['LEFT', 'L', BACK],
  ['UP', 'U', UP],
  ['DOWN', 'D', DOWN],
  ['RIGHT', 'R', FORWARD],
] as const;

/** As keyboards print them. */
const KEY_CAPS: Record<string, string | undefined> = {
  ...{ ESCAPE: 'Esc', TAB: 'Tab', BACKSPACE: '⌫', DELETE: 'Del', INSERT: 'Ins' },
  ...{ HOME: 'Home', END: 'End', PAGEUP: 'PgUp', PAGEDOWN: 'PgDn' },
  ...{
    LSHIFT: 'Shift',
    LCTRL: 'Ctrl',
    LALT: 'Alt',
    RSHIFT: 'Shift ▸',
    RCTRL: 'Ctrl ▸',
    RALT: 'Alt ▸',
  },
  ...{
    KP_ENTER: '↵',
    KP_PLUS: '+',
    KP_MINUS: '-',
    KP_MULTIPLY: '*',
    KP_DIVIDE: '/',
    KP_PERIOD: '.',
  },
};

/** A button for each of `keys`. Each is held on its own, so two thumbs can run and jump. */
export function keyPad(
  t: Translate<Text> & Translate<ShellText>,
  keys: readonly string[],
  hold: (key: string, down: boolean) => void,
  enabled: boolean,
): unknown {
  if (!keys.length) return nothing;
  const button = (key: string, face: unknown, label?: string): TemplateResult => {
    const release = (): void => hold(key, false);
    // A click with no pointer is a key or a screen reader.
    const click = ({ detail }: MouseEvent): void => {
      if (detail) return;
      hold(key, true);
      release();
    };
    return html`<button
      class="btn"
      aria-label=${label ?? nothing}
      aria-disabled=${!enabled || nothing}
      @pointerdown=${({ button }: PointerEvent) => button || hold(key, true)}
      @pointerup=${release}
      @pointerleave=${release}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @click=${click}
    >
      ${face}
    </button>`;
  };
  const faceOf = (key: string): string => {
    if (key === 'SPACE' || key === 'RETURN') return t(`key.${key}`);
    return KEY_CAPS[key] ?? (characterOf(key).toUpperCase() || key);
  };
  const arrows = ARROWS.filter(([key]) => keys.includes(key));
  const others = keys.filter((key) => !arrows.some(([arrow]) => arrow === key));
  return html`<div class="keys" dir="ltr">
    ${arrows.map(([key, direction, path]) => button(key, icon(path), t(`dir.${direction}`)))}
    ${others.map((key) => button(key, faceOf(key)))}
  </div>`;
}

/** A finger has one button, so it can stand for the others that a program listens for. */
export function buttonChoice(
  t: Translate<Text>,
  buttons: readonly number[],
  controls: { mainButton: number },
  changed: () => void,
): unknown {
  const offered = ([1, 2, 3] as const).filter((n) => n === 1 || buttons.includes(n));
  if (offered.length < 2) return nothing;
  const choice = (n: 1 | 2 | 3): TemplateResult => {
    const run = (): void => {
      controls.mainButton = n;
      changed();
    };
    return toolButton({ label: t(`button.${n}`), pressed: controls.mainButton === n, run });
  };
  return html`<div class="row buttons" role="group" aria-labelledby="taps-as">
    <span id="taps-as">${t('tapsAs')}</span>${offered.map(choice)}
  </div>`;
}
