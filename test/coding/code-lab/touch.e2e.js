import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { CHALLENGE_IDS, challengeOf } from '../../../src/coding/challenges/challenges.ts';
import { FAMILY_NAMES } from '../../../src/coding/challenges/families.ts';
import { PHONE, useSession } from '../../support/browser.js';

const tablet = (width, height) => ({ ...PHONE, viewport: { width, height } });
const SCREENS = [PHONE, tablet(768, 1024), tablet(1024, 768)];
const WITH_BLOCKS = [...CHALLENGE_IDS.filter((id) => challengeOf(id).toolbox), ...FAMILY_NAMES];

const script = (game) => game.element.getByRole('application', { name: 'Your program' });
const toolbox = (game) => game.element.getByRole('group', { name: 'Toolbox' });
const tool = (game, name) => toolbox(game).getByRole('button', { name, exact: true });
const moved = ({ x, y }, right, down) => ({ x: x + right, y: y + down });
const pointIn = async (locator) => moved(await locator.boundingBox(), 20, 12);

/** One finger, which rests for `seconds` before it sets off and comes to a stop before it lifts. */
async function slide(game, [start, ...rest], seconds = 0.02) {
  game.cdp ??= await game.page.context().newCDPSession(game.page);
  let timestamp = Date.now() / 1000;
  const touch = (type, point, later) =>
    game.cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: point ? [point] : [],
      timestamp: (timestamp += later),
    });
  await touch('touchStart', start, 0);
  for (const [n, point] of rest.entries())
    await touch(
      'touchMove',
      typeof point === 'function' ? await point() : point,
      n ? 0.02 : seconds,
    );
  await touch('touchEnd', undefined, 0.3);
}

async function assertScrolls(game, box, start, right, down) {
  const before = await game.get('blocks');
  await box.evaluate((each) => each.scrollTo(0, 0));
  await slide(game, [start, moved(start, right / 2, down / 2), moved(start, right, down)]);
  await game.until((_, each) => each.scrollLeft + each.scrollTop > 10, await box.elementHandle());
  assert.equal(await game.get('blocks'), before);
}

describe('code-lab by touch', () => {
  const session = useSession();

  it('has every block of every challenge in reach, on a phone and on tablets', async () => {
    const game = await session.embed('code-lab', { save: 'off' }, tablet(1100, 1100));
    const sizes = SCREENS.map(({ viewport }) => viewport);
    const faults = await game.run(
      async (lab, [ids, sizes]) => {
        const found = [];
        const shown = (each) => {
          each.scrollIntoView({ block: 'nearest', inline: 'start' });
          const { x, y } = each.getBoundingClientRect();
          return each.contains(lab.shadowRoot.elementFromPoint(x + 20, y + 20));
        };
        for (const challenge of ids) {
          await Object.assign(lab, { challenge }).ready;
          const box = lab.shadowRoot.querySelector('.toolbox');
          for (const { width, height } of sizes) {
            // The app's own bar takes some of the height.
            Object.assign(lab.style, {
              width: `${width}px`,
              height: `${height - 52}px`,
              maxHeight: 'none',
            });
            // One way scrolls it, so the other must be free for taking a block out.
            const bothWays =
              box.scrollWidth > box.clientWidth && box.scrollHeight > box.clientHeight;
            if (lab.offsetWidth !== width || bothWays || ![...box.children].every(shown))
              found.push(`${challenge} ${width}`);
          }
        }
        return found;
      },
      [WITH_BLOCKS, sizes],
    );
    assert.deepEqual(faults, []);
  });

  for (const screen of SCREENS) {
    const { width, height } = screen.viewport;
    it(`scrolls under a finger that lands on a block, at ${width}×${height}`, async () => {
      const blocks = JSON.stringify(Array(30).fill({ kind: 'forward', parts: [] }));
      const game = await session.app('code-lab', { challenge: 'maze', blocks }, screen);
      const [right, down] = width < 620 ? [-80, 0] : [0, -80];
      await assertScrolls(
        game,
        toolbox(game),
        await pointIn(toolbox(game).getByRole('button').nth(1)),
        right,
        down,
      );
      await script(game).evaluate((each) => each.scrollTo(0, 0));
      await assertScrolls(
        game,
        script(game),
        await pointIn(script(game).locator('.step').nth(2)),
        0,
        -80,
      );
    });
  }

  it('adds by tap and by drag, and removes only what is put in the bin', async () => {
    const game = await session.app('code-lab', { challenge: 'bachet-4' }, PHONE);
    const drag = async (from, to) => {
      const start = await pointIn(from);
      await slide(game, [start, moved(start, 0, 30), to], 0.5);
    };
    const returned = async () => (await game.get('program')).split('\n')[1].trim();
    await tool(game, 'take 1').tap();
    const start = await pointIn(tool(game, 'pile'));
    await slide(game, [
      start,
      moved(start, 0, 30),
      await pointIn(script(game).getByLabel('Number')),
    ]);
    assert.equal(await returned(), 'return pile');
    await tool(game, 'remainder of 1 ÷ 1').tap();
    assert.equal(await returned(), 'return pile % 1');

    const step = script(game).locator('.step');
    const room = await script(game).boundingBox();
    const misses = [
      moved(room, 60, room.height + 15),
      moved(room, 60, -15),
      moved(room, room.width + 20, 60),
      await game.point(0.5, 0.2),
    ];
    for (const miss of misses) {
      await drag(step, miss);
      assert.equal(await returned(), 'return pile % 1');
    }
    await drag(step, () => pointIn(game.element.getByText('Drop here to remove')));
    assert.equal(await returned(), 'pass');
    await game.button('Undo').tap();
    assert.equal(await returned(), 'return pile % 1');
  });

  it('leaves a phone room for the program beside the stars’ targets, and types over a number', async () => {
    const game = await session.app('code-lab', { challenge: 'maze-5' }, PHONE);
    const { keyboard } = game.page;
    await game.element.locator('.python-state').waitFor({ state: 'detached' });
    assert.ok((await script(game).boundingBox()).height >= 200);
    await game.part('toolbar').getByText('At most 5 lines').waitFor();
    await tool(game, 'repeat 3 times').tap();
    const number = script(game).getByLabel('Number');
    const ways = [
      ['8', () => number.tap()],
      ['12', () => number.tap()],
      ['7', () => number.click()],
      ['6', () => script(game).locator('.loop').focus()],
      ['5', () => keyboard.press('Shift+Tab').then(() => keyboard.press('Tab'))],
    ];
    for (const [typed, reach] of ways) {
      await reach();
      await keyboard.type(typed);
      assert.equal(await game.get('program'), `for _ in range(${typed}):\n    pass\n`);
    }
    await game.button('Bigger board').tap();
    await script(game).waitFor({ state: 'hidden' });
    assert.ok((await game.part('board').boundingBox()).height >= 340);
  });
});
