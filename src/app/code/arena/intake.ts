/** Programs out of files and shared links. One that cannot be read does not stop the others. */
import { texts } from '../../../compiled/en/arena.js';
import { refusals } from '../../../core/refusal.js';
import type { Entrant } from '../../../coding/arena/players.js';
import { isSavedName, readProgram } from '../../../coding/tags/code-lab/files.js';
import { hasCode } from '../../../coding/project/program-fence.js';
import { EXERCISE_IDS } from '../../../coding/challenges/challenges.js';
import { LIMITS } from '../../../coding/runtime/limits.js';
import { findCodes } from '../../../classroom/transport/codec.js';
import { readGame } from '../../../classroom/transport/shared-game.js';
import { readSheets } from '../../../import/files.js';
import type { Sheet } from '../../../import/sheet.js';
import { LONGEST_NAME, namedByLine, type Named } from './line-names.js';
import { namedByRow } from './row-names.js';

export const refuse = refusals(texts);
export const MOST_ENTRANTS = 1000;
const MOST_MB = 10;

export interface Intake {
  entrants: Entrant[];
  /** `source` is a file's name, or a link's name or number. */
  problems: { source: string; error: unknown }[];
}

type Source = [label: string, read: () => Promise<Entrant>];

/** With no other name, a short comment in the first line is taken for the author's. */
function entrant(name: string, program: string): Entrant {
  const comment = /^#(.*)/.exec(program)?.[1].trim() ?? '';
  return { name: name || (comment.length > LONGEST_NAME ? '' : comment), program };
}

async function gather(sources: Source[]): Promise<Intake> {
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

function linkSource({ code, name }: Named, place: number): Source {
  const read = async (): Promise<Entrant> => {
    const { tag, options } = await readGame(code);
    if (tag !== 'code-lab' || !options.program) throw refuse('noProgram');
    if (options.program.length > LIMITS.program)
      throw refuse('fault.size', { max: LIMITS.program });
    if (name.length > LONGEST_NAME) throw refuse('longName', { max: LONGEST_NAME });
    return entrant(name, options.program);
  };
  return [name || String(place + 1), read];
}

function linksOf(text: string, isTable = false): Named[] {
  const { length } = findCodes(text);
  // A link that shows its own address has its code twice.
  if (length > 2 * MOST_ENTRANTS) throw refuse('tooMany', { max: MOST_ENTRANTS });
  return length ? (namedByRow(text, isTable) ?? namedByLine(text)) : [];
}

function stemOf(fileName: string): string {
  return fileName
    .replace(/\.\w+$/, '')
    .trim()
    .slice(0, LONGEST_NAME);
}

function programSource(file: File, language: string): Source {
  const read = async (): Promise<Entrant> => {
    const name = stemOf(file.name);
    // Every pupil's download is called after its challenge, which says nothing about whose it is.
    const unnamed = isSavedName(name) || EXERCISE_IDS.includes(name.replace(/ ?\(\d+\)$/, ''));
    const found = entrant(unnamed ? '' : name, await readProgram(file, language));
    return found.name ? found : entrant(name, found.program);
  };
  return ['', read];
}

const isTable = ({ name, source }: Sheet): boolean => !source || /\.[ct]sv$/i.test(name);

/** A text file with one link and no name in it is called after its pupil. */
function linksInSheet(sheet: Sheet): Named[] {
  const links = linksOf(sheet.text, isTable(sheet));
  if (isTable(sheet) || links.length !== 1) return links;
  return [{ ...links[0], name: links[0].name || stemOf(sheet.name) }];
}

/** Code, with no link but in its comments. */
const isProgram = (sheet: Sheet): boolean =>
  !isTable(sheet) &&
  hasCode(sheet.text) &&
  !findCodes(sheet.text.replace(/(?<!\S)#.*/g, '')).length;

const failed = (name: string, error: unknown): Source => [name, () => Promise.reject(error)];

async function sourcesIn(file: File, language: string): Promise<Source[]> {
  if (/\.pyw?$/i.test(file.name)) return [programSource(file, language)];
  const sheets = await readSheets(file, { mostMB: MOST_MB, language });
  if (sheets[0].name === file.name && isProgram(sheets[0])) return [programSource(file, language)];
  const links = sheets.flatMap(linksInSheet);
  if (!links.length) throw refuse('noLinks');
  const unread = sheets.filter(({ failure }) => failure);
  return [...links.map(linkSource), ...unread.map(({ name, failure }) => failed(name, failure))];
}

export async function fromFiles(files: File[], language: string): Promise<Intake> {
  if (files.length > MOST_ENTRANTS) throw refuse('tooMany', { max: MOST_ENTRANTS });
  const sources: Source[] = [];
  for (const file of files) {
    const unread = (error: unknown): Source[] => [failed(file.name, error)];
    sources.push(...(await sourcesIn(file, language).catch(unread)));
  }
  return gather(sources);
}

export async function fromLinks(text: string): Promise<Intake> {
  const links = linksOf(text);
  if (!links.length) throw refuse('noLinks');
  return gather(links.map(linkSource));
}
