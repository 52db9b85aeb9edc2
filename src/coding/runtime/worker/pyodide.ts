/** Every use of Pyodide's unofficial options is here, and is why its version is pinned. */
import type { Lockfile, PyodideAPI } from 'pyodide';
import type { Image } from '../protocol.js';
import type { Engine } from './engine.js';
import siteCustomize from './sitecustomize.py?raw';

/** No packages can be installed. */
const LOCK_FILE = { info: { abi_version: '2026_0', arch: 'wasm32' }, packages: {} } as Lockfile;

function load(
  { module, stdlib }: Omit<Image, 'snapshot'>,
  snapshot: { _makeSnapshot: true } | { _loadSnapshot: Uint8Array },
): Promise<PyodideAPI> {
  const { loadPyodide, createPyodideModule } = (globalThis as unknown as { engine: Engine }).engine;
  // Pyodide's two requests are answered from what the page posted; the policy refuses real ones.
  globalThis.fetch = async (url) => new Response(String(url).endsWith('.zip') ? stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  return loadPyodide({
    indexURL: 'https://python.invalid/',
    packageBaseUrl: 'https://python.invalid/',
    lockFileContents: LOCK_FILE,
    createPyodideModule,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
    stdin: () => null,
    stdout: () => undefined,
    stderr: () => undefined,
    fsInit: async (FS, { sitePackages }) => {
      FS.writeFile(`${sitePackages}/sitecustomize.py`, siteCustomize);
    },
    ...snapshot,
  });
}

/** Starts Python from nothing, lets `prepare` work in it, and copies its memory. */
export async function makeImage(
  files: Omit<Image, 'snapshot'>,
  prepare: (python: PyodideAPI) => void,
): Promise<Image> {
  const python = await load(files, { _makeSnapshot: true });
  prepare(python);
  return { ...files, snapshot: python.makeMemorySnapshot() as Image['snapshot'] };
}

export function restore(image: Image): Promise<PyodideAPI> {
  return load(image, { _loadSnapshot: image.snapshot });
}
