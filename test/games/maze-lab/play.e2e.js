import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { violations } from '../../support/axe.js';
import { PHONE, useSession } from '../../support/browser.js';

const FILES = fileURLToPath(new URL('../../maze/files/', import.meta.url));
const ROOM = '#######\n#S....#\n#.....#\n#....E#\n#######';

const press = async (lab, keys) => {
  for (const key of keys.split(' ')) await lab.page.keyboard.press(key);
};
const row = async (lab, y) => (await lab.get('puzzle')).split('\n')[y];
const shows = (lab, puzzle) => lab.until((element, text) => element.puzzle === text, puzzle);

describe('maze-lab, used', () => {
  const session = useSession();

  it('is watched: a build to its end, each solver, and a race', async () => {
    const lab = await session.app('maze-lab', { cols: 11, rows: 9, seed: 1 });
    const first = await lab.get('puzzle');
    const finish = async (label, text) => {
      await lab.element.getByRole('combobox').selectOption({ label });
      await lab.button('Jump to the end').click();
      await lab.part('note').getByText(text).waitFor();
    };
    await lab.button('Build').click();
    await finish('Kruskal', 'every room can be reached');
    await lab.button('Step back').click();
    await lab.part('note').getByText('Two groups of rooms become one.').waitFor();
    await lab.button('Stop watching').click();
    assert.notEqual(await lab.get('puzzle'), first);
    await lab.button('Solve').click();
    for (const solver of ['Breadth-first', 'A*', 'Wall follower', 'Dead-end filling'])
      await finish(solver, 'Found!');
    await lab.button('Stop watching').click();
    await lab.button('Race').click();
    await finish('Dead-end filling – A*', /wins|dead heat/);
  });

  it('is drawn in by keyboard alone, and keeps the drawing over a reload', async () => {
    const lab = await session.app('maze-lab', { puzzle: ROOM });
    await lab.button('Draw').press('Enter');
    await press(lab, 'ArrowRight Space Shift+ArrowDown Shift+ArrowDown');
    await lab.part('stats').getByText('–').waitFor();
    await press(lab, 'z 3 ArrowRight Enter 4 ArrowUp Space Escape');
    const drawn = '#######\n#S#...#\n#.#$..#\n#..E..#\n#######';
    assert.equal(await lab.get('puzzle'), drawn);
    await lab.button('Mazes').click();
    await lab.button('Keep').waitFor();
    await lab.page.reload();
    assert.equal(await (await lab.ready()).get('puzzle'), drawn);
  });

  it('is drawn in by taps and drags, while a pinch draws nothing', async () => {
    const lab = await session.app('maze-lab', { puzzle: ROOM }, PHONE);
    await lab.button('Draw').tap();
    const [left, middle, right] = await Promise.all(
      [0.22, 0.5, 0.78].map((x) => lab.point(x, 0.5)),
    );
    await lab.swipe(left, right);
    assert.equal(await row(lab, 2), '#######');
    await lab.swipe(middle);
    assert.equal(await row(lab, 2), '###.###');
    await lab.doubleTap(lab.button('Undo'));
    assert.equal(await lab.get('puzzle'), ROOM);
    await lab.doubleTap(lab.button('Redo'));
    const thumb = { ...left, id: 0 };
    await lab.touch('Start', [thumb]);
    await lab.touch('Start', [thumb, { ...middle, id: 1 }]);
    await lab.touch('Move', [thumb, { ...right, id: 1 }]);
    await lab.touch('End');
    await lab.element.getByRole('button', { name: 'Zoom out', disabled: false }).waitFor();
    assert.equal(await row(lab, 2), '###.###');
  });

  it('reads, keeps, saves and prints mazes', async () => {
    const lab = await session.app('maze-lab', { puzzle: ROOM });
    const { page, element } = lab;
    const name = '<img onerror=x>';
    await lab.button('Mazes').click();
    await element.getByLabel('Name').fill(name);
    await lab.button('Keep').click();
    await element.locator('textarea').fill('###\n#?#');
    await lab.button('Use this text').click();
    await element.getByRole('alert').getByText('Line 2, column 2').waitFor();
    assert.equal(await lab.get('puzzle'), ROOM);
    const buffer = Buffer.from('\uFEFF█\t█\t█\r\ns\t\te\r\n', 'utf16le');
    await element
      .locator('[type=file]')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
    await shows(lab, '###\nS.E');
    await lab.button('Mazes').click();
    await lab.button(name).click();
    await shows(lab, ROOM);
    await lab.button('Mazes').click();
    const saved = async (button) => {
      const [file] = await Promise.all([page.waitForEvent('download'), lab.button(button).click()]);
      return readFile(await file.path(), 'latin1');
    };
    assert.equal(await saved('Text'), `${ROOM}\n`);
    assert.match(await saved('Picture'), /^.PNG/);
    await lab.button('Print').click();
    const titles = await element.frameLocator('iframe').locator('h1').allTextContents();
    assert.deepEqual(titles, [name, `Answer: ${name}`]);
    await lab.button(`Delete ${name}`).click();
    await lab.button(name).waitFor({ state: 'detached' });
  });

  it('says that a maze has no route, and reads it again with another legend', async () => {
    const lab = await session.app('maze-lab', { puzzle: ROOM });
    const open = async (file) => {
      await lab.button('Mazes').click();
      await lab.element.locator('[type=file]').setInputFiles(`${FILES}${file}`);
    };
    await open('maze-one-is-floor.txt');
    await lab.part('note').getByText('There is no route').waitFor();
    assert.deepEqual(await violations(lab.page), []);
    await lab.button('Swap wall and floor').click();
    await shows(lab, 'S###\n...#\n##.#\n##.E');
    await lab.element.getByLabel('0', { exact: true }).selectOption('Floor');
    await lab.part('note').getByText('This maze has no walls').waitFor();
    await lab.button('Undo').click();
    await shows(lab, ROOM);

    await open('maze-a-b.txt');
    await shows(lab, '#######\n#S..#E#\n###...#\n#######');
    await lab.button('Mazes').click();
    await lab.button('Change the symbols').click();
    await lab.element.getByLabel('A', { exact: true }).selectOption('Coin');
    await shows(lab, '#######\n#$S.#E#\n###...#\n#######');
    await lab.button('Done').click();
    await lab.part('stats').getByText('7', { exact: true }).waitFor();
    await lab.button('Mazes').click();
    assert.equal(await lab.element.getByLabel('Name').inputValue(), 'maze-a-b');
  });

  it('offers a drawing back after New maze and Build, and steps back with Left', async () => {
    const lab = await session.app('maze-lab', { puzzle: ROOM, cols: 7, rows: 7 });
    const name = lab.element.getByLabel('Name');
    await lab.button('Mazes').click();
    await name.fill('Mine');
    await press(lab, 'Escape');
    await lab.button('New maze').click();
    await lab.button('Undo new maze').waitFor();
    await lab.button('Mazes').click();
    assert.equal(await name.inputValue(), '');
    await press(lab, 'Escape');
    await lab.button('Build').click();
    const menu = lab.element.getByRole('combobox');
    await menu.click();
    await menu.selectOption({ label: 'Kruskal' });
    await lab.button('Jump to the end').click();
    await lab.part('note').getByText('every room can be reached').waitFor();
    await press(lab, 'ArrowLeft');
    await lab.part('note').getByText('every room can be reached').waitFor({ state: 'detached' });
    assert.equal(await menu.inputValue(), 'Kruskal');
    await lab.button('Stop watching').click();
    await lab.button('Undo new maze').click();
    await shows(lab, ROOM);
    await lab.button('Mazes').click();
    assert.equal(await name.inputValue(), 'Mine');
  });

  it('says that a sandboxed frame cannot print', async () => {
    const page = await session.page();
    const inner = session.hostPage('maze-lab', '<maze-lab cols="7" rows="7"></maze-lab>');
    const frame = `<iframe sandbox="allow-scripts" width="900" height="700" src="${inner}"></iframe>`;
    await page.goto(session.hostPage('maze-lab', frame));
    const lab = page.frameLocator('iframe');
    await lab.getByRole('button', { name: 'Mazes', disabled: false }).click();
    await lab.getByRole('button', { name: 'Print' }).click();
    await lab.getByRole('alert').getByText('does not allow printing').waitFor();
  });

  it('takes a maze pasted onto the board', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const lab = await session.app('maze-lab', {}, { permissions });
    await lab.page.evaluate((text) => navigator.clipboard.writeText(text), ROOM);
    await lab.part('board').click();
    await press(lab, 'ControlOrMeta+v');
    await shows(lab, ROOM);
  });

  it('asks its page to open the maze, and lets it be walked when no page does', async () => {
    const lab = await session.embed('maze-lab', { puzzle: ROOM });
    await lab.run((element) => {
      const answer = (event) => {
        event.preventDefault();
        element.opened = event.detail;
      };
      element.addEventListener('game-open', answer, { once: true });
    });
    await lab.button('Play this maze').click();
    await lab.until((element) => element.opened);
    assert.deepEqual(await lab.get('opened'), { tag: 'maze-hunter', attributes: { puzzle: ROOM } });
    await lab.button('Play this maze').press('Enter');
    await lab.button('right').click();
    await press(lab, 'd d d s ArrowDown');
    await lab.part('note').getByText('You made it in 6 steps!').waitFor();
  });

  it('builds, zooms and solves 2001×2001', async () => {
    const lab = await session.app('maze-lab', {
      cols: 2001,
      rows: 2001,
      builder: 'sidewinder',
      solver: 'astar',
    });
    await press(lab, '+ + + + ArrowRight');
    const steps = await lab.part('stats').getByText(/^\d+$/).textContent();
    await lab.button('Solve').click();
    await lab.button('Jump to the end').click();
    await lab
      .part('note')
      .getByText(`The route takes ${steps} steps`)
      .waitFor({ timeout: 120_000 });
  });
});
