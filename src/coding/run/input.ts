/** Keys and the pointer, by Pygame's names. */
import type { Point } from '../../shell/canvas/draw.js';

type Pair = readonly [number, number];

export type GameEvent =
  | { type: 'key_down' | 'key_up'; key: string; mod: number; unicode?: string; repeat?: true }
  | { type: 'mouse_down' | 'mouse_up'; pos: Pair; button: number }
  | { type: 'mouse_move'; pos: Pair; rel: Pair; buttons: number[] }
  | { type: 'wheel'; pos: Pair; x: number; y: number };

/** More than this, waiting for a slow program, would be played long after they were meant. */
const MOST_EVENTS = 64;

/** Holds input until the program may have it. */
export class InputQueue {
  #events: GameEvent[] = [];
  /** By what holds them: a key's code, or a button of the pad. */
  readonly #keys = new Map<string, string>();
  readonly #buttons = new Set<number>();
  #pos?: Pair;

  get isEmpty(): boolean {
    return !this.#events.length;
  }

  keyDown(holder: string, key: string, mod = 0, unicode = characterOf(key)): void {
    if (this.#keys.has(holder) || this.#events.length >= MOST_EVENTS) return;
    this.#keys.set(holder, key);
    this.#events.push({ type: 'key_down', key, mod, unicode });
  }

  /** A held key types again, if the program has taken all the input before. */
  keyRepeats(holder: string, mod = 0, unicode?: string): void {
    const key = this.#keys.get(holder);
    if (!key || this.#events.length) return;
    this.#events.push({
      type: 'key_down',
      key,
      mod,
      unicode: unicode ?? characterOf(key),
      repeat: true,
    });
  }

  keyUp(holder: string, mod = 0): void {
    const key = this.#keys.get(holder);
    this.#keys.delete(holder);
    if (key) this.#events.push({ type: 'key_up', key, mod });
  }

  /** For when the keyboard goes elsewhere, and no key will be heard to come up. */
  releaseKeys(): void {
    for (const holder of this.#keys.keys()) this.keyUp(holder);
  }

  move({ x, y }: Point): void {
    const pos = [x, y] as const;
    const [lastX, lastY] = this.#pos ?? pos;
    if (this.#pos && x === lastX && y === lastY) return;
    const last = this.#events.at(-1);
    const [dx, dy] = last?.type === 'mouse_move' ? (this.#events.pop(), last.rel) : [0, 0];
    const rel = [dx + x - lastX, dy + y - lastY] as const;
    this.#pos = pos;
    this.#events.push({ type: 'mouse_move', pos, rel, buttons: [...this.#buttons] });
  }

  mouseDown(point: Point, button: number): void {
    if (this.#events.length >= MOST_EVENTS) return;
    this.move(point);
    this.#buttons.add(button);
    this.#events.push({ type: 'mouse_down', pos: [point.x, point.y], button });
  }

  mouseUp({ x, y }: Point, button: number): void {
    if (this.#buttons.delete(button)) this.#events.push({ type: 'mouse_up', pos: [x, y], button });
  }

  /** One notch. Up and right count as 1. */
  wheel({ x, y }: Point, across: number, up: number): void {
    this.#events.push({ type: 'wheel', pos: [x, y], x: across, y: up });
  }

  take(): GameEvent[] {
    return this.#events.splice(0);
  }
}

/**
 * The input that waits for a program. Moves in a row become one, and of too much only the latest
 * stays, with every release: a key must not stick.
 */
export function gathered(older: readonly GameEvent[], newer: readonly GameEvent[]): GameEvent[] {
  const events = [...older];
  for (const event of newer) {
    const last = events.at(-1);
    if (event.type === 'mouse_move' && last?.type === 'mouse_move') {
      const rel = [last.rel[0] + event.rel[0], last.rel[1] + event.rel[1]] as const;
      events[events.length - 1] = { ...event, rel };
    } else events.push(event);
  }
  const releaseOf = (event: GameEvent): unknown =>
    event.type === 'key_up' ? event.key : event.type === 'mouse_up' && event.button;
  const dropped = events.splice(0, events.length - MOST_EVENTS).filter(releaseOf);
  return [...new Map(dropped.map((event) => [releaseOf(event), event])).values(), ...events];
}

const SIGNS: Record<string, string | undefined> = {
  ' ': 'SPACE',
  '\r': 'RETURN',
  "'": 'QUOTE',
  '+': 'PLUS',
  ',': 'COMMA',
  '-': 'MINUS',
  '.': 'PERIOD',
  '/': 'SLASH',
  ';': 'SEMICOLON',
  '=': 'EQUALS',
  '[': 'LEFTBRACKET',
  '\\': 'BACKSLASH',
  ']': 'RIGHTBRACKET',
  '`': 'BACKQUOTE',
  '#': 'HASH',
};

/** The keys whose name is not simply their code in capitals. */
const RENAMED: Record<string, string | undefined> = {
  Enter: 'RETURN',
  Equal: 'EQUALS',
  BracketLeft: 'LEFTBRACKET',
  BracketRight: 'RIGHTBRACKET',
  ShiftLeft: 'LSHIFT',
  ShiftRight: 'RSHIFT',
  ControlLeft: 'LCTRL',
  ControlRight: 'RCTRL',
  AltLeft: 'LALT',
  AltRight: 'RALT',
  NumpadEnter: 'KP_ENTER',
  NumpadAdd: 'KP_PLUS',
  NumpadSubtract: 'KP_MINUS',
  NumpadMultiply: 'KP_MULTIPLY',
  NumpadDivide: 'KP_DIVIDE',
  NumpadDecimal: 'KP_PERIOD',
};
const SAME =
  /^(Space|Escape|Tab|Backspace|Delete|Insert|Home|End|Page(Up|Down)|CapsLock|Comma|Period|Slash|Minus|Quote|Semicolon|Backslash|Backquote|F\d|F1[0-2])$/;

/** Latin letters go by character, and other alphabets by position, so WASD works in Russian too. */
export function keyName({ key, code }: KeyboardEvent): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^Digit\d$/.test(code)) return `K_${code.at(-1)}`;
  if (/^Numpad\d$/.test(code)) return `KP${code.at(-1)}`;
  if (/^Arrow/.test(code)) return code.slice(5).toUpperCase();
  if (SIGNS[key] && !code.startsWith('Numpad')) return SIGNS[key];
  if (/^Key[A-Z]$/.test(code)) return code.at(-1);
  return SAME.test(code) ? code.toUpperCase() : RENAMED[code];
}

export function modifiersOf({ shiftKey, ctrlKey, altKey }: KeyboardEvent): number {
  return Number(shiftKey) + 64 * Number(ctrlKey) + 256 * Number(altKey);
}

/** What a key types with no Shift, or nothing. */
export function characterOf(key: string): string {
  const plain = /^(?:K_|KP(?=\d))?(.)$/.exec(key)?.[1].toLowerCase();
  return plain ?? Object.keys(SIGNS).find((sign) => SIGNS[sign] === key) ?? '';
}

const KNOWN = [...Object.values(SIGNS), ...Object.values(RENAMED)];
const NAMED =
  /^([A-Z]|K_\d|KP\d|UP|DOWN|LEFT|RIGHT|ESCAPE|BACKSPACE|DELETE|TAB|INSERT|HOME|END|PAGEUP|PAGEDOWN|F\d\d?)$/;

export const isKey = (name: string): boolean => NAMED.test(name) || KNOWN.includes(name);
