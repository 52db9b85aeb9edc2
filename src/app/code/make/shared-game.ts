/** Somebody else's game: played as it is, or copied to look inside. */
import type { TemplateResult } from 'lit';
import {
  sourcesFrom,
  type ProjectData,
  type Sources,
} from '../../../coding/project/project-data.js';
import { projectFromData } from '../../../coding/project/projects.js';
import type { PythonGame } from '../../../coding/tags/python-game/index.js';
import type { PythonStudio } from '../../../coding/tags/python-studio/index.js';
import { hash } from '../../../core/random.js';
import { button, type Action } from '../../../ui/button.js';
import type { Page } from '../../frame/page.js';
import { goTo } from '../../frame/routes.js';
import { makeWords } from './words.js';

/** What a shared program stores is apart from every other game's. */
export const sharedSlot = (program: string): string => `shared ${hash(program)}`;

/** What a tag has on show. Files that it refused are left out. */
export function sourcesOn(
  { program, main, files, requests }: PythonGame | PythonStudio,
  sample = '',
): Sources {
  return sourcesFrom(
    requests.playable ? { program, main, files } : { program, main: '', files: '' },
    sample,
  );
}

/** The button that makes the player's own copy and opens it, and why that failed. */
export class SeeInside {
  failure?: unknown;
  readonly #page: Page;
  readonly #data: () => ProjectData;
  #copying = false;

  constructor(page: Page, data: () => ProjectData) {
    this.#page = page;
    this.#data = data;
  }

  button(face?: Omit<Action, 'run'>): TemplateResult {
    const usual = { label: makeWords(this.#page)('seeInside'), look: 'primary' };
    return button({ ...(face ?? usual), run: () => this.#copy() });
  }

  async #copy(): Promise<void> {
    if (this.#copying) return;
    this.#copying = true;
    try {
      goTo({ page: 'make', key: await projectFromData(this.#data()) });
    } catch (error) {
      this.failure = error;
      this.#copying = false;
      this.#page.requestUpdate();
    }
  }
}
