/** A pupil does every task of every lesson with games, and the teacher's device gives full marks. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { FIRST_PYTHON, WITH_GAMES } from '../../../src/classroom/course/names.ts';
import titles from '../../../src/locales/en/course.json' with { type: 'json' };
import { violations } from '../../support/axe.js';
import { useSession } from '../../support/browser.js';
import { overrule } from '../lesson/support.js';
import { sitLesson } from './pupil.js';
import { courseLesson } from '../../classroom/course.js';

describe('the course', () => {
  const session = useSession();

  it('can be completed for full marks, lesson by lesson', async () => {
    const [pupil, teacher] = await Promise.all(
      [1, 2].map(() => session.page({ reducedMotion: 'reduce' })),
    );
    for (const name of WITH_GAMES) {
      const tasks = courseLesson(name).tasks;
      const code = await sitLesson(pupil, session.site, name);

      await teacher.goto(`${session.site.url}#/results/${name}`);
      await teacher.getByRole('heading', { name: `Results: ${titles[name]}` }).waitFor();
      await teacher
        .getByLabel('Open files')
        .setInputFiles({ name: 'Ann.txt', mimeType: 'text/plain', buffer: Buffer.from(code) });
      const row = teacher.getByRole('row').filter({ hasText: 'Ann' });
      await row.waitFor();
      const byTeacher = tasks.filter(({ kind, form }) => kind === 'make' || form === 'text');
      for (let left = byTeacher.length; left > 0; left--) {
        await overrule(teacher, row.locator('.unmarked').nth(left - 1), 'Passed');
      }
      await row.locator('.unmarked').first().waitFor({ state: 'detached' });
      assert.equal(
        await row.getByRole('button', { name: /^Passed/ }).count(),
        tasks.length,
        `${name}: ${await row.innerText()}`,
      );
      assert.match(await row.innerText(), /100\s?%/);
    }
  });

  it('has notes that print each lesson on pages of its own, and say when they are in English', async () => {
    const lessons = WITH_GAMES.length + FIRST_PYTHON.length;
    const page = await session.page({ locale: 'ar' });
    await page.goto(`${session.site.url}#/course`);
    await page
      .locator('article')
      .nth(lessons - 1)
      .waitFor();
    assert.equal(await page.locator('[lang=en][dir=ltr]').count(), lessons + 1);
    assert.match(await page.locator('.warning').innerText(), /بالإنجليزية/);
    assert.deepEqual(
      await page
        .locator('article .right')
        .evaluateAll((all) => all.slice(0, 3).map((each) => each.textContent)),
      ['24', 'الوزنة لا تخبرك في أي جهة يوجد الطرد.', '11'],
    );
    assert.deepEqual(await violations(page), []);
    await page.emulateMedia({ media: 'print' });
    assert.equal(await page.getByRole('button').count(), 0);
    assert.equal(
      await page
        .locator('article')
        .last()
        .evaluate((each) => getComputedStyle(each).breakBefore),
      'page',
    );
  });
});
