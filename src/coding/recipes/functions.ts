/** Adding lines to a function that a library calls, such as `update`. */
import { after, isDocstring, type Outline, type Spot, type Statement } from './outline.js';

const BACKGROUND =
  /^[\w.]+\.(fill|clear)\(|^[\w.]+\.blit\(.*\(0, ?0\)\)|^arcade\.start_render|^(bg|back\w*)\.draw\(/;

export const functionIn = (statements: readonly Statement[], name: string): Statement | undefined =>
  statements.findLast(({ text }) => new RegExp(`^def ${name}\\s*\\(`).test(text));

/** The program's own function, if the statement is a call of one. */
export function calledBy(text: string, statements: readonly Statement[]): Statement | undefined {
  const name = /^(\p{XIDC}+)\(/u.exec(text)?.[1];
  return name ? functionIn(statements, name) : undefined;
}

export function parametersOf({ text }: Statement): string[] {
  const list = /\(([^)]*)\)/.exec(text)?.[1] ?? '';
  return list.split(',').flatMap((each) => /\p{XIDC}+/u.exec(each)?.[0] ?? []);
}

/** After what wipes the window, and whatever has been laid over that as a level's backdrop. */
export function afterBackground(body: readonly Statement[]): Spot | undefined {
  const wipes = (each: Statement): boolean =>
    BACKGROUND.test(each.text) || (each.body.length === 1 && BACKGROUND.test(each.body[0].text));
  const last = body.findLast(wipes);
  return last && after(last);
}

/** `where` is `first`, `backdrop` or, for the end, empty. */
export function spotIn(outline: Outline, { body }: Statement, where?: string): Spot {
  const opening = body.find((each) => !isDocstring(each) && !/^global\b/.test(each.text));
  const last = body[body.length - 1];
  const start = opening ? outline.before(opening) : after(last);
  if (where === 'first') return start;
  if (where === 'backdrop') return afterBackground(body) ?? start;
  return /^return\b/.test(last.text) ? outline.before(last) : after(last);
}

export function declareGlobal(outline: Outline, { body }: Statement, names: string): void {
  // One that is further down would come after the new lines.
  const declared = body
    .filter((each) => !isDocstring(each))
    .slice(0, 1)
    .find(({ text }) => /^global [\w, ]+$/.test(text));
  if (declared) outline.rewrite(declared, (line) => line.replace(/[\w, ]*\w/, `$&, ${names}`));
  else {
    const spot = isDocstring(body[0]) ? after(body[0]) : outline.before(body[0]);
    outline.insert(spot, `global ${names}`);
  }
}
