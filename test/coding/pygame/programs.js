/** The programs that are run both on a desktop and in Recess, and the record of what they gave. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

const CODING = join(import.meta.dirname, '..');
export const RECORD = join(import.meta.dirname, 'recorded.json');

export const encodingOf = (name) => (name.endsWith('.py') ? 'utf8' : 'base64');

/** What lies in folders beside the programs, such as `images`, as a project holds it. */
function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => name.includes(sep) && !name.startsWith('__') && statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [
      name.replaceAll(sep, '/'),
      readFileSync(join(folder, name), encodingOf(name)),
    ]),
  );
}

function programsIn(library, kind) {
  const folder = join(CODING, library, kind);
  if (!existsSync(folder)) return [];
  const files = filesIn(folder);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.py'))
    .map((file) => {
      const source = readFileSync(join(folder, file), 'utf8');
      const tolerance = /^#.*\btolerance: (text|rotation)\b/.exec(source)?.[1];
      const name = `${library}/${kind}/${file.replace('.py', '')}`;
      return { name, library, draws: kind === 'drawings', source, files, tolerance };
    });
}

/** One in `values` prints, and ends by itself. One in `drawings` shows a picture that stays still. */
export const PROGRAMS = ['pygame', 'pgzero'].flatMap((library) =>
  ['values', 'drawings'].flatMap((kind) => programsIn(library, kind)),
);

export const HASH_DIGITS = 16;
const hashOf = (data) => createHash('sha256').update(data).digest('hex').slice(0, HASH_DIGITS);

/** What is kept of a run. A picture that needs a tolerance leaves only its size. */
export function recordOf({ tolerance }, { output, picture }) {
  const record = { lines: output.split('\n').length - 1, printed: hashOf(output) };
  if (!picture) return record;
  const size = `${picture.width}×${picture.height}`;
  return { ...record, size, ...(tolerance ? {} : { pixels: hashOf(picture.data) }) };
}

/** Gives what the program printed in the tag and, if it draws, its picture. */
export async function inRecess(tag, { source, files, draws }) {
  await tag.start(source, files);
  if (!draws) await tag.ended();
  const fault = await tag.get('fault');
  if (fault) throw new Error(`In Recess: ${JSON.stringify(fault)}`);
  return { output: await tag.get('output'), picture: draws ? await tag.picture() : undefined };
}
