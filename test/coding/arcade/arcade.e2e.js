import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { useSession } from '../../support/browser.js';
import { GameTag } from '../support/game-tag.js';
import { PICTURES } from '../turtle/support.js';

const documented = (name) => readFileSync(join(import.meta.dirname, 'documented', name), 'utf8');

const LISTENER = `import arcade
class Game(arcade.Window):
    def on_key_press(self, key, modifiers):
        print("down", key, modifiers)
        if key == arcade.key.ESCAPE:
            self.close()
    def on_key_release(self, key, modifiers): print("up", key)
    def on_text(self, text): print("text", text)
    def on_mouse_press(self, x, y, button, modifiers): print("press", x // 10, y // 10, button)
    def on_mouse_drag(self, x, y, dx, dy, buttons, modifiers): print("drag", dx > 0, dy > 0, buttons)
    def on_mouse_scroll(self, x, y, across, up): print("scroll", up)
Game(300, 200)
arcade.run()
print("closed")
`;

describe('arcade', () => {
  const session = useSession();
  let shared;

  async function start(program, files) {
    await session.shared('arcade', async () => (shared = await GameTag.open(session)).page);
    await shared.start(program, files);
    return shared;
  }

  for (const version of ['two', 'three']) {
    it(`does what the documentation says, for version ${version}`, async () => {
      const modules = ['of_both', `of_${version}`];
      const names = ['checking', ...modules].map((name) => `${name}.py`);
      const files = Object.fromEntries(names.map((name) => [name, documented(name)]));
      const program = `import arcade, checking, ${modules}\nchecking.run(${modules})\n`;
      const tag = await start(program, { ...files, ...PICTURES });
      const tests = Object.values(files)
        .join('\n')
        .match(/(?<=^def )test_\w+/gm);
      assert.equal(await tag.ended(), tests.map((name) => `${name} ok\n`).join(''));
    });
  }

  it('hears real keys and the mouse, with y pointing up', async () => {
    const tag = await start(LISTENER);
    const { keyboard, mouse } = tag.page;
    await keyboard.press('a');
    await tag.printed('up 97');
    await tag.click(25, 15, { button: 'right' });
    await tag.printed('press');
    await mouse.wheel(0, -120);
    await tag.printed('scroll');
    await mouse.down();
    const { x, y } = await tag.pointAt(100, 100);
    await mouse.move(x, y);
    await tag.printed('drag');
    await mouse.up();
    await keyboard.press('Escape');
    assert.deepEqual((await tag.ended()).trimEnd().split('\n'), [
      'down 97 0',
      'text a',
      'up 97',
      'press 2 18 4',
      'scroll 1',
      'press 2 18 1',
      'drag True False 1',
      'down 65307 0',
      'closed',
    ]);
  });

  it('shows a still picture, and rests', async () => {
    const tag = await start(`import arcade
arcade.open_window(200, 100, "Still")
arcade.set_background_color(arcade.color.BLUE)
arcade.start_render()
arcade.draw_circle_filled(0, 0, 30, arcade.color.RED)
arcade.finish_render()
arcade.run()
`);
    await tag.until(({ current }) => current.facts.resting && current.windowed);
    const { width, height, data } = await tag.picture();
    const leftOf = (row) => data.toString('hex', 4 * row * width, 4 * row * width + 3);
    assert.deepEqual([leftOf(0), leftOf(height - 1)], ['0000ff', 'ff0000']);
  });

  it('lets a window that is opened during a game take over', async () => {
    const tag = await start(`import arcade
class Second(arcade.Window):
    def on_draw(self):
        print("second")
        arcade.exit()
class First(arcade.Window):
    def on_update(self, delta_time):
        Second(300, 100)
        self.close()
First()
arcade.run()
`);
    assert.equal(await tag.ended(), 'second\n');
    assert.deepEqual(await tag.size, [300, 100]);
  });

  it('places a mistake, and what is not supported, at their lines', async () => {
    for (const [line, key] of [
      ['arcade.draw_point(1, 1, arcade.color.REDD, 1)', 'mistake.colour'],
      ['arcade.Sprite("nobody.png")', 'mistake.image'],
      ['arcade.load_tilemap("map.json")', 'mistake.unsupported'],
    ]) {
      const tag = await start(`import arcade\narcade.Window()\n${line}\n`);
      await tag.ended();
      const fault = await tag.get('fault');
      assert.deepEqual([fault.line, fault.problem.key], [3, key]);
    }
  });
});
