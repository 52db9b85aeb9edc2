import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readLocales } from '../../scripts/build/messages.ts';
import { LOCALES } from '../../scripts/build/texts.ts';
import { wordedLesson } from '../../src/classroom/course/lessons.ts';
import { FIRST_PYTHON, WEEKS, WITH_GAMES } from '../../src/classroom/course/names.ts';
import { outlineOf } from '../../src/classroom/course/outlines.ts';
import { PLANS } from '../../src/classroom/course/plans.ts';
import { PYTHON_PLANS } from '../../src/classroom/course/python/lessons.ts';
import { workKey } from '../../src/classroom/tasks/kinds.ts';

const locales = readLocales(LOCALES);
const english = locales.find(({ code }) => code === 'en');
const wordsOf =
  ({ files }) =>
  (key) =>
    files.course[key] ?? assert.fail(`no text ${key}`);

describe('the course', () => {
  it('is the same lessons in every language, so that any teacher’s device reads the codes', () => {
    for (const name of WITH_GAMES) {
      const prints = locales.map((locale) =>
        wordedLesson(name, wordsOf(locale)).tasks.map(workKey).join(),
      );
      assert.equal(new Set(prints).size, 1, name);
    }
  });

  it('fills 50 minutes a week, and 30 in the other lessons with games', () => {
    for (const name of WITH_GAMES) {
      const minutes = PLANS[name].minutes.reduce((sum, part) => sum + part);
      assert.equal(minutes, WEEKS.includes(name) ? 50 : 30, name);
    }
  });

  it('has notes for every part, task and standard, and no others', () => {
    const keys = [...WITH_GAMES, ...FIRST_PYTHON].flatMap((name) => {
      const { minutes, standards } = outlineOf(name);
      const tasks = PYTHON_PLANS[name] ?? PLANS[name].tasks;
      const parts = minutes.flatMap((_, n) => [`do.${n + 1}`, `say.${n + 1}`]);
      const lists = ['aims', 'know', 'prepare', 'mistakes', 'easier', 'harder'];
      const own = [...lists, ...parts, ...Object.keys(tasks)].map((key) => `${name}.${key}`);
      return [...own, ...standards];
    });
    const written = Object.keys(english.files['course-notes']).filter((key) => /[-.]/.test(key));
    assert.deepEqual([...new Set(keys)].sort(), written.sort());
  });
});
