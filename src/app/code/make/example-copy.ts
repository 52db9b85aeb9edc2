/** The player's own copy of an example. */
import { addProject, listProjects } from '../../../coding/project/projects.js';
import { unlessSlow } from '../../../storage/health.js';
import type { Page } from '../../frame/page.js';
import type { Example } from './examples.js';
import { makeWords } from './words.js';

const PROGRAMS = import.meta.glob<string>('./*.py', {
  base: '../../../coding/project/examples',
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Gives a project's id. A copy that nobody has changed serves again, so looking adds no clutter. */
export async function copyOfExample(page: Page, { id }: Example): Promise<string> {
  const program = PROGRAMS[`./${id}.py`];
  const words = makeWords(page);
  const [rows] = await Promise.all([unlessSlow(listProjects()), page.textsFetched()]);
  const unchanged = rows?.find(({ value }) => value.program === program);
  return unchanged?.id ?? addProject({ name: words(`example.${id}`), program, files: {} });
}
