import * as v from 'valibot';
import type { Status } from '../../core/rules.js';
import { faultOf, type Fault } from '../runtime/fault.js';
import type { Interpreter } from '../runtime/interpreter.js';
import { InputQueue } from './input.js';
import { newsShape, type CheckedNews, type Facts } from './news.js';
import type { Breakpoint, Order } from './orders.js';
import { Screen } from './screen.js';
import { Terminal } from './terminal.js';

/** A program that has not answered Stop by then is ended with its interpreter. */
const STOP_MS = 1000;
/** A program that neither waits nor ends counts as ready after this long. */
const READY_MS = 10_000;
/** News of these changes nothing that a tag shows. */
const UNSEEN = ['voices', 'storage'];

/** `news` is missing where the page itself changed the run. `changed` is false if only the screen did. */
type Listener = (news: CheckedNews | undefined, changed: boolean) => void;

/** One run of a program with a person watching, and the prompt that follows it. */
export class Run {
  readonly input = new InputQueue();
  readonly screen = new Screen();
  readonly terminal = new Terminal();
  /** Resolves at the first frame, the first wait or the end. */
  readonly ready: Promise<void>;
  /** The latest that Python has said on each topic. */
  readonly facts: Facts = {};
  /** The console at an earlier moment, while that is on show. */
  past?: Terminal;
  windowed = false;
  paused = false;
  /** It goes on only to the next line, or to the end of the frame. */
  stepping: boolean;
  /** By the player, before its end. */
  stopped = false;
  /** Its interpreter is gone, and with it the variables and the record. */
  spent = false;
  #breakpoints: readonly Breakpoint[];
  readonly #python: Interpreter;
  readonly #listener: Listener;
  #becomeReady!: () => void;
  #stopping?: { done: Promise<void>; end(): void };
  #held = false;
  #room = '';
  #gamepads: string;
  #looked = false;

  constructor(python: Interpreter, order: Order & { type: 'start' }, listener: Listener) {
    this.#python = python;
    this.#listener = listener;
    this.#gamepads = order.gamepads;
    this.stepping = order.start.stepping;
    this.#breakpoints = order.start.breakpoints;
    this.ready = new Promise((resolve) => {
      const timer = setTimeout(resolve, READY_MS);
      this.#becomeReady = () => (clearTimeout(timer), resolve());
    });
    python.listener = {
      hear: (news) => this.#hear(news),
      stopped: (why) => this.#lose(faultOf(why)),
    };
    python.tell(order);
  }

  get live(): boolean {
    return !this.facts.end && !this.stopped;
  }

  /** The program, or a line from the prompt, is under way. */
  get working(): boolean {
    return !this.facts.prompt && !this.spent && !this.#stopping;
  }

  /** It is written for pygame, Pygame Zero or Arcade. */
  get framed(): boolean {
    return !!this.facts.reading?.game;
  }

  /** It is such a program, and has opened its window. */
  get game(): boolean {
    return this.windowed && this.framed;
  }

  get fault(): Fault | undefined {
    return this.facts.end?.fault ?? undefined;
  }

  get status(): Status {
    if (this.live || this.stopped || this.fault) return 'playing';
    const { status = 'playing' } = this.facts.outcome ?? {};
    return status === 'playing' ? 'draw' : status;
  }

  /** Sends the input that has gathered. */
  flush(): void {
    if (!this.live || this.paused || this.input.isEmpty) return;
    this.#tell({ type: 'events', events: this.input.take() });
  }

  /** Says how the gamepads stand, if that has changed. */
  steer(json: string): void {
    if (json !== this.#gamepads) this.#tell({ type: 'gamepads', json: (this.#gamepads = json) });
  }

  /** An answer that comes before its question waits for it, as in a terminal. */
  answer(text: string | null): void {
    this.facts.question = null;
    this.#tell({ type: 'answer', text });
    if (this.paused) this.resume('line');
  }

  /** Holds a program that runs by itself. */
  hold(held: boolean): void {
    if (held !== this.#held) this.#tell({ type: 'hold', held: (this.#held = held) });
  }

  /** Says how many device pixels there are for its window. */
  fit(room: readonly [number, number]): void {
    if (String(room) === this.#room) return;
    this.#room = String(room);
    this.#tell({ type: 'room', room });
  }

  pause(): void {
    if (!this.live || this.paused) return;
    [this.paused, this.stepping] = [true, false];
    this.#tell({ type: 'pause' });
  }

  resume(until: 'line' | 'frame' | 'end'): void {
    if (!this.live) return;
    [this.paused, this.stepping, this.past] = [false, until !== 'end', undefined];
    this.#tell({ type: 'resume', until });
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    if (!this.live || JSON.stringify(breakpoints) === JSON.stringify(this.#breakpoints)) return;
    this.#breakpoints = breakpoints;
    this.#tell({ type: 'breakpoints', breakpoints });
  }

  /** Shows a recorded moment. */
  rewind(at: number): void {
    const { moment } = this.facts;
    if (moment) moment.at = at;
    this.#tell({ type: 'look', at });
  }

  /** Brings the variables up to date, in a program that stands still by itself. */
  glance(): void {
    if (this.#looked || this.paused || !this.live || !this.facts.reading) return;
    this.#tell({ type: 'look', at: null });
    this.#looked = true;
  }

  tryLine(line: string): void {
    this.facts.prompt = this.past = undefined;
    this.#tell({ type: 'try', line });
  }

  /** Resolves once the files that it wrote have arrived. */
  stop(): Promise<void> {
    if (!this.working) return this.#stopping?.done ?? Promise.resolve();
    this.stopped ||= this.live;
    const timer = setTimeout(() => this.close(), STOP_MS);
    let end = (): void => undefined;
    const done = new Promise<void>((resolve) => (end = () => (clearTimeout(timer), resolve())));
    this.#stopping = { done, end };
    this.#tell({ type: 'stop' });
    this.#settle(undefined, true);
    return done;
  }

  close(): void {
    this.stopped ||= this.live;
    this.#python.stop();
  }

  #tell(order: Order): void {
    this.#looked = false;
    if (!this.spent) this.#python.tell(order);
  }

  /** The interpreter is gone, or must go. */
  #lose(fault: Fault): void {
    if (this.spent) return;
    if (this.live) this.facts.end = { fault };
    this.spent = true;
    this.facts.prompt = this.facts.moment = this.past = undefined;
    this.#python.stop();
    this.#settle(undefined, true);
  }

  #hear(sent: unknown): void {
    const { success, output: news } = v.safeParse(newsShape, sent, { abortEarly: true });
    if (!success) return this.#lose(faultOf(undefined));
    const { facts, screen } = this;
    const said = Object.keys(news.facts).filter((topic) => !UNSEEN.includes(topic));
    const looks = (): string =>
      [this.paused, this.windowed, !facts.voices, screen.width, screen.height].join();
    const before = looks();
    Object.assign(facts, news.facts);
    if (!this.#stopping) this.terminal.write(news.output);
    if (news.past !== undefined)
      this.past = news.past === null ? undefined : new Terminal(news.past);
    if (news.paused && !this.paused) this.stepping = false;
    this.paused = news.paused;
    if (news.frame) screen.show(news.frame.bitmap, news.frame.size);
    if (news.frame && !this.windowed) this.windowed = this.#held = true;
    if (news.frame || news.output) this.#looked = false;
    if (news.frame || news.waited || news.paused) this.#becomeReady();
    this.#settle(news, before !== looks() || !!news.output || said.length > 0);
    if (news.spent) this.#python.stop();
    else this.#python.tell({ type: 'heard' } satisfies Order);
  }

  #settle(news: CheckedNews | undefined, changed: boolean): void {
    const { facts } = this;
    if (!this.live) this.paused = this.stepping = false;
    if (!this.working) facts.question = facts.busy = null;
    this.#listener(news, changed);
    if (!this.live) this.#becomeReady();
    if (!facts.prompt && !this.spent) return;
    this.#stopping?.end();
    this.#stopping = undefined;
  }
}
