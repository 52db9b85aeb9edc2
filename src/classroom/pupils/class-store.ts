import { transact } from '../../storage/collection.js';
import { classes } from './collections.js';

/** Earlier releases stored a class's list as it was pasted, with all its other columns. */
export async function keepOnlyNames(): Promise<void> {
  const ids = await classes.ids();
  if (!ids.length) return;
  await transact(async (rows) => {
    for (const id of ids) await rows.restate(classes, id);
  });
}
