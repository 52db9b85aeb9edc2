/** A tag's script and the runtime are bundled apart, so they meet on the worker's global. */
const KEY = Symbol.for('provided');

export interface Provided {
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

/** Leaves nothing on the global for a program to find. */
export function takeProvided(): Provided {
  const taken = provided();
  delete meetingPlace[KEY];
  return taken;
}
