/** The fields that say where a table comes from, and how it becomes rows. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from '../compiled/en/chooser.js';
import type { Translate } from '../core/text.js';
import { button } from '../ui/button.js';
import { menuField, type MenuItem } from '../ui/fields.js';
import { CLOSE, icon, OPEN } from '../ui/icons.js';
import { encodingMenu, UNICODE_FORMS } from './encoding-menu.js';
import type { Incoming } from './incoming.js';
import type { Reading } from './reading.js';
import { SEPARATORS } from './separator.js';

type T = Translate<Text>;

/** The open file's name, and the button that closes it. */
export function openFile(file: File, t: T, close: () => unknown): TemplateResult {
  return html`<div class="open-file">
    ${icon(OPEN)}
    <strong><bdi>${file.name}</bdi></strong>
    ${button({ label: t('closeFile'), icon: CLOSE, look: 'bare', run: close })}
  </div>`;
}

function sheetField<Result extends Reading>(incoming: Incoming<Result>, t: T): unknown {
  const { sheets, sheet } = incoming;
  if (!sheet || sheets.length < 2) return nothing;
  const items = sheets.map(({ name }, place): MenuItem<number> => [place, name]);
  return menuField(t('sheet'), items, sheets.indexOf(sheet), (place) =>
    incoming.setSheet(sheets[place]),
  );
}

function encodingField<Result extends Reading>(incoming: Incoming<Result>, t: T): unknown {
  const source = incoming.sheet?.source;
  if (!source) return nothing;
  const items = [...UNICODE_FORMS, ...encodingMenu(incoming.host.language(), 'text')];
  return menuField(t('encoding'), items, source.encoding, (id) => incoming.setEncoding(id));
}

function separatorField<Result extends Reading>(incoming: Incoming<Result>, t: T): unknown {
  const { tab, dash, gap, hyphen } = SEPARATORS;
  const spelled = { [tab]: t('tab'), [gap]: t('spaces'), [dash]: 'a - b', [hyphen]: 'a-b' };
  const items: MenuItem[] = [
    ['', t('automatic')],
    ...incoming.reader.marks.map((mark): MenuItem => [
      mark,
      mark === ' ' ? t('space') : (spelled[mark] ?? mark),
    ]),
  ];
  const separate = (mark: string): void =>
    incoming.choose({ separator: mark || undefined, roles: undefined });
  return menuField(t('separator'), items, incoming.choices.separator ?? '', separate);
}

export function sourceFields<Result extends Reading>(incoming: Incoming<Result>, t: T): unknown {
  if (incoming.file && !incoming.sheet) return nothing;
  return html`<div class="source-fields">
    ${sheetField(incoming, t)} ${encodingField(incoming, t)} ${separatorField(incoming, t)}
  </div>`;
}
