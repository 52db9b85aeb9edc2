/** An exercise for any page: its instructions, and a studio with the checks that pupils may see. */
import { html } from 'lit';
import type { Exercise } from '../../../classroom/tasks/exercise/model.js';
import { attributesFor } from '../../../coding/project/project-data.js';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { DOWNLOAD } from '../../../ui/icons.js';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { exerciseWords } from '../tasks/exercise/words.js';
import { markdownHtml } from '../tasks/markdown.js';
import { LONGEST_SNIPPET, markup, scriptSnippet } from './snippets.js';

function exerciseSnippet(page: Page, task: Exercise): string {
  const t = exerciseWords(page);
  const { id, title, prompt = '', picture, hints, starter } = task;
  const checks = JSON.stringify(task.checks.filter(({ hidden }) => !hidden));
  const hint = (text: string, place: number): string =>
    `<details>${markup('summary', {}, t('hintN', { n: place + 1 }))}${markdownHtml(text).trim()}</details>`;
  const parts = [
    title?.trim() && markup('h2', {}, title),
    markdownHtml(prompt).trim(),
    picture && markup('img', { src: picture.data, alt: picture.text }),
    ...hints.map(hint),
    scriptSnippet('python-studio', { ...attributesFor(starter), checks, save: `exercise-${id}` }),
  ];
  return parts.filter(Boolean).join('\n');
}

export function exerciseSnippetBox(page: Page, task: Exercise): unknown {
  const snippet = exerciseSnippet(page, task);
  const whole = `<!doctype html>\n<meta charset="utf-8">\n${snippet}`;
  const run = (): void => download(`${task.title || 'exercise'}.html`, whole, 'text/html');
  return [
    snippet.length > LONGEST_SNIPPET
      ? button({ label: wordsOf(page)('saveFile'), icon: DOWNLOAD, run })
      : copyBox(page, wordsOf(page)('snippet'), snippet, 5),
    html`<p class="soft">${exerciseWords(page)('embedText')}</p>`,
  ];
}

export function showExerciseSnippet(page: Page, task: Exercise): void {
  page.dialogs.open(exerciseWords(page)('embedIt'), () => exerciseSnippetBox(page, task));
}
