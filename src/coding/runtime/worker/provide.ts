/** A tag's script and the runtime are bundled apart, so they meet on the worker's global. */
import type { PyodideAPI } from 'pyodide';

const KEY = Symbol.for('provided');

/** What a script needs to run Python by itself. */
export interface Machine {
  python: PyodideAPI;
  /** Calls `module.function` with JSON in and out. */
  dispatch: {
    (name: string, json: string): string;
    callPromising(name: string, json: string): Promise<string>;
  };
  /** Does work whose writing does not count against the program's files. */
  uncounted(work: () => void): void;
  send(news: object, transfer: Transferable[]): void;
}

type Conversation = (machine: Machine) => (order: never) => unknown;

export interface Provided {
  conversation?: Conversation;
  modules: Map<string, object>;
  answers: Map<string, (argument: never) => unknown>;
}

const meetingPlace = globalThis as { [KEY]?: Provided };

const provided = (): Provided => (meetingPlace[KEY] ??= { modules: new Map(), answers: new Map() });

/** Lets Python `import name` and call these. Pass numbers and text, and JSON for anything more. */
export function provide(
  name: string,
  functions: Record<string, (...args: never[]) => unknown>,
): void {
  provided().modules.set(name, functions);
}

/** Answers the page's calls of `name` in JavaScript. Python sees neither the call nor the answer. */
export function answerPage(name: string, answer: (argument: never) => unknown): void {
  provided().answers.set(name, answer);
}

/** Takes the page's orders, which have no answers, and sends it news at any time. */
export function converse(conversation: Conversation): void {
  provided().conversation = conversation;
}

/** Leaves nothing on the global for a program to find. */
export function takeProvided(): Provided {
  const taken = provided();
  delete meetingPlace[KEY];
  return taken;
}
