import * as v from 'valibot';
import { unpack } from '../../../classroom/transport/codec.js';
import { attributesFor, projectDataShape } from '../../../coding/project/project-data.js';
import type { ProjectData } from '../../../coding/project/project-data.js';
import type { PythonStudio } from '../../../coding/tags/python-studio/index.js';
import { hash } from '../../../core/random.js';
import { define } from '../../../shell/element/define.js';
import { button } from '../../../ui/button.js';
import { FOLDER, SHARE } from '../../../ui/icons.js';
import { pageStyles } from '../../frame/page-styles.js';
import type { RouteTo } from '../../frame/routes.js';
import { PlayingPage } from '../../play/game/playing-page.js';
import { handOut } from './hand-out.js';
import { SeeInside, sourcesOn } from './shared-game.js';
import { makeWords } from './words.js';

const TAG = 'python-studio';

/** The studio by itself: empty, or with the starter that a link brings. Changes are kept for each. */
export class StarterPage extends PlayingPage<RouteTo<'python-studio'>> {
  static override styles = [pageStyles];
  readonly #words = makeWords(this);
  readonly #keeping = new SeeInside(this, () => this.#shown());
  #name = '';

  protected override async open(): Promise<void> {
    const { key, attributes: asked = {} } = this.route;
    const shared = key ? await unpack('P', key, v.parser(projectDataShape)) : undefined;
    const attributes = shared ? { ...asked, ...attributesFor(shared) } : asked;
    const { program, files, save } = attributes;
    this.#name = shared?.name ?? '';
    // A link cannot name the slot, or it could read what has been typed elsewhere.
    const slot = save === 'off' ? save : `starter ${hash(JSON.stringify([program, files]))}`;
    await this.openGame(TAG, { ...attributes, save: slot });
  }

  protected override heading(): string {
    return this.#name.trim() || super.heading();
  }

  protected override actions(): unknown {
    const share = { label: this.t('share'), icon: SHARE, look: 'quiet' };
    return [
      this.#keeping.button({ label: this.#words('keepProject'), icon: FOLDER, look: 'quiet' }),
      button({ ...share, run: () => handOut(this, this.#shown()) }),
    ];
  }

  protected override body(): unknown {
    return [this.problem(this.#keeping.failure), super.body()];
  }

  #shown(): ProjectData {
    return { name: this.#name, ...sourcesOn(this.querySelector(TAG) as PythonStudio) };
  }
}

define('recess-starter-page', StarterPage);
