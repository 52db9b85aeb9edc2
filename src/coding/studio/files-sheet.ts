/** The dialog in which files are made, renamed, chosen, deleted and brought back. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Text as ShellText } from '../../compiled/en/shell.js';
import type { Text } from '../../compiled/en/python-studio.js';
import type { Translate } from '../../core/text.js';
import type { Locale } from '../../shell/language/locale.js';
import { readAloud } from '../../shell/language/read-aloud.js';
import { button, type Action } from '../../ui/button.js';
import type { Dialogs } from '../../ui/dialogs.js';
import { textField } from '../../ui/fields.js';
import { download, fileButton, onFileDrop } from '../../ui/files.js';
import { CHECK, CLOSE, DOWNLOAD, NEW, PENCIL, PLAY, RESTART, TRASH, UNDO } from '../../ui/icons.js';
import { bytesOf, FILES_LIMIT_MB, folderOf, isProgram, LONGEST_PATH } from '../project/files.js';
import { allFiles, mainOf } from '../project/project-data.js';
import { isEditable, type Desk } from './desk.js';
import type { Filing } from './filing.js';
import { StarterCopy } from './starter-copy.js';

/** What the studio's dialogs work with. */
export interface Office {
  t: Translate<Text> & Translate<ShellText>;
  locale: Locale;
  dialogs: Dialogs;
  desk: Desk;
  filing: Filing;
  /** Adds files from the device. */
  take(chosen: File[], asMedia?: boolean): unknown;
  changed(): void;
  run(): void;
}

export function problem(text: string, locale: Locale): TemplateResult {
  return html`<div class="problem spoken">
    <p role="alert">${text}</p>
    ${readAloud(text, locale)}
  </div>`;
}

/** Why the last change was refused, or what it took away, with Undo. */
export function filingNews({ t, locale, filing }: Office): unknown {
  const { failure, gone, notice } = filing;
  if (failure) return problem(locale.explain(failure), locale);
  if (!gone) return notice?.() ?? nothing;
  return html`${notice?.() ?? nothing}
    <div class="row gone">
      <span role="status">${t('fileGone', { name: gone.names.slice(0, 5).join(', ') })}</span>
      ${button({ label: t('undo'), icon: UNDO, look: 'flip', run: gone.undo })}
    </div>`;
}

export class FilesSheet {
  readonly #office: Office;
  /** The name being typed, for a new file or for the one at `path`. */
  #naming?: { path?: string; name: string };

  constructor(office: Office) {
    this.#office = office;
  }

  open(): void {
    const { t, dialogs, filing } = this.#office;
    this.#naming = undefined;
    filing.dismiss();
    dialogs.open(t('files'), () => this.#render());
  }

  #render(): TemplateResult {
    const office = this.#office;
    const { t, desk, filing, take } = office;
    const { files } = desk;
    const main = mainOf(filing.workspace.sources ?? {});
    const paths = [
      main,
      ...Object.keys(files)
        .filter((path) => path !== main)
        .sort(),
    ];
    const drop = onFileDrop(take, { multiple: true });
    const create = (): void => this.#name({ name: folderOf(main) });
    const { workspace } = filing;
    const earlier = workspace instanceof StarterCopy ? workspace.earlier : [];
    const former = [
      ...earlier.map(({ value, updated }) =>
        this.#formerRow(t('earlierWork'), updated, () => filing.adopt(value)),
      ),
      ...filing.former.map((file) =>
        this.#formerRow(file.path, file.at, () => filing.bringBack(file)),
      ),
    ];
    return html`<div class="files" @dragover=${drop} @drop=${drop}>
      <div class="row">
        ${button({ label: t('newFile'), icon: NEW, look: 'primary', run: create })}
        ${fileButton(t('addFiles'), '', take, true)}
        <span class="soft">${t('addFilesText', { max: FILES_LIMIT_MB })}</span>
      </div>
      ${this.#naming && !this.#naming.path ? this.#nameField() : nothing} ${filingNews(office)}
      <ul>
        ${repeat(
          paths,
          (path) => path,
          (path) =>
            html`<li>
              ${this.#naming?.path === path ? this.#nameField() : this.#row(path, files[path] ?? '', path === main)}
            </li>`,
        )}
      </ul>
      ${
        former.length
          ? html`<details>
              <summary>${t('formerFiles')}</summary>
              <ul>
                ${former}
              </ul>
            </details>`
          : nothing
      }
      ${this.#reset()}
    </div>`;
  }

  #row(path: string, content: string, runs: boolean): TemplateResult {
    const { t, desk, dialogs, filing } = this.#office;
    const editable = isEditable(path, content);
    const open = (): void => {
      dialogs.close();
      desk.open(path);
    };
    const save = (): void =>
      download(
        path.slice(folderOf(path).length),
        bytesOf(path, content),
        'application/octet-stream',
      );
    const tool = (action: Action): TemplateResult => button({ look: 'bare quiet', ...action });
    const choose = {
      label: t('chooseFile', { name: path }),
      icon: PLAY,
      run: () => filing.choose(path),
    };
    const remove = {
      label: t('removeFile', { name: path }),
      icon: TRASH,
      run: () => filing.remove(path),
    };
    const name = html`<bdi>${path}</bdi>${runs ? html`<small>${t('runsFirst')}</small>` : nothing}`;
    return html`${editable ? html`<button type="button" class="name" @click=${open}>${name}</button>` : html`<span class="name">${name}</span>`}
      <span class="file-tools">
        ${editable && isProgram(path) && !runs ? tool(choose) : nothing}
        ${tool({ label: t('renameFile', { name: path }), icon: PENCIL, run: () => this.#name({ path, name: path }) })}
        ${tool({ label: t('saveFile', { name: path }), icon: DOWNLOAD, run: save })}
        ${tool({ ...remove, disabled: runs })}
      </span>`;
  }

  #formerRow(name: string, at: number, run: () => unknown): TemplateResult {
    const { t, locale } = this.#office;
    const when = new Date(at).toLocaleString(locale.lang, {
      dateStyle: 'short',
      timeStyle: 'short',
    });
    return html`<li>
      <span class="name"><bdi>${name}</bdi><small>${when}</small></span>
      ${button({ label: t('bringBack'), run })}
    </li>`;
  }

  #reset(): unknown {
    const { t, dialogs, filing } = this.#office;
    const { starter } = filing.workspace;
    if (!starter) return nothing;
    const run = async (): Promise<void> => {
      if (await filing.replaceAll(allFiles(starter), mainOf(starter))) dialogs.close();
    };
    return html`<div class="row">
      ${button({ label: t('reset'), icon: RESTART, run })}<span class="soft"
        >${t('resetText')}</span
      >
    </div>`;
  }

  #name(naming?: { path?: string; name: string }): void {
    this.#naming = naming;
    this.#office.filing.dismiss();
    this.#office.changed();
  }

  #nameField(): TemplateResult {
    const { t } = this.#office;
    const naming = this.#naming ?? { name: '' };
    const done = (): Promise<void> => this.#named();
    const options = {
      dir: 'ltr',
      verbatim: true,
      placeholder: 'helper.py',
      onEnter: done,
    } as const;
    return html`<div class="naming" ${ref(focusField)}>
      ${textField(t('fileName'), naming.name, LONGEST_PATH, (name) => (naming.name = name), 0, options)}
      ${button({ label: t('nameDone'), icon: CHECK, look: 'bare primary', run: done })}
      ${button({ label: t('cancel'), icon: CLOSE, look: 'bare', run: () => this.#name() })}
    </div>`;
  }

  async #named(): Promise<void> {
    const { desk, dialogs, filing } = this.#office;
    const naming = this.#naming;
    if (!naming?.name.trim() || naming.name === naming.path) return this.#name();
    // A second Enter finds nothing to name.
    this.#naming = undefined;
    const shown = desk.path === naming.path;
    const path = await (naming.path
      ? filing.rename(naming.path, naming.name)
      : filing.create(naming.name));
    if (!path) this.#naming = naming;
    else if (naming.path) desk.editor.renamed(naming.path, path);
    else desk.editor.created(path);
    if (path && (shown || !naming.path)) desk.open(path);
    this.#office.changed();
    if (!path || naming.path) return;
    dialogs.close();
    desk.editor.focus();
  }
}

/** Selects the name without its folder and ending, ready to be typed over. */
function focusField(box?: Element): void {
  queueMicrotask(() => {
    const field = box?.querySelector('input');
    const ending = field?.value.lastIndexOf('.') ?? 0;
    field?.focus();
    field?.setSelectionRange(folderOf(field.value).length, ending > 0 ? ending : LONGEST_PATH);
  });
}
