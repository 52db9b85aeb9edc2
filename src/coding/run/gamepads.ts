/** Hands the gamepads to a program that names them. A browser has no events for their buttons. */
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Run } from './run.js';

const LOOK_MS = 12;

export interface GamepadState {
  name: string;
  axes: number[];
  buttons: boolean[];
}

function connected(): GamepadState[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad) => pad !== null)
      .map(({ id, axes, buttons }) => ({
        name: id,
        axes: axes.map((value) => Math.round(value * 100) / 100),
        buttons: buttons.map(({ pressed }) => pressed),
      }));
  } catch {
    // The page's policy may forbid them.
    return [];
  }
}

/** A list of `GamepadState`, as JSON. */
export const gamepadsNow = (): string => JSON.stringify(connected());

export class Gamepads implements ReactiveController {
  #run?: Run;
  #timer = 0;

  constructor(host: ReactiveElement) {
    host.addController(this);
  }

  /** With no run, nothing is looked at. */
  serve(run: Run | undefined): void {
    if (run === this.#run) return;
    this.#run = run;
    clearInterval(this.#timer);
    if (!run) return;
    const look = (): void => run.steer(gamepadsNow());
    this.#timer = window.setInterval(look, LOOK_MS);
  }

  hostDisconnected(): void {
    this.serve(undefined);
  }
}
