/** The editor beside the running game. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAIN } from '../../../coding/project/files.js';
import type { PythonGame } from '../../../coding/tags/python-game/index.js';
import { PythonEditor } from '../../../coding/editor/editor.js';
import { LIMITS } from '../../../coding/runtime/limits.js';
import { holdSandbox } from '../../../coding/runtime/sandbox.js';
import { button } from '../../../ui/button.js';
import { onFileDrop } from '../../../ui/files.js';
import { PENCIL, PHOTO, PLAY, REDO, SHARE, UNDO } from '../../../ui/icons.js';
import { health } from '../../../storage/health.js';
import { valueOf } from '../../../ui/fields.js';
import type { Page } from '../../frame/page.js';
import type { View } from '../../frame/view.js';
import { createTag, type HostedTag } from '../../frame/tags.js';
import { COMPLETIONS } from '../../../coding/editor/completions.js';
import { GuideCard } from './guide-card.js';
import { handOut } from './hand-out.js';
import { MediaSheet } from './media-sheet.js';
import { OpenProject } from '../../../coding/project/open-project.js';
import { attributesFor, LONGEST_NAME } from '../../../coding/project/project-data.js';
import { makeProblem, makeWords, nameOr } from './words.js';

class Studio implements View {
  readonly layout = 'fill';
  readonly back = '#/make';
  readonly project: OpenProject;
  readonly #page: Page;
  readonly #guest: HostedTag<PythonGame>;
  readonly #game: PythonGame;
  readonly #editor: PythonEditor;
  readonly #media: MediaSheet;
  readonly #guide: GuideCard;
  readonly #release = holdSandbox();
  /** Which half a narrow screen shows. */
  #half: 'code' | 'game' = 'code';
  /** The program in the game, once there is one. */
  #running?: string;
  #opened = false;
  #failure?: unknown;

  constructor(page: Page, id: string, guest: HostedTag<PythonGame>) {
    const t = makeWords(page);
    this.#page = page;
    this.#guest = guest;
    this.#game = guest.element;
    this.project = new OpenProject(id, () => this.#follow());
    const editor = (this.#editor = new PythonEditor({
      changed: (program) => this.project.change(() => ({ program })),
      tooLong: () => page.notify(t('fault.size', { max: LIMITS.program })),
      run: () => void this.#play(),
      completions: () => COMPLETIONS,
    }));
    const run = (): Promise<void> => this.#run();
    this.#game.editor = {
      run,
      get text() {
        return editor.text;
      },
      set text(fixed) {
        editor.text = fixed;
        void run();
      },
    };
    this.#media = new MediaSheet(page, this.project, (name, code) =>
      this.#editor.insert(this.#editor.inQuotes ? name : code),
    );
    this.#guide = new GuideCard(page, this.project, editor, run);
    this.#game.addEventListener('game-error', () => this.#lightFault());
    this.#follow();
  }

  title(): string {
    return nameOr(this.#page, this.project.current?.name ?? '');
  }

  actions(): unknown {
    if (!this.project.current) return nothing;
    const page = this.#page;
    const share = (): Promise<void> =>
      this.#attempt(async () => handOut(page, await this.project.data()));
    return [
      button({
        label: makeWords(page)('rename'),
        icon: PENCIL,
        look: 'quiet',
        run: () => this.#rename(),
      }),
      button({ label: page.t('share'), icon: SHARE, look: 'quiet', run: share }),
    ];
  }

  body(): unknown {
    const page = this.#page;
    const t = makeWords(page);
    const { current, row } = this.project;
    const state = health();
    const warning =
      state === 'ok'
        ? nothing
        : html`<p class="warning" role="status">${page.t(`storage.${state}`)}</p>`;
    if (!current)
      return row.value === null
        ? html`<p class="problem" role="alert">${t('noProject')}</p>`
        : warning;
    const drop = onFileDrop((files) => this.#media.open(files));
    const dropFirst = { handleEvent: drop, capture: true };
    this.#editor.configure(t('python.editor'));
    return html`<div
      class="studio"
      data-half=${this.#half}
      @dragover=${dropFirst}
      @drop=${dropFirst}
    >
      ${this.#toolbar()}
      <div class="desk">
        ${warning} ${makeProblem(page, this.#failure)} ${this.#guide.render(current)}
        ${this.#editor.element}
      </div>
      ${this.#running === undefined ? nothing : this.#guest.show()}
    </div>`;
  }

  leave(): void {
    this.project.row.close();
    this.#editor.destroy();
    this.#media.close();
    this.#guide.close();
    this.#release();
  }

  #toolbar(): TemplateResult {
    const t = makeWords(this.#page);
    const editor = this.#editor;
    const edit = (): void => {
      this.#half = 'code';
      this.#page.requestUpdate();
      // A hidden editor could not scroll to the line.
      requestAnimationFrame(() => this.#lightFault());
    };
    const history = { look: 'bare flip for-code', repeats: true };
    return html`<div class="row toolbar">
      ${button({ label: t('run'), icon: PLAY, look: 'primary', run: () => this.#play() })}
      ${button({ label: t('toCode'), icon: PENCIL, look: 'for-game', run: edit })}
      ${button({ label: t('media'), icon: PHOTO, look: 'for-code shrinks', run: () => this.#media.open() })}
      ${button({ ...history, label: this.#page.t('undo'), icon: UNDO, run: () => editor.undo() })}
      ${button({ ...history, label: t('redo'), icon: REDO, run: () => editor.redo() })}
    </div>`;
  }

  #rename(): void {
    const page = this.#page;
    const t = makeWords(page);
    const input = (event: Event): void => {
      const name = valueOf(event);
      this.project.change(() => ({ name }));
    };
    // The key's own click would land on the button that gets the focus back.
    const enter = (event: KeyboardEvent): unknown =>
      event.key === 'Enter' && (event.preventDefault(), page.dialogs.close());
    page.dialogs.open(
      t('rename'),
      () =>
        html`<label class="field tall">
          <span>${t('name')}</span>
          <input
            autofocus
            dir="auto"
            maxlength=${LONGEST_NAME}
            .value=${live(this.project.current?.name ?? '')}
            @input=${input}
            @keydown=${enter}
          />
        </label>`,
    );
  }

  #lightFault(): void {
    const { fault } = this.#game;
    const current = fault?.file === MAIN && this.#running === this.#editor.text;
    if (current) this.#editor.light(fault.line, 'wrong');
  }

  #follow(): void {
    const project = this.project.current;
    this.#page.requestUpdate();
    if (!project) return;
    if (this.#opened) return this.#editor.follow(project.program);
    this.#opened = true;
    this.#editor.open(project.program);
    void this.#run();
  }

  /** Starts the game afresh, and leaves the keyboard where it is. */
  #run(): Promise<void> {
    return this.#attempt(async () => {
      const data = await this.project.data();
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
    this.#page.requestUpdate();
  }
}

export async function studioView(page: Page, id: string): Promise<View> {
  const guest = await createTag(page, 'python-game', { inspect: '', save: `project ${id}` });
  const studio = new Studio(page, id, guest);
  await studio.project.row.opened;
  return studio;
}
