/** The input that a game's text shows it to listen for. A turtle program says so itself. */
import { isKey } from './input.js';

export interface Listening {
  /** In the order in which it names them. */
  keys: string[];
  /** Mouse buttons other than the main one, from 2. */
  buttons: number[];
  wheel: boolean;
  gamepads: boolean;
  anything: boolean;
}

/** As Pygame Zero, Arcade and pygame write a key. */
const KEY =
  /\b(?:keyboard\.keys|keys|keyboard)(?:\.|\[['"])(\w+)(?![\w(])|\bkey\.([A-Z][A-Z_\d]*)\b|\b(K_\w+)|\bord\(['"]([a-z])['"]\)|\b(?:key\.name(?:\([\w.]+\))?|unicode) *== *['"](\w+)['"]/g;
const ANY_KEY = /\b(on_key_(down|up|press|release)|KEY(DOWN|UP))\b/;
const ANY_INPUT =
  /\b(keyboard|on_(key|mouse)_\w+|KEY(DOWN|UP)|MOUSE\w+|get_pressed|mouse\.get_pos|UI\w+)\b/;
const BUTTONS = [
  [2, /\b(mouse\.|BUTTON_)MIDDLE\b|\bbutton *== *2\b|mouse\.get_pressed\(\w*\)\[1]/],
  [3, /(\bmouse\.|BUTTON_)RIGHT\b|\bbutton *== *3\b|mouse\.get_pressed\(\w*\)\[2]/],
] as const;
const WHEEL = /WHEEL|\bon_mouse_scroll\b|\bbutton *== *[45]\b/;

function usualName(name: string): string {
  return name
    .toUpperCase()
    .replace(/^K_(?=\D)/, '')
    .replace(/^KEY_(?=\d)/, 'K_')
    .replace(/^(KP|NUM)_(?=\d)/, 'KP')
    .replace(/^ENTER$/, 'RETURN');
}

/** A game that takes any key gets the space bar. */
export function listeningIn(source: string): Listening {
  const code = source.replace(/^\s*#.*$/gm, '');
  const named = [...code.matchAll(KEY)].map((found) => usualName(found.slice(1).join('')));
  const keys = [...new Set(named.filter(isKey))];
  return {
    keys: keys.length || !ANY_KEY.test(code) ? keys : ['SPACE'],
    buttons: BUTTONS.filter(([, sign]) => sign.test(code)).map(([button]) => button),
    wheel: WHEEL.test(code),
    gamepads: /\bjoystick\b|\bon_joy_/.test(code),
    anything: ANY_INPUT.test(code),
  };
}
