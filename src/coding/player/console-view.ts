/** What a program has printed, and the field in which its questions are answered. */
import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import type { Text } from '../../compiled/en/python-game.js';
import type { Translate } from '../../core/text.js';
import { readAloud, type Wording } from '../../shell/language/read-aloud.js';
import { button } from '../../ui/button.js';
import { FORWARD } from '../../ui/icons.js';
import type { Run } from '../run/run.js';
import { limit, tooLong } from '../../ui/limit.js';
import { showRefusal } from '../../ui/callout.js';
import { nodesOf, PrintedLines } from './printed-lines.js';
import { guard } from 'lit/directives/guard.js';

/** Lines on the page. Laying out more would hold it up under a program that prints without end. */
const LINES = { working: 200, resting: 2000 };
const LONGEST_ANSWER = 10_000;

interface Links {
  t: Translate<Text>;
  locale: Wording;
  run(): Run | undefined;
  /** A prompt for trying Python follows each run. */
  prompts: boolean;
  /** The keyboard is with the program, so a question may take it. */
  attended(): boolean;
}

export class ConsoleView implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #links: Links;
  /** Lines tried at the prompt, and how far back the arrow keys have gone. */
  readonly #tried: string[] = [];
  #back = 0;
  readonly #printed = new PrintedLines();
  /** The last question that was given the field, or 0 for the prompt. */
  #asked?: { run: Run; id: number; field: Element };

  constructor(host: ReactiveElement, links: Links) {
    (this.#host = host).addController(this);
    this.#links = links;
  }

  /** There is something to read or to answer. */
  get inUse(): boolean {
    const run = this.#links.run();
    return !!run && (!run.terminal.isEmpty || !!run.facts.question || this.#atPrompt);
  }

  /** Gives the keyboard to the field, or else to the text. */
  focus(options?: FocusOptions): void {
    (this.#field ?? this.#host.renderRoot.querySelector<HTMLElement>('.console'))?.focus(options);
  }

  render(): TemplateResult {
    const { t } = this.#links;
    const run = this.#links.run();
    const printing = run?.working && !run.paused && !run.facts.question;
    const lines =
      (run?.past ?? run?.terminal)?.lines(printing ? LINES.working : LINES.resting) ?? [];
    const open = lines.at(-1) ?? [];
    this.#printed.show(this.#atPrompt && open.length ? lines : lines.slice(0, -1));
    const sign = run?.facts.prompt?.more ? '... ' : '>>> ';
    return html`<div
      class="console"
      part="console"
      role="group"
      tabindex="0"
      dir="ltr"
      aria-label=${t('console')}
      @click=${() => this.#clicked()}
    >
      ${this.inUse || !this.#links.prompts ? nothing : html`<p class="unused">${t('noOutput')}</p>`}
      <div role="log" aria-live=${run?.past || run?.facts.busy ? 'off' : 'polite'}>
        ${this.#printed.element}
        <div class="open-line">
          <samp>${this.#atPrompt ? sign : guard([open], () => nodesOf(open))}</samp
          >${run && this.#hasField(run) ? this.#entry(run) : nothing}
        </div>
      </div>
    </div>`;
  }

  hostUpdated(): void {
    const [run, field] = [this.#links.run(), this.#field];
    const question = run?.facts.question;
    const id = this.#atPrompt ? 0 : question?.id;
    if (!run || !field || id === undefined) return;
    if (this.#asked?.run === run && this.#asked.id === id && this.#asked.field === field) return;
    // What is typed ahead is for the next question of the same run, and for nothing else.
    if (!question || question.suggestion || this.#asked?.run !== run) {
      field.value = question?.suggestion ?? '';
    }
    this.#asked = { run, id, field };
    if (!question) return;
    field.closest('.console')?.scrollTo(0, 0);
    if (!this.#links.attended()) return;
    field.focus({ preventScroll: true });
    // Selecting takes the keyboard too.
    if (question.suggestion) field.select();
  }

  get #field(): HTMLInputElement | null {
    return this.#host.renderRoot.querySelector('.console input');
  }

  get #atPrompt(): boolean {
    const run = this.#links.run();
    return this.#links.prompts && !!run?.facts.prompt && !run.past;
  }

  /** Between questions it stays, so that a phone keeps its keyboard and no key is lost. */
  #hasField(run: Run): boolean {
    const staying =
      run.working &&
      !run.paused &&
      !run.stepping &&
      this.#asked?.run === run &&
      !(run.windowed && run.live);
    return !run.past && (this.#atPrompt || !!run.facts.question || staying);
  }

  #entry(run: Run): TemplateResult {
    const { t } = this.#links;
    const kind = run.facts.question?.kind;
    const label = this.#atPrompt
      ? t('tryPython')
      : (kind && run.terminal.prompt) || t('yourAnswer');
    const decline = {
      label: t(kind === 'dialog' ? 'cancel' : 'endInput'),
      run: () => this.#send(null),
    };
    const send = { label: t('send'), icon: FORWARD, look: 'bare', run: () => this.#send() };
    return html`<span class="entry ${kind || this.#atPrompt ? 'awaited' : ''}" aria-live="off">
      <input
        type=${kind === 'secret' ? 'password' : 'text'}
        aria-label=${label}
        placeholder=${this.#atPrompt ? label : nothing}
        ${limit(LONGEST_ANSWER)}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="send"
        @keydown=${(event: KeyboardEvent) => this.#keyDown(event)}
        @paste=${(event: ClipboardEvent) => this.#pasted(event)}
      />
      ${readAloud(kind ? run.terminal.prompt : '', this.#links.locale)}${button(send)}${kind === 'dialog' || kind === 'stream' ? button(decline) : nothing}
    </span>`;
  }

  #clicked(): void {
    if (!String(getSelection())) this.#field?.focus({ preventScroll: true });
  }

  #keyDown(event: KeyboardEvent): void {
    const field = event.target as HTMLInputElement;
    const kind = this.#links.run()?.facts.question?.kind;
    // An input method's own Enter ends its composition. Safari marks it only by this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === 'Enter') {
      if (!event.repeat && !event.ctrlKey && !event.metaKey) this.#send();
    } else if (
      kind === 'dialog' ? event.key === 'Escape' : kind && event.ctrlKey && event.key === 'd'
    ) {
      this.#send(null);
    } else if (this.#atPrompt && /^Arrow(Up|Down)$/.test(event.key)) {
      const back = this.#back + (event.key === 'ArrowUp' ? 1 : -1);
      this.#back = Math.max(0, Math.min(back, this.#tried.length));
      field.value = this.#tried[this.#tried.length - this.#back] ?? '';
    } else return;
    event.preventDefault();
  }

  /** As in a terminal, each whole line of pasted text is an answer. */
  #pasted(event: ClipboardEvent): void {
    const [field, run] = [event.target as HTMLInputElement, this.#links.run()];
    const text = event.clipboardData?.getData('text') ?? '';
    if (!text.includes('\n') || this.#atPrompt) return;
    event.preventDefault();
    const before = field.value.slice(0, field.selectionStart ?? 0);
    const whole = before + text + field.value.slice(field.selectionEnd ?? 0);
    if (whole.length > LONGEST_ANSWER) return showRefusal(field, tooLong(LONGEST_ANSWER));
    const lines = whole.split(/\r?\n/);
    field.value = lines.pop() ?? '';
    for (const line of lines) run?.answer(line);
    this.#host.requestUpdate();
  }

  #send(text: string | null = this.#field?.value ?? ''): void {
    const [run, field] = [this.#links.run(), this.#field];
    if (!run || !field) return;
    if (this.#atPrompt) {
      if (text?.trim()) this.#tried.push(text);
      this.#back = 0;
      run.tryLine(text ?? '');
    } else if (text || run.facts.question) run.answer(text);
    field.value = '';
    this.#host.requestUpdate();
  }
}
