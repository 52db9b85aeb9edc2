import * as v from 'valibot';
import { unpack } from '../../../classroom/transport/codec.js';
import {
  attributesFor,
  projectDataShape,
  type ProjectData,
} from '../../../coding/project/project-data.js';
import type { PythonGame } from '../../../coding/tags/python-game/index.js';
import starter from '../../../coding/project/starters/game.py?raw';
import { define } from '../../../shell/element/define.js';
import type { RouteTo } from '../../frame/routes.js';
import { PlayingPage } from '../../play/game/playing-page.js';
import { SeeInside, sourcesOn, sharedSlot } from './shared-game.js';
import { nameOr } from './words.js';

const TAG = 'python-game';

/** Somebody's game, opened as a game. With no code in the address, it is any tag's page. */
export class PythonGamePage extends PlayingPage<RouteTo<'python-game'>> {
  override back = { page: 'make' } as const;
  readonly #seeInside = new SeeInside(this, () => this.#shared ?? this.#shown());
  #shared?: ProjectData;

  protected override async open(): Promise<void> {
    const { key, attributes: asked = {} } = this.route;
    if (key) this.#shared = await unpack('P', key, v.parser(projectDataShape));
    const attributes = this.#shared ? attributesFor(this.#shared) : asked;
    // A link cannot name the slot, or it could read what another game has stored.
    const save = attributes.save === 'off' ? 'off' : sharedSlot(attributes.program ?? '');
    await this.openGame(TAG, { ...attributes, save });
  }

  protected override heading(): string {
    return this.#shared ? nameOr(this, this.#shared.name) : super.heading();
  }

  protected override actions(): unknown {
    return this.#seeInside.button();
  }

  protected override body(): unknown {
    return [this.problem(this.#seeInside.failure), super.body()];
  }

  #shown(): ProjectData {
    return { name: '', ...sourcesOn(this.querySelector(TAG) as PythonGame, starter) };
  }
}

define('recess-python-game-page', PythonGamePage);
