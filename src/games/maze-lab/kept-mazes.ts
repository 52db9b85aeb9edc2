import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Maze } from '../../maze/maze.js';
import { formatMaze } from '../../maze/text.js';
import { button } from '../../ui/button.js';
import { whenEnter } from '../../ui/enter.js';
import { TRASH, UNDO } from '../../ui/icons.js';
import type { Row } from '../../storage/collection.js';
import { newId } from '../../storage/ids.js';
import { LiveQuery } from '../../storage/live.js';
import { limit, liveText } from '../../ui/limit.js';
import { mazes, type KeptMaze } from './collections.js';
import type { Bench } from './mode.js';
import { Subscription } from './subscription.js';

export const LONGEST_NAME = 60;

export interface KeptMazesHost extends Pick<Bench, 't' | 'respond'> {
  element: ReactiveElement & { save: string };
  maze(): Maze;
}

/** The name of the maze on the board, and the list of those kept under a name. */
export class KeptMazes {
  readonly #host: KeptMazesHost;
  readonly #list: Subscription<LiveQuery<Row<KeptMaze>[]>>;
  /** Drawing changes walls in place, so a name stays through edits and returns with Undo. */
  readonly #names = new WeakMap<Maze['walls'], string>();
  /** The id that each name got here, for a second Keep that comes before the list has the first. */
  readonly #ids = new Map<string, string>();
  /** What the last press did. */
  #outcome?: { text: string; undo?: () => unknown };

  constructor(host: KeptMazesHost) {
    this.#host = host;
    this.#list = new Subscription(host.element);
  }

  /** The name that was given or, without one, a name that no kept maze has. */
  get title(): string {
    const given = this.name.trim();
    const plain = this.#host.t('untitled');
    let title = given || plain;
    for (let n = 2; !given && this.#find(title); n++) title = `${plain} ${n}`;
    return title;
  }

  rename(name: string): void {
    this.#names.set(this.#host.maze().walls, name);
    this.#host.respond();
  }

  /** Call when the list comes into view. */
  show(): void {
    const { element, respond } = this.#host;
    const open = (): LiveQuery<Row<KeptMaze>[]> =>
      new LiveQuery([mazes.kind], () => mazes.list(), respond);
    this.#outcome = undefined;
    this.#list.follow(element.save === 'off' ? undefined : open);
  }

  render(open: (maze: KeptMaze) => unknown): unknown {
    const { t } = this.#host;
    const { query } = this.#list;
    if (!query) return nothing;
    const entry = (row: Row<KeptMaze>): TemplateResult => {
      const { name } = row.value;
      return html`<div class="kept">
        ${button({ label: name, run: () => open(row.value) })}
        ${button({ label: t('delete', { name }), icon: TRASH, look: 'bare', run: () => this.#delete(row) })}
      </div>`;
    };
    const { text, undo } = this.#outcome ?? {};
    return html`<div class="kept">
        <input
          aria-label=${t('name')}
          placeholder=${this.title}
          ${limit(LONGEST_NAME)}
          dir="auto"
          enterkeyhint="done"
          .value=${liveText(this.name)}
          @input=${(event: Event) => this.rename((event.target as HTMLInputElement).value)}
          @keydown=${whenEnter(() => this.#keep())}
        />
        ${button({ label: t(this.#find(this.title) ? 'replace' : 'keep'), look: 'primary', run: () => this.#keep() })}
      </div>
      <div class="kept outcome">
        <p role="status">${text}</p>
        ${undo ? button({ label: t('undo'), icon: UNDO, look: 'flip', run: undo }) : nothing}
      </div>
      ${
        query.value
          ? query.value.map(entry)
          : html`<p>${t(query.unavailable ? 'mazesUnavailable' : 'mazesWaiting')}</p>`
      }`;
  }

  /** As it was typed. */
  get name(): string {
    return this.#names.get(this.#host.maze().walls) ?? '';
  }

  #find(name: string): Row<KeptMaze> | undefined {
    return this.#list.query?.value?.find(({ value }) => value.name === name);
  }

  async #keep(): Promise<void> {
    const { t, maze, respond } = this.#host;
    const name = this.title;
    const kept = { name, text: formatMaze(maze()) };
    const old = this.#find(name);
    const id = old?.id ?? this.#ids.get(name) ?? newId();
    this.#ids.set(name, id);
    this.rename(name);
    if (old?.value.text === kept.text) this.#outcome ??= { text: t('kept') };
    else if (old) await this.#change(id, old.value, kept, t('keptReplaced', { name }));
    else await this.#change(id, null, kept, t('kept'));
    respond('coin');
  }

  #delete({ id, value }: Row<KeptMaze>): void {
    void this.#change(id, value, null, this.#host.t('keptDeleted', { name: value.name }));
    this.#host.respond('back');
  }

  async #change(
    id: string,
    before: KeptMaze | null,
    after: KeptMaze | null,
    text: string,
  ): Promise<void> {
    const settle = async (
      work: Promise<void>,
      done?: string,
      undo?: () => unknown,
    ): Promise<void> => {
      this.#outcome = await work.then(
        () => (done ? { text: done, undo } : undefined),
        () => ({ text: this.#host.t('notSaving'), undo }),
      );
      this.#host.respond();
    };
    // What another tab has put there since is newer than both, and stays.
    const undo = (): unknown =>
      settle(mazes.update(id, (now) => (now?.text === after?.text ? before : now)));
    await settle(
      mazes.update(id, () => after),
      text,
      before ? undo : undefined,
    );
  }
}
