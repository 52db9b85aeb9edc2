/** @type {import('../../every-tag/samples.js').Sample} */
export default {
  attributes: { cols: 15, rows: 11 },
  badPuzzle: '#####\n#S?E#\n#####',
  keys: ['+'],
  toy: true,
  async use(lab) {
    await lab.button('Solve').click();
    await lab.button('Jump to the end').click();
    await lab.part('note').getByText('Found!').waitFor();
    await lab.button('Stop watching').click();
    const before = await lab.get('puzzle');
    await lab.button('New maze').click();
    await lab.until((lab, before) => lab.puzzle !== before, before);
  },
};
