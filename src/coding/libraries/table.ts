/** The libraries that give a program a window. */

export interface Library {
  name: 'turtle' | 'pygame' | 'pgzero' | 'arcade';
  /** Found in a program that is likely to use it. Python itself decides, in reading.py. */
  sign: RegExp;
  /** Worth importing before such a program runs. */
  module: string;
}

/** The first whose sign is found counts, so one library may have a strong sign and a weak one. */
const LIBRARIES: readonly Library[] = [
  { name: 'pgzero', sign: /\b(import|from)\b.*\bpgz(run|ero)\b/, module: 'pgzero.builtins' },
  { name: 'turtle', sign: /\b(import|from)\b.*\bturtle\b/, module: 'turtle' },
  { name: 'arcade', sign: /^\s*(import|from)\b.*\barcade\b/m, module: 'arcade' },
  { name: 'pygame', sign: /\bset_mode\b/, module: 'pygame' },
  {
    name: 'pgzero',
    sign: /\bpgz(run|ero)\b|\bActor\(|\bscreen\.|(?<![\w.])(images|sounds|music|tone)\.(?!append|\w{3,4}['"])|^def (draw\(\)|update\(|on_(key|mouse)_)/m,
    module: 'pgzero.builtins',
  },
  { name: 'pygame', sign: /\b(import|from)\b.*\bpygame\b/, module: 'pygame' },
];

/** Nothing for a program that seems to need only the console. */
export function likelyLibrary(source: string): Library | undefined {
  return LIBRARIES.find(({ sign }) => sign.test(source));
}
