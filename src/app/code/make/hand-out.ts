/** The ways that a project leaves the device. */
import { html, type TemplateResult } from 'lit';
import { ENDINGS } from '../../../core/endings.js';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { DOWNLOAD } from '../../../ui/icons.js';
import { pack } from '../../../classroom/transport/codec.js';
import { LONGEST_SNIPPET, scriptSnippet, standalonePage } from '../../teach/embed/snippets.js';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import { urlOf } from '../../frame/routes.js';
import type { Page } from '../../frame/page.js';
import { projectWithoutMetadata } from '../../../coding/media/metadata.js';
import { desktopZip } from '../../../coding/project/desktop-zip.js';
import { gameFile } from '../../../coding/project/open-file.js';
import {
  attributesFor,
  PROJECT_TAGS,
  type ProjectData,
  type ProjectTag,
} from '../../../coding/project/project-data.js';
import { makeWords, nameOr } from './words.js';

/** Mail and chat programs cut longer links. */
const LONGEST_LINK = 8000;

export async function handOut(page: Page, project: ProjectData): Promise<void> {
  const data = projectWithoutMetadata(project);
  const t = makeWords(page);
  const common = wordsOf(page);
  const name = nameOr(page, data.name);
  const attributes = attributesFor(data);
  const small = JSON.stringify(attributes).length <= LONGEST_SNIPPET;
  const key = small ? await pack('P', data) : '';
  let tag: ProjectTag = 'python-game';
  let failure: unknown;

  const offer = (
    label: string,
    about: string,
    ending: string,
    make: () => BlobPart | Promise<BlobPart>,
  ): TemplateResult => {
    const run = async (): Promise<void> => {
      try {
        download(
          name + ending,
          await make(),
          ending === '.html' ? 'text/html' : 'application/octet-stream',
        );
        failure = undefined;
      } catch {
        failure = new Error(page.t('notLoaded'));
      }
      page.requestUpdate();
    };
    return html`<div class="offer">
      ${button({ label, icon: DOWNLOAD, run })}<span class="soft">${about}</span>
    </div>`;
  };

  const use = (wanted: ProjectTag): TemplateResult => {
    const run = (): void => {
      tag = wanted;
      page.requestUpdate();
    };
    return button({ label: t(`as.${wanted}`), pressed: tag === wanted, run });
  };

  page.dialogs.open(page.t('share'), () => {
    const link = key && urlOf({ page: tag, key });
    const snippet = (): string => scriptSnippet(tag, attributes);
    return [
      html`<div class="row">${PROJECT_TAGS.map(use)}</div>`,
      link && link.length <= LONGEST_LINK
        ? copyBox(page, common('link'), link)
        : offer(t('gameFile'), t('gameFileText'), ENDINGS.game, () => gameFile(data)),
      offer(common('oneFile'), common('oneFileText'), '.html', () =>
        standalonePage(tag, attributes, name),
      ),
      offer(t('zip'), t('zipText'), '.zip', () => desktopZip(data)),
      small
        ? copyBox(page, common('snippet'), snippet(), 3)
        : offer(t('snippetFile'), t('snippetFileText'), '.txt', snippet),
      page.problem(failure),
    ];
  });
}
