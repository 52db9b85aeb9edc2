import { transact } from '../../storage/collection.js';
import { classes } from './collections.js';
import { hasAllNamesOf } from './school-class.js';

/**
 * Leaves on the device only what each class's page shows. Earlier releases stored a list with all
 * its other columns, and the copy that is kept for merging may have names that were removed since.
 */
export function keepOnlyNames(): Promise<void> {
  return transact((rows) => rows.restate(classes, hasAllNamesOf));
}
