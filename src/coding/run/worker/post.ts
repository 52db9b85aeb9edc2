/** In Python's worker: gathers news, and sends it no faster than a page can take it. */
import { LIMITS } from '../../runtime/limits.js';
import type { News, Sampled } from '../orders.js';
import type { Folder } from './folder.js';
import { surface } from './surface.js';

const SHORTEST_GAP_MS = 6;
const FRAME_MS = 15;
const FILES_MS = 500;
/** So many prints in a row go out at once, in case the next line holds Python up for good. */
const PROMPT_PRINTS = 30;
const MS_A_PRINT = 250;
/** A page that is this far behind gets no more until it has caught up. */
const MOST_UNHEARD = 3;
/** Room for what the console keeps, with its colour codes. */
const PRINTED_KEPT = 2 * LIMITS.console;
const TOPICS = 16;

interface Links {
  folder: Folder;
  /** The page can be heard while the program runs. */
  hears: boolean;
  state(): Pick<News, 'paused' | 'waited'>;
  send(news: News, transfer: Transferable[]): void;
}

export class Post {
  readonly #links: Links;
  readonly #facts = new Map<string, string>();
  #recent = '';
  #printed = 0;
  #sentPrinted = 0;
  #more: Pick<News, 'past' | 'spent' | 'sounds'> = {};
  #sentState = '';
  #prints = PROMPT_PRINTS;
  #printedAt = 0;
  #due = { news: 0, frame: 0, files: 0 };
  #timer?: ReturnType<typeof setTimeout>;
  #mayHaveWritten = false;
  #unheard = 0;
  #withheld = false;
  #sealed = false;

  constructor(links: Links) {
    this.#links = links;
  }

  /** Gives the length of all that has been printed. */
  write(text: string): number {
    this.#printed += text.length;
    this.#recent += text;
    if (this.#recent.length > 2 * PRINTED_KEPT) this.#recent = this.#recent.slice(-PRINTED_KEPT);
    const now = Date.now();
    this.#prints = Math.min(PROMPT_PRINTS, this.#prints + (now - this.#printedAt) / MS_A_PRINT);
    this.#printedAt = now;
    if (this.#prints >= 1) {
      this.#prints--;
      // What a program says it has saved must not be lost with its worker.
      if (this.#links.folder.saved) this.#flush(false, true);
      else this.#send({});
    }
    return this.#printed;
  }

  tell(topic: string, json: string): void {
    if (json.length > LIMITS.answer || this.#facts.size > TOPICS) throw new Error('Too much news');
    this.#facts.set(topic, json);
  }

  addSound(sound: Sampled): void {
    (this.#more.sounds ??= []).push(sound);
  }

  /** Shows the console as it stood when so much had been printed; below 0, as it is. */
  rewind(printed: number): void {
    const end = Math.max(0, this.#recent.length - (this.#printed - printed));
    this.#more.past = printed < 0 ? null : this.#recent.slice(0, end);
  }

  /** Sends what is due, and the rest as soon as it is. */
  settle(): void {
    this.#mayHaveWritten = true;
    this.#sendDue();
  }

  /** Sends everything. Only for when Python rests until the page speaks. */
  sendAll(): void {
    clearTimeout(this.#timer);
    this.#flush(true, true);
  }

  /** Sends at once what the page is waiting for. */
  reply(): void {
    this.#due.news = 0;
    this.settle();
  }

  heard(): void {
    this.#unheard--;
    if (this.#withheld) this.#sendDue();
  }

  /** Sends everything, and then nothing more. */
  seal(): void {
    this.#more.spent = true;
    this.sendAll();
    this.#sealed = true;
  }

  #sendDue(): void {
    const now = performance.now();
    const due = this.#due;
    this.#withheld = this.#links.hears && this.#unheard >= MOST_UNHEARD;
    if (this.#withheld) return;
    const early = now < due.news;
    if (!early) this.#flush(now >= due.frame, now >= due.files);
    const next = Math.min(
      early ? due.news : Infinity,
      surface.stale ? due.frame : Infinity,
      this.#mayHaveWritten ? due.files : Infinity,
    );
    clearTimeout(this.#timer);
    if (next < Infinity) this.#timer = setTimeout(() => this.#sendDue(), next - now);
  }

  #flush(withFrame: boolean, withFiles: boolean): void {
    const began = performance.now();
    const frame = withFrame && surface.stale ? surface.paint() : undefined;
    const now = performance.now();
    // A late frame does not delay the next, and a slow one leaves the program half of the time.
    const onTime = Math.min(this.#due.frame, began) + FRAME_MS;
    if (frame) this.#due.frame = Math.max(onTime, began + 2 * (now - began));
    const changes = withFiles ? this.#links.folder.changes() : undefined;
    if (changes) [this.#due.files, this.#mayHaveWritten] = [now + FILES_MS, false];
    const facts = Object.fromEntries(this.#facts);
    const files = changes?.size ? Object.fromEntries(changes) : undefined;
    const more = { ...this.#more, ...(frame && { frame }), ...(files && { files }) };
    this.#facts.clear();
    this.#more = {};
    if (this.#send(more, facts)) this.#due.news = now + SHORTEST_GAP_MS;
  }

  /** False if there was nothing new. */
  #send(more: Partial<News>, facts: News['facts'] = {}): boolean {
    const unsent = Math.min(this.#printed - this.#sentPrinted, PRINTED_KEPT);
    const state = this.#links.state();
    const isNews = unsent || Object.keys({ ...more, ...facts }).length;
    if (this.#sealed || (!isNews && JSON.stringify(state) === this.#sentState)) return false;
    this.#unheard++;
    this.#sentPrinted = this.#printed;
    this.#sentState = JSON.stringify(state);
    const output = unsent ? this.#recent.slice(-unsent) : '';
    this.#links.send({ ...more, ...state, output, facts }, more.frame ? [more.frame.bitmap] : []);
    return true;
  }
}
