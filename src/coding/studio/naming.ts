/** The name of a drawing or sound, and its Save button, which says so before it replaces anything. */
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../ui/button.js';
import { textField } from '../../ui/fields.js';
import { CHECK } from '../../ui/icons.js';
import { tidyName } from '../media/names.js';
import { framePath } from '../media/picture-notes.js';
import { folderOf } from '../project/files.js';
import { filingNews } from './files-sheet.js';
import { isOurs, stemOf } from './own-media.js';
import type { Job, Workshop } from './workshop.js';

const LONGEST_NAME = 40;

interface Subject {
  type: 'images' | 'sounds';
  /** How many files it takes. */
  frames(): number;
  changed(): void;
  save(path: string): Promise<void>;
}

export class Naming {
  readonly #shop: Workshop;
  readonly #job: Job;
  readonly #subject: Subject;
  #saving = false;

  constructor(shop: Workshop, job: Job, subject: Subject) {
    this.#shop = shop;
    this.#job = job;
    this.#subject = subject;
  }

  /** `other` is a button to stand beside Save. */
  render(other: unknown = nothing): TemplateResult {
    const { office } = this.#shop;
    const { t } = office;
    const [{ name }, taken] = [this.#job, this.#taken(this.#job.name)];
    const rename = (typed: string): void => {
      this.#job.name = typed;
      this.#subject.changed();
    };
    const save = (): unknown => this.#save(name);
    const options = { verbatim: true, onEnter: taken ? undefined : save };
    const saving = taken
      ? [
          { label: t('making.keepBoth'), look: 'primary', run: () => this.#save(this.#freeName()) },
          { label: t('making.replace'), run: save },
        ]
      : [
          {
            label: t('making.save'),
            icon: CHECK,
            look: 'primary',
            disabled: !this.#hasName,
            run: save,
          },
        ];
    return html`${textField(t('making.name'), name, LONGEST_NAME, rename, 0, options)}
      <p class=${taken ? 'problem' : 'soft'} role="status">${this.#remark(taken)}</p>
      ${office.filing.failure ? filingNews(office) : nothing}
      <div class="row even saving">${other}${saving.map(button)}</div>`;
  }

  get #hasName(): boolean {
    return /[\p{L}\p{N}]/u.test(this.#job.name);
  }

  #remark(taken?: string): string {
    const { t } = this.#shop.office;
    const name = stemOf(this.#pathFor(this.#job.name));
    if (!this.#hasName) return t('making.needsName');
    if (taken) return t('making.taken', { name: stemOf(taken) });
    if (isOurs(this.#subject.type, name)) return t('making.overOurs', { name });
    return name === this.#job.name ? '' : t('making.savedAs', { name });
  }

  /** Under the name that it was opened with, it is that file. Under another, it is a new one. */
  #pathFor(name: string): string {
    const [{ origin }, { type }] = [this.#job, this.#subject];
    if (origin && [name, tidyName(name)].includes(stemOf(origin))) return origin;
    const folder = origin ? folderOf(origin) : `${this.#shop.own.home}${type}/`;
    return `${folder}${tidyName(name)}.${type === 'images' ? 'png' : 'wav'}`;
  }

  /** A file that saving would replace, other than those that were opened. */
  #taken(name: string): string | undefined {
    const { own } = this.#shop;
    const path = this.#pathFor(name);
    const opened = path === this.#job.origin ? own.entryAt(path)?.paths : [];
    return Array.from({ length: this.#subject.frames() }, (_, n) =>
      own.twinOf(framePath(path, n)),
    ).find((twin) => twin && !opened?.includes(twin));
  }

  #freeName(): string {
    const name = tidyName(this.#job.name);
    let n = 2;
    while (this.#taken(name + n)) n++;
    return name + n;
  }

  async #save(name: string): Promise<void> {
    if (this.#saving || !this.#hasName) return;
    this.#saving = true;
    await this.#shop.attempt(() => this.#subject.save(this.#pathFor(name)));
    this.#saving = false;
  }
}
