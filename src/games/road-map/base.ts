import { html, nothing, unsafeCSS, type CSSResultGroup } from 'lit';
import { range } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import { centreOf, type Point } from '../../shell/canvas/draw.js';
import type { Layers } from '../../shell/canvas/frame.js';
import { withOptions } from '../../shell/element/attributes.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { GameElement } from '../../shell/element/game-element.js';
import type { Stat } from '../../shell/element/surface.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { arrowOf, type Gestures } from '../../shell/input/input.js';
import type { Pointed } from '../../shell/journey/guide.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { button } from '../../ui/button.js';
import { demosOf } from './demos.js';
import { game } from './game.js';
import {
  mayBeFull,
  roadAt,
  signAt,
  signPoint,
  squareAround,
  townAt,
  type Layout,
} from './layout.js';
import tableCss from './lengths-table.css?inline';
import { lengthsTable } from './lengths-table.js';
import { countGroups, neighboursOf, roadBetween, roadName } from './logic/atlas.js';
import { hereOf, type Options, type State } from './rules.js';
import type { Scene } from './scene.js';
import { roadsAt, type Signs } from './signs.js';
import { MapView } from './view.js';
import { totalName, unitName, unitOn } from './logic/units.js';
import type { Text } from '../../compiled/en/road-map.js';

const DRIVE_MS = 450;
const TABLE = 'M4 5h16v14H4zm0 5h16M10 5v14';

/** The three games. `RoadMap` adds the editor. */
export class RoadGames extends withOptions(GameElement<State, Options, Text>, game) {
  static override styles: CSSResultGroup = [GameElement.styles, unsafeCSS(tableCss)];

  protected readonly view = new MapView();
  #growing?: Scene['growing'];
  /** On a full map, the town whose roads can be built, and the one under the mouse. */
  #picked = 0;
  #hovered?: number;

  protected changed({ kind, previous, at }: Change<State>): void {
    const { t, state } = this;
    const { mode, atlas, used } = state;
    const grew = kind === 'move' && used.length > previous.used.length;
    const road = used[used.length - 1];
    const from = mode === 'network' ? atlas.roads[road]?.a : hereOf(previous);
    this.#growing = grew
      ? { road, from, at, ms: DRIVE_MS, again: previous.used.includes(road) }
      : undefined;
    this.#hovered = undefined;
    if (kind === 'start') this.#picked = atlas.start;
    if (mode !== 'network') this.grid.moveTo(0);
    if (kind !== 'move') return;
    const n = this.match.moveCount;
    this.sound.play(grew ? 'pop' : 'back', 1 + Math.min(used.length, 12) / 20);
    if (mode !== 'network')
      return this.announce(t('drove', { unit: unitOn(atlas), a: atlas.names[hereOf(state)], n }));
    const groups = countGroups(atlas, used);
    this.announce(t('building', { unit: unitOn(atlas), n, groups }));
    if (grew && groups === countGroups(atlas, previous.used)) this.tell({ text: t('madeLoop') });
  }

  protected override hinted({ marks = [] }: Advice): void {
    const { mode, atlas } = this.state;
    if (mode === 'network' && !roadsAt(atlas, this.#picked).includes(marks[0]))
      this.#picked = atlas.roads[marks[0]].a;
  }

  protected override pointAt({ move, marks = [] }: Advice): Pointed {
    const { mode, atlas } = this.state;
    if (mode !== 'network') return this.#layout.towns[atlas.names.indexOf(move)];
    const sign = this.#signs.get(marks[0]);
    return sign && centreOf(sign);
  }

  protected paint(layers: Layers): void {
    this.view.paint(layers, this.#scene);
  }

  protected override panel(): unknown {
    // The button takes room from the board, so it must not depend on the board's size.
    if (!mayBeFull(this.state.atlas)) return nothing;
    const { t, state } = this;
    const table = (): unknown => lengthsTable(state.atlas, t('allRoads'), unitName(t, state.atlas));
    return button({
      label: t('allLengths'),
      icon: TABLE,
      run: () => this.dialogs.open(t('allLengths'), table),
    });
  }

  protected override goal(): string {
    const { t, match } = this;
    const { mode, atlas } = this.state;
    const over = match.moveCount - (match.parCount ?? match.moveCount);
    if (this.status === 'won')
      return over ? t('couldSave', { unit: unitOn(atlas), n: over }) : t('best');
    if (mode === 'network') return t(this.#isFull ? 'goal.tangle' : 'goal.network');
    const [a, b] = [atlas.names[atlas.start], atlas.names[atlas.goal]];
    return mode === 'trip' ? t('goal.trip', { a, b }) : t('goal.tour', { a });
  }

  protected override countText(n: number): string {
    return this.t('length', { n, unit: unitOn(this.state.atlas) });
  }

  protected override stats(): Stat[] {
    const { t } = this;
    const { mode, atlas, path, used } = this.state;
    const progress: Record<typeof mode, Stat[]> = {
      trip: [],
      network: [[t('groups'), countGroups(atlas, used)]],
      tour: [[t('opt.towns'), `${new Set(path).size}/${atlas.names.length}`]],
    };
    return [[totalName(t, atlas), this.match.moveCount], this.parStat(), ...progress[mode]];
  }

  /** In a network, roads; else the towns that are one road away. */
  protected override cells(): Cells {
    const { t, state } = this;
    const { mode, atlas, path } = state;
    const { towns, size } = this.#layout;
    const { names, roads } = atlas;
    if (mode === 'network') return this.#networkCells();
    const next = neighboursOf(atlas, hereOf(state));
    const lengthTo = (town: number): number =>
      roads[roadBetween(atlas, hereOf(state), town)].length;
    return {
      cols: next.length,
      count: next.length,
      rect: (cell) => squareAround(towns[next[cell]], size),
      label: (cell) =>
        t(path.includes(next[cell]) ? 'backTo' : 'onTo', {
          unit: unitOn(atlas),
          a: names[next[cell]],
          n: lengthTo(next[cell]),
        }),
      choose: (cell) => this.input(names[next[cell]]),
    };
  }

  protected override gestures(): Gestures {
    return { tap: (point) => this.#tap(point), hover: (point) => this.#hover(point) };
  }

  /** The choices are one round, wherever they lie on the map. */
  protected override onKey(event: KeyboardEvent): boolean {
    const arrow = arrowOf(event);
    const { count } = this.cells();
    if (!arrow || !count) return false;
    this.grid.moveTo((this.grid.cursor + (arrow === 'L' || arrow === 'U' ? count - 1 : 1)) % count);
    this.focus({ preventScroll: true });
    return true;
  }

  /** The whole map in words, for those who cannot see it. */
  protected override moreHelp(): unknown {
    if (!this.playable) return super.moreHelp();
    const { atlas } = this.state;
    const roads = atlas.roads.map(
      ({ length }, road) =>
        html`<li>
          ${this.t('road', { unit: unitOn(atlas), road: roadName(atlas, road), n: length })}
        </li>`,
    );
    return html`<details>
      <summary>${this.t('allRoads')}</summary>
      <ul>
        ${roads}
      </ul>
    </details>`;
  }

  protected override demos(): Demo[] {
    return demosOf(this.t, this.view, this.match.log.stateAt(0));
  }

  get #layout(): Layout {
    return this.view.layout(this.stage, this.state.atlas);
  }

  /** It has too many roads to show all of their lengths at once. */
  get #isFull(): boolean {
    return !this.#layout.signs;
  }

  get #scene(): Scene {
    const { mode, atlas, path, used } = this.state;
    const isPicking = mode === 'network' && this.#isFull && this.status === 'playing';
    return {
      atlas,
      used,
      planned: mode === 'network',
      lit: this.advice?.marks,
      ringed: isPicking ? [this.#picked] : [],
      // A trip that is over shows only its own roads.
      focus: this.status === 'playing' ? this.#hovered : -1,
      growing: this.#growing,
      van: mode === 'network' ? undefined : hereOf(this.state),
      flag: mode === 'trip' ? atlas.goal : undefined,
      home: mode === 'tour' ? atlas.start : undefined,
      ticked: mode === 'tour' ? path.filter((town) => town !== atlas.start) : [],
    };
  }

  get #signs(): Signs {
    return this.view.signs(this.stage, this.#scene);
  }

  /** Every road. On a full map, those of one town, and then the towns to pick from. */
  #networkCells(): Cells {
    const { t } = this;
    const { atlas, used } = this.state;
    const { towns, size } = this.#layout;
    const roads = this.#isFull ? roadsAt(atlas, this.#picked) : range(atlas.roads.length);
    const count = roads.length + (this.#isFull ? towns.length : 0);
    const townOf = (cell: number): number => cell - roads.length;
    return {
      cols: count,
      count,
      rect: (cell) =>
        townOf(cell) < 0
          ? squareAround(
              signPoint(this.#layout, this.#signs, roads[cell]),
              Math.max(26, size * 0.45),
            )
          : squareAround(towns[townOf(cell)], size),
      label: (cell) =>
        townOf(cell) < 0
          ? t('road', {
              unit: unitOn(atlas),
              road: roadName(atlas, roads[cell]),
              n: atlas.roads[roads[cell]].length,
            })
          : t('roadsFrom', { a: atlas.names[townOf(cell)] }),
      selected: (cell) =>
        townOf(cell) < 0 ? used.includes(roads[cell]) : townOf(cell) === this.#picked,
      choose: (cell) =>
        townOf(cell) < 0 ? this.input(roadName(atlas, roads[cell])) : this.#pick(townOf(cell)),
    };
  }

  #pick(town: number): void {
    this.#picked = town;
    this.sound.play('tap');
    this.grid.moveTo(0);
  }

  /** A mouse can look ahead on a full map. In a network a click does that, and builds nothing. */
  #hover(point: Point | null): void {
    const looks = point && this.#isFull && this.state.mode !== 'network';
    const town = looks ? townAt(this.#layout, point) : undefined;
    if (town === this.#hovered) return;
    this.#hovered = town;
    this.requestUpdate();
  }

  #tap(point: Point): void {
    if (!this.playersTurn) return;
    const { mode, atlas } = this.state;
    const [layout, signs] = [this.#layout, this.#signs];
    const sign = signAt(signs, point, this.#isFull ? 0 : layout.size * 0.25);
    const isOnSign = sign !== undefined && (this.#isFull || mode === 'network');
    const town = isOnSign ? undefined : townAt(layout, point);
    const road = roadAt(layout, signs, point);
    if (mode === 'network') {
      if (town === undefined)
        return road === undefined ? undefined : this.input(roadName(atlas, road));
      return this.#isFull ? this.#pick(town) : this.tell({ text: this.t('tapRoad') });
    }
    const here = hereOf(this.state);
    const { a, b } = atlas.roads[road ?? -1] ?? {};
    const to = town ?? (a === here ? b : b === here ? a : undefined);
    if (to === undefined || to === here) return;
    if (roadBetween(atlas, here, to) >= 0) return this.input(atlas.names[to]);
    this.sound.play('bad');
    this.tell({ text: this.t('noRoad', { a: atlas.names[here], b: atlas.names[to] }) });
  }
}
