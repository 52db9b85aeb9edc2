/** One worker: it either makes the image that others start from, or is one clean interpreter. */
import type { PyodideAPI } from 'pyodide';
import type {
  Boot,
  BootReply,
  Call,
  Image,
  Piece,
  WorkerRequest,
  Reply,
  Setup,
} from '../protocol.js';
import { joined, piecesOf } from '../pieces.js';
import { unzipped } from '../unzip.js';
import { capFiles, capMemory, lockBuiltIns, makeRepeatable } from './confine.js';
import { takeProvided } from './provide.js';
import { makeImage, restore } from './pyodide.js';

/** Imported once into the image, since reading them is slower than any short program. */
const COMMON =
  `ast, codeop, collections, colorsys, copy, datetime, dataclasses, enum, heapq, inspect, itertools,
  math, random, string, time, traceback, typing, weakref`.replace(/\s+/g, ' ');
const FOLDER = '/lib/recess';
const RUNTIME_FILES = import.meta.glob<string>('./recess_*{.py,/*.py}', {
  base: '../',
  query: '?raw',
  import: 'default',
  eager: true,
});

function writeFiles({ FS }: PyodideAPI, files: Setup['files']): void {
  for (const [name, source] of Object.entries(files)) {
    const path = `${FOLDER}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, source);
  }
}

async function boot(port: MessagePort): Promise<Image> {
  const pieces: Piece[] = [];
  const order = await new Promise<Boot>((resolve) => {
    port.onmessage = ({ data }: MessageEvent<Piece | Boot>) => {
      if ('part' in data) pieces.push(data);
      else resolve(data);
    };
  });
  if ('stored' in order) {
    const { wasm, ...rest } = joined(pieces);
    return { ...rest, module: await WebAssembly.compile(wasm) };
  }
  const unpacked = [order.wasm, order.stdlib].map((file) => unzipped(file).arrayBuffer());
  const [wasm, stdlib] = (await Promise.all(unpacked)).map((buffer) => new Uint8Array(buffer));
  const image = await makeImage({ module: await WebAssembly.compile(wasm), stdlib }, (python) => {
    writeFiles(python, RUNTIME_FILES);
    // An image holds modules, but no files.
    const modules = `recess_runtime, recess_advice.slips, ${COMMON}`;
    python.runPython(`import sys; sys.path.append('${FOLDER}'); import ${modules}`);
  });
  for (const piece of order.keep ? piecesOf({ wasm, stdlib, snapshot: image.snapshot }) : []) {
    port.postMessage(piece, [piece.bytes.buffer]);
  }
  return image;
}

async function serve(image: Image, setup: Setup, port: MessagePort): Promise<void> {
  const reply = (message: Reply, transfer: Transferable[] = []): void =>
    port.postMessage(message, transfer);
  capMemory();
  const python = await restore(image);
  writeFiles(python, setup.files);
  const uncounted = capFiles(python);
  const { modules, answers, conversation } = takeProvided();
  for (const [name, functions] of modules) python.registerJsModule(name, functions);
  if (setup.repeatable) makeRepeatable();
  const { prepare, dispatch } = python.pyimport('recess_runtime');
  const send = (news: object, transfer: Transferable[]): void => reply({ news }, transfer);
  const hear = conversation?.({ python, dispatch, uncounted, send });
  prepare(() => reply({ alive: true }), (setup.imports ?? []).join(' '));
  if (setup.locked) lockBuiltIns();

  const answer = ({ name, json }: Call): string => {
    const own = answers.get(name);
    return own ? JSON.stringify(own(JSON.parse(json) as never) ?? null) : dispatch(name, json);
  };
  port.onmessage = async ({ data }: MessageEvent<Call | { order: never }>) => {
    try {
      if ('order' in data) await hear?.(data.order);
      else reply({ json: answer(data) });
    } catch (error) {
      reply({ error: String(error) });
    }
  };
  reply({ json: 'null' });
}

onmessage = async ({
  data: { order, image },
  ports: [port],
}: MessageEvent<{ order: WorkerRequest; image: Image }>) => {
  try {
    if ('setup' in order) return await serve(image, order.setup, port);
    const made = await boot(port);
    port.postMessage({} satisfies BootReply);
    postMessage(made, { transfer: [made.snapshot.buffer] });
  } catch (error) {
    port.postMessage({ error: String(error) } satisfies Reply);
  }
};
