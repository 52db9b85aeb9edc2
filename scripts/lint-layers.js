/** The ESLint rule for what docs/architecture.md says of layers and of pure code. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inSrc, onEachImport, SRC, targetOf } from './imports.js';

const BASE = ['core', 'compiled'];
const TAG_BASE = [...BASE, 'storage', 'ui', 'shell'];
const GAME_BASE = [...TAG_BASE, 'import', 'maze', 'words'];
/** What each folder of src may import, beside itself. */
const BELOW = {
  core: BASE,
  locales: [],
  maze: [...BASE, 'import'],
  storage: BASE,
  ui: [...BASE, 'storage'],
  shell: [...BASE, 'storage', 'ui'],
  import: TAG_BASE,
  words: [...TAG_BASE, 'import'],
  games: GAME_BASE,
  coding: [...GAME_BASE, 'games'],
  classroom: [...GAME_BASE, 'games', 'coding'],
  app: [...GAME_BASE, 'games', 'coding', 'classroom', 'locales'],
};
const PURE =
  /^(core|maze|compiled|coding\/(challenges|blocks\/logic))\/|^(games|coding\/tags)\/[^/]+\/(logic\/|(rules|solver|levels|api|card)\.ts)/;
const CLASSROOM_MODEL = /^classroom\/(lesson|tasks|pupils|marks|course)\//;
const STORES = /(\/collections|store)\.ts$/;
const PURE_PACKAGES = ['papaparse', 'valibot'];

const isPureByName = (name) =>
  PURE.test(name) || (CLASSROOM_MODEL.test(name) && !STORES.test(name));

/** Everything that is pure by its name, and whatever of src/import, src/words or src/coding that needs. */
function findPure() {
  const all = readdirSync(SRC, { recursive: true }).map((name) => inSrc(join(SRC, name)));
  const pure = new Set(all.filter((name) => name.endsWith('.ts') && isPureByName(name)));
  for (const name of pure) {
    const file = join(SRC, name);
    const imports = readFileSync(file, 'utf8').matchAll(
      /^(?:im|ex)port (?!type)[^;]*?from '(\..+?)'/gm,
    );
    for (const [, source] of imports) {
      const target = inSrc(targetOf(file, source));
      if (/^(import|words|coding)\//.test(target) && existsSync(join(SRC, target)))
        pure.add(target);
    }
  }
  return pure;
}

const pureFiles = findPure();
const isPure = (name) => pureFiles.has(name) || (name.endsWith('.ts') && isPureByName(name));

export const isPureFile = (file) => isPure(inSrc(file));

function faultOf(file, source, typesOnly) {
  const name = inSrc(file);
  const pure = isPure(name) && !typesOnly;
  if (!source.startsWith('.')) {
    return pure && !PURE_PACKAGES.includes(source) && 'Pure code runs in Node and in workers.';
  }
  const target = inSrc(targetOf(file, source));
  const [[layer, game], [otherLayer, otherGame]] = [name.split('/'), target.split('/')];
  if (layer !== otherLayer && !BELOW[layer]?.includes(otherLayer)) {
    return `src/${layer} may not import src/${otherLayer}.`;
  }
  if (layer === 'games' && otherLayer === 'games' && game !== otherGame) {
    return 'A game imports no other game.';
  }
  const pureTarget = isPure(target) || otherLayer === 'compiled' || source.endsWith('?raw');
  return pure && !pureTarget && 'Pure code imports only pure code.';
}

export const layers = {
  create: (context) =>
    onEachImport((node, source, typesOnly) => {
      const message = faultOf(context.filename, source, typesOnly);
      if (message) context.report({ node, message });
    }),
};
