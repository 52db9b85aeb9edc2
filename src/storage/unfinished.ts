/** The one store for what is typed or drawn but is not yet a thing of its own. */
import { Collection } from './collection.js';
import type { Declaration } from './declaration.js';

/** One form's or editor's part of it. */
export function unfinishedWork<T>(
  declaration: Required<Pick<Declaration<T>, 'area' | 'owner' | 'shape'>>,
): Collection<T> {
  return new Collection<T>({ ...declaration, kind: 'unfinished', merge: 'whole' });
}
