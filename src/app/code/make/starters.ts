/** What a new project begins as. */
import { likelyLibrary } from '../../../coding/libraries/table.js';
import { thumbnailOf } from '../../../coding/media/thumbnails.js';
import drawing from '../../../coding/project/starters/drawing.py?raw';
import game from '../../../coding/project/starters/game.py?raw';
import quiz from '../../../coding/project/starters/quiz.py?raw';
import turtleGame from '../../../coding/project/starters/turtle_game.py?raw';
import drawingPicture from './pictures/drawing.svg?no-inline';
import emptyPicture from './pictures/empty.svg?no-inline';
import quizPicture from './pictures/quiz.svg?no-inline';
import turtlePicture from './pictures/turtle.svg?no-inline';

const gamePicture = thumbnailOf('alien');

export const STARTERS = [
  { id: 'empty', program: '', picture: emptyPicture, accent: '#ffc9b0' },
  { id: 'game', program: game, picture: gamePicture, accent: '#b9a4ff' },
  { id: 'quiz', program: quiz, picture: quizPicture, accent: '#ffd76a' },
  { id: 'drawing', program: drawing, picture: drawingPicture, accent: '#8fd8f5' },
  { id: 'turtleGame', program: turtleGame, picture: turtlePicture, accent: '#c9f0a8' },
] as const;

/** For a project that has not run on this device. */
export function pictureOfKind(program: string): string {
  const library = likelyLibrary(program)?.name;
  if (!library) return quizPicture;
  return library === 'turtle' ? turtlePicture : gamePicture;
}
