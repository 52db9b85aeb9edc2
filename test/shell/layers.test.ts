import { expect } from 'chai';
import { inset } from '../../src/shell/canvas/draw.js';
import { Layer, layersOn } from '../../src/shell/canvas/layer.js';
import { readPalette } from '../../src/ui/tokens.js';
import { mount, textOf } from '../support/mount.js';

const modules = import.meta.glob('../../src/games/*/index.ts', { eager: true });
const GAMES = Object.keys(modules).map((path) => path.split('/').at(-2));
const VARIANTS = {
  'flood-it': [{}, { mode: 'race' }, { mode: 'duel' }],
  'crystal-pop': [{}, { mode: 'clear', size: 5 }],
  'maze-hunter': [{}, { mode: 'classic' }],
  'snake-game': [{ size: 6, walls: 'wrap' }, { opponent: 'human' }],
  'sort-scales': [{}, { mode: 'find' }],
  'talking-alphabet': [{ mode: 'quiz' }],
  'talking-words': [{ mode: 'quiz' }, { mode: 'quiz', ask: 'article' }],
  'maze-lab': [],
  'ripple-pond': [],
};
const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function inSight(tag, attributes) {
  const game = await mount(tag, { seed: 'layers', ...attributes });
  game.style.cssText = 'position:fixed;inset:0;width:420px;height:560px';
  while (!game.stage.visible || game.stage.width > 420) await frame();
  await frame();
  return game;
}

/** How many pixels each of a game's small paintings puts outside the area that it was given. */
function strayPixels(game) {
  const { width, height } = game.stage;
  const palette = readPalette(game.shadowRoot.querySelector('.frame'), false, '#ffb020');
  const now = game.change.at;
  const setting = { width, height, ratio: 1, now, palette, calm: false, placed: true };
  const plans = [];
  const layers = layersOn(setting, (plan) => plans.push(plan));
  game.paint(layers);
  game.particles.paint(layers);
  const layer = new Layer();
  const ctx = Object.assign(layer.canvas, { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  return plans.flatMap(({ area, posing, paint }) =>
    (area ? (posing ? [0] : [0, 60, 150, 330, 3000]) : []).map((ms) => {
      layer.show({ paint: (frame) => frame.whole(paint) });
      layer.paint({ ...setting, now: now + ms });
      const box = inset(area, -1);
      ctx.resetTransform();
      ctx.clearRect(box.x, box.y, box.width, box.height);
      const pixels = new Uint32Array(ctx.getImageData(0, 0, width, height).data.buffer);
      let count = 0;
      for (let n = 0; n < pixels.length; n++) if (pixels[n] >>> 24 > 16) count++;
      return count;
    }),
  );
}

describe('a board’s layers', () => {
  for (const tag of GAMES) {
    for (const attributes of VARIANTS[tag] ?? [{}]) {
      it(`keep what moves in ${tag} ${JSON.stringify(attributes)} within its canvas`, async () => {
        const game = await inSight(tag, attributes);
        const counts = [];
        for (let moves = 0; moves < 2 && game.legalMoves().length; moves++) {
          void game.play((await game.hint())?.move ?? game.legalMoves()[0]);
          counts.push(...strayPixels(game));
        }
        expect(counts).not.to.eql([]);
        expect(counts.filter(Boolean)).to.eql([]);
      });
    }
  }

  it('leave what stands still alone while a wave spreads', async () => {
    const game = await inSight('flood-it', { muted: '' });
    const painted = new Set();
    const { reset } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.reset = function () {
      painted.add(this.canvas);
      reset.call(this);
    };
    await game.play(game.legalMoves()[0]);
    await frame();
    CanvasRenderingContext2D.prototype.reset = reset;
    expect([...painted].map(({ width }) => width < game.stage.canvas.width / 2)).to.eql([true]);
  });
});

describe('an end card', () => {
  const lines = (game) => textOf(game, '.end');

  it('says what cost a star', async () => {
    const game = await mount('flood-it', { puzzle: '3x2:121331' });
    for (const move of '2123') await game.play(move);
    await game.updateComplete;
    expect(lines(game)).to.include('Three stars need 3 or less.');
  });

  it('has words for each game’s own rule for stars', () => {
    const silent = GAMES.filter((tag) => {
      const { rules, texts } = document.createElement(tag).definition;
      return rules.stars && !texts.english.threeStars;
    });
    // Its rule gives two friends no stars at all.
    expect(silent).to.eql(['snake-game']);
  });
});
