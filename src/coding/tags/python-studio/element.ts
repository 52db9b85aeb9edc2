import { html, nothing, unsafeCSS, type PropertyValues } from 'lit';
import type { Text } from '../../../compiled/en/python-studio.js';
import type { OptionValue } from '../../../core/options.js';
import { withOptions, type Request } from '../../../shell/element/attributes.js';
import { placeOnPage } from '../../../shell/element/default-slot.js';
import { whenRemoved } from '../../../shell/jobs/job-controller.js';
import { readAloud } from '../../../shell/language/read-aloud.js';
import { newId } from '../../../storage/ids.js';
import type { Action } from '../../../ui/button.js';
import type { Stroke } from '../../exercise/check.js';
import { parseChecks } from '../../exercise/parse.js';
import { resultStyles } from '../../exercise/results-view.js';
import { ChildProgram } from '../../player/child-program.js';
import { ProgramElement } from '../../player/program-element.js';
import { mainOf, programsOf, sourcesFrom } from '../../project/project-data.js';
import type { FileChanges } from '../../project/project-data.js';
import type { Workspace } from '../../project/workspace.js';
import { prepare, type Launch } from '../../run/launcher.js';
import type { Run } from '../../run/run.js';
import { placeOf } from '../../runtime/panels.js';
import { Bench } from '../../studio/bench.js';
import bookStyles from '../../studio/book/book.css?inline';
import { Checking, type CheckReport, type InLesson } from '../../studio/checking.js';
import type { FileRemark, LitLine } from '../../studio/desk.js';
import { makingStyles } from '../../studio/making-styles.js';
import { pictureOf } from '../../studio/picture.js';
import { runBar, type Half } from '../../studio/run-bar.js';
import { StarterCopy } from '../../studio/starter-copy.js';
import { Stepper } from '../../studio/stepper.js';
import { game } from './game.js';
import type { Options } from './rules.js';
import styles from './styles.css?inline';

/** Its own buttons keep the focus that a click gives them, so that none opens a phone's keyboard. */
const keepFocus = (event: Event): void => event.stopPropagation();

/** A recipe that is tried leaves the project as it is. */
const RECIPE = { isRecipe: true, traceless: true, slot: undefined, breakpoints: [] };

export class PythonStudio extends withOptions(ProgramElement<Options, Text>, game, true) {
  static override styles = [
    ProgramElement.styles,
    resultStyles,
    unsafeCSS(styles),
    unsafeCSS(bookStyles),
    makingStyles,
  ];

  /** @internal The app's project, in place of the page's starter. Set it before the tag is shown. */
  project?: Workspace;

  /** @internal */
  exercise?: InLesson;

  readonly #checking = new Checking({
    t: this.t,
    say: this.locale.text,
    aloud: (text) => readAloud(text, this.locale),
    changed: () => this.requestUpdate(),
    again: () => this.check(),
    workspace: () => this.#bench?.workspace,
    lesson: () => this.exercise,
    concluded: (ending, words) => {
      this.announce(words);
      if (ending.status === 'won') this.sound.play('won');
      this.emit('game-end', ending);
    },
    replay: async (launch) => {
      await this.#start({ shows: true }, launch);
      this.#stepper.replayOnceOver(this.current);
    },
  });
  readonly #stepper = new Stepper(this, {
    t: this.t,
    run: () => this.current,
    stale: () => this.#stale,
    stepIn: () => void this.#start({ stepping: true }),
    wentOn: () => this.#focusResult(),
  });
  #bench?: Bench;
  /** One that is not stored outlasts the tag's removal, since it is nowhere else. */
  #copy?: StarterCopy;
  #seed = '';
  #remarks: readonly FileRemark[] = [];
  /** A mistake that a check has found since the run began. */
  #found?: LitLine;
  /** Which half a narrow tag shows. */
  #half: Half = 'code';
  /** The run last asked for, until it is ready. */
  #starting?: { cancel: AbortController; done: Promise<void> };

  constructor() {
    super();
    new ChildProgram(this);
    this.addEventListener('keydown', (event) => {
      const asked = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
      if (asked && !event.defaultPrevented && !this.dialogs.isOpen) void this.#play();
    });
  }

  override get ready(): Promise<void> {
    return super.ready.then(() => this.#starting?.done);
  }

  /** As the Run button. Resolves at the first frame, the first wait or the end. */
  run(): Promise<void> {
    return this.#start({ shows: true });
  }

  /** As the Check button. `passed` is null for what could not be checked. */
  async check(): Promise<CheckReport> {
    await super.ready;
    if (this.#checking.checks.length) {
      await this.#stopRun();
      this.#half = 'result';
      if (this.#bench) this.#bench.book.state = 'closed';
    }
    return this.#checking.check();
  }

  /** As the Stop button. Resolves once what the program wrote is among the files. */
  async stop(): Promise<void> {
    this.#checking.stop();
    await this.#stopRun();
  }

  /** Gives the keyboard to the running program, else to the editor. */
  override focus(options?: FocusOptions): void {
    const editor = this.#bench?.desk.editor;
    if (this.#busy || !editor?.element.offsetParent) super.focus(options);
    else editor.focus();
  }

  /**
   * @internal Runs the program, or offers the recipes if there is none yet. The keyboard and a
   * narrow tag's view stay as they are.
   */
  async runAside(): Promise<void> {
    await super.ready;
    const bench = this.#bench;
    if (!bench || bench.workspace.sources?.program.trim()) return this.#start({});
    bench.book.state = 'open';
    this.requestUpdate();
  }

  /** @internal Runs the program with these answers typed in. */
  runWith(answers: readonly string[]): Promise<void> {
    return this.#start({ shows: true }, { answers });
  }

  /** @internal */
  async modelDrawing(): Promise<Stroke[] | undefined> {
    await super.ready;
    return this.#checking.model();
  }

  /** @internal */
  picture(): string | undefined {
    const run = this.current;
    return run && !this.fault && !this.#isRecipe ? pictureOf(run, this.stage) : undefined;
  }

  /** @internal What opens the painter, the pictures and sounds, and the recipes. */
  makingTools(): Action[] {
    return this.#bench ? [...this.#bench.mediaTools(), this.#bench.book.tool()] : [];
  }

  /** @internal Lights a mistake that a check has found. */
  showMistake({ file, line }: { file: string; line: number }): void {
    this.#found = { file, line, as: 'wrong' };
    this.requestUpdate();
  }

  /** @internal Shows comments beneath their lines, from which they move as the text is edited. */
  showRemarks(remarks: readonly FileRemark[]): void {
    this.#remarks = remarks;
    this.#bench?.desk.showRemarks(remarks);
  }

  /** @internal `program`, `main` and `files` read as they are now, with the pupil's changes. */
  override readAttribute(name: string): OptionValue {
    const sources = this.requests.busy ? undefined : this.#bench?.workspace.sources;
    if (sources && name === 'program') return sources.program;
    if (sources && name === 'main') return mainOf(sources);
    if (sources && name === 'files') return JSON.stringify(sources.files);
    return super.readAttribute(name);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    whenRemoved(this, () => this.#closeBench());
  }

  protected get inspecting(): boolean {
    return true;
  }

  /** In a lesson, a guessing game's secret is not on show while it is played. */
  protected override get showsVariables(): boolean {
    const run = this.current;
    return super.showsVariables && !(this.exercise && run?.live && !run.paused && !run.stepping);
  }

  protected override get attended(): boolean {
    const focused = this.shadowRoot?.activeElement;
    return super.attended && !!focused && !focused.closest('.desk, .book.open');
  }

  protected async load(
    { options, seed, fixed, show }: Request<Options>,
    signal: AbortSignal,
  ): Promise<void> {
    const slot = { name: this.save || placeOnPage(this), shared: !!this.save };
    const stores = slot.name !== 'off';
    const starter = sourcesFrom(options, '');
    const checks = parseChecks(options.checks);
    const changed = (): void => this.requestUpdate();
    this.#seed = fixed ? seed : '';
    if (!this.project && !this.#copy?.isOf(starter, slot)) {
      this.#closeBench();
      this.#copy = new StarterCopy(starter, slot, changed);
    }
    const workspace = this.project ?? (this.#copy as StarterCopy);
    await this.#copy?.opened;
    if (signal.aborted) return;
    this.#bench ??= new Bench(workspace, stores, {
      ...{ t: this.t, locale: this.locale, dialogs: this.dialogs, changed },
      run: () => void this.#play(),
      tryOut: (sources) => void this.#play({ sources, ...RECIPE }),
      show: (half) => this.#show(half),
    });
    this.launcher.warmUp(workspace.sources?.program ?? '', stores);
    this.#checking.set(checks);
    show(options);
  }

  protected again(): Promise<void> {
    const { launched } = this.launcher;
    return this.#play(launched?.isRecipe ? { sources: launched.sources, ...RECIPE } : {});
  }

  protected returned(): void {
    this.requests.attributes.changed.add('seed');
  }

  protected wrote(changes: FileChanges, appended: readonly string[]): void {
    void this.#bench?.filing.written(changes, appended);
  }

  /** A run that simply ends is no result for the page to record. */
  protected override ended(run: Run): void {
    if (run.status === 'draw') this.announce(this.t('finished'));
    else if (this.#isRecipe) this.announce(this.t(`end.${run.status === 'won' ? 'won' : 'lost'}`));
    else super.ended(run);
  }

  protected override goal(): string {
    const { t, current: run } = this;
    const { moment, looking } = this.#stepper;
    if (this.#checking.shown || this.#bench?.book.state === 'open') return '';
    if (!run) return this.launcher.starting ? '' : t('pressRun');
    if (this.#isRecipe && this.#bench?.book.state === 'tried') return super.goal();
    if (this.#stale) return t('changed');
    if (!looking || !moment?.line) return run.paused ? t('paused') : super.goal();
    const place = this.locale.text(placeOf(moment, mainOf(this.launcher.launched?.sources ?? {})));
    return `${place} ${t(moment.afterGap && moment.at < moment.last ? 'afterGap' : 'atLine')}`;
  }

  protected override panel(): unknown {
    const bar = runBar(this.t, {
      half: this.#half,
      busy: this.#busy,
      checking: this.#checking,
      run: () => this.#play(),
      stop: () => this.stop(),
      check: () => this.check(),
      show: (half) => this.#show(half),
    });
    return html`<div class="own" @mousedown=${keepFocus}>
        ${bar} ${this.#stepper.render()} ${this.#bench?.render() ?? nothing}
        ${this.#bench?.book.render() ?? nothing}
      </div>
      ${this.#checking.render()} ${this.programPanel(this.#bench?.fixer)}`;
  }

  protected override cornerTools(): Action[] {
    const size = this.#bench ? [this.#bench.sizeTool()] : [];
    const [mute, help] = super.cornerTools();
    const sounds = this.current?.game || this.current?.facts.voices;
    return [...this.pictureTool(), ...size, ...(sounds ? [mute] : []), help];
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    this.#bench?.desk.follow();
    this.#bench?.desk.showRemarks(this.#remarks);
    this.#sendBreakpoints();
  }

  protected override updated(): void {
    const frame = this.renderRoot.querySelector('.frame') as HTMLElement;
    const size = this.#bench?.textSize ?? 16;
    const view = this.#stepper.looking ? 'both' : this.#half;
    const turned = frame.dataset.view !== view;
    frame.dataset.view = view;
    frame.toggleAttribute('data-playing', this.windowed && !!this.current?.live);
    frame.toggleAttribute('data-checked', this.#checking.checks.length > 0);
    frame.style.setProperty('--code-size', `${size}px`);
    frame.style.setProperty('--variable-size', `${Math.round(size * 0.85)}px`);
    this.#bench?.desk.light(this.#litLine());
    if (turned) this.#bench?.desk.relight();
  }

  get #busy(): boolean {
    return !!this.#starting || !!this.current?.working;
  }

  get #isRecipe(): boolean {
    return !!this.launcher.launched?.isRecipe;
  }

  /** The programs have been edited since the run began. */
  get #stale(): boolean {
    const ran = this.launcher.launched?.sources;
    const now = this.#bench?.desk.files ?? {};
    const programs = Object.entries(ran ? programsOf(ran) : {});
    return programs.some(([path, text]) => now[path] !== text);
  }

  async #play(given?: Partial<Launch>): Promise<void> {
    const ready = this.#start({ shows: true }, given);
    await this.updateComplete;
    // The keyboard leaves the editor at once, so that a question or a game can take it.
    this.#focusResult();
    await ready;
    await this.updateComplete;
    if (!this.attended) return;
    if (this.fault && this.#bench?.desk.editor.element.offsetParent) this.focus();
    else this.#focusResult();
  }

  async #stopRun(): Promise<void> {
    this.#starting?.cancel.abort();
    this.#stepper.endReplay();
    await this.launcher.stop();
    await this.#bench?.filing.settled;
    this.requestUpdate();
  }

  #litLine(): LitLine | undefined {
    const { moment, looking } = this.#stepper;
    const { fault } = this;
    if (this.#checking.shown) return this.#checking.mistake;
    if (this.#stale) return undefined;
    if (looking && moment?.line) return { file: moment.file, line: moment.line, as: 'running' };
    if (fault?.line) return { file: fault.file, line: fault.line, as: 'wrong' };
    const busy = this.current?.facts.busy;
    return busy ? { file: busy.file, line: busy.line, as: 'running' } : this.#found;
  }

  #show(half: Half): void {
    const { moment } = this.#stepper;
    if (moment && moment.at < moment.last) this.current?.rewind(moment.last);
    this.#half = half;
    this.requestUpdate();
  }

  #focusResult(): void {
    if (this.#busy) super.focus({ preventScroll: true });
  }

  /** The lines of a program that has been edited are no longer those of its run, so it has none. */
  #sendBreakpoints(): void {
    this.current?.setBreakpoints(this.#stale ? [] : (this.#bench?.desk.breakpoints ?? []));
  }

  #closeBench(): void {
    this.launcher.clear();
    this.#checking.close();
    this.#bench?.close();
    this.#copy?.close();
    this.#bench = undefined;
    if (this.save !== 'off') this.#copy = undefined;
  }

  #start({ stepping = false, shows = false }, given: Partial<Launch> = {}): Promise<void> {
    this.#starting?.cancel.abort();
    const cancel = new AbortController();
    const done = this.#launch({ ...given, stepping }, cancel.signal)
      .catch((error: unknown) => this.fail(error))
      .finally(() => {
        if (this.#starting?.done === done) this.#starting = undefined;
        this.requestUpdate();
      });
    this.#starting = { cancel, done };
    this.#stepper.endReplay();
    this.#found = undefined;
    this.#checking.stop();
    this.#checking.shown = false;
    if (this.#bench && !given.isRecipe) this.#bench.book.state = 'closed';
    if (shows || stepping) this.#half = 'result';
    this.requestUpdate();
    return done;
  }

  async #launch(given: Partial<Launch>, signal: AbortSignal): Promise<void> {
    await super.ready;
    const bench = this.#bench;
    if (!bench || signal.aborted) return;
    await this.launcher.stop();
    await bench.filing.settled;
    const sources = given.sources ?? (await bench.workspace.whole());
    const launch = await prepare({
      seed: this.#seed || newId(),
      slot: this.save === 'off' ? undefined : bench.workspace.id,
      records: true,
      breakpoints: bench.desk.breakpoints,
      ...given,
      sources,
    });
    if (signal.aborted || bench !== this.#bench) return;
    this.alerts.problem = undefined;
    bench.filing.beginRun(sources.files);
    await this.launch(launch);
  }
}
