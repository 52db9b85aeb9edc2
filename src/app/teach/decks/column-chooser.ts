import { html, nothing, type TemplateResult } from 'lit';
import { excerpt } from '../../../core/refusal.js';
import { ROLES, withRole, type Role } from '../../../words/list-columns.js';
import type { Column } from '../../../words/read-list.js';
import type { Page } from '../../frame/page.js';
import type { IncomingList } from './incoming-list.js';
import { menuField, type MenuItem } from '../../../ui/fields.js';
import { deckWords } from './fields.js';

/** The top of the table as it was read, with a menu over each column that says what it is for. */
export function columnChooser(page: Page, draft: IncomingList): unknown {
  const t = deckWords(page);
  const columns = (draft.list?.columns ?? [])
    .map((column, place) => ({ ...column, place }))
    .filter(({ empty }) => !empty);
  if (!columns.length) return nothing;
  const choices = ROLES.map((role): MenuItem<Role> => [role, t(`role.${role}`)]);
  const shown = ({ role, name, sample, place }: Column & { place: number }): TemplateResult => {
    const pick = (chosen: Role): unknown => draft.setRoles(withRole(draft.roles, place, chosen));
    return html`<div class="column ${role === 'unused' ? role : ''}">
      ${menuField(excerpt(name) || t('columnNumber', { n: place + 1 }), choices, role, pick)}
      ${sample.map((cell) => html`<p><bdi>${excerpt(cell)}</bdi></p>`)}
    </div>`;
  };
  return html`<section class="sheet chooser">
    <h2>${t('columns')}</h2>
    <div class="columns">${columns.map(shown)}</div>
  </section>`;
}
