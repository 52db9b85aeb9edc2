/** Reading each kind of code. */
import * as v from 'valibot';
import { lessonShape, type Lesson } from '../lesson/lesson.js';
import { anyHandInShape, type AnyHandIn } from '../pupils/hand-in.js';
import { unpack } from './codec.js';

export const readLesson = (text: string): Promise<Lesson> =>
  unpack('L', text, v.parser(lessonShape));
export const readHandIn = (text: string): Promise<AnyHandIn> =>
  unpack('H', text, v.parser(anyHandInShape));
