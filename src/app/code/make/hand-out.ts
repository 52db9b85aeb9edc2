/** The ways that a game leaves the device. */
import { html, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { DOWNLOAD } from '../../../ui/icons.js';
import { pack } from '../../../classroom/transport/codec.js';
import { scriptSnippet, standalonePage } from '../../teach/embed/snippets.js';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import { urlOf } from '../../frame/routes.js';
import type { Page } from '../../frame/page.js';
import { desktopZip } from '../../../coding/project/desktop-zip.js';
import { GAME_FILE, gameFile } from '../../../coding/project/open-file.js';
import { attributesFor, type ProjectData } from '../../../coding/project/project-data.js';
import { makeWords, nameOr } from './words.js';

const TAG = 'python-game';
/** Mail and chat programs cut longer links. */
const LONGEST_LINK = 8000;
/** Nothing longer than this packs into such a link, and a text field crawls under it. */
const LONGEST_TEXT = 200_000;

export async function handOut(page: Page, data: ProjectData): Promise<void> {
  const t = makeWords(page);
  const common = wordsOf(page);
  const name = nameOr(page, data.name);
  const attributes = attributesFor(data);
  const snippet = scriptSnippet(TAG, attributes);
  const small = snippet.length <= LONGEST_TEXT;
  const link = small ? urlOf({ page: TAG, key: await pack('P', data) }) : '';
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

  page.dialogs.open(page.t('share'), () => [
    link && link.length <= LONGEST_LINK
      ? copyBox(page, common('link'), link)
      : offer(t('gameFile'), t('gameFileText'), GAME_FILE, () => gameFile(data)),
    offer(common('oneFile'), common('oneFileText'), '.html', () =>
      standalonePage(TAG, attributes, name),
    ),
    offer(t('zip'), t('zipText'), '.zip', () => desktopZip(data)),
    small
      ? copyBox(page, common('snippet'), snippet, 3)
      : offer(t('snippetFile'), t('snippetFileText'), '.txt', () => snippet),
    page.problem(failure),
  ]);
}
