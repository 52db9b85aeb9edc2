/** The pictures and colours of what has no card of its own. */
import { pictureOfKind } from '../../code/make/starters.js';
import firstPythonPicture from './first-python.svg?no-inline';
import lessonsPicture from './lessons.svg?no-inline';
import type { Overview } from './overview.js';

export interface Look {
  picture: string;
  accent: string;
}

export const FIRST_PYTHON_LOOK: Look = { picture: firstPythonPicture, accent: '#bfe6a8' };
export const LESSON_LOOK: Look = { picture: lessonsPicture, accent: '#d9c7a3' };

export function lookOfProject({ picture, value }: Overview['projects'][number]): Look {
  return { picture: picture ?? pictureOfKind(value.program), accent: '#c3cbe0' };
}
