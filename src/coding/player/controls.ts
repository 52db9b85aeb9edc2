/** Hands a player's keys, pointer and pad to the running program. */
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Point } from '../../shell/canvas/draw.js';
import type { Stage } from '../../shell/canvas/stage.js';
import { pointOf, type Gestures, type Press } from '../../shell/input/input.js';
import { keyName, modifiersOf, type InputQueue } from '../run/input.js';
import type { Listening } from '../run/listening.js';
import type { Run } from '../run/run.js';

interface Links {
  run(): Run | undefined;
  listens(): Listening;
  /** The keyboard is with the program. */
  attended(): boolean;
  /** There is input waiting. `pressed` is false for a move or a release. */
  given(pressed: boolean): void;
  /** The pointer is at another place on the program's screen. */
  pointed(): void;
}

/** As a keyboard does, a button of the pad repeats while it is held. */
const REPEAT_MS = { first: 300, later: 40 };
/** A touchpad's small movements add up to notches of the wheel. */
const NOTCH_PX = 50;

export class Controls implements ReactiveController {
  /** Where the pointer last was, in the program's coordinates. */
  pointer?: Point;
  /** The mouse button, from 1, that a finger or the main button stands for. */
  mainButton = 1;
  #repeat = 0;
  readonly #turned = { x: 0, y: 0 };
  readonly #stage: Stage;
  readonly #links: Links;

  constructor(host: ReactiveElement, stage: Stage, links: Links) {
    host.addController(this);
    this.#stage = stage;
    this.#links = links;
    host.addEventListener('keyup', (event) =>
      this.#give(false, (input) => input.keyUp(event.code, modifiersOf(event))),
    );
    host.addEventListener('focusout', () => this.#give(false, (input) => input.releaseKeys()));
  }

  get gestures(): Gestures {
    const move = (point: Point | null): void => {
      if (point) this.#point(point, false, (input, at) => input.move(at));
    };
    return {
      allButtons: true,
      heldKeys: true,
      hover: move,
      drag: move,
      press: (press) =>
        this.#point(press, true, (input, at) => input.mouseDown(at, this.#buttonOf(press))),
      release: (press) =>
        this.#point(press, false, (input, at) => input.mouseUp(at, this.#buttonOf(press))),
    };
  }

  /**
   * True if the key is the game's alone. The browser keeps its function keys and Shift+Tab, and Tab
   * unless the game names it.
   */
  keyDown(event: KeyboardEvent): boolean {
    const key = keyName(event);
    if (!key || !this.#links.run()?.live) return false;
    if (key === 'TAB' && (event.shiftKey || !this.#links.listens().keys.includes(key)))
      return false;
    const typed = [...event.key].length === 1 ? event.key : undefined;
    const mod = modifiersOf(event);
    this.#give(true, (input) => input.keyDown(event.code, key, mod, typed));
    if (event.repeat) this.#repeats(event.code, mod, typed);
    return !/^F\d/.test(key);
  }

  readonly holdPad = (key: string, down: boolean): void => {
    const holder = `pad ${key}`;
    this.#give(down, (input) => (down ? input.keyDown(holder, key) : input.keyUp(holder)));
    const again = (): void => {
      if (this.#repeats(holder)) this.#repeat = window.setTimeout(again, REPEAT_MS.later);
    };
    clearTimeout(this.#repeat);
    if (down) this.#repeat = window.setTimeout(again, REPEAT_MS.first);
  };

  /** The page scrolls as well, unless the game names the wheel. */
  readonly wheel = (event: WheelEvent): void => {
    const { run, listens, attended } = this.#links;
    if (!run()?.game || !run()?.live || !attended() || event.ctrlKey) return;
    if (listens().wheel) event.preventDefault();
    const turned = this.#turned;
    const notch = (axis: 'x' | 'y', pixels: number): number => {
      turned[axis] += pixels * (event.deltaMode ? NOTCH_PX : 1);
      const way = Math.abs(turned[axis]) < NOTCH_PX ? 0 : Math.sign(turned[axis]);
      if (way) turned[axis] = 0;
      return way;
    };
    const [across, up] = [notch('x', event.deltaX), notch('y', -event.deltaY)];
    if (across || up)
      this.#point(pointOf(event), false, (input, at) => input.wheel(at, across, up));
  };

  hostDisconnected(): void {
    clearTimeout(this.#repeat);
  }

  /** The browser counts its buttons from 0, and Python from 1. */
  #buttonOf({ button }: Press): number {
    return button ? button + 1 : this.mainButton;
  }

  /** False once there is no program to hear it. */
  #repeats(holder: string, mod?: number, typed?: string): boolean {
    if (!this.#links.run()?.live) return false;
    this.#give(false, (input) => input.keyRepeats(holder, mod, typed));
    return true;
  }

  #point(point: Point, pressed: boolean, act: (input: InputQueue, at: Point) => void): void {
    const screen = this.#links.run()?.screen;
    if (!screen) return;
    const exact = screen.pointAt(this.#stage, point);
    const at = (this.pointer = screen.nearest(exact));
    // A press in the margin is outside the program's window.
    const inside = at.x === exact.x && at.y === exact.y;
    this.#give(pressed, (input) => (inside || !pressed) && act(input, at));
    this.#links.pointed();
  }

  #give(pressed: boolean, act: (input: InputQueue) => unknown): void {
    const run = this.#links.run();
    if (!run?.live) return;
    act(run.input);
    this.#links.given(pressed);
  }
}
