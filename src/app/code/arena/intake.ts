/** Programs out of files and shared links. One that cannot be read does not stop the others. */
import { texts } from '../../../compiled/en/arena.js';
import { refusals } from '../../../core/refusal.js';
import type { Entrant } from '../../../coding/arena/players.js';
import { readProgram } from '../../../coding/tags/code-lab/files.js';
import { EXERCISE_IDS } from '../../../coding/challenges/challenges.js';
import { LIMITS } from '../../../coding/runtime/limits.js';
import { findCodes } from '../../../classroom/transport/codec.js';
import { readGame } from '../../../classroom/transport/shared-game.js';

export const refuse = refusals(texts);
export const LONGEST_NAME = 40;
export const MOST_ENTRANTS = 1000;

export interface Intake {
  entrants: Entrant[];
  /** `source` is a file's name, or what stood before a link. */
  problems: { source: string; error: unknown }[];
}

/** With no other name, a comment in the first line is taken for the author's. */
function entrant(name: string, program: string): Entrant {
  const comment = /^#(.*)/.exec(program)?.[1] ?? '';
  return { name: (name.trim() || comment.trim()).slice(0, LONGEST_NAME), program };
}

async function gather(sources: [source: string, read: () => Promise<Entrant>][]): Promise<Intake> {
  if (sources.length > MOST_ENTRANTS) throw refuse('tooMany', { max: MOST_ENTRANTS });
  const intake: Intake = { entrants: [], problems: [] };
  for (const [source, read] of sources) {
    await read().then(
      (found) => intake.entrants.push(found),
      (error: unknown) => intake.problems.push({ source, error }),
    );
  }
  return intake;
}

export function fromFiles(files: File[]): Promise<Intake> {
  const read = async (file: File): Promise<Entrant> => {
    const name = file.name.replace(/\.\w+$/, '');
    // Every pupil's download is called after its challenge, which says nothing about whose it is.
    const unnamed = EXERCISE_IDS.includes(name.replace(/ ?\(\d+\)$/, ''));
    const found = entrant(unnamed ? '' : name, await readProgram(file, ''));
    return found.name ? found : entrant(name, found.program);
  };
  return gather(files.map((file) => ['', () => read(file)]));
}

/** Whatever stands before a link on its line is its name. */
export async function fromLinks(text: string): Promise<Intake> {
  const codes = findCodes(text);
  if (!codes.length) throw refuse('noLinks');
  const names = text
    .split(/Recess\d+[A-Z]\d+x/)
    .slice(0, -1)
    .map((before, n) => {
      const line = before.slice(before.lastIndexOf('\n') + 1);
      const words = line.slice(n && line === before ? line.indexOf(' ') + 1 : 0).slice(-300);
      return words.split(/<?(?:https?|file):/)[0].replace(/[\s:,;–-]+$/, '');
    });
  const read = async (code: string, name: string): Promise<Entrant> => {
    const { tag, options } = await readGame(code);
    if (tag !== 'code-lab' || !options.program) throw refuse('noProgram');
    if (options.program.length > LIMITS.program)
      throw refuse('fault.size', { max: LIMITS.program });
    return entrant(name, options.program);
  };
  return gather(
    codes.map((code, n) => {
      const name = names.length === codes.length ? names[n] : '';
      return [name || String(n + 1), () => read(code, name)];
    }),
  );
}
