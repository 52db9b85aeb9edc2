/** @type {import('../../every-tag/samples.js').Sample} */
export default {
  attributes: { program: 'print(2 * int(input("Number? ")))' },
  keys: ['End'],
  toy: true,
  editors: 1,
  async use(game) {
    await game.button('Run').click();
    await game.element.getByLabel('Number?').fill('21');
    await game.button('Send').click();
    await game.until((game) => game.output === 'Number? 21\n42\n');
  },
};
