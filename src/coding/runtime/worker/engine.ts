/** Pyodide's two modules as one classic script. It travels in `embed/python.js`. */
import { loadPyodide } from 'pyodide';
// @ts-expect-error The package has no types for its Emscripten module.
import createPyodideModule from 'pyodide/pyodide.asm.mjs';

export interface Engine {
  loadPyodide: typeof loadPyodide;
  createPyodideModule: never;
}

Object.assign(globalThis, { engine: { loadPyodide, createPyodideModule } });
