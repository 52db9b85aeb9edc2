/** The libraries that give a program a window. */

export interface Library {
  name: 'turtle' | 'pygame' | 'pgzero' | 'arcade';
  /** All are found in a program that is likely to use it. Python itself decides, in reading.py. */
  signs: RegExp[];
  /** Worth importing before such a program runs. */
  module: string;
}

const importOf = (name: string): RegExp =>
  new RegExp(String.raw`^\uFEFF?([^#\n'"]*[:;])?[ \t]*(import|from)\b[^#\n]*\b${name}\b`, 'm');

/** The first whose signs are found counts, so one library may have strong signs and weak ones. */
const LIBRARIES: readonly Library[] = [
  { name: 'pgzero', signs: [importOf('pgz(run|ero)')], module: 'pgzero.builtins' },
  {
    name: 'pgzero',
    signs: [/^\w+ *= *Actor\(/m, /^def (draw\(\)|update\(|on_)/m],
    module: 'pgzero.builtins',
  },
  { name: 'pygame', signs: [/\bpygame\b/, /\bdisplay\.(flip|update)\(/], module: 'pygame' },
  { name: 'arcade', signs: [importOf('arcade')], module: 'arcade' },
  { name: 'turtle', signs: [importOf('turtle')], module: 'turtle' },
  { name: 'pygame', signs: [/\bset_mode\b/], module: 'pygame' },
  {
    name: 'pgzero',
    signs: [
      /\bpgz(run|ero)\b|\bActor\(|\bscreen\.|(?<![\w.])(images|sounds|music|tone)\.(?!append|\w{3,4}['"])|^def (draw\(\)|update\(|on_(key|mouse)_)/m,
    ],
    module: 'pgzero.builtins',
  },
  { name: 'pygame', signs: [importOf('pygame')], module: 'pygame' },
];

/** Nothing for a program that seems to need only the console. */
export function likelyLibrary(source: string): Library | undefined {
  return LIBRARIES.find(({ signs }) => signs.every((sign) => sign.test(source)));
}
