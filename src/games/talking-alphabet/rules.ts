import { choice, type OptionsOf } from '../../core/options.js';
import type { Random } from '../../core/random.js';
import { refusals } from '../../core/refusal.js';
import type { Rules } from '../../core/rules.js';
import {
  MODE,
  QUESTIONS,
  quizRules,
  startQuiz,
  type Question,
  type Quiz,
} from '../../words/quiz.js';
import { byNeed, type Memory } from '../../words/repetition.js';
import { ALPHABETS, placeIn } from './logic/alphabets.js';
import { texts } from '../../compiled/en/talking-alphabet.js';
import { unfenced } from '../../import/fence.js';

const refuse = refusals(texts);

const options = { alphabet: choice(['de', 'en', 'ru']), mode: MODE };
export type Options = OptionsOf<typeof options>;

export interface State extends Quiz {
  alphabet: Options['alphabet'];
}

export function deal({ alphabet }: Options, random: Random, memory?: Memory): string {
  const letters = [...ALPHABETS[alphabet].letters].map((key) => ({ key }));
  return byNeed(letters, random, memory)
    .slice(0, QUESTIONS.dealt)
    .map(({ key }) => key)
    .join('');
}

export const rules: Rules<State, Options> = {
  ...quizRules,
  options,
  deal,

  start(puzzle, { alphabet, mode }) {
    const typed = unfenced(puzzle).replace(/[\s,]/g, '').normalize();
    if (!typed || typed.length > QUESTIONS.most) throw refuse('badCount', { max: QUESTIONS.most });
    const choices = [...ALPHABETS[alphabet].letters];
    const questions = [...typed].map((value): Question => {
      const card = placeIn(ALPHABETS[alphabet], value);
      if (card < 0) throw refuse('badLetter', { value });
      return { key: choices[card], card, choices, answers: [choices[card]] };
    });
    return { ...startQuiz(mode, questions), alphabet };
  },
};
