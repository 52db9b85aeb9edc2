import { Game } from '../../support/game.js';
import { press } from '../../support/pages.js';

/** Marks the work of one cell of the results, and comes back to them. */
export async function overrule(page, cell, verdict) {
  await cell.click();
  await page.locator('recess-marking-page').waitFor();
  await press(page, verdict);
  await page.getByRole('link', { name: 'Back' }).click();
  await page.locator('table.results').waitFor();
}

/** Opens a task of the lesson whose list is at `home`, in a page or a frame. */
export async function openTask(page, home, number, tag) {
  await page.evaluate((route) => (location.hash = route), `${home}/${number}`);
  await page.getByRole('heading', { name: new RegExp(`^${number}/`) }).waitFor();
  return tag && new Game(page, tag).ready();
}

/** Finds the owl's number from its answers alone, after `wasted` guesses that tell nothing new. */
export function findSecret(game, wasted = 0) {
  return game.run(async (game, wasted) => {
    const said = () => game.shadowRoot.querySelector('[role=status]').textContent;
    let [low, high] = [1, game.max];
    while (game.status === 'playing') {
      const guess = wasted-- > 0 ? low : (low + high) >> 1;
      await game.play(String(guess));
      await game.updateComplete;
      if (/too low/i.test(said())) low = guess + 1;
      else high = guess - 1;
    }
    return game.history.length;
  }, wasted);
}

export function runProgram(lab, program) {
  return lab.run(async (lab, program) => {
    Object.assign(lab, { editor: 'python', program });
    await lab.updateComplete;
    return (await lab.run()).status;
  }, program);
}

/** Breadth-first search's next tiles, worked out from the maze's text alone. */
export function nextByHand({ puzzle, after, steps }) {
  const rows = puzzle.trim().split('\n');
  const [width, tiles] = [rows[0].length, rows.join('')];
  const queue = [tiles.indexOf('S')];
  for (const tile of queue) {
    for (const next of [tile - width, tile + width, tile - 1, tile + 1]) {
      if (tiles[next] !== '#' && !queue.includes(next)) queue.push(next);
    }
  }
  return queue
    .slice(after, after + steps)
    .map((tile) => `Row ${Math.floor(tile / width) + 1}, column ${(tile % width) + 1},?( |$)`);
}
