import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { texts as guideTexts } from '../../../compiled/en/guides.js';
import starter from '../../../coding/tags/python-game/programs/starter.py?raw';
import { holdSandbox } from '../../../coding/runtime/sandbox.js';
import { button } from '../../../ui/button.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { CHECK, COPY, icon, NEW, PENCIL, PLAY, TRASH } from '../../../ui/icons.js';
import type { Row } from '../../../storage/collection.js';
import { LiveQuery } from '../../../storage/live.js';
import { gameName } from '../../frame/catalogue.js';
import { wordsOf } from '../../frame/page-parts.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import type { View } from '../../frame/view.js';
import { projects, type Project } from '../../../coding/project/collections.js';
import { GUIDES, type Guide } from '../../../coding/guides/guides.js';
import { programAfter } from '../../../coding/guides/steps.js';
import { GAME_FILE, openFile } from '../../../coding/project/open-file.js';
import { createProjectTag, seeInside } from './play-page.js';
import { LONGEST_NAME, type ProjectData } from '../../../coding/project/project-data.js';
import {
  addProject,
  listProjects,
  projectFromData,
  removeProject,
} from '../../../coding/project/projects.js';
import { thumbnailOf } from './thumbnails.js';
import { makeProblem, makeWords, nameOr } from './words.js';
import { hrefOf } from '../../frame/routes.js';

export async function listView(page: Page): Promise<View> {
  const t = makeWords(page);
  const common = wordsOf(page);
  const guideText = page.translator(guideTexts);
  const rows = await new LiveQuery([projects.kind], listProjects, () => page.requestUpdate())
    .opened;
  // Python stays up on the way from one project to the next.
  const release = holdSandbox();
  let failure: unknown;

  const go = (id: string): void => void (location.hash = hrefOf({ page: 'make', key: id }));
  const attempt = async (work: () => Promise<void>): Promise<void> => {
    failure = await work().catch((error: unknown) => error);
    page.requestUpdate();
  };

  const playShared = async (data: ProjectData): Promise<void> => {
    const { element, show } = await createProjectTag(page, data);
    element.classList.add('replayed');
    page.dialogs.open(nameOr(page, data.name), () => [show(), seeInside(page, () => data)]);
    void element.ready.then(() => element.focus());
  };
  const open = ([file]: File[]): Promise<void> =>
    attempt(async () => {
      const { data, shared } = await openFile(file);
      if (shared) await playShared(data);
      else go(projectFromData(data));
    });

  const guideTile = (guide: Guide): TemplateResult => {
    const { id, steps, picture, accent } = guide;
    const begun = rows.value?.find(({ value }) => value.guide?.id === id);
    const passed = begun?.value.guide?.passed.length ?? 0;
    const name = guideText(`${id}.title`);
    const start = (): string =>
      addProject({
        name,
        program: programAfter(guide.lines, 0),
        files: {},
        guide: { id, step: 1, passed: [] },
      });
    const badge = html`<span class="badge">
      ${icon(passed === steps ? CHECK : PLAY)}${t('stepsDone', { n: passed, total: steps })}
    </span>`;
    return html`<button
      class="guide-tile"
      .style=${`--accent:${accent}`}
      @click=${() => go(begun?.id ?? start())}
    >
      <img src=${thumbnailOf(picture)} alt="" />
      <strong>${name}</strong>
      <span class="soft">${guideText(`${id}.teaches`)}</span>
      ${begun ? badge : nothing}
    </button>`;
  };

  const projectRow = (row: Row<Project>): TemplateResult => {
    const name = nameOr(page, row.value.name);
    const copy = (): void => {
      addProject({ ...row.value, name: t('copyOf', { name }).slice(0, LONGEST_NAME) });
    };
    const remove = (): Promise<void> =>
      attempt(async () => page.notify(common('removed', { name }), await removeProject(row)));
    const picture = GUIDES.find(({ id }) => id === row.value.guide?.id)?.picture ?? 'alien';
    return html`<li class="task">
      <img class="thumb" src=${thumbnailOf(picture)} alt="" />
      <div>
        <strong><bdi>${name}</bdi></strong>
        <span class="soft"
          >${new Date(row.updated).toLocaleDateString(page.language, { dateStyle: 'medium' })}</span
        >
      </div>
      <div class="row" role="group" aria-label=${name}>
        ${linkButton(hrefOf({ page: 'make', key: row.id }), common('open'), PENCIL)}
        ${button({ label: t('duplicate'), icon: COPY, look: 'bare', run: copy })}
        ${button({ label: common('remove'), icon: TRASH, look: 'bare danger', run: remove })}
      </div>
    </li>`;
  };

  const mine = (): unknown => {
    if (!rows.value)
      return html`<p>${page.t(rows.unavailable ? 'storage.failing' : 'storage.slow')}</p>`;
    if (!rows.value.length) return html`<p class="soft">${t('noProjects')}</p>`;
    return html`<ul class="tasks">
      ${repeat(rows.value, ({ id }) => id, projectRow)}
    </ul>`;
  };

  const create = (): void =>
    go(projectFromData({ name: t('myGame'), program: starter, files: {} }));
  const drop = onFileDrop(open);
  return {
    title: () => gameName(page, 'python-game'),
    body: () =>
      html`<div class="make" @dragover=${drop} @drop=${drop}>
        <div class="row">
          ${button({ label: t('newProject'), icon: NEW, look: 'primary', run: create })}
          ${fileButton(t('openFile'), `.py,.zip,${GAME_FILE}`, open)}
          <span class="soft">${t('openText')}</span>
        </div>
        ${makeProblem(page, failure)}
        <h2>${t('guides')}</h2>
        <div class="guides">${GUIDES.map(guideTile)}</div>
        <section class="sheet">
          <h2>${t('myGames')}</h2>
          ${mine()}
        </section>
      </div>`,
    leave: () => {
      rows.close();
      release();
    },
  };
}
