import { define } from '../../../shell/element/define.js';
import { gameName } from '../../frame/catalogue.js';
import { Page } from '../../frame/page.js';
import type { RouteTo } from '../../frame/routes.js';
import { applySiteColours } from '../../frame/site-colours.js';
import { createTag, type HostedTag } from '../../frame/tags.js';

const LONGEST_SLOT = 200;

/** The game alone, for an iframe. Like any embed it resumes, and leaves the focus where it is. */
export class FramePage extends Page<RouteTo<'frame'>> {
  override layout: Page['layout'] = 'bare';
  #guest!: HostedTag;

  protected override async open(): Promise<void> {
    const { tag, attributes = {} } = this.route;
    applySiteColours(attributes);
    const save = `frame:${new URLSearchParams(attributes)}`.slice(0, LONGEST_SLOT);
    this.#guest = await createTag(this, tag, { save, ...attributes });
    for (const type of ['game-start', 'game-end'] as const) {
      this.#guest.element.addEventListener(type, ({ detail }) => {
        if (parent !== window) parent.postMessage({ source: 'recess', type, tag, detail }, '*');
      });
    }
  }

  protected heading(): string {
    return gameName(this, this.route.tag);
  }

  protected body(): unknown {
    return this.#guest.show();
  }

  protected override takeFocus(): boolean {
    return true;
  }
}

define('recess-frame-page', FramePage);
