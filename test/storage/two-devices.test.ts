import { expect } from 'chai';
import { COLLECTIONS } from '../../src/app/settings/all-collections.js';
import { lessons } from '../../src/classroom/lesson/collections.js';
import { decisions, handIns } from '../../src/classroom/marks/collections.js';
import { pupilWork } from '../../src/classroom/pupils/collections.js';
import { blankWork, PupilWork } from '../../src/classroom/pupils/work-store.js';
import { projects } from '../../src/coding/project/collections.js';
import {
  changeFiles,
  dataOf,
  deleteProject,
  projectFromData,
} from '../../src/coding/project/projects.js';
import { range } from '../../src/core/grid.js';
import { Random } from '../../src/core/random.js';
import { readBackup } from '../../src/storage/backup-file.js';
import { eraseEverything, writeBackup } from '../../src/storage/backup.js';
import { listBin, restore, settle } from '../../src/storage/bin.js';
import { saveEverything } from '../../src/storage/collection.js';
import { STORES, writing } from '../../src/storage/database.js';
import { emptyOldEntries } from '../../src/storage/emptying.js';
import { LiveRow } from '../../src/storage/live.js';
import { mergeBackup } from '../../src/storage/merge.js';
import { readText } from '../../src/ui/files.js';
import { answered, lessonOf, question } from '../classroom/support.js';
import { readResults } from '../../src/classroom/marks/markbook-store.js';
import { keyOfCode } from '../../src/classroom/marks/paper.js';
import { addCodes, deleteCodes } from '../../src/classroom/marks/results-store.js';

const OPTIONS = { collections: COLLECTIONS, label: (name) => `${name} (other)` };
const QUIZ = lessonOf('quiz', ...range(3).map((n) => question(`q${n}`, 'text')));

const save = async () => readBackup(await writeBackup(OPTIONS), readText);
const load = (file) => mergeBackup(file, OPTIONS);
const valuesOf = async (collection) =>
  (await collection.list()).sort((a, b) => a.id.localeCompare(b.id)).map(({ value }) => value);

/** Several devices in one database: each takes its turn with all its rows. */
class Devices {
  rows = new Map();
  at = 'A';

  async go(name) {
    await saveEverything();
    await writing(STORES, async (tx) => {
      const [here, there] = [{}, this.rows.get(name)];
      for (const store of name === this.at ? [] : STORES.map((each) => tx.objectStore(each))) {
        here[store.name] = await Promise.all([store.getAllKeys(), store.getAll()]);
        const [keys, values] = there?.[store.name] ?? [[], []];
        await Promise.all([
          store.clear(),
          ...values.map((value, n) => store.put(value, store.keyPath ? undefined : keys[n])),
        ]);
      }
      if (name !== this.at) this.rows.set(this.at, here);
    });
    this.at = name;
  }

  async send(from, to) {
    await this.go(from);
    const file = await save();
    await this.go(to);
    return load(file);
  }
}

/** Every edit writes a word that is used once, so each can be looked for afterwards. */
function edits(random, words) {
  const word = () => `w${words.written.push(`w${words.written.length}_`) - 1}_`;
  const replace = (old) => (words.replaced.add(old), word());
  const onSome = (collection, change) => async () => {
    const rows = await collection.list();
    if (rows.length) await change(random.pick(rows.sort((a, b) => a.id.localeCompare(b.id))));
  };
  const onLines = (change) =>
    onSome(projects, ({ id, value }) => {
      const lines = value.program.split('\n');
      return projects.put(id, {
        ...value,
        program: change(lines, random.below(lines.length)).join('\n'),
      });
    });
  const onTasks = (change) =>
    onSome(lessons, ({ id, value: { lesson } }) =>
      lessons.put(id, {
        lesson: { ...lesson, tasks: change(lesson.tasks, random.below(lesson.tasks.length)) },
      }),
    );
  return [
    () => (
      words.projects++,
      projectFromData({ name: 'P', program: range(4).map(word).join('\n'), files: {} })
    ),
    onLines((lines, n) => lines.toSpliced(n, 0, word())),
    onLines((lines, n) => lines.with(n, replace(lines[n]))),
    onSome(projects, ({ id }) =>
      changeFiles(id, { [`${words.written.length}.txt`]: word() }, 'main.py'),
    ),
    onSome(projects, ({ id }) => deleteProject(id, 'P')),
    async () => restore((await listBin())[0]?.id ?? '', OPTIONS),
    onTasks((tasks, n) =>
      tasks.toSpliced(n, 0, question(`t${words.written.length}`, 'text', { prompt: word() })),
    ),
    onTasks((tasks, n) => tasks.with(n, { ...tasks[n], prompt: replace(tasks[n].prompt) })),
    onTasks((tasks, n) => [tasks[n], ...tasks.toSpliced(n, 1)]),
    () => handIns.put(`quiz|${words.written.length}`, { code: word(), received: 1 }),
    () => {
      const key = word();
      return decisions.update('quiz', (now) => ({
        moved: {},
        given: { ...now?.given, [key]: true },
      }));
    },
  ];
}

/** Each thing as text, whole. */
async function everything() {
  const made = (await valuesOf(projects)).map(async (project) => [
    project.name,
    project.program,
    Object.values((await dataOf(project)).files).sort(),
  ]);
  const marks = (await valuesOf(decisions)).map(({ given }) => Object.keys(given).sort());
  const others = [
    ...(await valuesOf(lessons)).map(({ lesson }) => [
      lesson.title,
      lesson.tasks.map(({ prompt }) => prompt),
    ]),
    ...(await valuesOf(handIns)),
  ];
  return [...(await Promise.all(made)), ...others, ...marks].map((each) => JSON.stringify(each));
}

describe('two devices', () => {
  let devices;
  beforeEach(() => ((devices = new Devices()), eraseEverything()));

  for (const seed of range(12)) {
    it(`lose and double nothing under random edits and files (seed ${seed})`, async () => {
      const random = new Random(seed);
      const words = { written: [], replaced: new Set(), projects: 0 };
      const [all, files] = [edits(random, words), []];
      let conflicts = 0;
      const count = (report) => ((conflicts += report.conflicts.length), report);
      await lessons.put('quiz', { lesson: QUIZ });
      await all[0]();
      for (let step = 0; step < 45; step++) {
        if (!random.below(4)) await devices.go(random.pick(['A', 'B']));
        const roll = random.below(10);
        if (roll < 7) await random.pick(all)();
        else if (roll < 8) files.push(await save());
        else if (roll < 9 && files.length) count(await load(random.pick(files)));
        else count(await devices.send(devices.at, devices.at === 'A' ? 'B' : 'A'));
      }
      for (const name of 'AB') {
        await devices.go(name);
        // What comes back may meet a copy that a file brought meanwhile.
        const before = (await projects.list()).filter(({ value }) => value.name !== 'P').length;
        for (const { id } of await listBin()) await restore(id, OPTIONS);
        conflicts +=
          (await projects.list()).filter(({ value }) => value.name !== 'P').length - before;
      }
      for (const [from, to] of ['AB', 'BA', 'AB']) count(await devices.send(from, to));

      const onB = await everything();
      await devices.go('A');
      expect(await everything()).to.eql(onB);
      const text = onB.join();
      expect(
        words.written.filter((word) => !words.replaced.has(word) && !text.includes(word)),
        'lost',
      ).to.eql([]);
      for (const thing of onB) {
        const used = thing.match(/w\d+_/g) ?? [];
        expect(used, 'doubled in one thing').to.eql([...new Set(used)]);
      }
      const originals = onB.filter((thing) => /^\["(P|quiz)",/.test(thing));
      expect(originals).to.have.length(words.projects + 1);
      if (!conflicts && !text.includes('(other)')) {
        expect(
          [...words.replaced].filter((word) => text.includes(word)),
          'back from the past',
        ).to.eql([]);
      }
      for (const file of [...files, await save()])
        expect(await load(file)).to.deep.include({ changed: 0, conflicts: [] });
      expect(await everything()).to.eql(onB);
    });
  }

  const project = (program) => ({ name: 'P', program, files: {} });

  it('take the newer copy whatever the clocks say, and merge different lines', async () => {
    await projects.put('p', project('a\nb\nc'));
    await devices.send('A', 'B');
    const now = Date.now;
    Date.now = () => 1000;
    await projects.put('p', project('A\nb\nc')).finally(() => (Date.now = now));
    expect(await devices.send('B', 'A')).to.eql({ added: 0, changed: 1, left: 0, conflicts: [] });
    await projects.put('p', project('AA\nb\nc'));
    await devices.go('B');
    await projects.put('p', project('A\nb\nC'));
    await devices.send('B', 'A');
    expect(await valuesOf(projects)).to.eql([project('AA\nb\nC')]);
  });

  it('keep both sides of a conflict, labelled, until one is chosen; the other is then in the bin', async () => {
    await projects.put('p', project('a'));
    await devices.send('A', 'B');
    await projects.put('p', project('theirs'));
    await devices.go('A');
    await projects.put('p', project('ours'));
    const { conflicts } = await devices.send('B', 'A');
    expect((await valuesOf(projects)).map(({ name, program }) => `${name}: ${program}`)).to.eql([
      'P: ours',
      'P (other): theirs',
    ]);
    await settle(conflicts[0], 'file');
    await devices.send('A', 'B');
    expect(await valuesOf(projects)).to.eql([project('theirs')]);
    await devices.go('A');
    await restore((await listBin())[0].id, OPTIONS);
    expect((await valuesOf(projects)).map(({ program }) => program)).to.eql(['theirs', 'ours']);
  });

  it('join one pupil’s answers task by task, and never two pupils’', async () => {
    const answer = async (name, task, text) => {
      const work = new PupilWork(
        blankWork(QUIZ, name, name),
        await new LiveRow(pupilWork, 'quiz', () => {}).opened,
      );
      work.set(QUIZ.tasks[task], answered(text));
      work.close();
      await saveEverything();
    };
    const answers = async () =>
      (await valuesOf(pupilWork))
        .map(({ name, tasks }) =>
          [
            name,
            ...Object.values(tasks)
              .map(({ attempt }) => attempt.answer)
              .sort(),
          ].join(),
        )
        .sort();
    await answer('Ann', 0, 'first');
    await devices.send('A', 'B');
    await answer('Ann', 0, 'mended');
    await devices.go('A');
    await answer('Ann', 1, 'second');
    await devices.send('B', 'A');
    expect(await answers()).to.eql(['Ann,mended,second']);
    await answer('Ann', 0, 'mended.');
    await devices.go('B');
    await answer('Ann', 0, 'an essay');
    expect((await devices.send('B', 'A')).conflicts).to.have.length(1);
    expect(await answers()).to.eql(['Ann,an essay,second', 'Ann,mended.,second']);
    await devices.go('C');
    await answer('Bob', 2, 'third');
    await devices.send('C', 'A');
    expect(await answers()).to.eql(['Ann,an essay,second', 'Ann,mended.,second', 'Bob,third']);
  });

  it('stop counting a code that one of them deleted, until it is brought back', async () => {
    const counts = async () =>
      (await readResults(QUIZ)).map(({ codes, dropped }) => [codes.length, dropped.length])[0];
    addCodes(QUIZ, ['Recess']);
    await devices.send('A', 'B');
    const entry = await deleteCodes(QUIZ, [keyOfCode('Recess')], 'Quiz');
    await devices.send('B', 'A');
    expect(await counts()).to.eql([0, 1]);
    await devices.go('B');
    await restore(entry, OPTIONS);
    await devices.send('B', 'A');
    expect(await counts()).to.eql([1, 0]);
  });

  it('keep what is in the bin for 30 days', async () => {
    await deleteProject(await projectFromData(project('a')), 'P');
    const now = Date.now;
    const left = [];
    for (const days of [29, 31]) {
      Date.now = () => now() + days * 86_400_000;
      await emptyOldEntries().finally(() => (Date.now = now));
      left.push((await listBin()).length);
    }
    expect(left).to.eql([1, 0]);
  });
});
