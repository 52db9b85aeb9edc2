import type { ReactiveController, ReactiveElement } from 'lit';
import { parseOptions, type OptionSpecs, type OptionValue } from '../../core/options.js';
import type { OptionValues } from '../../core/options.js';
import type { Level } from '../../core/journey.js';
import { newId } from '../../storage/ids.js';
import { whenRemoved } from '../jobs/job-controller.js';
import { PageAttributes, type Request } from './attributes.js';

type Wanted<O> = Pick<Request<O>, 'options' | 'puzzle' | 'seed' | 'level'>;

interface Links<O> {
  load(request: Request<O>, signal: AbortSignal): Promise<void> | void;
  position(): string | undefined;
  /** A request is on the board. */
  shown(): void;
  /** The page's attributes were refused or, with no error, are in order again. */
  judged(error?: unknown): void;
}

/** Turns the page's attributes and the player's wishes into loads. A later one cancels an earlier. */
export class Requests<O extends OptionValues> implements ReactiveController {
  readonly attributes: PageAttributes;
  /** Of what is on the board. */
  options: O;
  level = 0;
  /** Something is on the board. */
  playable = false;
  readonly #host: ReactiveElement;
  readonly #specs: OptionSpecs;
  readonly #journey: readonly Level<O>[];
  readonly #links: Links<O>;
  #loading?: { cancel: AbortController; done?: Promise<unknown> };
  /** What became of the page's last request. */
  #pageRequest: 'waiting' | 'refused' | 'shown' = 'waiting';

  constructor(
    host: ReactiveElement,
    specs: OptionSpecs,
    journey: readonly Level<O>[],
    links: Links<O>,
  ) {
    (this.#host = host).addController(this);
    this.#specs = specs;
    this.#journey = journey;
    this.#links = links;
    this.attributes = new PageAttributes(specs, journey.length);
    this.options = parseOptions<OptionValues>(specs, {}) as O;
  }

  get busy(): boolean {
    return !!this.#loading || this.attributes.needsGame;
  }

  /** Resolves when the last request, and whatever is `alsoPending`, is done and on the page. */
  async settled(alsoPending: () => Promise<unknown> | undefined): Promise<void> {
    do {
      await this.#loading?.done;
      await alsoPending();
      await this.#host.updateComplete;
    } while (this.#loading || alsoPending());
  }

  /** A property: what the page asked for until that is on the board, then what is in force. */
  read(name: string): OptionValue {
    const { attributes } = this;
    if (this.#pageRequest !== 'shown' || attributes.changed.has(name)) {
      if (name !== 'puzzle' || this.busy) return attributes.get(name);
    }
    if (name === 'puzzle') return this.#links.position() ?? attributes.get(name);
    if (name === 'journey') return this.level;
    return this.options[name] ?? attributes.get(name);
  }

  /** Loads a game that the player asked for. Resolves to the error, if it was refused. */
  fromPlayer(options: O, puzzle: string): Promise<unknown> {
    return this.#load(false, () => ({ options, puzzle, seed: '', level: 0 }));
  }

  /** Loads a level that the player asked for. */
  levelFromPlayer(level: number): Promise<unknown> {
    return this.#load(false, () => this.#wantedAt(level));
  }

  /** Acts on the attributes that were set since the last call. Call before rendering. */
  follow(): void {
    const { attributes } = this;
    if (!attributes.changed.size) return;
    const needsGame = attributes.needsGame || (this.#pageRequest !== 'shown' && !this.#loading);
    for (const name of attributes.changed) {
      if (this.#specs[name]?.live) this.options = { ...this.options, [name]: attributes.get(name) };
    }
    attributes.changed.clear();
    if (needsGame) return this.#fromPage();
    try {
      attributes.check();
      this.#links.judged();
    } catch (error) {
      this.#links.judged(error);
    }
  }

  hostConnected(): void {
    // Removal cancels a deal; an element that comes back finishes it.
    if (this.#pageRequest === 'waiting' && !this.#loading) this.attributes.changed.add('seed');
  }

  hostDisconnected(): void {
    whenRemoved(this.#host, () => {
      this.#loading?.cancel.abort();
      this.#loading = undefined;
    });
  }

  #fromPage(): void {
    const { attributes } = this;
    this.#pageRequest = 'waiting';
    void this.#load(true, () => {
      attributes.check();
      const { seed, puzzle } = attributes.values(['seed', 'puzzle']) as Record<string, string>;
      const level = Number(attributes.get('journey'));
      if (level && !puzzle) return this.#wantedAt(level);
      return { options: attributes.values(Object.keys(this.#specs)) as O, puzzle, seed, level: 0 };
    });
  }

  #wantedAt(level: number): Wanted<O> {
    const { puzzle, options } = this.#journey[level - 1];
    return { options: { ...options, ...this.attributes.looks }, puzzle, seed: '', level };
  }

  #load(fromPage: boolean, wanted: () => Wanted<O>): Promise<unknown> {
    this.#loading?.cancel.abort();
    const cancel = new AbortController();
    const loading: { cancel: AbortController; done?: Promise<unknown> } = { cancel };
    let shown = false;
    const show = (options = this.options): void => {
      shown = this.playable = true;
      this.options = options;
      this.#pageRequest = 'shown';
      this.#links.shown();
    };
    const run = async (): Promise<unknown> => {
      try {
        const { seed, ...rest } = wanted();
        const { fingerprint, looks } = this.attributes;
        const request = { ...rest, seed: seed || newId(), fixed: !!(seed || rest.puzzle) };
        await this.#links.load({ ...request, fromPage, fingerprint, looks, show }, cancel.signal);
        if (!cancel.signal.aborted && !shown) show();
        return undefined;
      } catch (error) {
        if (fromPage && !cancel.signal.aborted) {
          this.#pageRequest = 'refused';
          this.#links.judged(error);
        }
        return error;
      }
    };
    this.#loading = loading;
    this.#host.requestUpdate();
    return (loading.done = run().finally(() => {
      if (this.#loading === loading) this.#loading = undefined;
      this.#host.requestUpdate();
    }));
  }
}
