/** `embed/python.js`: Pyodide's files in one classic script, for the app and other pages alike. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../catalogue.js';
import { notices } from './notices.js';
import { bundleScript } from './sandboxed.js';

export const PYODIDE = join(ROOT, 'node_modules/pyodide');

const sha256 = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex');
/** Less memory means shorter blocks, which pack the WebAssembly 30 kB smaller. */
const packed = (content: string | Buffer): string =>
  gzipSync(content, { level: 9, memLevel: 6 }).toString('base64');

/** Packing takes seconds, so the result is kept under the hash of what varies. */
async function makeScript(): Promise<Buffer> {
  const { version } = JSON.parse(readFileSync(join(PYODIDE, 'package.json'), 'utf8'));
  const { code } = await bundleScript(join(ROOT, 'src/coding/runtime/worker/engine.ts'));
  const notice = notices([PYODIDE], []);
  const recipe = readFileSync(join(ROOT, 'scripts/build/python.ts'), 'utf8');
  const kept = join(ROOT, '.cache/python', `${sha256(version + code + notice + recipe)}.js`);
  if (!existsSync(kept)) {
    const files = {
      version,
      engine: packed(code),
      wasm: packed(readFileSync(join(PYODIDE, 'pyodide.asm.wasm'))),
      stdlib: packed(readFileSync(join(PYODIDE, 'python_stdlib.zip'))),
    };
    // The app reads the files from the last line but one, without running the script.
    const lines = [
      `/*! ${notice} */`,
      `document[Symbol.for('recess.python')] =`,
      JSON.stringify(files),
      `;document.dispatchEvent(new Event('recess-python'));\n`,
    ];
    mkdirSync(dirname(kept), { recursive: true });
    // The build and the tests in the browser run side by side: neither may read half a file.
    const partial = `${kept}.${process.pid}`;
    writeFileSync(partial, lines.join('\n'));
    renameSync(partial, kept);
  }
  return readFileSync(kept);
}

let script: Promise<Buffer> | undefined;
export const pythonScript = (): Promise<Buffer> => (script ??= makeScript());

export async function writePythonScript(file: string): Promise<void> {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, await pythonScript());
}
