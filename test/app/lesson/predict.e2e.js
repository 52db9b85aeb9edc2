import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pack } from '../../../src/classroom/transport/codec.ts';
import { readLesson } from '../../../src/classroom/transport/formats.ts';
import { violations } from '../../support/axe.js';
import { useSession } from '../../support/browser.js';
import { Game } from '../../support/game.js';
import { press } from '../../support/pages.js';
import { openTask } from './support.js';

describe('predicting a route', () => {
  const session = useSession();

  it('is set in the editor, stops before its answer, and is marked', async () => {
    const page = await session.page({ reducedMotion: 'reduce' });
    await page.goto(`${session.site.url}#/edit`);
    await page.getByLabel('Title', { exact: true }).fill('Routes');
    const kind = page.getByRole('combobox', { name: 'Kind of task' });
    await kind.focus();
    await kind.selectOption('predict');
    await page.getByRole('combobox', { name: 'What to predict' }).waitFor();
    await kind.and(page.locator(':focus')).waitFor();
    await page.getByRole('combobox', { name: 'What to predict' }).selectOption('game');
    await page.getByRole('combobox', { name: 'Which game' }).selectOption('road-map');
    await new Game(page, 'road-map').ready();
    await press(page, 'Add this task');
    await page.getByText('Task 1 added.').waitFor();
    await press(page, 'Give out');
    const lesson = await readLesson(await page.getByRole('textbox', { name: 'Link' }).inputValue());

    // From A, Dijkstra's algorithm visits C at 1, B at 3 and D at 8.
    const puzzle = 'A-B 4; A-C 1; B-C 2; B-D 5; C-D 9';
    const code = await pack('L', { ...lesson, tasks: [{ ...lesson.tasks[0], puzzle }] });
    const handedIn = [];
    for (const [name, towns] of [
      ['Ann', 'CBD'],
      ['Sam', 'CDB'],
    ]) {
      const pupil = await session.page({ reducedMotion: 'reduce' });
      await pupil.goto(`${session.site.url}#/lesson/${code}`);
      await pupil.getByLabel('Your name').fill(name);
      const game = await openTask(pupil, `#/lesson/${code}`, 1, 'road-map');
      await game.part('note').getByText('A first way to C').waitFor();
      assert.equal(await game.button('Stop watching').count(), 0);
      for (const [step, label] of [...towns].entries())
        await pupil.getByRole('combobox', { name: `Step ${step + 1}` }).selectOption({ label });
      assert.deepEqual(await violations(pupil), []);
      await pupil.goto(`${session.site.url}#/lesson/${code}`);
      await press(pupil, 'Get my code');
      handedIn.push(await pupil.getByLabel('Send this code').inputValue());
    }

    await page.goto(`${session.site.url}#/results/${code}`);
    const buffer = Buffer.from(handedIn.join('\n'));
    await page
      .getByLabel('Open files')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
    const row = (hasText) => page.getByRole('row').filter({ hasText });
    await row('Ann')
      .getByRole('button', { name: /^Passed.*3 of 3/ })
      .waitFor();
    await row('Sam')
      .getByRole('button', { name: /^Not passed.*1 of 3/ })
      .waitFor();
  });
});
