/** Fetched, with the zip library, only when somebody opens a project. */
export { draftOf } from './draft.js';
export { looseSource, zipSource } from './source.js';
