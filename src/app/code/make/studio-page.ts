import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { COMPLETIONS } from '../../../coding/editor/completions.js';
import { PythonEditor } from '../../../coding/editor/editor.js';
import { MAIN, refuse } from '../../../coding/project/files.js';
import { OpenProject } from '../../../coding/project/open-project.js';
import { attributesFor, LONGEST_NAME } from '../../../coding/project/project-data.js';
import { LIMITS } from '../../../coding/runtime/limits.js';
import type { PythonGame } from '../../../coding/tags/python-game/index.js';
import { define } from '../../../shell/element/define.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { onFileDrop } from '../../../ui/files.js';
import { PENCIL, PHOTO, PLAY, REDO, SHARE, UNDO } from '../../../ui/icons.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import type { RouteTo } from '../../frame/routes.js';
import { createTag, type HostedTag } from '../../frame/tags.js';
import { GuideCard } from './guide-card.js';
import { handOut } from './hand-out.js';
import { MediaSheet } from './media-sheet.js';
import { keepPythonReady } from './python.js';
import styles from './studio.css?inline';
import { makeWords, nameOr } from './words.js';

/** The editor beside the running game. */
export class StudioPage extends Page<RouteTo<'make'>> {
  static override styles = [pageStyles, unsafeCSS(styles)];
  override layout: Page['layout'] = 'fill';
  override back = { page: 'make' } as const;
  readonly #words = makeWords(this);
  readonly #editor = new PythonEditor({
    changed: (program) => this.#project.type(program),
    tooLong: () => this.notify(this.#words('fault.size', { max: LIMITS.program })),
    run: () => void this.#play(),
    completions: () => COMPLETIONS,
  });
  #guest!: HostedTag<PythonGame>;
  #project!: OpenProject;
  #media!: MediaSheet;
  #guide!: GuideCard;
  /** Which half a narrow screen shows. */
  #half: 'code' | 'game' = 'code';
  /** The program in the game, once there is one. */
  #running?: string;
  #opened = false;
  #failure?: unknown;

  protected override async open(): Promise<void> {
    const { key: id = '' } = this.route;
    const editor = this.#editor;
    const insert = (name: string, code: string): void =>
      editor.insert(editor.inQuotes ? name : code);
    keepPythonReady(this);
    this.keep({ close: () => editor.destroy() });
    await this.#createGame(id);
    this.#project = new OpenProject(id, () => this.#follow());
    this.#media = this.keep(new MediaSheet(this, this.#project, insert));
    this.#guide = this.keep(new GuideCard(this, this.#project, editor, () => this.#run()));
    this.#follow();
    await this.keep(this.#project.row).opened;
  }

  protected heading(): string {
    return nameOr(this, this.#project.current?.name ?? '');
  }

  protected override actions(): unknown {
    if (!this.#project.current) return nothing;
    const share = (): Promise<void> =>
      this.#attempt(async () => handOut(this, await this.#project.data()));
    return [
      button({
        label: this.#words('rename'),
        icon: PENCIL,
        look: 'quiet',
        run: () => this.#rename(),
      }),
      button({ label: this.t('share'), icon: SHARE, look: 'quiet', run: share }),
    ];
  }

  protected body(): unknown {
    const { current, row } = this.#project;
    if (!current)
      return row.value === null ? this.problem(refuse('noProject')) : this.storageWarning();
    const drop = onFileDrop((files) => this.#media.open(files));
    const dropFirst = { handleEvent: drop, capture: true };
    this.#editor.configure(this.#words('python.editor'));
    return html`<div
      class="studio"
      data-half=${this.#half}
      @dragover=${dropFirst}
      @drop=${dropFirst}
    >
      ${this.#toolbar()}
      <div class="desk">
        ${this.storageWarning()} ${this.problem(this.#failure)} ${this.#guide.render(current)}
        ${this.#editor.element}
      </div>
      ${this.#running === undefined ? nothing : this.#guest.show()}
    </div>`;
  }

  get #game(): PythonGame {
    return this.#guest.element;
  }

  async #createGame(id: string): Promise<void> {
    this.#guest = await createTag(this, 'python-game', { inspect: '', save: `project ${id}` });
    this.#game.addEventListener('game-error', () => this.#lightFault());
  }

  #toolbar(): TemplateResult {
    const t = this.#words;
    const editor = this.#editor;
    const edit = (): void => {
      this.#half = 'code';
      this.requestUpdate();
      // A hidden editor could not scroll to the line.
      requestAnimationFrame(() => this.#lightFault());
    };
    const history = { look: 'bare flip for-code', repeats: true };
    return html`<div class="row toolbar">
      ${button({ label: t('run'), icon: PLAY, look: 'primary', run: () => this.#play() })}
      ${button({ label: t('toCode'), icon: PENCIL, look: 'for-game', run: edit })}
      ${button({ label: t('media'), icon: PHOTO, look: 'for-code shrinks', run: () => this.#media.open() })}
      ${button({ ...history, label: this.t('undo'), icon: UNDO, run: () => editor.undo() })}
      ${button({ ...history, label: t('redo'), icon: REDO, run: () => editor.redo() })}
    </div>`;
  }

  #rename(): void {
    const t = this.#words;
    const set = (name: string): void => this.#project.change(() => ({ name }));
    const options = { autofocus: true, onEnter: this.dialogs.close };
    this.dialogs.open(t('rename'), () =>
      textField(t('name'), this.#project.current?.name ?? '', LONGEST_NAME, set, 0, options),
    );
  }

  #lightFault(): void {
    const { fault } = this.#game;
    const current = fault?.file === MAIN && this.#running === this.#editor.text;
    if (current) this.#editor.light(fault.line, 'wrong');
  }

  #follow(): void {
    const project = this.#project.current;
    this.requestUpdate();
    if (!project) return;
    if (this.#opened) return this.#editor.follow(project.program);
    this.#opened = true;
    this.#editor.open(project.program);
    void this.#run();
  }

  /** Starts the game afresh, and leaves the keyboard where it is. */
  #run(): Promise<void> {
    return this.#attempt(async () => {
      const data = await this.#project.data();
      this.#running = data.program;
      this.#editor.light(0);
      Object.assign(this.#game, { files: '', ...attributesFor(data) });
      void this.#game.restart();
    });
  }

  async #play(): Promise<void> {
    this.#half = 'game';
    await this.#run();
    requestAnimationFrame(() => this.#game.focus({ preventScroll: true }));
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.#failure = await work().catch((error: unknown) => error);
    this.requestUpdate();
  }
}

define('recess-studio-page', StudioPage);
