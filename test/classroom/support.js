/** Lessons and codes, as a teacher's and a pupil's device would make them. */
import { FORMAT } from '../../src/classroom/lesson/lesson.ts';
import { workKey } from '../../src/classroom/tasks/kinds.ts';
import { pack } from '../../src/classroom/transport/codec.ts';

export const FLOOD = {
  id: 'flood',
  kind: 'game',
  tag: 'flood-it',
  options: {},
  puzzle: '3x2:121331',
  hints: true,
};

export const lessonOf = (id, ...tasks) => ({
  format: FORMAT,
  id,
  title: id,
  instructions: '',
  tasks,
});

export const question = (id, form, more) => ({
  id,
  kind: 'question',
  prompt: id,
  form,
  choices: [],
  ...more,
});

/** Each choice's id is its first word, in small letters. */
export const choice = (id, texts, right) =>
  question(id, 'choice', {
    choices: texts.map((text) => ({ id: text.toLowerCase(), text })),
    answers: [right],
  });

export const answered = (answer, more) => ({
  moves: [],
  solved: true,
  hints: 0,
  time: 0,
  answer,
  ...more,
});

export const played = (moves, solved = true) => ({ moves: [...moves], solved, hints: 0, time: 1 });

let clock = Date.UTC(2027, 0, 5, 9);

/** `attempts` are in the order of the lesson's tasks. Each is made later than the last. */
export function handInFor(lesson, name, attempts = [], more = {}) {
  const entries = attempts.flatMap((attempt, place) =>
    attempt ? [[workKey(lesson.tasks[place]), attempt]] : [],
  );
  return {
    lesson: lesson.id,
    name,
    pupil: name,
    made: (clock += 60_000),
    attempts: Object.fromEntries(entries),
    ...more,
  };
}

export const codeFor = (...parts) => pack('H', handInFor(...parts));

/** A code's attempts, in the order in which they were handed in. */
export const attemptsIn = ({ attempts }) => Object.values(attempts);

export const exercise = (id, more) => ({
  id,
  kind: 'exercise',
  prompt: id,
  starter: { program: '', files: {} },
  hints: [],
  checks: [],
  ...more,
});
