import { Python } from '../runtime/python.js';

const sources = import.meta.glob<string>('./**/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Python with Pygame Zero in it, and perhaps some `more` modules. */
export function gamePython(more: Record<string, string> = {}): Python {
  const files = Object.entries(sources).map(([path, source]) => [path.slice(2), source]);
  const imports = ['recess_game.loop', 'recess', 'pgzrun'];
  return new Python({ files: { ...Object.fromEntries(files), ...more }, imports });
}
