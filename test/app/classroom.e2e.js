import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import Papa from 'papaparse';
import { pack } from '../../src/classroom/transport/codec.ts';
import { readHandIn, readLesson } from '../../src/classroom/transport/formats.ts';
import { violations } from '../support/axe.js';
import { useSession } from '../support/browser.js';
import { Game } from '../support/game.js';
import { downloaded, press } from '../support/pages.js';

const TITLE = '<img src=x onerror=alert(1)> Week 1';
const NAMES = ['=SUM(A1)', 'Ёжик <b>"O\'Hara", Jr.'];
const mailed = (code) => `Dear teacher,\r\n\r\n> ${code.match(/.{1,40}/g).join(' \r\n> ')}\r\nBye`;

describe('the classroom', () => {
  const session = useSession();

  async function makeLesson(page) {
    await page.goto(`${session.site.url}#/lessons`);
    await page.getByRole('link', { name: 'New lesson' }).click();
    await page.getByLabel('Title').fill(TITLE);
    await page.getByLabel('Instructions').fill('Think first.');
    const add = async (tag, puzzle) => {
      await page.getByLabel('Which game').selectOption(tag);
      await page.locator(tag).waitFor();
      await page.getByLabel('An exact puzzle').fill(puzzle);
      await page.keyboard.press('Tab');
      await new Game(page, `${tag}[puzzle="${puzzle}"]`).ready();
      await press(page, 'Add this task');
    };
    await add('flood-it', '3x2:121331');
    await page.getByLabel('Allow hints').uncheck();
    await add('bachet-game', '6:3');
    await page.getByRole('button', { name: 'Move up' }).last().click();
    await press(page, 'Give out');
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await page.keyboard.press('Escape');
    return link;
  }

  async function offlinePupil(link) {
    const page = await session.page({ serviceWorkers: 'allow', reducedMotion: 'reduce' });
    await page.goto(session.site.url);
    await page.getByText('Available offline').waitFor();
    await page.goto('about:blank');
    await page.context().setOffline(true);
    await page.goto(link);
    await page.getByRole('heading', { name: TITLE }).waitFor();
    return page;
  }

  async function handIn(page, name) {
    await page.getByLabel('Your name').fill(name);
    await press(page, 'Get my code');
    return page.getByLabel('Send this code').inputValue();
  }

  it('goes from a teacher’s lesson through two offline pupils to a checked table', async () => {
    const teacher = await session.page();
    const link = await makeLesson(teacher);
    const [ann, bob] = [await offlinePupil(link), await offlinePupil(link)];

    await ann.getByRole('link', { name: 'Start' }).first().click();
    const bachet = await new Game(ann, 'bachet-game').ready();
    assert.equal(await bachet.button('Hint').count(), 0);
    for (const key of ['2', 'Enter']) await ann.keyboard.press(key);
    await bachet.turn();
    for (const key of [String(4 - (await bachet.get('history'))[1]), 'Enter'])
      await ann.keyboard.press(key);
    await bachet.part('end').waitFor();
    await ann.getByRole('link', { name: 'Next task' }).click();
    const flood = await new Game(ann, 'flood-it').ready();
    await flood.button('Hint').click();
    await flood.part('note').and(ann.locator('.hint')).waitFor();
    await ann.keyboard.type('2123');
    await flood.part('end').waitFor();
    await ann.getByRole('link', { name: 'Hand in' }).click();
    await ann.getByText('2 of 2 done').waitFor();
    assert.deepEqual(await violations(ann), []);
    const annCode = await handIn(ann, NAMES[0]);

    await bob.getByRole('link', { name: 'Start' }).last().click();
    await new Game(bob, 'flood-it').ready();
    await bob.keyboard.type('2');
    await bob.getByRole('link', { name: 'Hand in' }).click();
    await bob.getByRole('link', { name: 'Continue' }).waitFor();
    await bob.goto('about:blank');
    await bob.goto(session.site.url);
    await bob.getByRole('link', { name: `Lesson: ${TITLE}` }).click();
    await handIn(bob, NAMES[1]);
    const bobFile = await downloaded(bob, 'Save as a file');

    const honest = await readHandIn(annCode);
    const [[gameKey, game], [boardKey, board]] = Object.entries(honest.attempts);
    const kindComputer = ['1', game.moves[1] === '3' ? '2' : '3', '2'];
    const forged = await Promise.all(
      [
        {
          name: 'Short',
          attempts: { [gameKey]: game, [boardKey]: { ...board, moves: ['2', '1'] } },
        },
        { name: 'Kind', attempts: { [gameKey]: { ...game, moves: kindComputer } } },
        { name: 'Elsewhere', lesson: 'another' },
      ].map((changes) => pack('H', { ...honest, ...changes })),
    );
    await teacher.getByRole('link', { name: 'Results' }).click();
    const pasted = [mailed(annCode), annCode.slice(0, -30), ...forged, annCode].join('\n');
    await teacher.getByLabel('Paste the pupils’ codes').fill(pasted);
    await press(teacher, 'Check');
    await teacher.getByLabel('Open files').setInputFiles(bobFile);
    await teacher.getByText('6 codes checked').waitFor();
    await teacher.reload();
    await teacher.getByText('6 codes checked').waitFor();

    const rowOf = async (name) =>
      (
        await teacher
          .getByRole('row')
          .filter({ has: teacher.getByRole('rowheader').getByText(name, { exact: true }) })
          .innerText()
      ).replace(/\s+/g, ' ');
    assert.match(
      await rowOf(NAMES[0]),
      /100% ✓ 2 moves \d:\d\d min ✓ 4 \(par 3\) \d:\d\d min · 1 hint/,
    );
    assert.match(await rowOf(NAMES[1]), /0% – ✗ 1 \(par 3\)/);
    assert.match(await rowOf('Short'), /moves of task 2 do not match/);
    assert.match(await rowOf('Kind'), /moves of task 1 do not match/);
    assert.match(await rowOf('Elsewhere'), /another lesson/);
    assert.match(await rowOf('?'), /cut off/);
    assert.deepEqual(await violations(teacher), []);

    const csv = readFileSync(await downloaded(teacher, 'Save all details'), 'utf8');
    assert.ok(csv.startsWith('\uFEFF'));
    const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data.filter(
      (row) => !row.Problem,
    );
    assert.deepEqual(
      rows.map((row) => [row.Pupil, row.Solved, row['2. Colour Flood: Moves']]),
      [
        [`'${NAMES[0]}`, '2', '4'],
        [NAMES[1], '0', '1'],
      ],
    );

    await press(teacher, /4 \(par 3\)/);
    await press(teacher, 'Jump to the end');
    const replay = new Game(teacher, 'flood-it');
    await replay.until((game) => game.status === 'won');
    assert.deepEqual(await replay.get('history'), [...'2123']);
  });

  it('has three short lessons of games, each task of which opens, and says when a link is cut off', async () => {
    const page = await session.page();
    for (const name of ['searching', 'mazes', 'strategies']) {
      await page.goto(`${session.site.url}#/course/${name}`);
      await press(page, 'Give out');
      const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
      const { tasks } = await readLesson(
        readFileSync(await downloaded(page, 'Save as a file'), 'utf8'),
      );
      assert.ok(tasks.length >= 4);
      for (const [index, { tag, puzzle }] of tasks.entries()) {
        await page.goto(`${link}/${index + 1}`);
        await page.getByRole('heading', { name: `${index + 1}/` }).waitFor();
        const game = await new Game(page, tag).ready();
        assert.deepEqual(
          [await game.get('puzzle'), await game.run((game) => !!game.legalMoves().length)],
          [puzzle, true],
        );
      }
    }
    await page.goto(`${session.site.url}#/lesson/Recess1L400xAB`);
    await page.getByRole('alert').getByText('cut off').waitFor();
  });
});
