/**
 * In Python's worker, for checks: the console, the clock and the drawing. Python can only print, ask
 * and wait. It sees no answer before it asks for it, and nothing of what is expected.
 */
import '../libraries/arcade/worker/index.js';
import '../libraries/pygame/worker/index.js';
import { painter } from '../libraries/turtle/worker/index.js';
import type { Stock } from '../run/orders.js';
import { Folder } from '../run/worker/folder.js';
import { media, MEDIA_FOR_PYTHON } from '../run/worker/media.js';
import { makeRepeatable } from '../runtime/worker/confine.js';
import { answerPage, converse, provide } from '../runtime/worker/provide.js';
import { CHECK_LIMITS } from './check.js';
import { strokesOf } from './strokes.js';
import type { Said } from './printed.js';

class Console {
  transcript: Said[] = [];
  starved = false;
  readonly #answers: string[];
  #writing: Said['as'] = 'output';
  #length = 0;

  constructor(answers: string[]) {
    this.#answers = answers;
  }

  /** Gives how much has been written in all. */
  write(text: string): number {
    const last = this.transcript.at(-1);
    const kept = text.slice(0, Math.max(0, CHECK_LIMITS.output - this.#length));
    if (last?.as === this.#writing) last.text += kept;
    else if (kept) this.transcript.push({ as: this.#writing, text: kept });
    return (this.#length += text.length);
  }

  /** What is written from now until the answer is the question. */
  beginPrompt(): void {
    this.#writing = 'prompt';
  }

  /** Null once there are no more. For a stream, that is simply its end. */
  answer(stream: boolean): string | null {
    const [last, text = null] = [this.transcript.at(-1), this.#answers.shift()];
    if (!stream && last?.as === 'output') {
      const lineStart = last.text.lastIndexOf('\n') + 1;
      this.write(last.text.slice(lineStart));
      last.text = last.text.slice(0, lineStart);
    }
    this.#writing = 'output';
    if (text === null) this.starved ||= !stream;
    else this.transcript.push({ as: 'answer', text });
    return text;
  }

  /** A call's check is not about what came before it. */
  beginCall(): void {
    [this.transcript, this.starved, this.#length] = [[], false, 0];
    painter.scene.wipe();
  }
}

let screen = new Console([]);
let passTime: (ms: number) => void;
let restock: () => void;

converse((machine) => {
  const folder = new Folder(machine.python);
  return async (stock: Stock) => {
    restock = () => machine.uncounted(() => folder.refill(stock.files));
    await media.stock(stock);
    machine.send({}, []);
  };
});

answerPage('trial.begin', (answers: string[]) => {
  screen = new Console(answers);
  passTime = makeRepeatable();
  painter.scene.wipe();
  restock();
});

answerPage('trial.beginCall', () => screen.beginCall());

answerPage('trial.end', () => {
  const { transcript, starved } = screen;
  return { transcript, starved, drawing: strokesOf(painter.scene) };
});

const ignored = (): void => undefined;

// Python may pass any object in place of a text or a number, so each is read once.
provide('run_host', {
  ...MEDIA_FOR_PYTHON,
  write: (text: unknown) => screen.write(String(text)),
  now: () => performance.now() / 1000,
  takeEvents: () => '[]',
  gamepads: () => '[]',
  tell: ignored,
  frameShown: ignored,
  addSound: ignored,
});

provide('trial_host', {
  beginPrompt: () => screen.beginPrompt(),
  answer: (stream: unknown) => JSON.stringify(screen.answer(stream === true)),
  passTime: (ms: unknown) => passTime(Number(ms)),
});
