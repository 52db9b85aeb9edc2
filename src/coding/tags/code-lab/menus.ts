import { nothing } from 'lit';
import type { Note } from '../../../shell/element/surface.js';
import type { Action } from '../../../ui/button.js';
import type { Dialogs } from '../../../ui/dialogs.js';
import { download } from '../../../ui/files.js';
import { CODE, DOWNLOAD, HINT, NEW, OPEN, REDO, RESTART, TROPHY, UNDO } from '../../../ui/icons.js';
import type { Program } from './collections.js';
import type { Editors } from './editors.js';
import { fileNameFor, readProgram } from './files.js';
import { BLOCKS, MAP } from './icons.js';
import { toPython } from '../../blocks/logic/to-python.js';
import { challengesOf } from '../../challenges/challenges.js';
import { mapSheet } from './panels/map.js';
import { hintCard } from './panels/hint.js';
import { filesSheet } from './panels/sheets.js';
import type { Progress } from './progress.js';
import type { PythonChoice } from './python-choice.js';
import { hintOf, titleOf, type Words } from './words.js';

interface Links {
  words: Words;
  dialogs: Dialogs;
  progress: Progress;
  pythonChoice: PythonChoice;
  blocksOnly(): boolean;
  editors(): Editors;
  go(id: string): void;
  tell(note?: Note): void;
  explain(error: unknown): string;
  language(): string;
  announce(text: string): void;
  /** Gives the keyboard to the board. */
  focus(): void;
  refresh(): void;
  openArena(attributes: Record<string, string>): void;
}

interface Offers {
  /** The pupil may go to other challenges. */
  roams: boolean;
  hints: boolean;
  /** The tag is in the app, which has the arena. */
  arena: boolean;
  /** The page leaves it to the player whether Python is shown. */
  choice: boolean;
}

/** The buttons around the title, and the dialogs that they open. */
export class Menus {
  /** How many of this challenge's hints have been shown. */
  hints = 0;
  /** The hint on show, from 1; or 0. */
  #hint = 0;
  readonly #links: Links;

  constructor(links: Links) {
    this.#links = links;
  }

  buttons(offers: Offers): { before: Action[]; after: Action[] } {
    const { t } = this.#links.words;
    const map = { label: t('map'), icon: MAP, look: 'named', run: () => this.#openMap() };
    const hint = {
      label: t('hint'),
      icon: HINT,
      look: 'named',
      pressed: !!this.#hint,
      run: () => this.#toggleHint(),
    };
    const files = {
      label: t('files'),
      icon: OPEN,
      look: 'named',
      run: () => this.#openFiles(offers),
    };
    const arena = this.#arena(offers).map((action) => ({ ...action, look: 'named roomy' }));
    return {
      before: offers.roams ? [map] : [],
      after: [...(offers.hints ? [hint] : []), files, ...arena],
    };
  }

  hintCard(): unknown {
    const { words, editors, focus } = this.#links;
    const show = (n: number): void => {
      this.#showHint(n);
      if (!n) focus();
    };
    return this.#hint ? hintCard(words, editors(), this.#hint, show) : nothing;
  }

  /** False if none was open. */
  closeHint(): boolean {
    const open = !!this.#hint;
    this.#showHint(0);
    return open;
  }

  /** Going on in Python makes a copy: the blocks stay. */
  carryOn(): void {
    this.#replace('carried', (editors) => editors.replace(editors.listing.text));
  }

  async openFile([file]: File[]): Promise<void> {
    const { dialogs, tell, explain, language } = this.#links;
    dialogs.close();
    try {
      const program = await readProgram(file, language());
      this.#replace('files.opened', (editors) => editors.replace(program));
    } catch (error) {
      tell({ text: explain(error), tone: 'problem' });
    }
  }

  #arena({ arena, roams }: Offers): Action[] {
    const { words, editors, openArena } = this.#links;
    const run = (): void =>
      openArena({ game: editors().exercise.family, program: editors().program });
    return arena && roams && !editors().hidesPython
      ? [{ label: words.t('arena'), icon: TROPHY, run }]
      : [];
  }

  /** Makes a change that replaces a program, and offers to take it back. */
  #replace(
    done: 'carried' | 'files.opened' | 'files.cleared',
    change: (editors: Editors) => void,
  ): void {
    const { words, dialogs, tell } = this.#links;
    const editors = this.#links.editors();
    const { mode, current, typed } = editors;
    const run = (): void => {
      if (mode === 'blocks' && typed !== undefined) editors.replace(typed);
      editors.replace(current);
      tell();
    };
    dialogs.close();
    change(editors);
    tell({
      text: words.t(done),
      tone: 'hint',
      action: { label: words.t('undo'), icon: UNDO, look: 'flip', run },
    });
  }

  #openMap(): void {
    const { words, dialogs, progress, editors, blocksOnly, go } = this.#links;
    dialogs.open(words.t('map'), () =>
      mapSheet(words, {
        here: editors().exercise.id,
        stars: progress.stars,
        blocksOnly: blocksOnly(),
        go,
      }),
    );
  }

  #showHint(n: number): void {
    this.#hint = n;
    this.hints = Math.max(this.hints, n);
    this.#links.refresh();
  }

  #toggleHint(): void {
    if (this.closeHint()) return;
    const { words, editors, announce } = this.#links;
    this.#showHint(1);
    announce(hintOf(words, editors().exercise, 1));
  }

  #pythonSwitch(): Action {
    const { words, dialogs, pythonChoice } = this.#links;
    const { hidden } = pythonChoice;
    const run = (): void => {
      dialogs.close();
      pythonChoice.hidden = !hidden;
    };
    return {
      label: words.t(hidden ? 'python.show' : 'python.hide'),
      icon: hidden ? CODE : BLOCKS,
      run,
    };
  }

  /** The program for the challenge before, which this one often builds on. */
  async #lastProgram(editors: Editors): Promise<Program | undefined> {
    const { id, family, challenge } = editors.exercise;
    const ids = challengesOf(family);
    const before = challenge ? ids.slice(0, ids.indexOf(id)) : [];
    // Practice is passed over, since a challenge builds on the one with the number before its own.
    const main = before.findLast((each) => /\d$/.test(each));
    const program = main && (await editors.programFor(main));
    if (!program?.length || (editors.hidesPython && typeof program === 'string')) return undefined;
    return typeof program === 'string' || editors.blocks
      ? program
      : toPython(program, editors.dialect).text;
  }

  async #openFiles(offers: Offers): Promise<void> {
    const { words, dialogs, go } = this.#links;
    const { t } = words;
    const editors = this.#links.editors();
    const { id, challenge } = editors.exercise;
    const [last, earlier] = await Promise.all([this.#lastProgram(editors), editors.earlier()]);
    const restore = (program: Program): void =>
      this.#replace('files.opened', () => editors.replace(program));
    const save = {
      label: t('files.save'),
      icon: DOWNLOAD,
      run: () => download(fileNameFor(titleOf(words, id)), editors.program, 'text/x-python'),
    };
    const actions = [
      ...(editors.hidesPython ? [] : [save]),
      {
        label: t('files.afresh'),
        icon: RESTART,
        run: () => this.#replace('files.cleared', () => editors.startAfresh()),
      },
      ...(editors.takes(last)
        ? [{ label: t('files.borrow'), icon: REDO, run: () => restore(last) }]
        : []),
      ...(offers.roams && !challenge
        ? [{ label: t('anotherBoard'), icon: NEW, run: () => go(id) }]
        : []),
      ...this.#arena(offers),
      ...(offers.choice ? [this.#pythonSwitch()] : []),
    ];
    dialogs.open(t('files'), () =>
      filesSheet(words, editors, {
        actions,
        earlier,
        open: (files) => this.openFile(files),
        restore,
      }),
    );
  }
}
