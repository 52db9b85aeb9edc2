import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSession } from '../support/browser.js';
import { press } from '../support/pages.js';

describe('a field’s limit', () => {
  const session = useSession();

  async function playerName() {
    const page = await session.page();
    await page.goto(`${session.site.url}#/players`);
    await press(page, 'New player');
    return { page, field: page.getByRole('dialog').getByRole('textbox') };
  }

  it('refuses a paste and a key with a message, and keeps the text and the cursor', async () => {
    const { page, field } = await playerName();
    await field.fill('Ann');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.insertText('x'.repeat(500));
    const alert = page.getByRole('dialog').getByRole('alert');
    const max = Number(/The limit is (\d+) characters/.exec(await alert.innerText())[1]);
    await page.keyboard.type('o');
    assert.equal(await field.inputValue(), 'Anon');
    assert.equal(await alert.count(), 0);
    await field.fill('a'.repeat(max));
    await page.keyboard.type('b');
    await alert.waitFor();
    await page.keyboard.press('Enter');
    await page.getByText('a'.repeat(max), { exact: true }).first().waitFor();
  });

  it('leaves earlier edits to be undone', async () => {
    const { page, field } = await playerName();
    await field.fill('Ann Lee');
    await page.keyboard.press('Control+Backspace');
    await page.keyboard.insertText('x'.repeat(500));
    await page.getByRole('alert').waitFor();
    await page.keyboard.press('Control+Z');
    assert.equal(await field.inputValue(), 'Ann Lee');
  });

  it('lets an input method pass the limit on its way, and judges what it commits', async () => {
    const { page, field } = await playerName();
    const cdp = await page.context().newCDPSession(page);
    const compose = (text) =>
      cdp.send('Input.imeSetComposition', { text, selectionStart: 0, selectionEnd: 0 });
    await field.fill('王');
    await compose('x');
    await compose('xiao'.repeat(30));
    assert.equal(await field.inputValue(), `王${'xiao'.repeat(30)}`);
    await page.keyboard.insertText('小');
    assert.equal(await field.inputValue(), '王小');
    assert.equal(await page.getByRole('alert').count(), 0);
    await compose('m');
    await page.keyboard.insertText('明'.repeat(99));
    await page.getByRole('alert').waitFor();
    assert.equal(await field.inputValue(), '王小');
    await page.keyboard.press('Enter');
    await page.getByText('王小', { exact: true }).first().waitFor();
  });

  it('speaks the language of a tag, and lets a text that is too long be shortened', async () => {
    const { page } = await session.embed('maze-lab', { lang: 'de' });
    await press(page, /Labyrinthe/);
    const field = page.getByRole('dialog').getByRole('textbox').first();
    await field.evaluate((input) => (input.value = 'n'.repeat(70)));
    await field.focus();
    await page.keyboard.press('End');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('n');
    assert.match(await page.getByRole('alert').innerText(), /höchstens 60 Zeichen/);
    assert.equal((await field.inputValue()).length, 69);
  });
});
