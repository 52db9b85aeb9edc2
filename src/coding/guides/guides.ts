/**
 * The guided projects. Each is one `.steps` file, whose lines read `2|code` (written in step 2) or
 * `2-4|code` (and taken out again in step 4). Step 0 is what the pupil starts with. «This» is a gap
 * for the pupil to fill.
 */
import bubbles from './bubbles.steps?raw';
import cat from './cat.steps?raw';
import eater from './eater.steps?raw';
import flood from './flood.steps?raw';
import glasses from './glasses.steps?raw';
import guess from './guess.steps?raw';
import matches from './matches.steps?raw';
import maze from './maze.steps?raw';
import snake from './snake.steps?raw';
import { parseSteps, type Line } from './steps.js';

/** From gentle to hard. */
const ALL = {
  cat: [cat, 'cat', '#ffd76a'],
  bubbles: [bubbles, 'bubble', '#8fd8f5'],
  eater: [eater, 'eater', '#b5c4f0'],
  glasses: [glasses, 'glass', '#b9a4ff'],
  matches: [matches, 'match', '#ffb48a'],
  guess: [guess, 'robot', '#ffd76a'],
  maze: [maze, 'hunter', '#e8cf9a'],
  snake: [snake, 'snake_head', '#a9e59a'],
  flood: [flood, 'gem', '#ffa9c9'],
};

export interface Guide {
  id: keyof typeof ALL;
  picture: string;
  accent: string;
  lines: Line[];
  steps: number;
}

export const GUIDES = Object.entries(ALL).map(([id, [source, picture, accent]]): Guide => {
  const lines = parseSteps(source);
  const steps = Math.max(...lines.map(({ from }) => from));
  return { id: id as Guide['id'], picture, accent, lines, steps };
});
