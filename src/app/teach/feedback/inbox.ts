import { html, nothing, type TemplateResult } from 'lit';
import { isFor, withFeedback } from '../../../classroom/pupils/receive.js';
import { isReady } from '../../../classroom/course/names.js';
import type { PupilWork } from '../../../classroom/pupils/work-store.js';
import { keyTag } from '../../../classroom/transport/envelopes.js';
import { readLesson } from '../../../classroom/transport/formats.js';
import {
  readGiveBack,
  refuseFeedback,
  type ForClass,
  type ForPupil,
} from '../../../classroom/transport/give-back.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { CHECK } from '../../../ui/icons.js';
import { PACKAGED_LESSON } from '../../frame/packaged.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { goTo } from '../../frame/routes.js';
import { codesInFile } from '../codes-in-file.js';
import { announce, feedbackIn, feedbackWords, isFree, restore, restoring } from './receive.js';

/**
 * Takes feedback on the lesson's own page. In a frame or a school's system that is the only way,
 * since a link would open where neither the work nor its key is stored.
 */
export class Inbox {
  readonly #page: Page;
  readonly #work: PupilWork;
  #pasted = '';
  #busy = false;
  #failure?: unknown;

  constructor(page: Page, work: PupilWork) {
    this.#page = page;
    this.#work = work;
  }

  open(): void {
    const drop = onFileDrop(([file]) => this.#take(file));
    this.#page.dialogs.open(feedbackWords(this.#page)('openFeedback'), () => this.#render(), drop);
  }

  #render(): TemplateResult {
    const page = this.#page;
    const f = feedbackWords(page);
    const key = this.#work.now.keyPairs?.[0]?.public;
    const paste = (text: string): void => void (this.#pasted = text);
    const run = (): Promise<void> => this.#take(this.#pasted);
    return html`${textField(f('paste'), this.#pasted, Infinity, paste, 3, { dir: 'ltr', verbatim: true })}
      ${page.problem(this.#failure)}
      <div class="row">
        ${button({ label: wordsOf(page)('open'), icon: CHECK, look: 'primary', disabled: this.#busy, run })}
        ${fileButton(f('openFile'), '', ([file]) => this.#take(file))}
      </div>
      ${key ? html`<p class="soft">${f('device', { tag: keyTag(key) })}</p>` : nothing}`;
  }

  async #take(source: File | string): Promise<void> {
    [this.#failure, this.#busy] = [undefined, true];
    this.#page.requestUpdate();
    try {
      const [text = ''] = source instanceof File ? await codesInFile(source) : [source];
      const given = await readGiveBack(text);
      await ('envelopes' in given ? this.#takeForClass(given) : this.#takeForPupil(given));
      this.#page.dialogs.close();
    } catch (error) {
      this.#failure = error;
    }
    this.#busy = false;
    this.#page.requestUpdate();
  }

  async #takeForClass(given: ForClass): Promise<void> {
    const work = this.#work.now;
    if (given.lesson !== work.lesson.id) throw refuseFeedback('otherLesson');
    const [feedback, time] = [await feedbackIn(given, work), Date.now()];
    if (!feedback) throw refuseFeedback('nothingHere');
    this.#work.change((now) => withFeedback(now, feedback, time));
    announce(this.#page, feedback, work);
  }

  async #takeForPupil(given: ForPupil): Promise<void> {
    const work = this.#work.now;
    const id = isReady(given.lesson) ? given.lesson : (await readLesson(given.lesson)).id;
    if (id !== work.lesson.id) throw refuseFeedback('otherLesson');
    // A school's system says who the pupil is, and a package has room for nobody else.
    if (isFor(given.feedback, work) || (isFree(work) && !PACKAGED_LESSON)) {
      this.#work.change(await restoring(given, work));
      return announce(this.#page, given.feedback, work);
    }
    if (PACKAGED_LESSON) throw refuseFeedback('nothingHere');
    const key = await restore(this.#page, given, work.lesson);
    const { route } = this.#page;
    if (route.page === 'lesson') goTo({ ...route, key });
  }
}
