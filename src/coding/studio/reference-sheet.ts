/** The dialog that lists what a library offers, as lines to tap. */
import { html, type TemplateResult } from 'lit';
import { referenceFor } from '../libraries/reference.js';
import type { Library } from '../libraries/table.js';
import type { Office } from './files-sheet.js';

export function openReference({ t, dialogs, desk }: Office, library: Library['name']): void {
  const entry = (line: string): TemplateResult => {
    const insert = (): void => {
      dialogs.close();
      desk.editor.insert(line);
    };
    return html`<button class="btn quiet" dir="ltr" lang="en" @click=${insert}>${line}</button>`;
  };
  dialogs.open(
    t('reference'),
    () =>
      html`<div class="media reference">
        <p>${t('referenceText')}</p>
        ${referenceFor(library).map(
          ([topic, lines]) =>
            html`<h3>${t(`topic.${topic}`)}</h3>
              <div class="lines">${lines.map(entry)}</div>`,
        )}
      </div>`,
  );
}
