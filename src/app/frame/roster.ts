import type { Row } from '../../storage/collection.js';
import { LiveQuery } from '../../storage/live.js';
import { players, type Player } from '../../storage/players/collections.js';
import { currentPlayer, FIRST_PLAYER, playAs } from '../../storage/players/scope.js';
import { PACKAGED_LESSON } from './packaged.js';

/** Each tab remembers who is at it, until it is closed. */
const TAB_KEY = 'recess-player';

function rememberedPlayer(): string | null {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    // Where site data is blocked there are no stored players either.
    return null;
  }
}

/** The players of this device, and which of them is at this tab. */
export class Roster {
  readonly #rows: LiveQuery<Row<Player>[]>;
  #chosen = rememberedPlayer();
  #asking = false;

  constructor(changed: () => void) {
    playAs(this.#chosen ?? FIRST_PLAYER);
    this.#rows = new LiveQuery(
      [players.kind],
      () => players.list(),
      () => {
        this.#settle();
        changed();
      },
    );
  }

  get loaded(): Promise<unknown> {
    return this.#rows.opened;
  }

  /** In the order of joining. Empty until somebody gives a name; undefined until storage answers. */
  get all(): Row<Player>[] | undefined {
    if (PACKAGED_LESSON) return undefined;
    return this.#rows.value?.toSorted((a, b) => a.value.joined - b.value.joined);
  }

  get current(): Player | undefined {
    return this.all?.find(({ id }) => id === currentPlayer())?.value;
  }

  get shared(): boolean {
    return (this.all?.length ?? 0) > 1;
  }

  /** Nobody has said that this tab is theirs, or whoever did has been deleted. */
  get mustAsk(): boolean {
    return this.#asking;
  }

  /** Loads the page again for another player, so that nothing of the last one's stays on it. */
  choose(id: string): void {
    this.#remember(id);
    if (id !== currentPlayer()) location.reload();
  }

  #remember(id: string): void {
    this.#chosen = id;
    this.#asking = false;
    sessionStorage.setItem(TAB_KEY, id);
  }

  /** A new tab on a device with one player does not ask. A tab never becomes another player unasked. */
  #settle(): void {
    const ids = this.all?.map(({ id }) => id);
    if (!ids) return;
    const [first = FIRST_PLAYER] = ids;
    if (this.#chosen) this.#asking = this.#chosen !== first && !ids.includes(this.#chosen);
    else if (ids.length > 1) this.#asking = true;
    else if (!this.#asking) this.choose(first);
  }
}
