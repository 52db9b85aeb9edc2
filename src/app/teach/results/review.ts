import { html, nothing } from 'lit';
import { handInOf } from '../../../classroom/marks/markbook-store.js';
import type { MarkScheme } from '../../../classroom/marks/paper.js';
import type { Cell } from '../../../classroom/marks/register.js';
import { workKey } from '../../../classroom/tasks/kinds.js';
import { button } from '../../../ui/button.js';
import { CHECK, CLOSE, UNDO } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { viewOf } from '../tasks/views.js';

async function workOf(
  page: Page,
  scheme: MarkScheme,
  { counted }: Cell,
): Promise<(() => unknown) | undefined> {
  if (!counted?.task) return undefined;
  const { task, script, key, checked } = counted;
  const attempt = (await handInOf(scheme, script.code))?.attempts[key];
  return attempt && viewOf(task).review?.(page, task, { ...checked, ...attempt });
}

/** Shows one cell's work, and takes the teacher's mark for it. No mark hands it back to the check. */
export async function review(
  page: Page,
  title: string,
  scheme: MarkScheme,
  cell: Cell,
  give: (passed: boolean | undefined) => void,
): Promise<void> {
  const t = wordsOf(page);
  const { task, counted, state, given, superseded } = cell;
  const work = await workOf(page, scheme, cell).catch(
    (error: unknown) => () => page.problem(error),
  );
  const notes = [
    !counted && t('noWork'),
    counted && !counted.task && t('unknownVersion'),
    counted?.task && !counted.checked && t('notChecked'),
    counted?.task && counted.key !== workKey(task) && t('earlierVersion'),
    superseded && t('newWorkText'),
  ];
  const giving = (passed?: boolean) => (): void => {
    give(passed);
    page.dialogs.close();
  };
  page.dialogs.open(title, () => [
    notes.filter(Boolean).map((note) => html`<p class="warning">${note}</p>`),
    work?.(),
    html`<footer>
      ${button({ label: t('mark.passed'), icon: CHECK, pressed: state === 'passed', run: giving(true) })}
      ${button({ label: t('mark.failed'), icon: CLOSE, pressed: state === 'failed', run: giving(false) })}
    </footer>`,
    given === undefined
      ? nothing
      : button({ label: t('takeBackMark'), icon: UNDO, look: 'quiet flip', run: giving() }),
  ]);
}
