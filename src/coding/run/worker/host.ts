/** In Python's worker: carries out the page's orders, and is Python's module `run_host`. */
import '../../libraries/turtle/worker/index.js';
import { converse, provide, type Machine } from '../../runtime/worker/provide.js';
import type { GameEvent } from '../input.js';
import type { Order } from '../orders.js';
import { Folder } from './folder.js';
import { Post } from './post.js';
import { surface } from './surface.js';
import { Waits } from './waits.js';

/** JavaScript Promise Integration, by which Python is suspended. */
const CAN_WAIT = 'Suspending' in WebAssembly;
/** Older input, which a program has not asked for, would be played long after it was meant. */
const MOST_EVENTS = 64;

const AT_ANY_TIME: Order['type'][] = ['events', 'answer', 'hold', 'room', 'heard'];

class Host {
  readonly waits = new Waits();
  readonly post: Post;
  events: GameEvent[] = [];
  answers: (string | null)[] = [];
  waited = false;
  readonly #machine: Machine;
  readonly #folder: Folder;
  #pausesAfterFrame = false;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#folder = new Folder(machine.python);
    const state = (): { paused: boolean; waited: boolean } => ({
      paused: this.waits.paused,
      waited: this.waited,
    });
    this.post = new Post({ folder: this.#folder, hears: CAN_WAIT, state, send: machine.send });
    machine.python.setInterruptBuffer(this.waits.signals as Int32Array);
  }

  async obey(order: Order): Promise<void> {
    const { waits, post } = this;
    while (!AT_ANY_TIME.includes(order.type) && !waits.atRest) await waits.nextRest();
    switch (order.type) {
      case 'start':
        this.#machine.uncounted(() => this.#folder.fill(order.files));
        surface.images = order.pictures;
        return this.#run('start', order.start);
      case 'frame': {
        const { events, updates, dt } = order;
        await this.#enter('frame', { events, updates, dt });
        return post.reply();
      }
      case 'events':
        this.events = [...this.events, ...order.events].slice(-MOST_EVENTS);
        return waits.stir();
      case 'answer':
        this.answers.push(order.text);
        return waits.stir();
      case 'hold':
        waits.held = order.held;
        return waits.release();
      case 'room':
        surface.fit(order.room);
        return post.settle();
      case 'pause':
        this.#pause();
        return post.sendAll();
      case 'resume':
        this.#ask('resume', order.until === 'line');
        this.#pausesAfterFrame = order.until === 'frame';
        waits.paused = false;
        post.reply();
        return waits.release();
      case 'breakpoints':
        return this.#ask('set_breakpoints', order.breakpoints);
      case 'look':
        this.#ask('look', order.at);
        return post.sendAll();
      case 'try':
        this.abandon();
        return this.#run('try_line', order.line);
      case 'heard':
        return post.heard();
      case 'stop':
        this.abandon();
        this.#ask('stop');
        return post.sendAll();
    }
  }

  /** What is suspended never goes on, and nothing is left for the prompt to stumble on. */
  abandon(): void {
    this.waits.abandon();
    this.waits.paused = this.waits.held = this.#pausesAfterFrame = false;
    this.answers = [];
  }

  #pause(): void {
    this.#pausesAfterFrame = false;
    if (!this.waits.paused) this.#ask('pause');
    this.waits.paused = true;
  }

  /** For what runs none of the pupil's code. The program may be suspended meanwhile. */
  #ask(name: string, argument: unknown = null): void {
    this.#machine.dispatch(`recess_run.session.${name}`, JSON.stringify(argument));
  }

  /** Gives what session.py says of the next turn. */
  async #enter(name: string, argument: unknown = null): Promise<number | null> {
    const { dispatch } = this.#machine;
    const call = [`recess_run.session.${name}`, JSON.stringify(argument)] as const;
    this.waits.running();
    const answer = CAN_WAIT ? await dispatch.callPromising(...call) : dispatch(...call);
    this.waits.resting();
    if (this.#pausesAfterFrame) this.#pause();
    return JSON.parse(answer);
  }

  /** Runs a script, and then its window's events and its timers. */
  async #run(name: string, argument: unknown): Promise<void> {
    let seconds = await this.#enter(name, argument);
    while (seconds !== null) {
      await this.wait(seconds < 0 ? Infinity : seconds * 1000);
      seconds = await this.#enter('idle');
    }
    this.waited = true;
    this.post.sendAll();
  }

  wait(ms: number): Promise<void> {
    this.waited = true;
    this.post.settle();
    return this.waits.wait(ms);
  }
}

let host: Host;

converse((machine) => {
  host = new Host(machine);
  return (order: Order) => host.obey(order);
});

// Python may pass any object in place of a text or a number, so each is read once.
provide('run_host', {
  write: (text: unknown) => host.post.write(String(text)),
  tell: (topic: unknown, json: unknown) => host.post.tell(String(topic), String(json)),
  wait: (ms: unknown) => host.wait(Number(ms)),

  breathe(): Promise<void> {
    if (host.waits.paused) host.post.sendAll();
    else host.post.settle();
    return host.waits.breathe();
  },

  /** In place of waiting, where the browser cannot. */
  settle(waiting: unknown): void {
    host.waited ||= waiting === true;
    host.post.settle();
  },

  pause(): void {
    host.waits.paused = true;
  },

  giveUp(): Promise<void> {
    host.abandon();
    if (CAN_WAIT) setTimeout(() => host.post.sendAll());
    else host.post.seal();
    return new Promise(() => undefined);
  },

  takeEvents: () => JSON.stringify(host.events.splice(0)),
  takeAnswer: () => JSON.stringify(host.answers.splice(0, 1)),

  rewind(printed: unknown, mark: unknown): void {
    host.post.rewind(Number(printed));
    surface.rewind(Number(mark) < 0 ? undefined : Number(mark));
  },

  keepFrom: (mark: unknown) => surface.keepFrom(Number(mark)),
});
