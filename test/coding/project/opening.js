import { openFiles } from '../../../src/coding/project/open-file.js';
import { zipBytes } from './support.js';

export const zip = (entries) =>
  new File([entries instanceof Uint8Array ? entries : zipBytes(entries)], 'Pong.zip');

export async function draft(files, { languages = ['en'], ...choices } = {}) {
  return (await openFiles([files].flat(), languages)).draft(choices);
}

export const project = async (files, options) => (await draft(files, options)).project;

/** The project in one of several folders. */
export async function projectAt(file, ending) {
  const { folders } = await draft(file);
  return project(file, { folder: folders.find(({ path }) => path.endsWith(ending)).id });
}

export const refusal = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.message,
  );
