const program = `
x = 0
def draw():
    screen.fill("teal")
    screen.blit("cat", (x, 0))
def on_key_down(key):
    global x
    x += 50 * (key == keys.RIGHT)
`;

/** @type {import('../../every-tag/samples.js').Sample} */
export default { attributes: { program }, keys: ['ArrowRight'], toy: true };
