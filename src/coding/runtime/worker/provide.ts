/** A tag's script and the runtime are bundled apart, so they meet on the worker's global. */
const KEY = Symbol.for('provided');

export function provided(): Map<string, object> {
  return ((globalThis as { [KEY]?: Map<string, object> })[KEY] ??= new Map());
}

/** Lets Python `import name` and call these. Pass numbers and text, and JSON for anything more. */
export function provide(
  name: string,
  functions: Record<string, (...args: never[]) => unknown>,
): void {
  provided().set(name, functions);
}
