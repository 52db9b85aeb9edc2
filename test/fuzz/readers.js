/** Damaged files of every kind that pupils and teachers open. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { fromLinks } from '../../src/app/code/arena/intake.ts';
import { readClassList } from '../../src/classroom/pupils/class-list.ts';
import { pack } from '../../src/classroom/transport/codec.ts';
import { readHandIn } from '../../src/classroom/transport/formats.ts';
import { wordedLesson } from '../../src/classroom/course/lessons.ts';
import { WITH_GAMES } from '../../src/classroom/course/names.ts';
import { readSheets } from '../../src/import/files.ts';
import { GAME_FILE, gameFile, openFiles } from '../../src/coding/project/open-file.ts';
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

const ROUNDS = {
  async programs(random) {
    const id = random.pick(Object.keys(SOLUTIONS));
    const [exercise, [solution]] = [exerciseOf(id), SOLUTIONS[id]];
    const program = pythonOf(solution, exercise);
    const damaged = fileOf('a.py', mutateBytes(strToU8(program), random));
    await valueOrRefusal(damaged, readProgram);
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
    valueOrRefusal(fileOf(`a${GAME_FILE}`, mutate(gameFile(PROJECT), random)), openFile),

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
    valueOrRefusal(fileOf('a.xlsx', damagedZip(unzipSync(window.workbook), random)), (file) =>
      readSheets(file, { mostMB: 5 }),
    ),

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
