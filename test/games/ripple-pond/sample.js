/** @type {import('../../every-tag/samples.js').Sample} */
export default {
  attributes: {},
  keys: ['g'],
  toy: true,
  async use(pond) {
    await pond.run(
      (pond) => (pond.stillWater = pond.shadowRoot.querySelector('canvas').toDataURL()),
    );
    await pond.part('board').click();
    await pond.until(
      (pond) => pond.shadowRoot.querySelector('canvas').toDataURL() !== pond.stillWater,
    );
  },
};
