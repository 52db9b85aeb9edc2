/** @type {import('../../every-tag/samples.js').Sample} */
export default {
  attributes: { challenge: 'maze' },
  badPuzzle: '#####\n#S?E#\n#####',
  keys: ['End'],
  toy: true,
  async use(lab) {
    await lab.run((lab) => Object.assign(lab, { challenge: 'maze-1' }).ready);
    await lab.button('Hint').click();
    await lab.element.getByText('Tap the blue block once').first().waitFor();
    await lab.element.page().keyboard.press('Escape');
    const program = 'while not at_exit():\n    forward()';
    await lab.run(
      (lab, program) => Object.assign(lab, { editor: 'python', program }).ready,
      program,
    );
    await lab.button('Run').click();
    await lab.until((lab) => lab.status === 'won');
  },
};
