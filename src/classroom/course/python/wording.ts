/** Puts a language's words into a lesson's plans, which makes them tasks. */
import type { Exercise } from '../../tasks/exercise/model.js';
import type { Task } from '../../tasks/kinds.js';
import type { Words } from '../lessons.js';
import type { Program, TaskPlan } from './plan.js';

/** By placeholder, the words and names that programs use. */
export type Vocabulary = Readonly<Record<string, string>>;

/** `keys` are those of first-python.json. */
export function vocabularyOf(keys: readonly string[], t: Words): Vocabulary {
  const own = keys.filter((key) => /^(word|name)\./.test(key));
  return Object.fromEntries(own.map((key) => [key.split('.')[1], t(key)]));
}

/** A block begins with a line break, and its first line has the indent that all its lines lose. */
function dedented(text: string): string {
  const indent = /^\n( *)/.exec(text)?.[1];
  return indent === undefined ? text : text.replaceAll(`\n${indent}`, '\n').slice(1);
}

/** The same data, with every text in it dedented and its placeholders filled. */
export function filled<T>(data: T, vocabulary: Vocabulary): T {
  const wordFor = (placeholder: string, name: string): string => {
    if (!Object.hasOwn(vocabulary, name)) throw new Error(`There is no word for ${placeholder}`);
    return vocabulary[name];
  };
  return JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === 'string' ? dedented(value).replace(/\$([a-z]+)/gi, wordFor) : value,
  );
}

const fenced = (code: string): string => ['\n\n```python', code, '```\n\n'].join('\n');

/** Without the spaces that stood round a block in its sentence. */
const tidied = (markdown: string): string =>
  markdown
    .replace(/ +(?=\n\n```)/g, '')
    .replace(/(```\n\n) +/g, '$1')
    .trim();

function exerciseOf(plan: Program, hint: string): Omit<Exercise, 'id'> {
  const { kind, starter, clue, solution, checks, points, optional } = plan;
  return {
    kind,
    starter: { program: starter ? `${starter}\n` : '', files: {} },
    hints: clue ? [hint, tidied(fenced(clue))] : [hint],
    solution: `${solution}\n`,
    checks,
    points,
    optional,
  };
}

/** Its words are `<lesson>.<id>`, and that with `.prompt`, `.hint` or `.choices`. */
export function wordedTask(
  lesson: string,
  id: string,
  unfilled: TaskPlan,
  t: Words,
  vocabulary: Vocabulary,
): Task {
  const plan = filled(unfilled, vocabulary);
  const example = 'example' in plan && plan.example ? fenced(plan.example) : '';
  const text = (part: string): string => t(`${lesson}.${id}.${part}`, { ...vocabulary, example });
  const common = { id, title: t(`${lesson}.${id}`), prompt: tidied(text('prompt')) };
  const practice = { ...common, practice: true, translated: true };
  switch (plan.kind) {
    case 'output':
      return { ...practice, input: [], ...plan };
    case 'question': {
      const choices = text('choices')
        .split('\n')
        .map((line, n) => ({ id: String(n), text: line }));
      const answers = [String(plan.right)];
      return { ...practice, kind: 'question', form: 'choice', choices, answers };
    }
    default:
      return { ...common, ...exerciseOf(plan, text('hint')) };
  }
}
