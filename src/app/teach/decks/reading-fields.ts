/** The fields that say how an incoming list is to be read. */
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { menuField, tickField, type MenuItem } from '../../../ui/fields.js';
import { CLOSE } from '../../../ui/icons.js';
import { SEPARATORS } from '../../../words/list-separator.js';
import type { Page } from '../../frame/page.js';
import { ENCODINGS } from './encodings.js';
import { deckWords } from './fields.js';
import { isWorkbook, type IncomingList } from './incoming-list.js';

function fileMenu(page: Page, incoming: IncomingList, file: File): unknown {
  const t = deckWords(page);
  if (!isWorkbook(file)) {
    const decode = (encoding: string): unknown => incoming.change({ encoding });
    return menuField(t('encoding'), ENCODINGS, incoming.encoding, decode);
  }
  const sheets = incoming.sheets.map(({ name }, place): MenuItem<number> => [place, name]);
  const pick = (sheet: number): unknown => incoming.change({ sheet, reading: {} });
  return sheets.length > 1 ? menuField(t('sheet'), sheets, incoming.sheet, pick) : nothing;
}

/** The open file, with its encoding or its sheet. */
export function fileFields(
  page: Page,
  incoming: IncomingList,
  file: File,
  close: () => unknown,
): TemplateResult {
  return html`<div class="task">
      <div>
        <strong><bdi>${file.name}</bdi></strong>
      </div>
      ${button({ label: deckWords(page)('closeFile'), icon: CLOSE, look: 'bare', run: close })}
    </div>
    ${fileMenu(page, incoming, file)}`;
}

/** The separator, and whether the first line is a heading. */
export function tableFields(page: Page, incoming: IncomingList): unknown {
  const t = deckWords(page);
  const { reading, list } = incoming;
  const { tab, dash, gap, hyphen } = SEPARATORS;
  const spelled = { [tab]: t('tab'), [gap]: t('spaces'), [dash]: 'a - b', [hyphen]: 'a-b' };
  const separators: MenuItem[] = [
    ['', t('automatic')],
    ...Object.values(SEPARATORS).map((mark): MenuItem => [mark, spelled[mark] ?? mark]),
    [' ', t('space')],
  ];
  const separate = (mark: string): unknown =>
    incoming.change({ reading: { headed: reading.headed, separator: mark || undefined } });
  const head = (headed: boolean): unknown => incoming.change({ reading: { ...reading, headed } });
  return [
    menuField(t('separator'), separators, reading.separator ?? '', separate),
    tickField(t('headed'), reading.headed ?? list?.headed, head),
  ];
}
