/** Damaged files of every kind that pupils and teachers open. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { fromLinks } from '../../src/app/code/arena/intake.ts';
import { readClassList } from '../../src/classroom/pupils/class-list.ts';
import { pack } from '../../src/classroom/transport/codec.ts';
import { readHandIn } from '../../src/classroom/transport/formats.ts';
import { wordedLesson } from '../../src/classroom/course/lessons.ts';
import { WITH_GAMES } from '../../src/classroom/course/names.ts';
import { IncomingList } from '../../src/app/teach/decks/incoming-list.ts';
import { encodingsFor } from '../../src/import/encodings.ts';
import { ROLES } from '../../src/words/list-columns.ts';
import { ENDINGS } from '../../src/core/endings.ts';
import { gameFile, openFiles } from '../../src/coding/project/open-file.ts';
import { projectDataShape } from '../../src/coding/project/project-data.ts';
import { Random } from '../../src/core/random.ts';
import { readProgram } from '../../src/coding/tags/code-lab/files.ts';
import { exerciseOf } from '../../src/coding/challenges/challenges.ts';
import { starterOf } from '../../src/coding/tags/code-lab/offer.ts';
import { pythonOf } from '../coding/code-lab/programs.js';
import { SOLUTIONS } from '../coding/code-lab/solutions.js';
import { mutate, mutateBytes, mutateJson, valueOrRefusal } from './damage.js';
import { answerPasses } from '../../src/classroom/tasks/question/marking.ts';
import { versionId, withoutAnswers } from '../../src/classroom/lesson/lesson.ts';
import { readTeacherCode } from '../../src/classroom/transport/teacher-file.ts';

const PROGRAM = 'import pgzrun\n\ndef draw():\n    screen.blit("cat", (0, 0))\n';
const PROJECT = {
  name: 'Cat',
  program: PROGRAM,
  files: { 'images/cat.png': 'AAAA', 'a.txt': 'x' },
};
const CLASS_LISTS = [
  'Class 7B\r\nSurname;First name;Email\r\nLee;Ann;a@example.org\r\n"O\'Hara";Mia;\r\n',
  '1. Ann Lee\n2. Núñez, José\n',
  'sep=,\nName\n"Lee, Ann"\n"Ali, Sam"\n',
];

const TABLES = [
  'sep=;\r\nWoche 3\r\nNr;Deutsch;Français\r\n1;"der; Bär";l\'ours\r\n2;die Tür;la porte\r\n',
  'Here:\n```\n| Word | Meaning |\n|---|---|\n| groß | big |\n```\nBye',
];

function check(holds, what) {
  if (!holds) throw new Error(what);
}

const fileOf = (name, content) => new File([content], name);

/** Whatever opens must be a project that can be stored and handed on. */
async function openFile(file) {
  const opened = await openFiles([file], ['en']);
  if (opened.shared) return opened.shared;
  const { folders } = await opened.draft();
  const { project } = await opened.draft({ folder: folders[0]?.id });
  check(v.is(projectDataShape, project.data), 'A bad project');
  return project.data;
}

/** Either the zip's own bytes are damaged, or a part's name or content inside a sound zip. */
function damagedZip(parts, random) {
  if (random.next() < 0.4) return mutateBytes(zipSync(parts), random);
  const name = random.pick(Object.keys(parts));
  const { [name]: part, ...others } = parts;
  const changed = random.pick([
    {},
    { [mutate(name, random).replace('__proto__', '')]: part },
    { [name]: strToU8(mutate(strFromU8(part), random)) },
    {
      [name]: strToU8(
        strFromU8(part).replace(/\d+/g, (n) => (random.next() < 0.05 ? mutate(n, random) : n)),
      ),
    },
  ]);
  return zipSync({ ...others, ...changed });
}

/** Opens it as a word list, and taps about in the chooser. No row may go unaccounted for. */
async function chooseAtRandom(bytes, random) {
  const incoming = new IncomingList({ changed() {}, language: () => 'en' });
  await incoming.open(fileOf('a', bytes));
  const opened = incoming.result;
  const anyLine = () => random.pick(incoming.reading?.rows ?? [])?.line ?? 0;
  const taps = [
    () => incoming.setRow(anyLine(), random.next() < 0.5),
    () => incoming.setHeading(anyLine()),
    () =>
      incoming.reading && incoming.setRole(random.below(incoming.roles.length), random.pick(ROLES)),
    () => incoming.setEncoding(random.pick(encodingsFor('text')).id),
    () => incoming.choose({ separator: random.pick(incoming.reader.marks) }),
    () => incoming.sheet && incoming.setSheet(random.pick(incoming.sheets)),
  ];
  for (let n = 0; n < 5; n++, random.pick(taps)()) {
    const { failure, reading } = incoming;
    if (failure) await valueOrRefusal('a table', () => Promise.reject(failure));
    const used = reading?.rows.filter(({ leftOut }) => !leftOut);
    check(used?.length === reading?.cards.length, 'A row is neither a card nor left out');
  }
  return opened;
}

const ROUNDS = {
  async programs(random) {
    const id = random.pick(Object.keys(SOLUTIONS));
    const [exercise, [solution]] = [exerciseOf(id), SOLUTIONS[id]];
    const program = pythonOf(solution, exercise);
    const damaged = fileOf('a.py', mutateBytes(strToU8(program), random));
    await valueOrRefusal(damaged, (file) => readProgram(file, 'en'));
    await valueOrRefusal(damaged, openFile);
    const code = await pack('G', { tag: 'code-lab', options: { program }, puzzle: '' });
    await valueOrRefusal(
      mutate(`Ann: https://example.org/#/shared/${code}\n`.repeat(2), random),
      fromLinks,
    );
    const blocks = JSON.stringify(mutateJson(solution, random));
    return valueOrRefusal(blocks, () => pythonOf(starterOf({ blocks }, exercise).blocks, exercise));
  },

  projects: (random) =>
    valueOrRefusal(fileOf(`a${ENDINGS.game}`, mutate(gameFile(PROJECT), random)), openFile),

  zips(random) {
    const files = { 'main.py': PROGRAM, 'images/cat.png': 'PNG', 'levels.txt': '#.#', 'b.py': '' };
    const parts = Object.entries(files).map(([name, text]) => [`cat/${name}`, strToU8(text)]);
    return valueOrRefusal(fileOf('a.zip', damagedZip(Object.fromEntries(parts), random)), openFile);
  },

  async 'class-lists'(random) {
    const list = await valueOrRefusal(mutate(random.pick(CLASS_LISTS), random), readClassList);
    check(!list || list.names.every((name) => name.trim() && name.length <= 60), 'A bad name');
    return list;
  },

  workbooks: (random) =>
    chooseAtRandom(damagedZip(unzipSync(random.pick(window.workbooks)), random), random),

  tables(random) {
    const text = mutate(random.pick(TABLES), random);
    const codes = [...text].map((letter) => letter.charCodeAt(0));
    const bytes = random.pick([
      strToU8(text),
      Uint8Array.from(codes),
      new Uint8Array(Uint16Array.from([0xfeff, ...codes]).buffer),
    ]);
    const damaged = random.next() < 0.3 ? mutateBytes(bytes, random) : bytes;
    const zipped = () => damagedZip({ 'a.csv': damaged, 'b.ods': window.workbooks.at(-1) }, random);
    return chooseAtRandom(random.next() < 0.3 ? zipped() : damaged, random);
  },

  async lessons(random) {
    const attempt = { moves: ['1'], solved: true, hints: 0, time: 1, answer: '7', deal: 0 };
    const handIn = { lesson: 'x', name: 'Ann', attempts: [null, attempt] };
    await valueOrRefusal(await pack('H', mutateJson(handIn, random)), readHandIn);
    const lesson = wordedLesson(random.pick(WITH_GAMES), (key) => key);
    const results = [{ lesson, codes: [await pack('H', handIn)], marks: { a: true } }];
    return valueOrRefusal(
      await pack('T', mutateJson({ lesson, results }, random)),
      async (code) => {
        const { items } = await readTeacherCode(code);
        const lesson = items[0]?.data.lesson ?? items[0]?.data ?? { tasks: [] };
        check(versionId(withoutAnswers(lesson)) === versionId(lesson), 'Two versions');
        const questions = lesson.tasks.filter(({ kind }) => kind === 'question');
        return questions.map((task) => answerPasses(task, mutate('1,000.5', random)));
      },
    );
  },
};

window.fuzzRound = async (name, seed) => (await ROUNDS[name](new Random(seed))) !== undefined;
