import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readLocales } from '../../../scripts/build/messages.ts';
import { LOCALES } from '../../../scripts/build/texts.ts';
import { fingerprint } from '../../../src/app/teach/codes/formats.ts';
import { wordedLesson } from '../../../src/app/teach/course/lessons.ts';
import { COURSE, WEEKS } from '../../../src/app/teach/course/names.ts';
import { PLANS } from '../../../src/app/teach/course/plans.ts';

const locales = readLocales(LOCALES);
const english = locales.find(({ code }) => code === 'en');
const wordsOf =
  ({ files }) =>
  (key) =>
    files.course[key] ?? assert.fail(`no text ${key}`);

describe('the course', () => {
  it('is the same lessons in every language, so that any teacher’s device reads the codes', () => {
    for (const name of COURSE) {
      const prints = locales.map((locale) => fingerprint(wordedLesson(name, wordsOf(locale))));
      assert.equal(new Set(prints).size, 1, name);
    }
  });

  it('fills 50 minutes a week, and 30 for younger pupils', () => {
    for (const name of COURSE) {
      const minutes = PLANS[name].minutes.reduce((sum, part) => sum + part);
      assert.equal(minutes, WEEKS.includes(name) ? 50 : 30, name);
    }
  });

  it('has notes for every part, task and standard, and no others', () => {
    const keys = COURSE.flatMap((name) => {
      const { minutes, tasks, standards } = PLANS[name];
      const parts = minutes.flatMap((_, n) => [`do.${n + 1}`, `say.${n + 1}`]);
      const lists = ['aims', 'know', 'prepare', 'mistakes', 'easier', 'harder'];
      const own = [...lists, ...parts, ...Object.keys(tasks)].map((key) => `${name}.${key}`);
      return [...own, ...standards];
    });
    const written = Object.keys(english.files['course-notes']).filter((key) => key.includes('-'));
    assert.deepEqual([...new Set(keys)].sort(), written.sort());
  });
});
