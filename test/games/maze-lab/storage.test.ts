import { expect } from 'chai';
import { drafts, mazes } from '../../../src/games/maze-lab/collections.js';
import '../../../src/games/maze-lab/index.js';
import { database } from '../../../src/storage/database.js';
import { newId } from '../../../src/storage/ids.js';
import { mount } from '../../support/mount.js';

const [FIRST, SECOND] = ['#####\n#S.E#\n#####', '#####\n#E.S#\n#####'];

async function until(check) {
  while (!(await check())) await new Promise((resolve) => setTimeout(resolve, 10));
}
const buttonOf = (lab, name) =>
  [...lab.shadowRoot.querySelectorAll('dialog button, [part=toolbar] button')].findLast(
    (button) => button.textContent.trim() === name,
  );
async function press(lab, name) {
  await until(() => buttonOf(lab, name));
  buttonOf(lab, name).click();
}
async function paste(lab, text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text', text);
  lab.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  await until(() => lab.puzzle === text);
}
const kept = async () => (await mazes.list()).map(({ value }) => value);

describe('what maze-lab stores', () => {
  afterEach(async () => {
    for (const { id } of await mazes.list()) await mazes.delete(id);
  });

  it('reads rows as the first release wrote them', async () => {
    const db = await database();
    const row = { updated: 1, id: '3' };
    await db.put('items', { ...row, kind: 'maze', name: 'Old', data: { text: FIRST } });
    expect(await kept()).to.eql([{ name: 'Old', text: FIRST }]);
  });

  it('follows another lab that holds the same draft', async () => {
    const attributes = { save: newId(), cols: 5, rows: 5 };
    const [one, other] = [await mount('maze-lab', attributes), await mount('maze-lab', attributes)];
    await paste(one, FIRST);
    await until(() => other.puzzle === FIRST);
    await paste(other, SECOND);
    await until(() => one.puzzle === SECOND);
    expect((await drafts.get(attributes.save)).text).to.equal(SECOND);
  });

  it('does not overwrite a draft that storage is slow to give', async function () {
    this.timeout(15_000);
    const attributes = { save: newId(), cols: 5, rows: 5 };
    const earlier = await mount('maze-lab', attributes);
    await paste(earlier, FIRST);
    await drafts.get(attributes.save);
    earlier.remove();
    let holding = true;
    const { store } = (await database()).transaction('items', 'readwrite');
    void (async () => {
      while (holding) await store.count();
    })();
    const lab = await mount('maze-lab', attributes);
    await paste(lab, SECOND);
    holding = false;
    await until(() => lab.puzzle === FIRST);
    expect((await drafts.get(attributes.save)).text).to.equal(FIRST);
  });

  it('keeps a maze once, by Enter too, and undoes Replace and Delete', async () => {
    const lab = await mount('maze-lab', { save: newId(), puzzle: FIRST });
    const original = [{ name: 'My maze', text: FIRST }];
    await press(lab, 'Mazes');
    await Promise.all([press(lab, 'Keep'), press(lab, 'Keep')]);
    await until(() => buttonOf(lab, 'My maze'));
    expect(await kept()).to.eql(original);
    await press(lab, 'Close');
    await paste(lab, SECOND);
    await press(lab, 'Mazes');
    await until(() => buttonOf(lab, 'My maze'));
    const field = lab.shadowRoot.querySelector('dialog input');
    expect([field.value, field.placeholder]).to.eql(['', 'My maze 2']);
    field.value = 'My maze';
    field.dispatchEvent(new Event('input'));
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
    expect(await kept()).to.eql([{ name: 'My maze', text: SECOND }]);
    const undo = async () => {
      await until(() => lab.shadowRoot.querySelector('.outcome button'));
      lab.shadowRoot.querySelector('.outcome button').click();
      expect(await kept()).to.eql(original);
    };
    await undo();
    await press(lab, 'Delete My maze');
    expect(await kept()).to.eql([]);
    await undo();
  });
});
