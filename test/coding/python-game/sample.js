const program = `
x = 0
def draw():
    screen.fill("teal")
    screen.blit("cat", (x, 0))
def on_key_down(key):
    global x
    x += 50 * (key == keys.RIGHT)
    if key == keys.SPACE: print(x)
`;

/** @type {import('../../every-tag/samples.js').Sample} */
export default {
  attributes: { program },
  keys: ['ArrowRight'],
  toy: true,
  async use(game) {
    await game.part('board').click();
    for (const key of ['ArrowRight', 'Space']) await game.element.page().keyboard.press(key);
    await game.until((game) => game.output === '50\n');
  },
};
