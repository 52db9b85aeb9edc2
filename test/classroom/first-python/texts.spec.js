import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import MessageFormat from '@messageformat/core';
import * as v from 'valibot';
import { readLocales, valuesIn } from '../../../scripts/build/messages.ts';
import { LOCALES } from '../../../scripts/build/texts.ts';
import { FIRST_PYTHON } from '../../../src/classroom/course/names.ts';
import { pythonLesson } from '../../../src/classroom/course/python/lessons.ts';
import { vocabularyOf } from '../../../src/classroom/course/python/wording.ts';
import { lessonShape, versionId } from '../../../src/classroom/lesson/lesson.ts';

const locales = readLocales(LOCALES);
const english = locales.find(({ code }) => code === 'en').files['first-python'];
const format = new MessageFormat('en');

function lessonsIn({ files }, asked = new Set()) {
  const messages = { ...files.course, ...files['first-python'] };
  const t = (key, values) => {
    asked.add(key);
    return format.compile(messages[key] ?? assert.fail(`no text ${key}`))(values);
  };
  const vocabulary = vocabularyOf(Object.keys(english), t);
  return FIRST_PYTHON.map((name) => pythonLesson(name, t, vocabulary));
}

describe('First Python’s lessons', () => {
  const asked = new Set();
  const lessons = lessonsIn(
    locales.find(({ code }) => code === 'en'),
    asked,
  );

  it('have six to ten small tasks, then a harder one, and two end in a game', () => {
    for (const [n, { id, tasks }] of lessons.entries()) {
      const harder = tasks.findIndex(({ optional }) => optional);
      assert.ok(harder >= 6 && harder <= 10, id);
      assert.ok(tasks[0].practice, id);
      const afterwards = tasks.slice(harder + 1).map(({ checks }) => checks);
      assert.deepEqual(afterwards, n < 10 ? [] : [[]], id);
    }
  });

  it('use every text that is written for them', () => {
    const unused = Object.keys(english).filter((key) => key.includes('.') && !asked.has(key));
    assert.deepEqual(unused, []);
  });

  for (const locale of locales) {
    const messages = locale.files['first-python'];

    it(`are whole in ${locale.code}, and the same lessons to any teacher’s device`, () => {
      const worded = lessonsIn(locale);
      assert.deepEqual(worded.map(versionId), lessons.map(versionId));
      for (const lesson of worded) v.parse(lessonShape, lesson);
      for (const [key, message] of Object.entries(english)) {
        assert.deepEqual(valuesIn(messages[key]).sort(), valuesIn(message).sort(), key);
        assert.equal(messages[key].split('`').length % 2, 1, key);
      }
    });

    it(`have words in ${locale.code} that are safe in a program, and all differ`, () => {
      const kinds = { 'name.': /^[a-z][a-z_]*$/, 'word.': /^[^"`\\\n]+$/ };
      for (const [kind, pattern] of Object.entries(kinds)) {
        const words = Object.keys(english)
          .filter((key) => key.startsWith(kind) && !key.startsWith('word.secret'))
          .map((key) => messages[key]);
        for (const word of words) assert.match(word, pattern);
        assert.equal(new Set(words).size, words.length, kind);
      }
    });
  }
});
