/** One worker: it either makes the image that others start from, or is one clean interpreter. */
import type { PyodideAPI } from 'pyodide';
import type { Call, Image, WorkerRequest, PythonFiles, Reply, Setup } from '../protocol.js';
import runtime from '../recess_runtime.py?raw';
import { unzipped } from '../unzip.js';
import { capFiles, capMemory, lockBuiltIns, makeRepeatable } from './confine.js';
import { takeProvided } from './provide.js';
import { makeImage, restore } from './pyodide.js';

/** Imported once into the image, since reading them is slower than any short program. */
const COMMON = `ast, collections, colorsys, copy, dataclasses, enum, heapq, inspect, itertools,
  math, random, string, time, traceback, typing, weakref`.replace(/\s+/g, ' ');
const FOLDER = '/lib/recess';

function writeFiles({ FS }: PyodideAPI, files: Setup['files']): void {
  for (const [name, source] of Object.entries(files)) {
    const path = `${FOLDER}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, source);
  }
}

async function boot({ wasm, stdlib }: Pick<PythonFiles, 'wasm' | 'stdlib'>): Promise<Image> {
  const module = await WebAssembly.compile(await unzipped(wasm).arrayBuffer());
  const files = { module, stdlib: new Uint8Array(await unzipped(stdlib).arrayBuffer()) };
  return makeImage(files, (python) => {
    writeFiles(python, { 'recess_runtime.py': runtime });
    python.runPython(`import sys; sys.path.append('${FOLDER}'); import recess_runtime, ${COMMON}`);
  });
}

async function interpreter(
  image: Image,
  setup: Setup,
  alive: () => void,
): Promise<(call: Call) => string> {
  capMemory();
  const python = await restore(image);
  writeFiles(python, setup.files);
  capFiles(python);
  const { modules, answers } = takeProvided();
  for (const [name, functions] of modules) python.registerJsModule(name, functions);
  if (setup.repeatable) makeRepeatable();
  const { prepare, dispatch } = python.pyimport('recess_runtime');
  prepare(alive, (setup.imports ?? []).join(' '));
  if (answers.size) lockBuiltIns();
  return ({ name, json }) => {
    const answer = answers.get(name);
    return answer
      ? JSON.stringify(answer(JSON.parse(json) as never) ?? null)
      : dispatch(name, json);
  };
}

onmessage = async ({
  data,
  ports: [port],
}: MessageEvent<{ order: WorkerRequest; image: Image }>) => {
  const reply = (message: Reply): void => port.postMessage(message);
  const { order, image } = data;
  try {
    if ('boot' in order) {
      const made = await boot(order.boot);
      return postMessage(made, { transfer: [made.snapshot.buffer] });
    }
    const answer = await interpreter(image, order.setup, () => reply({ alive: true }));
    port.onmessage = ({ data: call }: MessageEvent<Call>) => {
      try {
        reply({ json: answer(call) });
      } catch (error) {
        reply({ error: String(error) });
      }
    };
    reply({ json: 'null' });
  } catch (error) {
    reply({ error: String(error) });
  }
};
