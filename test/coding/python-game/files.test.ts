import { expect } from 'chai';
import { contents, projects } from '../../../src/coding/project/collections.js';
import {
  addProject,
  deleteProject,
  listProjects,
  projectFromData,
  projectToData,
} from '../../../src/coding/project/projects.js';
import { restore } from '../../../src/storage/bin.js';

const GAME = 'def draw():\n    print("é")\n';

describe('a project’s files', () => {
  it('outlast the deletion of a copy, go with the last, and come back with Undo', async () => {
    const data = { name: 'A', program: GAME, files: { 'a.txt': 'kept' } };
    const id = await projectFromData(data);
    const value = await projects.get(id);
    const copy = addProject(value);
    await deleteProject(id, 'A');
    expect([await projectToData(id), await projectToData(copy)]).to.eql([null, data]);
    const entry = await deleteProject(copy, 'A');
    expect(await contents.get(value.files['a.txt'])).to.equal(null);
    await restore(entry, { collections: [projects, contents], label: (name) => name });
    expect(await projectToData(copy)).to.eql(data);
    expect((await listProjects()).map((row) => row.id)).to.include(copy);
  });
});
