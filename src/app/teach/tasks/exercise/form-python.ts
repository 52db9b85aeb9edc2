/** What the forms of Python tasks share: editors, and a Python that tries what is typed. */
import { html, type TemplateResult } from 'lit';
import { PythonEditor } from '../../../../coding/editor/editor.js';
import { Judge } from '../../../../coding/exercise/judge.js';
import { messageFor } from '../../../../coding/exercise/messages.js';
import type { Trial } from '../../../../coding/exercise/outcome.js';
import { breakdownIn } from '../../../../coding/exercise/verdicts.js';
import { MAIN } from '../../../../coding/project/files.js';
import { pythonWords } from '../../../../coding/runtime/fault.js';
import { PythonStopped } from '../../../../coding/runtime/python.js';
import { Refusal } from '../../../../core/refusal.js';
import { keepPythonReady } from '../../../code/make/python.js';
import type { Page } from '../../../frame/page.js';
import { LIMITS } from '../../../../coding/runtime/limits.js';
import { readProgram } from '../../../../coding/tags/code-lab/files.js';
import { showRefusal } from '../../../../ui/callout.js';
import { tooLong } from '../../../../ui/limit.js';
import { dropOnBox } from '../../../frame/text-drop.js';
import { exerciseWords, sayOn } from './words.js';

/** What is typed is tried after a pause of this long. */
const PAUSE_MS = 700;

/** A page has one form at a time. */
const current = new WeakMap<Page, FormPython>();

export class FormPython {
  readonly judge: Judge;
  /** What is on show is not yet of what was typed last. */
  busy = false;
  /** Why the last try could not be made. */
  failure?: string;
  readonly #page: Page;
  readonly #work: (isLatest: () => boolean) => Promise<void>;
  readonly #editors: PythonEditor[] = [];
  #turn = 0;
  #pause?: number;
  #last: Promise<void> = Promise.resolve();

  /** `work` tries what is in the form. It may find that more has been typed meanwhile. */
  constructor(page: Page, work: (isLatest: () => boolean) => Promise<void>) {
    const before = current.get(page);
    before?.close();
    this.#page = page;
    this.#work = work;
    this.judge = before?.judge ?? page.keep(new Judge());
    if (!before) keepPythonReady(page);
    current.set(page, page.keep(this));
    this.judge.warmUp();
  }

  editor(
    text: string,
    changed: (text: string) => void,
    longest: number = LIMITS.program,
  ): PythonEditor {
    const refuse = (): void => showRefusal(editor.element, tooLong(longest));
    const editor: PythonEditor = new PythonEditor({ changed, longest, tooLong: refuse });
    editor.open(text);
    this.#editors.push(editor);
    return editor;
  }

  /** Something has changed. */
  soon(): void {
    clearTimeout(this.#pause);
    this.#turn++;
    this.busy = true;
    this.#pause = window.setTimeout(() => this.now(), PAUSE_MS);
  }

  now(): void {
    const turn = ++this.#turn;
    const isLatest = (): boolean => turn === this.#turn;
    clearTimeout(this.#pause);
    [this.#pause, this.busy, this.failure] = [undefined, true, undefined];
    this.#last = this.#last
      .then(() => (isLatest() ? this.#work(isLatest) : undefined))
      .catch((error: unknown) => isLatest() && (this.failure = this.#explain(error)))
      .then(() => {
        this.busy &&= !isLatest();
        this.#page.requestUpdate();
      });
    this.#page.requestUpdate();
  }

  /** Resolves once all that was typed has been tried. */
  async settled(): Promise<void> {
    while (this.busy) {
      if (this.#pause !== undefined) this.now();
      await this.#last;
    }
  }

  close(): void {
    clearTimeout(this.#pause);
    this.#turn++;
    this.busy = false;
    for (const editor of this.#editors.splice(0)) editor.destroy();
  }

  #explain(error: unknown): string {
    if (error instanceof Refusal) return this.#page.explain(error);
    const crashed = error instanceof PythonStopped && error.reason === 'crashed';
    return exerciseWords(this.#page)(crashed ? 'fault.crash' : 'notChecked');
  }
}

/** A dropped program takes the place of the one in the editor, where Undo brings that back. */
export function editorField(
  page: Page,
  label: string,
  editor: PythonEditor,
  about?: string,
): TemplateResult {
  editor.configure(label);
  const drop = dropOnBox(page, async (file) => {
    editor.focus();
    editor.text = await readProgram(file, page.language);
  });
  return html`<div class="code-field" @dragover=${drop} @drop=${drop}>
    <h3>${label}</h3>
    ${about ? html`<p class="soft">${about}</p>` : ''} ${editor.element}
  </div>`;
}

/** Why a teacher's program did not get to its end. */
export function breakdownText(page: Page, trial: Trial, main = MAIN): string {
  const t = exerciseWords(page);
  const { fault, transcript } = trial;
  if (fault || trial.asksFirst) {
    const message = messageFor(sayOn(page), {}, { miss: breakdownIn(trial), trial }, main);
    return [message, fault && pythonWords(fault)].filter(Boolean).join(' ');
  }
  const last = transcript.at(-1);
  const prompt = last?.as === 'prompt' && last.text.trim().split('\n').at(-1);
  return prompt ? t('asksThis', { prompt }) : t('asksMore');
}

/** A last empty line is only the way to the next. */
export const linesIn = (text: string): string[] =>
  text ? text.replace(/\n$/, '').split('\n') : [];
