import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { likelyLibrary } from '../../../src/coding/libraries/table.js';
import { gathered, keyName } from '../../../src/coding/run/input.js';
import { listeningIn } from '../../../src/coding/run/listening.js';

describe('a game’s input', () => {
  it('names keys by position on other alphabets', () => {
    const events = [
      ['ц', 'KeyW'],
      ['z', 'KeyY'],
      ['&', 'Digit1'],
      ['Enter', 'Enter'],
      ['Meta', 'MetaLeft'],
    ];
    assert.deepEqual(
      events.map(([key, code]) => keyName({ key, code })),
      ['W', 'Z', 'K_1', 'RETURN', undefined],
    );
  });

  it('finds the keys that each library’s programs name', () => {
    const cases = {
      'keyboard.left or key == keys.K_1 or d.keys.foo\n# keys.B': ['LEFT', 'K_1'],
      'keys[pygame.K_a] or e.key in (K_KP_ENTER, K_2, K_TAB, ord("q"))': [
        'A',
        'KP_ENTER',
        'K_2',
        'TAB',
        'Q',
      ],
      'key in (arcade.key.ENTER, arcade.key.KEY_3, key.W, arcade.key.MOD_SHIFT)': [
        'RETURN',
        'K_3',
        'W',
      ],
      'self.keyboard.up or key == pgzero.keyboard.keys.ESCAPE': ['UP', 'ESCAPE'],
      'key.name == "RETURN" or pygame.key.name(e.key) == "left" or e.unicode == "y"': [
        'RETURN',
        'LEFT',
        'Y',
      ],
      'if event.type == pygame.KEYDOWN: keys.append(1)': ['SPACE'],
      'if event.type == pygame.QUIT: pass': [],
    };
    for (const [code, keys] of Object.entries(cases))
      assert.deepEqual(listeningIn(code).keys, keys, code);
    assert.equal(listeningIn('if event.type == pygame.QUIT: pass').anything, false);
    assert.deepEqual(listeningIn('button == arcade.MOUSE_BUTTON_RIGHT').buttons, [3]);
  });

  it('joins moves, and never drops a release that a slow program has not taken', () => {
    const move = { type: 'mouse_move', pos: [1, 1], rel: [1, 2], buttons: [] };
    assert.deepEqual(gathered([move], [move]), [{ ...move, rel: [2, 4] }]);
    const up = { type: 'key_up', key: 'LEFT', mod: 0 };
    const flood = Array(200).fill({ type: 'key_down', key: 'A', mod: 0 });
    const events = gathered([up], flood);
    assert.deepEqual([events.length, events[0]], [65, up]);
  });

  it('tells the libraries apart by a program’s text', () => {
    const cases = {
      'import pygame\nscreen = pygame.display.set_mode((9, 9))\nscreen.fill(0)': 'pygame',
      'import pygame, pgzrun\npygame.display.set_mode((9, 9))': 'pgzero',
      'import pygame\ndef draw():\n    screen.clear()': 'pgzero',
      'from turtle import width\nimport pygame\npygame.display.flip()': 'pygame',
      '# Run from the turtle!\ndef draw():\n    screen.clear()': 'pgzero',
      'import turtle\ndisplay = turtle.Screen()\ndisplay.update()': 'turtle',
      'import pygame\na = Actor("a")\ndef draw():\n    pygame.display.update()': 'pgzero',
      '\uFEFFif True: import turtle': 'turtle',
      'import arcade.gui': 'arcade',
      'import turtle, pygame': 'turtle',
      'music.play("happy")': 'pgzero',
      'images = []\nimages.append(open("music.txt"))': undefined,
    };
    for (const [code, name] of Object.entries(cases))
      assert.equal(likelyLibrary(code)?.name, name, code);
  });
});
