import { html, nothing, unsafeCSS, type CSSResult, type TemplateResult } from 'lit';
import { unlessSlow } from '../../../storage/health.js';
import { badgeStyles } from '../../../ui/badge.js';
import { button } from '../../../ui/button.js';
import { DOWNLOAD, icon, SETTINGS, TROPHY } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { rememberDoor } from '../../frame/doors.js';
import { offline } from '../../frame/offline.js';
import { Page } from '../../frame/page.js';
import {
  DOORS,
  hrefOf,
  parseRoute,
  replaceAddress,
  type Door,
  type RouteTo,
} from '../../frame/routes.js';
import { starCount, starCountStyles } from '../progress/star-count.js';
import { totalStars } from '../progress/totals.js';
import type { CarryOn } from './carry-on.js';
import codePicture from './code.svg';
import styles from './home.css?inline';
import teachPicture from './lessons.svg?no-inline';
import { offlineState } from './offline-state.js';
import type { Overview } from './overview.js';
import playPicture from './play.svg';

const PICTURES = { play: playPicture, code: codePicture, teach: teachPicture };
const OVERVIEW_WAIT_MS = 400;

export const doorStyles: CSSResult[] = [badgeStyles, starCountStyles, unsafeCSS(styles)];

/** The home screen: the three doors, what to carry on with, and what lies behind the open door. */
export abstract class DoorPage extends Page<RouteTo<'home'>> {
  override layout: Page['layout'] = 'wide';
  override back = null;
  protected abstract readonly door: Door;
  #carryOn?: CarryOn;

  /** `#/` gets its door's address, so that Back comes to this door whichever is opened next. */
  override arrive(first: boolean): void {
    super.arrive(first);
    if (this.route.door) void rememberDoor(this.door);
    else if (hrefOf(parseRoute(location.hash)) === hrefOf(this.route)) {
      replaceAddress({ page: 'home', door: this.door });
    }
  }

  /** Undefined until storage has answered. */
  protected get overview(): Overview | undefined {
    return this.#carryOn?.overview.value;
  }

  protected override async open(): Promise<void> {
    const opening = import('./carry-on.js').then(
      ({ CarryOn }) => (this.#carryOn = new CarryOn(this)).overview,
      () => undefined,
    );
    this.keep({ close: () => void opening.then((overview) => overview?.close()) });
    // From the network the cards show first. From the device they wait, so as not to move under a finger.
    if (!navigator.serviceWorker?.controller) return;
    await unlessSlow(
      opening.then((overview) => overview?.opened),
      OVERVIEW_WAIT_MS,
    );
  }

  protected heading(): string {
    return 'Recess';
  }

  protected override actions(): unknown {
    const { t } = this;
    const progress = this.overview?.progress;
    const install = { label: t('install'), icon: DOWNLOAD, run: () => offline.install() };
    return [
      offline.installable ? button({ ...install, look: 'primary' }) : nothing,
      html`<a class="btn total" href=${hrefOf({ page: 'records' })}>
        ${progress ? starCount(this, totalStars(progress)) : icon(TROPHY)}
        <span>${t('records')}</span>
      </a>`,
      linkButton(hrefOf({ page: 'settings' }), t('settings'), SETTINGS),
    ];
  }

  protected body(): TemplateResult {
    return html`<nav class="doors">${DOORS.map((door) => this.#doorLink(door))}</nav>
      ${this.#carryOn?.render()} ${this.behind()} ${this.#carryOn?.otherLessons()}
      ${offlineState(this)}`;
  }

  /** What lies behind the door. */
  protected abstract behind(): unknown;

  #doorLink(door: Door): TemplateResult {
    return html`<a
      class="door ${door}-door"
      href=${hrefOf({ page: 'home', door })}
      aria-current=${door === this.door ? 'page' : nothing}
    >
      <img src=${PICTURES[door]} alt="" width="160" height="100" />
      <strong>${this.t(`door.${door}`)}</strong>
      <span>${this.t(`door.${door}.blurb`)}</span>
    </a>`;
  }
}
