/** In Python's worker: carries out the page's orders, and is Python's module `run_host`. */
import '../../libraries/arcade/worker/index.js';
import '../../libraries/pygame/worker/index.js';
import '../../libraries/turtle/worker/index.js';
import { converse, provide, type Machine } from '../../runtime/worker/provide.js';
import { gathered, type GameEvent } from '../input.js';
import type { News, Order, Stock } from '../orders.js';
import { Folder } from './folder.js';
import { media, MEDIA_FOR_PYTHON } from './media.js';
import { bytesOf } from './numbers.js';
import { Post } from './post.js';
import { surface } from './surface.js';
import { Waits } from './waits.js';

/** JavaScript Promise Integration, by which Python is suspended. */
const CAN_WAIT = 'Suspending' in WebAssembly;

const AT_ANY_TIME: Order['type'][] = ['events', 'gamepads', 'answer', 'hold', 'room', 'heard'];

class Host {
  readonly waits = new Waits();
  readonly post: Post;
  events: GameEvent[] = [];
  gamepads = '[]';
  answers: (string | null)[] = [];
  waited = false;
  readonly #machine: Machine;
  readonly #folder: Folder;
  /** It pauses at its first wait after so many more frames. */
  #framesToPause = Infinity;
  #stocked?: Promise<void>;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#folder = new Folder(machine.python);
    const state = (): { paused: boolean; waited: boolean } => ({
      paused: this.waits.paused,
      waited: this.waited,
    });
    let windowed = false;
    const send = (news: News, transfer: Transferable[]): void => {
      // After its first picture, a program waits until the page has said whether it may go on.
      if (news.frame && !windowed) this.waits.held = windowed = true;
      machine.send(news, transfer);
    };
    this.post = new Post({ folder: this.#folder, hears: CAN_WAIT, state, send });
    machine.python.setInterruptBuffer(this.waits.signals as Int32Array);
  }

  async obey(order: Order): Promise<void> {
    const { waits, post } = this;
    if ('stock' in order) this.#stocked = this.#stock(order.stock);
    await this.#stocked;
    while (!AT_ANY_TIME.includes(order.type) && !waits.atRest) await waits.nextRest();
    switch (order.type) {
      case 'start':
        this.gamepads = order.gamepads;
        this.answers.push(...order.answers);
        return this.#run('start', order.start);
      case 'stock':
        return this.#machine.send({}, []);
      case 'events':
        this.events = gathered(this.events, order.events);
        return waits.stir();
      case 'gamepads':
        this.gamepads = order.json;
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
        this.#framesToPause = order.until === 'frame' ? 1 : Infinity;
        waits.paused = false;
        post.reply();
        return order.until === 'frame' ? waits.stir() : waits.release();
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
    this.waits.paused = this.waits.held = false;
    this.#framesToPause = Infinity;
    this.answers = [];
  }

  frameShown(): void {
    this.#framesToPause--;
  }

  #stock(stock: Stock): Promise<void> {
    this.#machine.uncounted(() => this.#folder.fill(stock.files));
    return media.stock(stock);
  }

  #pause(): void {
    this.#framesToPause = Infinity;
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
    const waiting = this.waits.wait(ms);
    const frameIsOver = this.#framesToPause <= (ms === Infinity ? 1 : 0);
    // Python can be asked where it stands once it is suspended.
    if (frameIsOver) queueMicrotask(() => void this.obey({ type: 'pause' }));
    else this.post.settle();
    return waiting;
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

  now: () => host.waits.now,
  frameShown: () => host.frameShown(),

  ...MEDIA_FOR_PYTHON,

  addSound(name: unknown, samples: unknown, rate: unknown): void {
    host.post.addSound({ name: String(name), samples: bytesOf(samples), rate: Number(rate) });
  },

  takeEvents: () => JSON.stringify(host.events.splice(0)),
  gamepads: () => host.gamepads,
  takeAnswer: () => JSON.stringify(host.answers.splice(0, 1)),

  rewind(printed: unknown, mark: unknown): void {
    host.post.rewind(Number(printed));
    surface.rewind(Number(mark) < 0 ? undefined : Number(mark));
  },

  keepFrom: (mark: unknown) => surface.keepFrom(Number(mark)),
});
