/** The libraries that give a program a window. */

export interface Library {
  name: 'turtle' | 'pygame' | 'pgzero' | 'arcade';
  /** Found in a program that is likely to use it. Python itself decides, in reading.py. */
  sign: RegExp;
  /** Worth importing before such a program runs. */
  module: string;
}

const importOf = (name: string): RegExp =>
  new RegExp(String.raw`^[ \t]*(import|from)\b[^#\n]*\b${name}\b`, 'm');

/** The first whose sign is found counts, so one library may have a strong sign and a weak one. */
const LIBRARIES: readonly Library[] = [
  { name: 'pgzero', sign: importOf('pgz(run|ero)'), module: 'pgzero.builtins' },
  { name: 'pygame', sign: /\bdisplay\.(flip|update)\(/, module: 'pygame' },
  { name: 'arcade', sign: importOf('arcade'), module: 'arcade' },
  { name: 'pgzero', sign: /^\w+ *= *Actor\(/m, module: 'pgzero.builtins' },
  { name: 'turtle', sign: importOf('turtle'), module: 'turtle' },
  { name: 'pygame', sign: /\bset_mode\b/, module: 'pygame' },
  {
    name: 'pgzero',
    sign: /\bpgz(run|ero)\b|\bActor\(|\bscreen\.|(?<![\w.])(images|sounds|music|tone)\.(?!append|\w{3,4}['"])|^def (draw\(\)|update\(|on_(key|mouse)_)/m,
    module: 'pgzero.builtins',
  },
  { name: 'pygame', sign: importOf('pygame'), module: 'pygame' },
];

/** Nothing for a program that seems to need only the console. */
export function likelyLibrary(source: string): Library | undefined {
  return LIBRARIES.find(({ sign }) => sign.test(source));
}
