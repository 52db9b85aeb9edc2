/**
 * What the desktop zip notes in its entries' comments, so that it opens again as the very same
 * project. Unpacking drops the comments, and a folder zipped anew is read like any other.
 */
export const MARKS = {
  main: 'Recess: runs first',
  added: 'Recess: added for the desktop',
  /** The path that it has in the project follows. */
  renamed: 'Recess: was ',
};
