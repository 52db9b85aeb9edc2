import { html, unsafeCSS, type CSSResultGroup, type PropertyValues } from 'lit';
import { chooserStyles } from '../../import/chooser.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Change } from '../../shell/element/engine-controller.js';
import type { Note, Scene } from '../../shell/element/surface.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import type { Gestures } from '../../shell/input/input.js';
import { button, type Action } from '../../ui/button.js';
import { onFileDrop } from '../../ui/files.js';
import { CLOSE, OPEN, PENCIL, PLAY, TRASH, UNDO } from '../../ui/icons.js';
import { toolForKey } from '../../shell/element/game-tools.js';
import { RoadGames } from './base.js';
import { drafts, type Draft } from './collections.js';
import { isSame } from './editor/drafts.js';
import editorCss from './editor/editor.css?inline';
import { Editor } from './editor/editor.js';
import { ListSheet } from './editor/list-sheet.js';
import { selectionPanel } from './editor/panels.js';
import { signPoint, squareAround, type Layout } from './layout.js';
import { EMPTY, LIMITS, roadName } from './logic/atlas.js';
import { writeAtlas } from './logic/list.js';
import { shownSpots } from './logic/spread.js';
import type { Options, State } from './rules.js';
import type { Scene as MapScene } from './scene.js';
import { unitOn } from './logic/units.js';

const LIST = 'M4 6h1m4 0h11M4 12h1m4 0h11M4 18h1m4 0h11';
/** Towns keep one size while a map is drawn. */
const CROWD = 16;

function sceneOf({ atlas, town, road, lastTown }: Editor): MapScene {
  return {
    atlas,
    crowd: Math.max(CROWD, atlas.names.length),
    ...(atlas.names.length > 1 && { home: atlas.start, flag: atlas.goal }),
    focus: lastTown in atlas.names ? lastTown : atlas.start,
    ringed: town === undefined ? [] : [town],
    lit: road === undefined ? [] : [road],
  };
}

export class RoadMap extends RoadGames {
  static override styles: CSSResultGroup = [RoadGames.styles, chooserStyles, unsafeCSS(editorCss)];

  /** It is kept while it is closed, with what it can undo. */
  #kept?: Editor;
  #editor?: Editor;
  #list?: ListSheet;
  /** Anything else in the store is another tab's work. */
  #lastStored: Draft = '';
  readonly #ofFiles = new Set<Draft>();

  /** @internal */
  override scene(told?: Note): Scene {
    const scene = super.scene(told);
    const editor = this.#editor;
    if (!editor) return scene;
    const { t } = this;
    const { atlas, town, road, problem } = editor;
    const doing =
      town !== undefined ? 'edit.townHelp' : road !== undefined ? 'edit.roadHelp' : 'edit.help';
    const play = button({
      label: t('edit.play'),
      icon: PLAY,
      look: 'primary',
      run: () => this.#play(editor),
    });
    return {
      ...scene,
      ...{ over: false, fanfare: undefined, hand: undefined },
      stats: [
        [t('opt.towns'), atlas.names.length],
        [t('table.roads'), atlas.roads.length],
      ],
      note: told ?? { text: problem ? this.locale.explain(problem) : t(doing) },
      panel: selectionPanel(t, editor, play, () => {
        editor.select({});
        this.focus();
      }),
      tools: this.#editorTools(editor),
    };
  }

  protected override firstUpdated(changes: PropertyValues): void {
    super.firstUpdated(changes);
    const drop = onFileDrop(([file]) => this.#openFile(file), { when: () => this.#takesMaps });
    this.addEventListener('dragover', drop);
    this.addEventListener('drop', drop);
  }

  protected override changed(change: Change<State>): void {
    this.#editor = undefined;
    super.changed(change);
  }

  /** One's own map stays on the board for another game. New game deals one. */
  protected override request(options: Options, puzzle = ''): Promise<unknown> {
    const keeps = !puzzle && this.playable && this.match.own && options.mode !== this.options.mode;
    return super.request(options, keeps ? this.match.puzzle : puzzle);
  }

  protected override paint(layers: Layers): void {
    if (!this.#editor) return super.paint(layers);
    this.view.paint(layers, sceneOf(this.#editor));
  }

  protected override panel(): unknown {
    if (!this.#takesMaps) return super.panel();
    const edit = button({ label: this.t('edit'), icon: PENCIL, run: () => this.#edit() });
    return html`<div class="selection">${super.panel()}${edit}</div>`;
  }

  /** The towns, and then the roads whose signs are on show. */
  protected override cells(): Cells {
    const editor = this.#editor;
    if (!editor) return super.cells();
    const { atlas } = editor;
    const layout = this.#layoutOf(editor);
    const signs = this.view.signs(this.stage, sceneOf(editor));
    const roads = [...signs.keys()];
    const first = layout.towns.length;
    const count = first + roads.length;
    return {
      cols: Math.max(1, count),
      count,
      rect: (cell) =>
        cell < first
          ? squareAround(layout.towns[cell], layout.size)
          : squareAround(signPoint(layout, signs, roads[cell - first]), 26),
      label: (cell) =>
        atlas.names[cell] ??
        this.t('road', {
          unit: unitOn(atlas),
          road: roadName(atlas, roads[cell - first]),
          n: atlas.roads[roads[cell - first]].length,
        }),
      selected: (cell) =>
        cell < first ? cell === editor.town : roads[cell - first] === editor.road,
      choose: (cell) =>
        cell < first ? editor.chooseTown(cell) : editor.select({ road: roads[cell - first] }),
    };
  }

  protected override gestures(): Gestures {
    const editor = this.#editor;
    if (!editor) return super.gestures();
    return editor.gestures(this.#layoutOf(editor), this.view.signs(this.stage, sceneOf(editor)));
  }

  protected override shortcut(event: KeyboardEvent): boolean {
    if (!this.#editor) return super.shortcut(event);
    if (event.key === 'Escape') this.#editor.select({});
    else if (toolForKey(event) === 'undo') this.#editor.undo();
    else return false;
    return true;
  }

  get #takesMaps(): boolean {
    return this.playable && this.controls === 'full' && !this.journey && !this.context.spectated;
  }

  #layoutOf(editor: Editor): Layout {
    const { atlas, crowd } = sceneOf(editor);
    return this.view.layout(this.stage, atlas, crowd);
  }

  #editorTools(editor: Editor): Action[] {
    const { t } = this;
    const { atlas } = this.state;
    const close = (): void => {
      this.#editor = undefined;
      this.tell();
    };
    return [
      {
        label: t('undo'),
        icon: UNDO,
        look: 'flip',
        repeats: true,
        disabled: !editor.canUndo,
        run: () => editor.undo(),
      },
      { label: t('edit.list'), icon: LIST, run: () => this.#openList(editor) },
      {
        label: t('edit.copy'),
        icon: OPEN,
        run: () => editor.change({ ...atlas, spots: shownSpots(atlas) }, {}),
      },
      { label: t('edit.clear'), icon: TRASH, run: () => editor.change(EMPTY, {}) },
      { label: t('close'), icon: CLOSE, run: close },
    ];
  }

  async #edit(): Promise<Editor> {
    const [stored, replaced] =
      (await this.stored(() => Promise.all([drafts.get('map'), drafts.get('replaced')]))) ?? [];
    if (stored && !isSame(stored, this.#lastStored)) this.#kept?.catchUp(stored);
    this.#lastStored = stored ?? '';
    this.#editor = this.#kept ??= new Editor(stored ?? '', replaced ?? '', {
      changed: (draft) => {
        if (draft !== undefined) this.#store(draft);
        this.tell();
      },
      replacing: (draft) => this.#keepReplaced(draft),
      full: (what) =>
        this.tell({
          text: this.t(what === 'towns' ? 'tooManyTowns' : 'tooManyRoads', { max: LIMITS[what] }),
          tone: 'hint',
        }),
    });
    this.tell();
    return this.#editor;
  }

  /** If that takes the place of another tab's map, Undo leads to it, also after a reload. */
  #store(draft: Draft): void {
    const known = this.#lastStored;
    this.#lastStored = draft;
    void this.stored(async () => {
      let found = known;
      await drafts.update('map', (stored) => {
        found = stored ?? '';
        return draft;
      });
      if (!found || isSame(found, known) || isSame(found, draft)) return;
      this.#keepReplaced(found);
      this.#kept?.offer(found);
      this.tell({ text: this.t('edit.otherTab'), tone: 'hint' });
    });
  }

  #keepReplaced(draft: Draft): void {
    void this.stored(() => drafts.put('replaced', draft));
  }

  #openList(editor: Editor): ListSheet {
    editor.remember();
    const sheet = this.#list?.isCurrent
      ? this.#list
      : new ListSheet(editor, this.#ofFiles, {
          t: this.t,
          locale: this.locale,
          refresh: () => this.requestUpdate(),
          replacing: (draft) => this.#keepReplaced(draft),
          openFile: (file) => this.#openFile(file),
          close: this.dialogs.close,
        });
    this.dialogs.open(this.t('edit.list'), () => sheet.render());
    return (this.#list = sheet);
  }

  async #openFile(file: File): Promise<void> {
    this.player.close();
    await this.#openList(await this.#edit()).open(file);
  }

  async #play({ listed, problem }: Editor): Promise<void> {
    // No text at all would ask for a dealt map.
    const error = problem ?? (await this.request(this.options, writeAtlas(listed) || '#'));
    if (error) this.tell({ text: this.locale.explain(error), tone: 'hint' });
  }
}
