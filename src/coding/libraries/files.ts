/** The Python of our libraries and of `recess_run`, by path. */
const libraries = import.meta.glob<string>('./**/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const session = import.meta.glob<string>('./recess_run/*.py', {
  base: '../run',
  query: '?raw',
  import: 'default',
  eager: true,
});
export const LIBRARY_FILES = Object.fromEntries(
  Object.entries({ ...libraries, ...session }).map(([path, source]) => [path.slice(2), source]),
);
