import { expect } from 'chai';
import fc from 'fast-check';
import { Brush } from '../../../src/coding/libraries/turtle/worker/brush.js';
import { flattenOldest, MOST_WEIGHT } from '../../../src/coding/libraries/turtle/worker/flatten.js';
import { carryOut } from '../../../src/coding/libraries/turtle/worker/orders.js';
import { contextOf, Painter } from '../../../src/coding/libraries/turtle/worker/painter.js';
import { sine } from '../../../src/coding/libraries/turtle/worker/trigonometry.js';

const SIDE = 80;
const [RED, BLUE, WHITE] = ['#ff0000', '#0000ff', '#ffffff'];
const SQUARE = [-6, -6, 6, -6, 6, 6, -6, 6];

function open() {
  const painter = new Painter();
  const order = (...values) => {
    carryOut(painter.scene, values);
    if (painter.scene.weight > MOST_WEIGHT) flattenOldest(painter);
  };
  order('view', SIDE, SIDE, 1, 1, 0, 0, WHITE, '');
  const pixels = (paint) => {
    const ctx = contextOf(painter.scene.view, 1);
    paint(ctx);
    return ctx.getImageData(0, 0, SIDE, SIDE).data;
  };
  const frame = (mark?) => pixels((ctx) => painter.paint(ctx, 1, mark));
  const afresh = () =>
    pixels((ctx) => {
      const brush = new Brush(ctx, painter.scene.view, 1);
      brush.paintBackground();
      brush.paint(painter.scene.items);
    });
  const colourAt = (x, y, mark?) => {
    const at = 4 * ((SIDE / 2 - y) * SIDE + SIDE / 2 + x);
    const parts = [...frame(mark).slice(at, at + 3)];
    return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  };
  return { painter, order, frame, afresh, colourAt };
}

describe("turtle's painter", () => {
  it('paints each frame as if afresh, and each mark as it was', () => {
    const [id, owner] = [fc.integer({ min: 10, max: 60 }), fc.integer({ min: 1, max: 3 })];
    const [place, paint] = [fc.integer({ min: -45, max: 45 }), fc.constantFrom(RED, BLUE)];
    // Level and upright edges have no smoothing, which a clip would change a little.
    const fills = fc.tuple(id, owner, paint, place, place).map(([item, who, colour, x, y]) => {
      const corners = [x, y, x + 15, y, x + 15, y + 15, x, y + 15];
      // Three times round, to be heavy enough for the kept canvas.
      return ['fill', item, who, colour, [...corners, ...corners, ...corners]];
    });
    const turtles = fc.tuple(owner, id, place, place, paint).map(([who, depth, x, y, colour]) => {
      const parts = [[SQUARE, colour, '', 1]];
      return ['figure', who, who, depth, x, y, 1, 0, parts];
    });
    const orders = fc.oneof(
      { weight: 20, arbitrary: fills },
      { weight: 4, arbitrary: turtles },
      { weight: 3, arbitrary: fc.tuple(fc.constantFrom('erase', 'raise'), id) },
      fc.tuple(fc.constant('clear'), owner),
    );
    const frames = fc.array(fc.array(orders, { maxLength: 12 }), { minLength: 12, maxLength: 20 });
    const differences = (a, b) => a.filter((value, at) => value !== b[at]).length;
    fc.assert(
      fc.property(frames, (batches) => {
        const { order, frame, afresh } = open();
        const seen = batches.map((batch, index) => {
          for (const each of batch) order(...each);
          order('mark', index + 1);
          const expected = afresh();
          expect(differences(frame(), expected)).to.equal(0);
          return expected;
        });
        seen.forEach((then, index) => expect(differences(frame(index + 1), then)).to.equal(0));
      }),
      { numRuns: 25 },
    );
  });

  it('keeps an endless drawing within its limit, and still clears one turtle alone', () => {
    const { painter, order, colourAt } = open();
    const afar = Array.from({ length: 2000 }, (_, at) => 1000 + at);
    order('line', 10, 1, RED, 9, [-20, 0, -20, 0]);
    order('line', 11, 2, BLUE, 9, [20, 0, 20, 0]);
    for (let id = 12; id < 1000; id++) order('line', id, 2, BLUE, 1, afar);
    expect(painter.scene.weight).to.be.at.most(MOST_WEIGHT);
    expect(painter.scene.items.map((item) => item.id)).not.to.include(11);
    expect([colourAt(-20, 0), colourAt(20, 0)]).to.eql([RED, BLUE]);
    order('clear', 2);
    expect([colourAt(-20, 0), colourAt(20, 0)]).to.eql([RED, WHITE]);
  });

  it('stays within its limit when every item has an owner of its own', () => {
    const { painter, order, colourAt } = open();
    const afar = Array.from({ length: 2000 }, (_, at) => 1000 + at);
    order('figure', 1, 1, 1, 0, 0, 1, 0, [[SQUARE, RED, '', 1]]);
    order('line', 11, 2, BLUE, 9, [20, 0, 20, 0]);
    for (let id = 12; id < 1000; id++) order('line', id, id + 5000, BLUE, 1, afar);
    expect(painter.scene.weight).to.be.at.most(MOST_WEIGHT);
    order('erase', 1);
    expect([colourAt(0, 0), colourAt(20, 0)]).to.eql([WHITE, BLUE]);
  });

  it('shows the oldest mark that it has kept for any before it', () => {
    const { painter, order, colourAt } = open();
    [RED, BLUE, WHITE].forEach((paint, index) => {
      order('fill', 10, 1, paint, SQUARE);
      order('mark', index + 1);
    });
    expect(colourAt(0, 0, 1)).to.equal(RED);
    painter.keepFrom(2);
    expect([1, 2, 3].map((mark) => colourAt(0, 0, mark))).to.eql([BLUE, BLUE, WHITE]);
  });

  it('takes any order at all, and keeps its window within bounds', () => {
    const kinds = fc.constantFrom('line', 'fill', 'text', 'figure', 'picture', 'view', 'mark');
    const { painter, order } = open();
    fc.assert(
      fc.property(kinds, fc.array(fc.jsonValue({ maxDepth: 2 })), (kind, values) => {
        order(kind, ...values);
        painter.paint(new OffscreenCanvas(8, 8).getContext('2d'), 1 / 64);
        for (const side of [painter.width, painter.height]) expect(side).to.be.within(1, 4096);
      }),
    );
  });

  it('rounds sines and cosines correctly', () => {
    const radians = (degrees) => degrees * (Math.PI / 180);
    expect([sine(radians(180), 0), sine(radians(90), 1), sine(radians(-30), 0)]).to.eql([
      1.2246467991473532e-16, 6.123233995736766e-17, -0.49999999999999994,
    ]);
    expect([sine(radians(45), 0), sine(radians(45), 1), sine(0, 1)]).to.eql([
      0.7071067811865475, 0.7071067811865476, 1,
    ]);
  });
});
