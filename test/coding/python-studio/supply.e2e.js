/** A program typed from a book, without the book's pictures and sounds. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { violations } from '../../support/axe.js';
import { Session } from '../../support/browser.js';

const PROGRAM = `import pygame
pygame.init()
hero = pygame.image.load("art\\\\Hero.png")
flag = pygame.image.load("flag.jpg")
pygame.mixer.music.load("theme.mp3")
pygame.mixer.music.play()
print(hero.get_width() > 9, flag.get_size(), pygame.mixer.music.get_busy())
`;
const FLAG = readFileSync(new URL('../turtle/flag.gif', import.meta.url));

describe('the studio, with a book’s program', () => {
  const session = new Session();
  let studio;

  before(async () => {
    await session.start();
    studio = await session.embed('python-studio', { program: PROGRAM, save: 'off' });
  });
  after(async () => {
    await session.stop();
    assert.deepEqual(session.errors, []);
  });

  const misses = (name) => studio.element.getByRole('alert').getByText(name).waitFor();
  const add = (name, buffer) =>
    studio.element.locator('.fault input').setInputFiles({ name, mimeType: 'image/gif', buffer });

  it('offers one of ours or a file for each that is missing, and runs again', async () => {
    await studio.button('Run').click();
    await misses('no picture called “art/Hero.png”');
    await studio.button('Pick one of ours').click();
    // The bare page around the tag has no language and no landmarks.
    const found = (await violations(studio.page)).filter((line) => !/^(html|region)/.test(line));
    assert.deepEqual(found, []);
    await studio.doubleTap(studio.button('fox'));
    await misses('“flag.jpg”');
    await add('notes.txt', Buffer.from('no picture'));
    await studio.element.locator('.fault').getByText('damaged').waitFor();
    await add('My flag.gif', FLAG);
    await misses('no sound called “theme.mp3”');
    await studio.button('Pick one of ours').click();
    await studio.button('happy').click();
    await studio.until((studio) => studio.output === 'True (61, 40) True\n');
    const files = Object.keys(JSON.parse(await studio.get('files')));
    assert.deepEqual(files.sort(), ['art/Hero.png', 'flag.jpg', 'theme.mp3']);
  });

  it('completes the library’s names, and types lines of its reference and our pictures’ paths', async () => {
    const { keyboard } = studio.page;
    await studio.element.locator('.cm-content').click();
    await keyboard.press('Control+End');
    await keyboard.type('pygame.draw.ci');
    await studio.element.getByRole('option', { name: 'pygame.draw.circle' }).click();
    await keyboard.press('Enter');
    await studio.button('Recipes').click();
    await studio.button('pygame.mouse.get_pos()').click();
    await keyboard.press('Enter');
    await keyboard.type('cat = ');
    await studio.button('Pictures and sounds').click();
    await studio.button('cat').click();
    await studio.until((studio) => studio.files.includes('images/cat.png'));
    const typed = 'pygame.draw.circle\npygame.mouse.get_pos()\ncat = "images/cat.png"\n';
    assert.equal(await studio.get('program'), PROGRAM + typed);
  });
});
