import { html, type TemplateResult } from 'lit';
import { withFeedback } from '../../../classroom/pupils/receive.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import {
  readGiveBack,
  refuseFeedback,
  type ForClass,
  type ForPupil,
} from '../../../classroom/transport/give-back.js';
import { define } from '../../../shell/element/define.js';
import { button } from '../../../ui/button.js';
import { FORWARD } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import { announce, feedbackIn, feedbackWords, lessonIn, restore } from './receive.js';

const lessonAt = (key: string): string => hrefOf({ page: 'lesson', mode: 'link', key });

/** Where a link with feedback lands. It leads on to the pupil's work. */
export class FeedbackPage extends Page<RouteTo<'feedback'>> {
  static override styles = [pageStyles];
  readonly #f = feedbackWords(this);
  #content!: () => unknown;
  /** Where to go on to, with nothing to ask. */
  #onward?: string;
  #busy = false;
  #failure?: unknown;

  protected override async open(): Promise<void> {
    const given = await readGiveBack(this.route.key ?? '');
    await this.textsFetched();
    await ('envelopes' in given ? this.#openForClass(given) : this.#openForPupil(given));
  }

  protected heading(): string {
    return this.#f('feedback');
  }

  protected body(): TemplateResult {
    return html`<section class="sheet">${this.#content()} ${this.problem(this.#failure)}</section>`;
  }

  protected override firstUpdated(): void {
    if (this.#onward) location.replace(this.#onward);
  }

  async #openForClass(given: ForClass): Promise<void> {
    const rows = (await pupilWork.list()).filter(({ value }) => value.lesson.id === given.lesson);
    const reached: { id: string; name: string }[] = [];
    const now = Date.now();
    for (const { id, value } of rows) {
      const feedback = await feedbackIn(given, value);
      if (!feedback) continue;
      await pupilWork
        .update(id, (work) =>
          work?.round === value.round ? withFeedback(work, feedback, now) : work,
        )
        // The app warns of a failure, and the collection tries again.
        .catch(() => undefined);
      announce(this, feedback, value);
      reached.push({ id, name: value.name });
    }
    if (!reached.length) throw refuseFeedback('nothingHere');
    if (reached.length === 1) this.#onward = lessonAt(reached[0].id);
    this.#content = () =>
      html`<div class="row">
        ${reached.map(({ id, name }) => linkButton(lessonAt(id), name, FORWARD, 'flip'))}
      </div>`;
  }

  async #openForPupil(given: ForPupil): Promise<void> {
    const lesson = await lessonIn(this, given);
    const run = async (): Promise<void> => {
      this.#busy = true;
      this.requestUpdate();
      try {
        location.replace(lessonAt(await restore(this, given, lesson)));
      } catch (error) {
        [this.#failure, this.#busy] = [error, false];
        this.requestUpdate();
      }
    };
    const open = { icon: FORWARD, look: 'primary flip', run };
    this.#content = () =>
      html`<h2><bdi>${lesson.title || wordsOf(this)('untitled')}</bdi></h2>
        <p>${this.#f('whose', { name: given.name })}</p>
        <div class="row">
          ${button({ ...open, label: this.#f('openMine'), disabled: this.#busy })}
        </div>`;
  }
}

define('recess-feedback-page', FeedbackPage);
