/** A Python in which Pygame Zero games are played by script, with nobody watching. */
import { pythonWithLibraries } from '../libraries/libraries.js';
import type { Sources } from '../project/project-data.js';
import type { Order } from '../run/orders.js';
import { unpack } from '../run/unpack.js';
import type { Python } from '../runtime/python.js';
import scriptedGame from './scripted_game.py?raw';

export function scriptedPython(more: Record<string, string> = {}): Python {
  const python = pythonWithLibraries({ 'scripted_game.py': scriptedGame, ...more });
  python.imports = ['scripted_game'];
  return python;
}

/** Starts a clean interpreter that has the project's files. Throws if one cannot be used. */
export async function stocked(python: Python, sources: Sources): Promise<void> {
  const [{ stock }, interpreter] = await Promise.all([unpack(sources), python.reset()]);
  await interpreter.tellAndWait({ type: 'stock', stock } satisfies Order);
}
