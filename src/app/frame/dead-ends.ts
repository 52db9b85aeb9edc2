import { html, type TemplateResult } from 'lit';
import { define } from '../../shell/element/define.js';
import { button } from '../../ui/button.js';
import { RESTART } from '../../ui/icons.js';
import { notFound, Page } from './page.js';

export class NotFoundPage extends Page {
  protected heading(): string {
    return 'Recess';
  }

  protected body(): unknown {
    return this.problem(notFound());
  }
}

/** In place of a page whose files could not be fetched. */
export class NotLoadedPage extends NotFoundPage {
  protected override body(): TemplateResult {
    const retry = { label: this.t('retry'), icon: RESTART, run: () => location.reload() };
    return html`<p class="problem" role="alert">${this.t('notLoaded')}</p>
      <div class="row">${button(retry)}</div>`;
  }
}

define('recess-not-found', NotFoundPage);
define('recess-not-loaded', NotLoadedPage);
