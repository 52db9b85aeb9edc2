/** The libraries that give a program a window. */

export interface Library {
  name: 'turtle' | 'pgzero';
  /** Found in a program that is likely to use it. Python itself decides, in reading.py. */
  sign: RegExp;
  /** Worth importing before such a program runs. */
  module: string;
}

const LIBRARIES: readonly Library[] = [
  { name: 'turtle', sign: /\b(import|from)\b.*\bturtle\b/, module: 'turtle' },
  {
    name: 'pgzero',
    sign: /\bpgz(run|ero)\b|\bActor\(|\bscreen\.|^def (draw\(\)|update\(|on_(key|mouse)_)/m,
    module: 'recess_game.game',
  },
];

/** Nothing for a program that seems to need only the console. */
export function likelyLibrary(source: string): Library | undefined {
  return LIBRARIES.find(({ sign }) => sign.test(source));
}
