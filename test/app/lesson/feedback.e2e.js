/** A class goes round the whole loop: set, hand in, mark, give back, try again. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import Papa from 'papaparse';
import { pack } from '../../../src/classroom/transport/codec.ts';
import { readHandIn, readLesson } from '../../../src/classroom/transport/formats.ts';
import { readGiveBack } from '../../../src/classroom/transport/give-back.ts';
import { lessonOf, question } from '../../classroom/support.js';
import { violations } from '../../support/axe.js';
import { useSession } from '../../support/browser.js';
import { downloaded, press } from '../../support/pages.js';
import { dropOn } from '../../support/drag.js';
import { openTask } from './support.js';

const DOUBLE = {
  id: 'double',
  kind: 'exercise',
  title: 'Double',
  points: 4,
  starter: { program: '', files: {} },
  hints: [],
  solution: 'print(int(input()) * 2)  # SOLUTION',
  checks: [
    { input: ['2'], prints: '4' },
    { input: ['4321'], prints: '8642', hidden: true },
  ],
};
const WHY = question('why', 'text', { points: 2 });
const IMG = '<img src=x onerror="window.ran=1">';
const FORMULA = '=SUM(A1)';
const SQUARES = 'n = int(input())\nprint(n * n)';

const see = (page, text) => page.getByText(text).first().waitFor();
const row = (page, name) => page.getByRole('row', { name });

describe('feedback', () => {
  const session = useSession();
  const fresh = () => session.page({ reducedMotion: 'reduce' });
  const visit = (page, route) => page.goto(`${session.site.url}#/${route}`);

  async function write(page, home, program) {
    await openTask(page, home, 1);
    const editor = page.locator('python-studio .cm-content');
    await editor.press('Control+a');
    await editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, composed: true }),
      );
    }, program);
  }

  async function handIn(page, home, name) {
    await page.evaluate((route) => (location.hash = route), home);
    if (name) await page.getByLabel('Your name').fill(name);
    await press(page, 'Get my code');
    const code = await page.getByLabel('Send this code').inputValue();
    await page.keyboard.press('Escape');
    return code;
  }

  async function takeIn(teacher, ...codes) {
    await visit(teacher, `results/${(await readHandIn(codes[0])).lesson}`);
    await teacher.getByLabel('Paste the pupils’ codes').fill(codes.join('\n'));
    await press(teacher, 'Check');
  }

  /** The link that the dialog shows for this pupil, or for the class. */
  async function linkFor(teacher, label) {
    await press(teacher, 'Give back');
    const box = teacher.getByRole('textbox', { name: 'Link' });
    await box.waitFor();
    if (label) {
      await teacher.getByLabel('Give back to').selectOption({ label });
      await see(teacher, 'Whoever has this link');
    }
    return box.inputValue();
  }

  async function assertSafe(page) {
    assert.equal(await page.locator('img[src=x]').count(), 0);
    assert.equal(await page.evaluate(() => window.ran), undefined);
    assert.deepEqual(await violations(page), []);
  }

  it('goes to each pupil alone, stays text, and brings a second try', async () => {
    const [teacher, ann, bob] = [await fresh(), await fresh(), await fresh()];
    await visit(teacher, `edit/${await pack('L', lessonOf('Loop', DOUBLE, WHY))}`);
    await teacher.getByLabel('Instructions for pupils').fill('Think.');
    await press(teacher, 'Give out');
    const lessonLink = await teacher.getByRole('textbox', { name: 'Link' }).inputValue();
    const home = new URL(lessonLink).hash;

    const codes = [];
    for (const [pupil, name, answer] of [
      [ann, IMG, 'It is quicker'],
      [bob, FORMULA, 'No idea'],
    ]) {
      await pupil.goto(lessonLink);
      await write(pupil, home, SQUARES);
      await openTask(pupil, home, 2);
      await pupil.getByLabel('Your answer').fill(answer);
      codes.push(await handIn(pupil, home, name));
    }
    await takeIn(teacher, ...codes);
    await row(teacher, /SUM.* 33% so far 1 to mark Partly right/).waitFor();

    // The exercise: a comment for the group, and one on a line.
    await press(teacher, 'Mark task 1');
    await press(teacher, 'Wrong answers (1)');
    await see(teacher, '2 pupils');
    await teacher.getByLabel('Comment for the group').fill('Try it with 3');
    await assertSafe(teacher);
    await press(teacher, IMG);
    await teacher.locator('.annotated').waitFor();
    for (const key of ['l', 'ArrowDown', 'Enter']) await teacher.keyboard.press(key);
    await teacher.getByLabel('Comment on line 2').and(teacher.locator(':focus')).waitFor();
    await teacher.keyboard.type('That is a square');
    await teacher.keyboard.press('Escape');
    await assertSafe(teacher);

    // The question, by keyboard alone.
    await teacher.getByLabel('Task').selectOption({ index: 1 });
    await see(teacher, 'It is quicker');
    await teacher.keyboard.type(`1.c${IMG}`);
    await teacher.keyboard.press('Escape');
    await teacher.keyboard.press('n');
    await see(teacher, 'No idea');
    await teacher.keyboard.type('..');
    await see(teacher, 'Partly right 1 / 2');
    await teacher.keyboard.type(`0c${FORMULA} for Bob`);
    await teacher.getByRole('link', { name: 'Back' }).click();
    await row(teacher, /img.* 58% /).waitFor();
    const file = readFileSync(await downloaded(teacher, 'Save all details'), 'utf8');
    const [, annRow, bobRow] = Papa.parse(file.slice(1)).data;
    assert.deepEqual(annRow.slice(-2), ['1.5', IMG]);
    assert.ok(annRow.includes('Try it with 3\nLine 2: That is a square'));
    assert.deepEqual([bobRow[0], bobRow.at(-1)], [`'${FORMULA}`, `'${FORMULA} for Bob`]);

    const forClass = await linkFor(teacher);
    const classFile = await downloaded(teacher, 'Save as a file');
    await teacher.keyboard.press('Escape');
    assert.doesNotMatch(JSON.stringify(await readGiveBack(forClass)), /for Bob|<img|a square/);
    await ann.goto(forClass);
    await see(ann, 'Your mark: 58%');
    await ann.getByRole('listitem').getByText(IMG).waitFor();
    assert.equal(await ann.getByText('for Bob').count(), 0);
    await assertSafe(ann);
    await press(bob, 'Open feedback');
    await dropOn(bob.getByRole('dialog'), classFile);
    await see(bob, `${FORMULA} for Bob`);
    assert.equal(await bob.getByText(IMG).count(), 0);

    // The next pupil at Bob's device gets nothing, even by sending Ann's code with their own key.
    await press(bob, 'Start afresh');
    await bob.getByRole('dialog').getByRole('button', { name: 'Start afresh' }).click();
    await bob.getByText('for Bob').waitFor({ state: 'detached' });
    const { publicKey } = await readHandIn(await handIn(bob, home, 'Eve'));
    await bob.goto(forClass);
    await see(bob, 'There is nothing for you in this');
    await takeIn(teacher, await pack('H', { ...(await readHandIn(codes[0])), publicKey }));
    await row(teacher, /img.* 2 codes/).waitFor();
    await bob.goto(await linkFor(teacher));
    await see(teacher, 'Codes came from several devices');
    await teacher.keyboard.press('Escape');
    await see(bob, '0 of 2 done');
    assert.doesNotMatch(await bob.locator('main').innerText(), /58%|Points|<img|Try it/);

    // Ann's comment follows its line, and leaves the editor when the line is mended.
    await write(ann, home, `# Double\n${SQUARES}`);
    await see(ann, 'Line 3');
    await ann.locator('.cm-line:has-text("n * n") + .cm-remark').waitFor();
    await write(ann, home, 'n = int(input())\nprint(n * 2)');
    await ann.locator('.cm-remark').waitFor({ state: 'detached' });
    await takeIn(teacher, await handIn(ann, home));
    await see(teacher, 'New work from:');
    await press(teacher, IMG);
    await teacher.locator('del', { hasText: 'print(n * n)' }).waitFor();
    await teacher.locator('ins', { hasText: 'print(n * 2)' }).waitFor();
    await see(teacher, 'Line 2: That is a square');
    await press(teacher, 'Keep this mark');
    await teacher.getByRole('link', { name: 'Back' }).click();
    await row(teacher, /img.* 92% /).waitFor();

    // Bob's new device has no WebCrypto and a slow clock. His own link still leads to his row.
    const own = await linkFor(teacher, FORMULA);
    await teacher.keyboard.press('Escape');
    const carried = await readGiveBack(own);
    const lesson = await readLesson(carried.lesson);
    assert.doesNotMatch(JSON.stringify([carried, lesson]), /SOLUTION|"8642"|"4321"|<img/);
    const wiped = await fresh();
    await wiped.addInitScript(() => delete Crypto.prototype.subtle);
    await wiped.clock.setSystemTime(Date.now() - 3_600_000);
    await wiped.goto(own);
    await press(wiped, 'Open my work');
    await see(wiped, `${FORMULA} for Bob`);
    await openTask(wiped, home, 2);
    assert.equal(await wiped.getByLabel('Your answer').inputValue(), 'No idea');
    await wiped.getByLabel('Your answer').fill('To repeat');
    await see(wiped, 'You have changed your work since');
    await takeIn(teacher, await handIn(wiped, home));
    await row(teacher, /SUM.* 2 codes .*To be marked To repeat changed since/).waitFor();
  });
});
