/** Somebody's game, opened as a game. */
import type { TemplateResult } from 'lit';
import * as v from 'valibot';
import { hash } from '../../../core/random.js';
import { parseFiles } from '../../../coding/project/files.js';
import type { PythonGame } from '../../../coding/tags/python-game/index.js';
import starter from '../../../coding/tags/python-game/programs/starter.py?raw';
import { button } from '../../../ui/button.js';
import { unpack } from '../../../classroom/transport/codec.js';
import { refusedView } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import type { PageFunction } from '../../frame/view.js';
import { createTag, type HostedTag } from '../../frame/tags.js';
import { gameView } from '../../play/game/page.js';
import {
  attributesFor,
  projectDataShape,
  type ProjectData,
} from '../../../coding/project/project-data.js';
import { projectFromData } from '../../../coding/project/projects.js';
import { makeWords, nameOr } from './words.js';
import { hrefOf } from '../../frame/routes.js';

const TAG = 'python-game';

/** Makes the player's own copy, and opens it. */
export function seeInside(page: Page, data: () => ProjectData): TemplateResult {
  const run = (): void =>
    void (location.hash = hrefOf({ page: 'make', key: projectFromData(data()) }));
  return button({ label: makeWords(page)('seeInside'), look: 'primary', run });
}

/** The tag, playing a project. What its program stores is apart from every other game's. */
export function createProjectTag(page: Page, data: ProjectData): Promise<HostedTag<PythonGame>> {
  return createTag(page, TAG, { ...attributesFor(data), save: `shared ${hash(data.program)}` });
}

/** `#/python-game/<code>` plays a shared game. Without a code it is any tag's page. */
const play: PageFunction = async (page, { rest: [code], query }) => {
  let data: ProjectData | undefined;
  try {
    if (code) data = await unpack('P', code, v.parser(projectDataShape));
  } catch (error) {
    return refusedView(page, error);
  }
  const attributes = data ? attributesFor(data) : Object.fromEntries(query);
  // A link cannot name the slot, or it could read what another game has stored.
  const save = attributes.save === 'off' ? 'off' : `shared ${hash(attributes.program ?? '')}`;
  const view = await gameView(page, TAG, { ...attributes, save });
  const shown = (): ProjectData => {
    const { program, files, requests } = view.body() as PythonGame;
    return {
      name: '',
      program: program || starter,
      files: requests.playable ? parseFiles(files) : {},
    };
  };
  const title = data ? () => nameOr(page, data.name) : view.title;
  return { ...view, title, back: '#/make', actions: () => seeInside(page, () => data ?? shown()) };
};

export default play;
