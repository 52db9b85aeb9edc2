import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { violations } from '../../support/axe.js';
import { PHONE, useSession } from '../../support/browser.js';
import { press } from '../../support/pages.js';

const paints = (choice) => `def choose(board):\n    return ${choice}\n`;
const IDLE = paints('min(colours(), key=gain)');
const GREEDY = paints('max(colours(), key=gain)');

describe('the arena', () => {
  const session = useSession();

  /** The tests share a page, and so one started Python. */
  async function arenaWith(programs) {
    const page = await session.sharedApp('arena', PHONE);
    await page.getByLabel('Game').selectOption('flood');
    if (await page.getByRole('button', { name: 'Remove all' }).count())
      await press(page, 'Remove all');
    await add(page, programs);
    return page;
  }

  async function add(page, programs) {
    const files = Object.entries(programs).map(([name, program]) => ({
      name: `${name}.py`,
      mimeType: 'text/plain',
      buffer: Buffer.from(program),
    }));
    await page.locator('[type=file]').setInputFiles(files);
    await page.getByRole('button', { name: `Remove ${Object.keys(programs).at(-1)}` }).waitFor();
  }

  /** Starts a duel, and gives the replay of its first game, at its start. */
  async function duel(page) {
    await press(page, 'Start the duel');
    const replay = page.getByRole('dialog', { name: /^Game 1/ });
    await replay.getByText('Ann has the top left corner').waitFor();
    return replay;
  }

  async function toEnd(page, replay) {
    await replay.getByRole('slider').press('End');
    await replay.locator('footer p > strong:only-child').waitFor();
  }

  it('keeps a duel’s players while the list and the other menu change', async () => {
    const page = await arenaWith({ Ann: IDLE });
    const sides = () => page.locator('.duel option:checked').allInnerTexts();
    await page.getByLabel('Player 1').selectOption({ label: 'Greedy' });
    await add(page, { Ben: IDLE });
    assert.deepEqual(await sides(), ['Greedy', 'Chance']);
    await page.getByLabel('Player 1').selectOption({ label: 'Ben' });
    await press(page, 'Remove Ann');
    await page.getByText('Programs: 1').waitFor();
    assert.deepEqual(await sides(), ['Ben', 'Chance']);
  });

  async function choose(page, ...names) {
    for (const [n, label] of names.entries())
      await page.getByLabel(`Player ${n + 1}`).selectOption({ label });
  }

  it('calls a draw a draw', async () => {
    const page = await arenaWith({ Ann: IDLE, Ben: IDLE });
    await choose(page, 'Ann', 'Ben');
    const replay = await duel(page);
    await toEnd(page, replay);
    assert.match(
      await replay.locator('footer').innerText(),
      /^A draw\s+Ann\s+0\s*:\s*0.*Draws: 1/s,
    );
    assert.equal(await replay.locator('.problem, .lost').count(), 0);
    assert.deepEqual(await violations(page), []);
    await page.keyboard.press('Escape');
    assert.doesNotMatch(await page.locator('section.duel').innerText(), /wins|The duel is/);
  });

  it('tells of a forfeit only once its game has been seen, and says who broke a rule', async () => {
    const crash = 'turns = []\ndef choose(board):\n    turns.append(1)\n    return';
    const page = await arenaWith({
      Ann: GREEDY,
      Ben: `${crash} colours()[0] if len(turns) < 6 else 1 / 0`,
      Cem: paints('99'),
    });
    await choose(page, 'Ann', 'Ben');
    let replay = await duel(page);
    await replay.getByRole('button', { name: 'Pause' }).click();
    assert.equal(await page.getByText(/Forfeit|wins/).count(), 0);
    await toEnd(page, replay);
    assert.match(await replay.locator('footer').innerText(), /Ann wins the duel.*Ben – Forfeit/s);
    await page.keyboard.press('Escape');
    await choose(page, 'Ann', 'Cem');
    replay = await duel(page);
    await replay.getByText('Cem – Colour 99 cannot be picked').waitFor();
    await page.keyboard.press('Escape');
  });

  it('gives the podium the table’s places, shared ones too', async () => {
    const page = await arenaWith({ Ann: GREEDY, Ben: paints('colours()[0]'), Cem: GREEDY });
    await page.getByLabel('Game').selectOption('flood-2');
    await add(page, { Dora: `import random\n${paints('random.choice(colours())')}` });
    await press(page, 'Start the league');
    await page.locator('.podium').waitFor();
    const lines = async (selector) =>
      (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));
    assert.deepEqual(await lines('.podium li'), ['Ann, Cem 1', 'Dora 3']);
    assert.deepEqual(await lines('tbody tr:not(.built-in) .rank'), ['1', '1', '3', '4']);
  });
});
