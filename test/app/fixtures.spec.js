/** The links and files that version 3 wrote, read as the app reads them. */
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { ROOT } from '../../scripts/catalogue.js';
import { unpack } from '../../src/classroom/transport/codec.ts';
import { readHandIn, readLesson } from '../../src/classroom/transport/formats.ts';
import { openWith, readGiveBack } from '../../src/classroom/transport/give-back.ts';
import { openFiles } from '../../src/coding/project/open-file.ts';
import { projectDataShape } from '../../src/coding/project/project-data.ts';
import { readBackup } from '../../src/storage/backup-file.ts';
import { Collection } from '../../src/storage/collection.ts';
import { readList } from '../../src/words/read-list.ts';
import { attemptsIn } from '../classroom/support.js';
import { frozenFolder } from '../support/fixtures.js';

/** Node has none. */
globalThis.FileReader = class {
  async readAsText(file) {
    this.result = await file.text();
    this.onload();
  }
};

async function allCollections() {
  const src = join(ROOT, 'src');
  const paths = readdirSync(src, { recursive: true }).filter(
    (path) => basename(path) === 'collections.ts',
  );
  const modules = await Promise.all(paths.map((path) => import(pathToFileURL(join(src, path)))));
  return modules.flatMap(Object.values).filter((each) => each instanceof Collection);
}

describe('formats of version 3', () => {
  const { text, json } = frozenFolder(3);
  const links = json('links');
  const rows = json('database').items.map(([, row]) => row);
  const dataOf = (kind) => rows.find((row) => row.kind === kind).data;
  const work = rows.find(({ kind, data }) => kind === 'work' && data.feedback).data;
  const answersIn = (work) => attemptsIn(work).map(({ answer }) => answer);
  const ANSWERS = ['input()\nprint("The area is 49")', '24'];
  const PROJECT = {
    program: 'print("frozen")\n',
    main: 'quiz.py',
    files: { 'notes.md': 'Frozen\n' },
  };

  it('reads the lesson’s link and file', async () => {
    for (const each of [links.lesson, text('lesson.recess-lesson')]) {
      const { title, tasks } = await readLesson(each);
      assert.equal(title, 'Frozen');
      assert.deepEqual(tasks, work.lesson.tasks);
      assert.deepEqual(
        tasks.map(({ checks, prints }) => checks ?? prints),
        [[{ input: ['7'], prints: 'The area is 49' }], '1212'],
      );
    }
  });

  it('reads the handed-in code and file', async () => {
    for (const each of [links.handIn, text('work.recess-work')]) {
      const handIn = await readHandIn(each);
      assert.deepEqual(
        [handIn.lesson, handIn.name, handIn.pupil, handIn.publicKey, answersIn(handIn)],
        [work.lesson.id, 'Pupil One', dataOf('pupil'), work.keyPairs[0].public, ANSWERS],
      );
    }
  });

  it('opens the class’s feedback with the pupil’s key, and the pupil’s own with none', async () => {
    for (const each of [links.feedback, text('feedback.recess-feedback')]) {
      assert.deepEqual(await openWith(await readGiveBack(each), work.keyPairs), [work.feedback]);
    }
    const own = await readGiveBack(links.ownFeedback);
    const [exercise, output] = work.lesson.tasks.map(({ id }) => own.feedback.tasks[id]);
    assert.deepEqual(
      [
        own.name,
        own.feedback.percent,
        exercise.share,
        exercise.remarks[0].text,
        output.share,
        output.text,
      ],
      ['Pupil One', 58, 0.5, 'Work it out', 1, 'Text is repeated'],
    );
    assert.deepEqual(answersIn(own), ANSWERS);
    assert.deepEqual((await readLesson(own.lesson)).tasks, work.lesson.tasks);
  });

  it('reads the deck’s file', () => {
    const { cards, columns } = readList(text('deck.recess-deck'));
    assert.equal(columns[0].language, 'de');
    assert.deepEqual(cards, [
      { word: 'der Hund', meaning: 'dog', picture: dataOf('deck-media') },
      { word: 'die Katze', meaning: 'cat' },
      { word: 'das Kätzchen', meaning: 'kitten' },
      { word: 'bellen', meaning: 'to bark' },
    ]);
  });

  it('reads a project’s link and game file', async () => {
    const linked = await unpack('P', links.game, v.parser(projectDataShape));
    assert.deepEqual(linked, { name: 'Frozen game', ...PROJECT });
    const content = text('project.recess-game');
    const { shared } = await openFiles([new File([content], 'project.recess-game')], ['en']);
    const picture = JSON.parse(content).files['art/icon.png'];
    const files = { ...PROJECT.files, 'art/icon.png': picture };
    assert.deepEqual(shared, { name: 'Frozen files', ...PROJECT, files });
  });

  it('reads every row of the backup, the player’s file and the teacher’s file whole', async () => {
    const collections = await allCollections();
    for (const name of ['backup.recess-backup', 'player.recess-player', 'teacher.recess-teacher']) {
      const { items } = await readBackup(new Blob([text(name)]), (file) => file.text());
      const written = JSON.parse(text(name)).rows.filter(([store]) => store === 'items');
      assert.ok(written.length, name);
      for (const [, row] of written) {
        const collection = collections.find((each) => each.holds(row));
        const item = items.find(({ kind, id }) => kind === row.kind && id === row.id);
        const value = collection.declaration.named ? { ...row.data, name: row.name } : row.data;
        assert.deepEqual(collection.decode(item), value, `${name}: ${row.kind}`);
      }
    }
  });
});
