import { Refusal } from '../../../core/refusal.js';
import type { Point } from '../../../shell/canvas/draw.js';
import type { Gestures } from '../../../shell/input/input.js';
import { roadAt, townAt, type Layout } from '../layout.js';
import type { Draft } from '../collections.js';
import { EMPTY, LIMITS, roadBetween, type Atlas } from '../logic/atlas.js';
import { apart } from '../logic/geometry.js';
import { writeAtlas } from '../logic/list.js';
import { shownSpots } from '../logic/spread.js';
import { checkRoads, readRoads } from '../logic/reader/read-roads.js';
import type { Signs } from '../signs.js';
import { choicesOf, isSame, textOf } from './drafts.js';
import { withRoad, withTown, withTownAt } from './edits.js';

/** A press that has gone this far is a drag, and no longer a tap. */
const DRAG_PX = 24;

interface Links {
  /** `draft` is given when it is worth storing. */
  changed(draft?: Draft): void;
  /** This draft has made way for the one that was kept in store. */
  replacing(draft: Draft): void;
  full(what: 'towns' | 'roads'): void;
}

/** A map being made. The drawing and the typed list are two views of it. */
export class Editor {
  atlas = EMPTY;
  /** As typed. While it cannot be read, `problem` says why and `atlas` is the last that could. */
  draft: Draft = '';
  /** `atlas` with only the places that the draft gives. */
  listed = EMPTY;
  problem?: Refusal;
  town?: number;
  road?: number;
  /** On a full map its roads stay on show, also while one of them is selected. */
  lastTown = -1;
  readonly #links: Links;
  readonly #past: Draft[] = [];
  /** From an earlier visit. The present map may be newer work, so Undo swaps the two. */
  #replaced: Draft;
  #held?: { id: number; town: number; from: Point; moved: boolean };

  constructor(draft: Draft, replaced: Draft, links: Links) {
    this.#links = links;
    this.#replaced = replaced;
    this.#read(draft);
  }

  get canUndo(): boolean {
    return this.#past.length > 0 || !!this.#replaced;
  }

  /** Keeps the present list for Undo. */
  remember(): void {
    if (this.#past.at(-1) !== this.draft) this.#past.push(this.draft);
  }

  undo(): void {
    // Opening the list remembers it, though it may then stay as it is.
    if (this.#past.at(-1) === this.draft) this.#past.pop();
    if (!this.#past.length && this.#replaced) {
      this.#past.push(this.#replaced);
      this.#links.replacing((this.#replaced = this.draft));
    }
    this.type(this.#past.pop() ?? this.draft);
  }

  /** The next Undo leads to another tab's map, and the one after it back to this. */
  offer(other: Draft): void {
    this.#past.push(this.draft, other);
  }

  /** Goes on with what another tab has stored. */
  catchUp(stored: Draft): void {
    if (isSame(stored, this.draft)) return;
    this.remember();
    this.type(stored);
  }

  type(draft: Draft): void {
    this.#read(draft);
    this.#links.changed(draft);
  }

  change(atlas: Atlas, selected: { town?: number; road?: number } = this): void {
    this.remember();
    [this.town, this.road] = [selected.town, selected.road];
    this.#draw(atlas);
    this.#links.changed(this.draft);
  }

  /** A second town after a first makes the road between them, or selects it. */
  chooseTown(town: number): void {
    const { atlas, town: first } = this;
    if (first === undefined || first === town)
      return this.select({ town: first === town ? undefined : town });
    const road = roadBetween(atlas, first, town);
    if (road >= 0) this.select({ road });
    else if (atlas.roads.length === LIMITS.roads) this.#links.full('roads');
    else this.change(withRoad(atlas, first, town), { road: atlas.roads.length });
  }

  select({ town, road }: { town?: number; road?: number }): void {
    [this.town, this.road] = [town, road];
    this.lastTown = town ?? this.lastTown;
    this.#links.changed();
  }

  gestures(layout: Layout, signs: Signs): Gestures {
    return {
      tap: (point) => this.#tap(layout, signs, point),
      press: (from) => {
        const town = townAt(layout, from);
        this.#held = town === undefined ? undefined : { id: from.id, town, from, moved: false };
      },
      drag: (press) => {
        const held = this.#held;
        if (held?.id !== press.id || (!held.moved && apart(press, held.from) < DRAG_PX)) return;
        if (!held.moved) this.remember();
        held.moved = true;
        this.#draw(withTownAt(this.atlas, held.town, layout.spotAt(press)));
        this.#links.changed();
      },
      release: () => {
        if (this.#held?.moved) this.#links.changed(this.draft);
        this.#held = undefined;
      },
    };
  }

  #tap(layout: Layout, signs: Signs, point: Point): void {
    const [town, road] = [townAt(layout, point), roadAt(layout, signs, point)];
    if (town !== undefined) this.chooseTown(town);
    else if (road !== undefined) this.select({ road: road === this.road ? undefined : road });
    else if (this.atlas.names.length === LIMITS.towns) this.#links.full('towns');
    else this.change(withTown(this.atlas, layout.spotAt(point)), {});
  }

  #draw(atlas: Atlas): void {
    this.atlas = this.listed = atlas;
    this.draft = writeAtlas(atlas, '\n');
    this.problem = undefined;
  }

  #read(draft: Draft): void {
    this.draft = draft;
    this.town = this.road = this.problem = undefined;
    try {
      const list = readRoads(textOf(draft), choicesOf(draft));
      checkRoads(list);
      this.listed = list.atlas;
      this.atlas = { ...list.atlas, spots: shownSpots(list.atlas) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error;
    }
  }
}
