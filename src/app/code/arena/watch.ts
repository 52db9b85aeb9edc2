import type { Showing } from '../../../coding/tags/code-lab/element.js';
import type { Page } from '../../frame/page.js';
import { createTag } from '../../frame/tags.js';

/** Replays games in a dialog, beside the program that played them if there is one. */
export async function watch(
  page: Page,
  title: string,
  showing: Showing,
  program?: string,
): Promise<void> {
  const attributes = { save: 'off', controls: 'minimal', challenge: showing.exercise.id };
  const guest = await createTag(
    page,
    'code-lab',
    program ? { ...attributes, program } : attributes,
    { spectated: true },
  );
  const lab = guest.element;
  lab.classList.add('watched');
  page.dialogs.open(title, guest.show);
  await lab.ready;
  lab.spectate(showing);
  lab.focus({ preventScroll: true });
}
