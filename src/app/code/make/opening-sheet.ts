/** The dialog that asks what is unclear about a project being opened, and shows what was done. */
import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import type { Choices, Draft, DraftProject } from '../../../coding/project/opening/draft.js';
import type { Subject } from '../../../coding/project/opening/reader.js';
import { mainOf } from '../../../coding/project/project-data.js';
import { projectFromData } from '../../../coding/project/projects.js';
import { button } from '../../../ui/button.js';
import { menuField } from '../../../ui/fields.js';
import { BACK } from '../../../ui/icons.js';
import { addLateStyles } from '../../frame/late-styles.js';
import type { Page } from '../../frame/page.js';
import { changeList, folderList, guessList, noticeFor } from './opening-parts.js';
import css from './opening.css?inline';
import { makeWords } from './words.js';

const styles = unsafeCSS(css);

export class OpeningSheet {
  readonly #edit: (id: string) => void;
  readonly #redraft: (choices: Choices) => Promise<Draft>;
  #page: Page;
  #draft: Draft;
  #choices: Choices = {};
  /** The latest change of `#choices`, while its draft is being made. */
  #changing?: Promise<void>;
  #search = '';
  #listing: boolean;
  #storing = false;
  /** The project is open already, and this is a second look. */
  #opened = false;
  #failure?: unknown;

  constructor(
    page: Page,
    redraft: (choices: Choices) => Promise<Draft>,
    draft: Draft,
    edit: (id: string) => void,
  ) {
    this.#page = page;
    this.#edit = edit;
    this.#redraft = redraft;
    this.#draft = draft;
    this.#listing = !draft.project;
  }

  /** Opens the project at once if nothing is in doubt. */
  async begin(): Promise<void> {
    const { project } = this.#draft;
    if (project && !project.unclear) await this.#store(project);
    else this.#show(this.#page);
  }

  #show(page: Page): void {
    this.#page = page;
    addLateStyles(page, styles);
    page.dialogs.open(makeWords(page)('opening.title'), () => this.#render());
  }

  #render(): TemplateResult {
    const { project, folders } = this.#draft;
    if (project && !this.#listing) return this.#projectView(project);
    const search = (text: string): void => {
      this.#search = text;
      this.#page.requestUpdate();
    };
    const pick = (id: number): Promise<void> => this.#pickFolder(id);
    return html`${this.#page.problem(this.#failure)}
    ${folderList(this.#page, folders, { query: this.#search, search, pick })}`;
  }

  #projectView(project: DraftProject): TemplateResult {
    const [page, t] = [this.#page, makeWords(this.#page)];
    const { data, programs, overLimit, report } = project;
    const main = this.#choices.main ?? programs[0]?.id;
    const setEncoding = (subject: Subject, encoding: string): Promise<void> =>
      this.#change({
        ...this.#choices,
        encodings: new Map(this.#choices.encodings).set(subject, encoding),
      });
    const menu = menuField(
      t('opening.whichProgram'),
      programs.map(({ id, path }) => [id, path] as const),
      main,
      (id) => void this.#change({ ...this.#choices, main: id }),
    );
    const unmentioned = [...report.leftOut.values()].filter((why) => why === 'unmentioned');
    const room = t('opening.overLimit', { n: unmentioned.length });
    const changes = changeList(page, report, this.#opened || !!overLimit);
    const go = this.#opened ? 'opening.goAgain' : overLimit ? 'opening.goWithout' : 'opening.go';
    const list = (): void => {
      [this.#listing, this.#failure] = [true, undefined];
      void this.#showView();
    };
    const back = { label: t('opening.otherFolder'), icon: BACK, look: 'flip', run: list };
    return html`<div class="opening">
        <h3><bdi>${data.name}</bdi></h3>
        ${
          overLimit
            ? html`<p>${page.explain(overLimit)} ${room}</p>
                ${changes}`
            : nothing
        }
        ${
          programs.length > 1
            ? html`<div>
                ${menu}
                <p class="soft">${t('opening.othersKept')}</p>
              </div>`
            : nothing
        }
        ${guessList(page, project.guesses, setEncoding)} ${overLimit ? nothing : changes}
      </div>
      ${page.problem(this.#failure)}
      <footer>
        ${this.#draft.folders.length ? button(back) : nothing}
        ${button({ label: t(go), look: 'primary', run: () => this.#confirm() })}
      </footer>`;
  }

  /** The button that was pressed goes with its view, so the new view takes the focus. */
  async #showView(): Promise<void> {
    this.#page.requestUpdate();
    await this.#page.updateComplete;
    this.#page.querySelector<HTMLElement>('dialog :is(.primary, .opening-folders .btn)')?.focus();
  }

  /** A choice that is refused leaves the last draft as it was. */
  #change(choices: Choices): Promise<void> {
    const before = this.#choices;
    this.#choices = choices;
    const settle = (apply: () => void): void => {
      if (this.#choices !== choices) return;
      apply();
      this.#page.requestUpdate();
    };
    return (this.#changing = this.#redraft(choices).then(
      (draft) => settle(() => ([this.#draft, this.#failure] = [draft, undefined])),
      (error: unknown) => settle(() => ([this.#choices, this.#failure] = [before, error])),
    ));
  }

  async #pickFolder(folder: number): Promise<void> {
    const choices = { folder, encodings: this.#choices.encodings };
    await this.#change(choices);
    if (this.#choices !== choices || !this.#page.dialogs.isOpen) return;
    if (!this.#draft.project?.unclear) return this.#confirm();
    this.#listing = false;
    await this.#showView();
  }

  async #confirm(): Promise<void> {
    if (this.#storing) return;
    this.#storing = true;
    await this.#changing;
    const { project } = this.#draft;
    if (project && this.#page.dialogs.isOpen) {
      this.#failure = await this.#store(project).catch((error: unknown) => error);
    }
    this.#storing = false;
    this.#page.requestUpdate();
  }

  async #store(project: DraftProject): Promise<void> {
    const [page, t] = [this.#page, makeWords(this.#page)];
    const key = await projectFromData(project.data);
    const seen = page.dialogs.isOpen && !this.#listing;
    page.dialogs.close();
    [this.#opened, this.#listing] = [true, false];
    this.#edit(key);
    const notice = noticeFor(page, project);
    if (seen || !notice) return;
    page.notify(`${t('opening.told', { name: mainOf(project.data) })} ${notice}`, {
      label: t('opening.details'),
      run: (onShow) => this.#show(onShow),
    });
  }
}
