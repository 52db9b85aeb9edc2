import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { withoutBackdrop } from '../../../src/coding/painter/backdrop.js';
import {
  inStyle,
  layoutOf,
  newDrawing,
  reopened,
  savedFrames,
  savedSize,
  withWidth,
} from '../../../src/coding/painter/drawing.js';
import {
  blank,
  colourAt,
  packed,
  paintedBox,
  smoothed,
  type Point,
} from '../../../src/coding/painter/raster.js';
import { Sketch, type Tool } from '../../../src/coding/painter/sketch.js';

const fresh = () => new Sketch(newDrawing('character', [800, 600]), () => undefined);

function stroke(sketch: Sketch, tool: Tool, from: Point, to = from) {
  sketch.tool = tool;
  sketch.press(from);
  sketch.drag(to);
  sketch.release();
}

describe('the painter', () => {
  it('draws rings of every size that hold a fill', () => {
    for (let width = 4; width < 19; width++) {
      for (let height = 4; height < 19; height++) {
        const sketch = Object.assign(fresh(), { solid: false });
        stroke(sketch, 'ellipse', [1, 1], [width, height]);
        const ring = paintedBox([sketch.frame]);
        sketch.colour = '#ff0000';
        stroke(sketch, 'fill', [(width + 1) >> 1, (height + 1) >> 1]);
        assert.deepEqual(paintedBox([sketch.frame]), ring, `${width} by ${height}`);
      }
    }
  });

  it('undoes and redoes strokes, frames and a change of style, but not a stroke that changed nothing', () => {
    const sketch = fresh();
    stroke(sketch, 'eraser', [3, 3]);
    assert.equal(sketch.canUndo, false);
    stroke(sketch, 'line', [2, 2], [9, 5]);
    const drawn = sketch.drawing;
    sketch.addFrame(false);
    sketch.moveFrame(-1);
    assert.deepEqual(
      sketch.drawing.frames.map((frame) => !!paintedBox([frame])),
      [false, true],
    );
    sketch.removeFrame();
    sketch.change(inStyle(sketch.drawing, 'brush'));
    assert.deepEqual(inStyle(sketch.drawing, 'pixels'), drawn);
    for (let n = 0; n < 4; n++) sketch.undo();
    assert.equal(sketch.drawing, drawn);
    sketch.redo();
    assert.equal(sketch.drawing.frames.length, 2);
  });

  it('cuts the same empty edges off every frame', () => {
    const sketch = fresh();
    stroke(sketch, 'rectangle', [5, 5], [9, 9]);
    sketch.addFrame(true);
    stroke(sketch, 'pen', [7, 11]);
    const sizes = savedFrames(sketch.drawing).map(({ width, height }) => [width, height]);
    assert.deepEqual(sizes, [
      [20, 28],
      [20, 28],
    ]);
  });

  it('gets a grid back from a picture of any size, and loses nothing of a brush’s by saving it again', () => {
    const sketch = fresh();
    stroke(sketch, 'ellipse', [3, 2], [15, 12]);
    stroke(sketch, 'line', [4, 18], [17, 9]);
    for (const width of [1, 16, 29, 61, 200]) {
      const pixels = withWidth(sketch.drawing, width);
      assert.deepEqual(reopened(savedFrames(pixels), layoutOf(pixels)).frames, pixels.frames);
      const brush = inStyle(pixels, 'brush');
      assert.deepEqual(
        savedFrames(reopened(savedFrames(brush), layoutOf(brush))),
        savedFrames(brush),
      );
    }
  });

  it('makes a background exactly as large as the window, in both styles', () => {
    const background = newDrawing('background', [643, 485]);
    assert.deepEqual(savedSize(background), [643, 485]);
    assert.deepEqual(savedSize(inStyle(background, 'brush')), [643, 485]);
  });

  it('shrinks without darkening an edge', () => {
    const raster = blank([2, 1]);
    raster.pixels[0] = packed(255, 200, 0, 255);
    assert.equal(smoothed(raster, [1, 1]).pixels[0], packed(255, 200, 0, 128));
  });

  it('clears unevenly lit paper and its dust, and keeps a drawing with its white inside', () => {
    const paper = blank([400, 300]);
    paper.pixels.forEach((_, at) => {
      const [x, y] = [at % 400, Math.floor(at / 400)];
      const isInk = Math.abs(Math.hypot(x - 200, y - 150) - 60) < 2 || (x === 20 && y === 280);
      const shade = Math.round((245 - 0.3 * x - (at % 7)) * (isInk ? 0.5 : 1));
      paper.pixels[at] = packed(shade, shade, shade, 255);
    });
    const cleared = withoutBackdrop(paper, [5, 5], fresh().tolerance);
    assert.deepEqual(paintedBox([cleared]), [139, 89, 123, 123]);
    assert.equal(colourAt(cleared, [200, 150]), colourAt(paper, [200, 150]));
  });
});
