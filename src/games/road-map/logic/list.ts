/** A map as text: a list of roads, and perhaps where the towns are and where the trip goes. */
import { refuse } from './reader/entries.js';
import { checkRoads, readRoads } from './reader/read-roads.js';
import { writeRoad } from './reader/written.js';
import { LIMITS, type Atlas } from './atlas.js';

/**
 * Reads a map that need not be finished. Nobody sees how it was read, so a line that is in doubt is
 * refused. Its towns and roads come in the order of the alphabet.
 */
export function readAtlas(text: string): Atlas {
  if (text.length > LIMITS.text) throw refuse('tooMuchText', { max: LIMITS.text });
  if (text.includes('\uFFFD') || text.includes('\0')) throw refuse('badLetters');
  const list = readRoads(text, {});
  if (list.doubt) throw list.doubt;
  checkRoads(list);
  return list.atlas;
}

export function writeAtlas(atlas: Atlas, separator = '; '): string {
  const { names, spots, roads, start, goal, unit } = atlas;
  return [
    ...roads.map(({ a, b, length }) => writeRoad([names[a], names[b]], length)),
    ...(start in names ? [`start: ${names[start]}`] : []),
    ...(goal in names ? [`goal: ${names[goal]}`] : []),
    ...spots.flatMap((spot, town) => (spot ? [`${names[town]}@${spot.x},${spot.y}`] : [])),
    ...(unit ? [`unit: ${unit}`] : []),
  ].join(separator);
}
