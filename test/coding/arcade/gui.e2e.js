import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { useSession } from '../../support/browser.js';
import { GameTag } from '../support/game-tag.js';

/** A window of 400 by 400, whose places count up from the bottom, as Arcade's do. */
class Gui extends GameTag {
  pointAt(x, y) {
    return super.pointAt(x, 399 - y);
  }

  async moveTo(x, y) {
    const point = await this.pointAt(x, y);
    await this.page.mouse.move(point.x, point.y);
  }

  /** Waits until that place has that colour. */
  async shows(x, y, colour) {
    for (const end = Date.now() + 10_000; ;) {
      const { width, data } = await this.picture();
      const scaled = (length) => Math.floor((length * width) / 400);
      const start = (scaled(399 - y) * width + scaled(x)) * 4;
      const found = data.toString('hex', start, start + 3);
      if (found === colour || Date.now() > end) {
        return assert.equal(found, colour, await this.get('output'));
      }
    }
  }

  async linesUpTo(last) {
    await this.printed(last);
    return (await this.get('output')).trim().split('\n').slice(1);
  }
}

describe('arcade.gui', () => {
  const session = useSession();
  let gui;
  const start = async (name) => {
    await session.shared('gui', async () => (gui = await Gui.open(session)).page);
    await gui.start(readFileSync(join(import.meta.dirname, 'gui', name), 'utf8'));
    // The first line brings the console, which moves the window.
    await gui.printed('ready');
  };

  it('has 2.6’s buttons, anchors, slider, field and message box', async () => {
    await start('two.py');
    const { mouse, keyboard } = gui.page;
    await gui.shows(110, 280, 'ff0000');
    await gui.shows(5, 5, 'ff00ff');
    await gui.click(110, 280);

    await gui.shows(200, 200, '00ff00');
    await gui.moveTo(200, 200);
    await gui.shows(200, 200, 'ffff00');
    await mouse.down();
    await gui.shows(200, 200, '0000ff');
    await mouse.up();
    // A press that slides off its button is no click.
    await mouse.down();
    await gui.moveTo(20, 200);
    await mouse.up();

    await gui.moveTo(200, 25);
    await mouse.down();
    await gui.moveTo(270, 60);
    await mouse.up();
    await gui.click(140, 375);
    for (const key of ['x', 'Backspace', 'm', 'ArrowLeft', 'a']) await keyboard.press(key);

    await gui.click(200, 130);
    await gui.shows(200, 230, 'eeeeee');
    await gui.click(110, 285);
    await gui.click(300, 150);
    await gui.printed('answer');
    await gui.click(110, 280);
    assert.deepEqual(await gui.linesUpTo('window'), [
      'assigned 110 280',
      'decorated',
      'subclass Quit',
      'answer No Adam 75',
      'window (100, 240, 200, 50) (140, 180, 120, 40) 390 400',
    ]);
  });

  it('has 3’s layouts, styles, dropdown and toggle, and a program’s own widget', async () => {
    await start('three.py');
    await gui.shows(15, 385, 'ff0000');
    await gui.shows(200, 365, '00ff00');
    await gui.shows(380, 20, '00ffff');
    await gui.click(340, 365);
    await gui.shows(295, 250, '2c3e50');
    await gui.click(340, 260);
    await gui.click(120, 225);
    await gui.shows(120, 225, 'ffff00');
    await gui.click(200, 225);
    await gui.page.keyboard.type('Hi');
    await gui.click(250, 170);
    // The bar is cut off at its widget's edges.
    await gui.shows(195, 5, 'ff00ff');
    await gui.shows(205, 5, '5a6e82');
    await gui.shows(195, 15, '5a6e82');

    await gui.click(50, 365);
    await gui.shows(15, 385, '090909');
    await gui.click(300, 150);
    await gui.click(50, 365);
    await gui.click(120, 225);
    assert.deepEqual(await gui.linesUpTo('False'), [
      'UIDropdown Hard',
      'UITextureToggle True',
      'UIInputText H',
      'UIInputText Hi',
      'UISlider 75',
      'clicked (120, 340, 160, 50) (100, 205, 40, 40) (100, 155, 200, 30)',
      'action Ok',
      'UITextureToggle False',
    ]);
  });
});
