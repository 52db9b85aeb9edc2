/** Takes recipes and lines of the reference into the project that is open. */
import { folderOf, identityOf, type Files } from '../../project/files.js';
import { freePath } from '../../project/free-path.js';
import { mainOf, type Sources } from '../../project/project-data.js';
import { byItself, isIn, withRecipe, type Added, type Wording } from '../../recipes/add.js';
import { filesNamedIn } from '../../recipes/files.js';
import { fillsGap, lineFor, withImports, withLine } from '../../recipes/line.js';
import { Outline, unreadableLine } from '../../recipes/outline.js';
import { RECIPE_IDS, type Kind, type RecipeId } from '../../recipes/recipes.js';
import type { Office } from '../files-sheet.js';

export class Kitchen {
  /** For a program that has no library yet. */
  chosen?: Kind;
  readonly #office: Office;
  readonly #wording: Wording;

  constructor(office: Office) {
    const { t, locale } = (this.#office = office);
    this.#wording = {
      title: (id) => RECIPE_IDS.filter((each) => each === id).map((each) => t(`recipe.${each}`))[0],
      word: (key) => locale.text({ key: `word.${key}` }),
    };
  }

  get kind(): Kind {
    const talks = /\b(print|input)\(/.test(this.#program);
    return this.#office.desk.library ?? this.chosen ?? (talks ? 'console' : 'pgzero');
  }

  about(id: RecipeId): string {
    return this.#office.t(`recipe.${id}.about`, { kind: this.kind });
  }

  byItself(id: RecipeId): string {
    return byItself(this.kind, id, this.#wording);
  }

  sourcesOf(id: RecipeId): Sources {
    const program = this.byItself(id);
    return { program, files: filesNamedIn(program) };
  }

  has(id: RecipeId): boolean {
    return isIn(this.#program, this.kind, id);
  }

  lineFor(line: string): string {
    return lineFor(this.#program, this.kind, line);
  }

  /** Resolves to what has become of it, or to nothing if the filing has refused it. */
  async add(id: RecipeId): Promise<string | undefined> {
    const { t, desk, filing } = this.#office;
    const name = t(`recipe.${id}`);
    const n = unreadableLine(this.#program);
    if (n) return t('recipeWaits', { n });
    const added = withRecipe(this.#program, this.kind, id, this.#wording);
    if (added) {
      const lines = added.program.split('\n').filter((_, n) => added.lines.includes(n + 1));
      desk.open(this.#main);
      const isDone = this.#put(added) && (await this.#supply(lines.join('\n')));
      return isDone ? t('recipeAdded', { name }) : undefined;
    }
    if (!(await this.#supply(this.byItself(id)))) return undefined;
    const path = freePath(`${folderOf(this.#main)}${id}.py`, (each) => each in desk.files);
    if (!(await filing.add(() => ({ [path]: this.byItself(id) })))) return undefined;
    desk.open(path);
    return t('recipeApart', { name: path });
  }

  /** Types a line of the reference where it can run. */
  async type(line: string): Promise<void> {
    const { editor } = this.#office.desk;
    if (fillsGap(editor.text, line, editor.selection.from, editor.selection.to)) {
      editor.insert(line);
      const added = withImports(new Outline(editor.text), line);
      if (added.lines.length) editor.text = added.program;
    } else this.#put(withLine(editor.text, this.kind, line, editor.selection.from));
    editor.focus();
    await this.#supply(line);
  }

  get #main(): string {
    return mainOf(this.#office.filing.workspace.sources ?? {});
  }

  get #program(): string {
    return this.#office.filing.workspace.sources?.program.replace(/\r\n?/g, '\n') ?? '';
  }

  /** False if the program would be too long. */
  #put({ program, lines }: Added): boolean {
    const { editor } = this.#office.desk;
    editor.text = program;
    if (editor.text === program) editor.showNew(lines);
    return editor.text === program;
  }

  /** Adds those of our files that the code names and the project lacks. */
  async #supply(code: string): Promise<boolean> {
    const { desk, filing } = this.#office;
    const home = folderOf(this.#main);
    const there = new Set(Object.keys(desk.files).map((path) => identityOf(path, home)));
    const lacking: Files = Object.fromEntries(
      Object.entries(filesNamedIn(code))
        .map(([path, content]) => [home + path, content])
        .filter(([path]) => !there.has(identityOf(path, home))),
    );
    return !Object.keys(lacking).length || filing.add(() => lacking);
  }
}
