/** @type {import('../../every-tag/samples.js').Sample} */
export default {
  attributes: { challenge: 'maze' },
  badPuzzle: '#####\n#S?E#\n#####',
  keys: ['End'],
  toy: true,
};
