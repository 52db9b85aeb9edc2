import type { PropertyValues } from 'lit';
import { texts, type Text } from '../../../compiled/en/code-lab.js';
import type { OptionValue } from '../../../core/options.js';
import { Refusal, refusals } from '../../../core/refusal.js';
import type { Phrase } from '../../../core/text.js';
import { withOptions, type Request } from '../../../shell/element/attributes.js';
import { DefaultSlot } from '../../../shell/element/default-slot.js';
import { TagElement } from '../../../shell/element/tag-element.js';
import { whenRemoved } from '../../../shell/jobs/job-controller.js';
import { bookmarks, type Bookmark } from './collections.js';
import { Editors, type Links } from './editors.js';
import { game } from './game.js';
import {
  CHALLENGE_IDS,
  EXERCISE_IDS,
  exerciseOf,
  type Exercise,
} from '../../challenges/challenges.js';
import { bringsProgram, OFFERED, starterOf, type Offer, type Starter } from './offer.js';
import { Progress } from './progress.js';
import { PythonChoice } from './python-choice.js';
import type { Options } from './rules.js';
import { Shelf } from './shelf.js';
import type { Words } from './words.js';

/** The part of `<code-lab>` that turns attributes and storage into an exercise and its editors. */
export abstract class LabBase extends withOptions(TagElement<Options, Text>, game) {
  /** Set by the first load. */
  protected editors?: Editors;
  protected readonly progress = new Progress(() => this.requestUpdate());
  protected readonly pythonChoice = new PythonChoice(() => this.requestUpdate());
  protected readonly words: Words = {
    t: this.t,
    say: (phrase: Phrase) => this.locale.text(phrase),
    locale: this.locale,
  };
  /** What the page has set since the editors last took it. */
  #offer: Offer = {};
  readonly #place = new DefaultSlot(this);
  #shelf?: Shelf;
  /** The program that came with the page, for each return to its challenge. */
  #given?: { id: string; starter: Starter };
  #closed = false;
  #wantedBlocksOnly = false;

  protected abstract editorLinks(): Links;
  /** Hook: another exercise is on the board. */
  protected abstract opened(exercise: Exercise): void;
  /** Hook: the element has left the page, and was not just moved. */
  protected abstract removed(): void;

  /** @internal The open challenge has a program of the pupil's. */
  get begun(): boolean {
    return !!this.editors?.begun;
  }

  /** The page or the player has asked for the Python to be hidden. */
  protected get blocksOnly(): boolean {
    const { python } = this;
    return python === 'auto'
      ? this.pythonChoice.hidden && !this.context.spectated
      : python === 'hidden';
  }

  /** @internal */
  override readAttribute(name: string): OptionValue {
    const { editors } = this;
    const offered = Object.keys(this.#offer).length > 0;
    if (editors && !offered && name === 'program') return editors.program;
    if (editors && !offered && name === 'editor') return editors.mode;
    if (editors && !offered && name === 'blocks')
      return editors.mode === 'blocks' ? JSON.stringify(editors.current) : '';
    return this.#offer[name as keyof Offer] ?? super.readAttribute(name);
  }

  /** @internal Asking again for the same thing counts, since the pupil may have gone on from it. */
  override askAttribute(name: string, value: unknown): void {
    const { attributes } = this.requests;
    const left = name === 'challenge' && this.playable && value !== this.options.challenge;
    if (left && value === attributes.get(name)) attributes.changed.add(name);
    super.askAttribute(name, value);
    const offered = OFFERED.find((each) => each === name);
    if (!offered || value === null || value === undefined) return;
    // A refused value reads as the default, and must not replace anything.
    const taken = String(attributes.get(name));
    // Frameworks write an empty text for a binding that has no value yet.
    if (!taken && !this.editors) return;
    if (taken === value || offered === 'editor') this.#offer[offered] = taken;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#closed) {
      this.editors?.resume();
      this.progress.open(this.#keepsStars);
      void this.pythonChoice.open(this.#keepsStars);
    }
    this.#closed = false;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    whenRemoved(this, () => {
      this.#closed = true;
      this.editors?.close();
      this.progress.close();
      this.pythonChoice.close();
      this.removed();
    });
  }

  protected async load(request: Request<Options>, signal: AbortSignal): Promise<void> {
    const { options, fingerprint: asked, fromPage } = request;
    const slot = this.#slot;
    const [mark] = await Promise.all([
      this.#bookmarkFor(request),
      this.pythonChoice.open(this.#keepsStars),
    ]);
    if (signal.aborted) return;
    const named = options.challenge === 'auto' ? undefined : options.challenge;
    const id = mark?.challenge ?? named ?? this.editors?.exercise.id ?? CHALLENGE_IDS[0];
    const exercise = exerciseOf(
      id,
      mark?.puzzle && (mark.asked === asked || !request.fixed) ? mark : request,
    );

    const offer = this.editors ? {} : { ...this.#offer };
    // What was offered for one challenge is not for another that the pupil went on to.
    const offered = starterOf(named && named !== id ? { editor: offer.editor } : offer, exercise);
    const shelf = slot === this.#shelf?.slot ? this.#shelf : new Shelf(slot);
    const given = shelf === this.#shelf ? this.#given : undefined;
    const starter = given?.id === id ? { ...given.starter } : offered;
    const last = this.editors;
    starter.usual = last?.blocks ? last.mode : last?.starter.usual;
    const rowId = await shelf.rowId(id, starter);
    const editors = new Editors(exercise, starter, shelf, rowId, this.editorLinks());
    if (!shelf.unanswered) await editors.opened;
    if (signal.aborted) return editors.close();

    for (const name of OFFERED) if (offer[name] === this.#offer[name]) delete this.#offer[name];
    this.editors?.close();
    this.editors = editors;
    this.#wantedBlocksOnly = this.blocksOnly;
    this.#shelf = shelf;
    this.#given = bringsProgram(starter) ? { id, starter } : given;
    this.progress.open(this.#keepsStars);
    this.opened(exercise);
    request.show({ ...options, challenge: id });
    const { puzzle } = exercise.boards[0];
    const here = {
      challenge: id,
      asked,
      puzzle: exercise.challenge || request.puzzle ? '' : puzzle,
    };
    if (named) void this.stored(() => bookmarks.put(slot, here));
    this.context.started?.(!fromPage);
    this.emit('game-start', { puzzle, resumed: !!mark });
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const { editors, blocksOnly } = this;
    if (blocksOnly && !this.#wantedBlocksOnly) editors?.leavePython();
    this.#wantedBlocksOnly = blocksOnly;
    const offer = this.#offer;
    if (!editors || this.requests.busy || !Object.keys(offer).length) return;
    this.#offer = {};
    try {
      const { python, blocks, mode } = starterOf(offer, editors.exercise);
      for (const program of [python, blocks]) if (editors.takes(program)) editors.replace(program);
      if (mode) editors.mode = mode;
    } catch (error) {
      this.fail(error);
    }
  }

  /** A wrong `challenge` is not answered with a list of every id. */
  protected override fail(error: unknown): void {
    const params = error instanceof Refusal ? error.phrase.params : undefined;
    const unknown = params?.name === 'challenge';
    super.fail(unknown ? refusals(texts)('badChallenge', { value: String(params.value) }) : error);
  }

  /** Where the pupil left off, unless the page now asks for something else. */
  async #bookmarkFor({
    options,
    fromPage,
    fingerprint,
  }: Request<Options>): Promise<Bookmark | undefined> {
    const anywhere = options.challenge === 'auto';
    if (!fromPage || (!anywhere && (this.editors || this.context.exact))) return undefined;
    const mark = await this.stored(() => bookmarks.get(this.#slot));
    const fits =
      mark && EXERCISE_IDS.includes(mark.challenge) && (anywhere || mark.asked === fingerprint);
    return fits ? mark : undefined;
  }

  get #keepsStars(): boolean {
    return this.save !== 'off' && !this.context.visitor;
  }

  /** In the app, a challenge has the same programs, whether it was reached by a link or from the map. */
  get #slot(): string {
    return this.save === 'link' ? 'app' : this.save || this.#place.name;
  }
}
