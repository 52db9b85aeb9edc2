/** Games that are put together from recipes, and played. */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { violations } from '../../support/axe.js';
import { Session } from '../../support/browser.js';

describe('the recipes in the studio', () => {
  const session = new Session();
  let studio;

  before(async () => {
    await session.start();
    studio = await session.embed('python-studio', { save: 'off' });
    await studio.run((studio) => {
      window.endings = [];
      studio.addEventListener('game-end', ({ detail }) => window.endings.push(detail.status));
    });
  });
  after(async () => {
    await session.stop();
    assert.deepEqual(session.errors, []);
  });

  const press = (name) => studio.button(name).press('Enter');
  const hold = async (key, until) => {
    const down = () => studio.page.keyboard.down(key);
    // Turtle programs go by the key's repeats.
    const repeats = setInterval(() => down().catch(() => undefined), 40);
    await studio.until(until).finally(() => clearInterval(repeats));
    await studio.page.keyboard.up(key);
  };

  it('are found by a word, and tried without changing the program or ending its game', async () => {
    await studio.run((studio) => void (studio.program = '# mine\n'));
    await press('Recipes');
    await studio.element.getByRole('searchbox').fill('countdown');
    assert.deepEqual(await studio.element.locator('.cards button').allInnerTexts(), ['A timer']);
    await studio.element.getByRole('searchbox').fill('');
    await press('Two levels');
    // The bare page around the tag has no language and no landmarks.
    const found = (await violations(studio.page)).filter(
      (line) => !/^(html|region|landmark|page-)/.test(line),
    );
    assert.deepEqual(found, []);
    await press('Try it');
    await studio.until((studio) => studio.current?.windowed && studio.current.live);
    assert.equal(await studio.get('program'), '# mine\n');
    await press('Back to the recipe');
    await press('Close the recipes');
    assert.deepEqual(await studio.page.evaluate('endings'), []);
  });

  it('keep a drawing’s music playing, and a phone’s run bar uncrowded', async () => {
    const size = studio.page.viewportSize();
    await studio.run((studio) => void (studio.program = 'import turtle\n'));
    await studio.ready();
    for (const name of ['Recipes', 'Music', 'Add to my program']) await press(name);
    await studio.element.getByText('“Music” is in your program').waitFor();
    await studio.page.setViewportSize({ width: 360, height: 640 });
    await press('Run');
    await studio.until((studio) => studio.current?.windowed && studio.current.facts.voices);
    await studio.ready();
    const edges = await studio.element
      .locator('.run .btn:visible, .top .btn:visible')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    edges.sort((a, b) => a.left - b.left);
    assert.equal(edges.length, 6);
    for (const [n, next] of edges.slice(1).entries()) assert.ok(edges[n].right <= next.left);
    assert.equal(await studio.run((studio) => studio.current.live), true);
    await studio.page.setViewportSize(size);
  });

  for (const library of ['Pygame Zero', 'pygame', 'Arcade', 'turtle']) {
    it(`make a game in ${library} with a title screen, music and two levels, which can be won`, async () => {
      await studio.run((studio, name) => void (studio.program = `# ${name}\n`), library);
      await studio.ready();
      await press('Recipes');
      await studio.element.getByLabel('Recipes for').selectOption({ label: library });
      for (const recipe of ['A title screen', 'Jump', 'Two levels', 'Music', 'Keep a score']) {
        await press(recipe);
        await press('Add to my program');
        await studio.element.getByText(`“${recipe}” is in your program`).waitFor();
      }
      // Level 2 has its door straight ahead too, so that one key wins.
      await studio.run((studio) => {
        const program = studio.program
          .replace(/^( +)(self\.)?door\.(\w*y =|goto).*/m, '$1print("two")')
          .replace('x += 5', 'x += 25');
        Object.assign(studio, { program, files: studio.files });
      });
      await studio.ready();
      await press('Run');
      await studio.until((studio) => studio.current?.windowed || studio.fault);
      await studio.part('screen').click({ force: true });
      await hold('ArrowRight', (studio) => studio.status !== 'playing' || studio.fault);
      const end = await studio.run(({ status, fault, output }) => ({ status, fault, output }));
      assert.deepEqual(end, { status: 'won', fault: undefined, output: 'two\n' });
    });
  }
});
