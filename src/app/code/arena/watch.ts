import type { Showing } from '../../../coding/tags/code-lab/element.js';
import type { Page } from '../../frame/page.js';
import { createTag } from '../../frame/tags.js';

interface Extras {
  /** The one that played, to be shown beside the board. */
  program?: string;
  /** A replay has come to its end. */
  ended?(): void;
  footer?(): unknown;
}

/** Replays games in a dialog. */
export async function watch(
  page: Page,
  title: string,
  showing: Showing,
  { program, ended, footer }: Extras,
): Promise<void> {
  const attributes = { save: 'off', controls: 'minimal', challenge: showing.exercise.id };
  const guest = await createTag(
    page,
    'code-lab',
    program ? { ...attributes, program } : attributes,
    { spectated: true, watched: ended },
  );
  const lab = guest.element;
  lab.classList.add('watched');
  page.dialogs.open(title, () => [guest.show(), footer?.()]);
  await lab.ready;
  lab.spectate(showing);
  lab.focus({ preventScroll: true });
}
