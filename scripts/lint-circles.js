/** The ESLint rule against files of src that import each other in a circle, if only for types. */
import { readFileSync, statSync } from 'node:fs';
import { importsIn, inSrc, onEachImport, targetOf } from './imports.js';

const known = new Map();

/** An editor keeps the linter running, so a file that has changed is read again. */
function targetsOf(file) {
  const changed = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (!changed || !file.endsWith('.ts')) return [];
  if (known.get(file)?.changed !== changed) {
    const sources = importsIn(readFileSync(file, 'utf8')).filter((each) => each.startsWith('.'));
    known.set(file, { changed, targets: sources.map((source) => targetOf(file, source)) });
  }
  return known.get(file).targets;
}

/** The shortest chain of imports from one file to another, if there is any. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, way] of chains) {
    if (file === to) return way;
    for (const next of targetsOf(file)) if (!chains.has(next)) chains.set(next, [...way, next]);
  }
}

export const circles = {
  create: (context) =>
    onEachImport((node, source) => {
      const { filename } = context;
      const back = source.startsWith('.') && chain(targetOf(filename, source), filename);
      if (!back) return;
      const message = `These import each other in a circle: ${[filename, ...back].map(inSrc).join(' → ')}`;
      context.report({ node, message });
    }),
};
