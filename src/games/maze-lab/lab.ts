import { parseOptions } from '../../core/options.js';
import { textOfFile } from '../../import/files.js';
import { MAX_TEXT } from '../../maze/layout.js';
import type { Legend } from '../../maze/legend.js';
import type { Maze } from '../../maze/maze.js';
import { formatMaze, parseMaze } from '../../maze/text.js';
import { withOptions, type Request } from '../../shell/element/attributes.js';
import { JobController } from '../../shell/jobs/job-controller.js';
import { TagElement } from '../../shell/element/tag-element.js';
import type { Draft } from './collections.js';
import { Displaced } from './displaced.js';
import { DraftStore } from './draft.js';
import { game } from './game.js';
import { Drawing } from './logic/drawing.js';
import { jobs, type Survey } from './logic/jobs.js';
import { firstReading, readWith } from './logic/reading.js';
import { rules, type Options } from './rules.js';
import type { Text } from '../../compiled/en/maze-lab.js';
import Worker from './worker.js?worker&inline';

/** A character of maze text takes two bytes on average at most, in UTF-8 and in UTF-16. */
const MOST_MB = Math.ceil((2 * MAX_TEXT) / 1e6);

type Recipe = Pick<Request<Options>, 'options' | 'seed' | 'puzzle'>;
type Made = Recipe & { maze: Maze };

/** The half of maze-lab that holds the maze: building, reading, measuring and keeping it. */
export abstract class Lab extends withOptions(TagElement<Options, Text>, game) {
  protected drawing!: Drawing;
  /** Undefined while it is being worked out. */
  protected survey?: Survey;
  /** The seed that the builders use. */
  protected buildSeed = '';
  protected readonly displaced = new Displaced();
  /** The text that the maze on the board was read from, until it is changed. */
  protected source?: string;
  /** Somebody drew or brought the maze on the board, so it cannot be built again. */
  #own = false;
  readonly #runner = new JobController(this, jobs, Worker);
  #surveyed?: Promise<Survey | undefined>;
  readonly #draft = new DraftStore(this, (draft) => void this.#takeOver(draft));

  /** Hook: a whole other maze is on the board. */
  protected abstract replaced(): void;

  protected override position(): string | undefined {
    return this.playable ? formatMaze(this.drawing.maze) : undefined;
  }

  protected async load(request: Request<Options>, signal: AbortSignal): Promise<void> {
    const { fromPage } = request;
    const draft = fromPage ? await this.#draft.open(request.fingerprint) : undefined;
    if (signal.aborted) return;
    try {
      const resumed = draft && (await this.#resume(draft));
      const made = resumed ?? (signal.aborted ? undefined : await this.#make(request));
      if (!made || signal.aborted) return;
      request.show(made.options);
      // What the page asked for is not kept, so that a draft for another request stays until an edit.
      this.#show(made, fromPage ? undefined : made.puzzle);
    } finally {
      if (!signal.aborted) this.#draft.listen();
    }
  }

  /** Undefined if a later request took its place. */
  async #make(recipe: Recipe): Promise<Made | undefined> {
    const { puzzle, options, seed } = recipe;
    const maze = puzzle ? parseMaze(puzzle) : await this.#runner.run('build', [options, seed]);
    return maze && { ...recipe, maze };
  }

  /** Undefined if the draft's options or text are damaged. */
  async #resume({ options, seed, text }: Draft): Promise<Made | undefined> {
    try {
      const all = parseOptions(rules.options, { ...options, ...this.requests.attributes.looks });
      return await this.#make({ options: all, seed, puzzle: text });
    } catch {
      return undefined;
    }
  }

  /** A draft from slow storage or another tab. What was on the board is one Undo away. */
  async #takeOver(draft: Draft): Promise<void> {
    const made = await this.#resume(draft);
    if (made) this.#show(made);
  }

  #show({ maze, options, seed, puzzle }: Made, text?: string): void {
    this.options = options;
    this.buildSeed = seed;
    this.drawing ??= new Drawing(maze);
    this.replace(maze, text);
    this.#own = !!puzzle;
    this.replaced();
  }

  /** Puts another maze on the board. `text` is as for `#changed`, and only a player's has any. */
  protected replace(maze: Maze, text?: string): void {
    this.drawing.replace(maze);
    if (text === undefined) this.displaced.forget();
    else if (this.#own || text) this.displaced.note(this.drawing);
    this.#changed(text);
  }

  protected bringBack(): void {
    this.displaced.bringBack(this.drawing);
    this.edited();
  }

  /** The maze was drawn in, or a change was undone. */
  protected edited(): void {
    this.displaced.forget();
    this.#changed(this.position());
  }

  /** Measures the maze anew and, given `text`, keeps it. Empty text stands for the built maze. */
  #changed(text?: string): void {
    this.#own = !!text;
    this.source = undefined;
    this.survey = this.#surveyed = undefined;
    this.tell();
    void this.surveyed();
    if (text !== undefined)
      this.#draft.write({ options: this.options, seed: this.buildSeed, text });
  }

  /** Undefined if the maze changed, or the element was removed, before the answer came. */
  protected surveyed(): Promise<Survey | undefined> {
    const asking = (this.#surveyed ??= this.#runner
      .run('survey', [this.drawing.maze])
      .then((survey) => {
        if (asking !== this.#surveyed) return undefined;
        if (!survey) this.#surveyed = undefined;
        this.survey = survey;
        this.requestUpdate();
        return survey;
      }));
    return asking;
  }

  /** Reads maze text onto the board. Gives whether it may have been misread, or what was wrong. */
  protected async read(source: string | File): Promise<{ doubtful?: boolean; error?: unknown }> {
    try {
      const options = { mostMB: MOST_MB, language: this.locale.lang, drawing: true };
      const text = source instanceof File ? await textOfFile(source, options, parseMaze) : source;
      const reading = firstReading(text);
      const error = await this.request(this.options, reading.plain);
      if (!error) this.source = text;
      return { doubtful: reading.doubtful, error };
    } catch (error) {
      return { error };
    }
  }

  /** Reads `source` again with other meanings. For Undo, both readings are one step. */
  protected reread(legend: Legend): void {
    const { source = '' } = this;
    const maze = readWith(source, legend);
    this.drawing.undo();
    this.replace(maze, formatMaze(maze));
    this.source = source;
  }
}
