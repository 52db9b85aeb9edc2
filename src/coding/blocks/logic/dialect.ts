import type { Family } from '../../challenges/family.js';
import { COMMON } from './common.js';
import type { Dialect } from './to-python.js';

export function dialectOf({ blocks, choose, functions }: Family): Dialect {
  const specs = { ...COMMON, ...blocks };
  return { specs, params: choose?.params, functions: Object.keys(functions) };
}
