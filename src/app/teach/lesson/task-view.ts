import { html, nothing } from 'lit';
import { button } from '../../../ui/button.js';
import { CHECK, FORWARD, PLAY } from '../../../ui/icons.js';
import { LIMITS } from '../codes/shapes.js';
import { wordsOf } from '../../frame/page-parts.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import type { View } from '../../frame/view.js';
import { textField } from '../../../ui/fields.js';
import { kindOf, taskName } from './kinds/index.js';
import type { Playing } from './kinds/kind.js';
import { typedText } from './prompt.js';
import type { PupilWork } from './pupil-work.js';
import { tellParent, type Sitting } from './sitting.js';

/** A puzzle of one's own is dealt from the name. */
function nameFirst(page: Page, work: PupilWork): Playing {
  const t = wordsOf(page);
  const start = { label: t('start'), icon: PLAY, look: 'primary', run: () => page.reopen() };
  return {
    body: () =>
      html`<section class="sheet answer">
        <p>${t('nameFirst')}</p>
        ${textField(t('yourName'), work.name, LIMITS.name, (name) => work.rename(name))}
        <div class="row">${button({ ...start, disabled: !work.name.trim() })}</div>
      </section>`,
  };
}

/** One task, with its prompt in view. */
export async function taskView(page: Page, sitting: Sitting): Promise<View> {
  const t = wordsOf(page);
  const { lesson, work, home, number } = sitting;
  const [index, { round }] = [number - 1, work];
  const task = lesson.tasks[index];
  const needsName = 'own' in task && task.own && !work.name.trim();
  const playing = needsName
    ? nameFirst(page, work)
    : await kindOf(task).play({ page, lesson, task, index, work });
  const last = number === lesson.tasks.length;
  const forward = (event: Event): void => {
    const { type, target, detail } = event as CustomEvent;
    tellParent(sitting, type, (target as Element).localName, { ...detail, task: number });
  };
  const prompt = task.prompt?.trim()
    ? html`<div class="prompt" tabindex="0" role="region" aria-label=${t('prompt')}>
        ${typedText(task.prompt)}
      </div>`
    : nothing;
  return {
    layout: 'fill',
    back: home,
    title: () => `${number}/${lesson.tasks.length} ${taskName(page, task)}`,
    actions: () =>
      linkButton(
        last ? home : `${home}/${number + 1}`,
        t(last ? 'handIn' : 'nextTask'),
        last ? CHECK : FORWARD,
        `${last ? '' : 'flip'} ${work.attempt(index)?.solved ? 'primary' : ''}`,
      ),
    body: () => {
      // Another tab has started the lesson afresh, so this board is the last pupil's.
      if (round !== work.round) location.replace(home);
      return html`<div class="desk" @game-start=${forward} @game-end=${forward}>
        ${prompt}${playing.body()}
      </div>`;
    },
    focus: playing.focus,
    leave: () => {
      playing.leave?.();
      work.close();
    },
  };
}
