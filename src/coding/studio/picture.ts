/** A small picture of what a run shows, for a list of projects. */
import type { Stage } from '../../shell/canvas/stage.js';
import type { Run } from '../run/run.js';

const [WIDTH, HEIGHT] = [192, 144];
const LINES = 7;

export function pictureOf(run: Run, stage: Stage): string | undefined {
  if (run.windowed ? !stage.canvas.width : run.terminal.isEmpty) return undefined;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const ctx = canvas.getContext('2d') as CanvasRenderingContext2D;
  ctx.fillStyle = '#14111f';
  ctx.fillRect(0, 0, WIDTH, HEIGHT);
  if (run.windowed) {
    const { width, height } = run.screen;
    const across =
      Math.min(width, (height * WIDTH) / HEIGHT) * run.screen.placeOn(stage).zoom * stage.ratio;
    const down = (across * HEIGHT) / WIDTH;
    const [x, y] = [(stage.canvas.width - across) / 2, (stage.canvas.height - down) / 2];
    ctx.imageSmoothingQuality = 'high';
    ctx.drawImage(stage.canvas, x, y, across, down, 0, 0, WIDTH, HEIGHT);
  } else {
    const lines = run.terminal.text.split('\n').filter((line) => line.trim());
    ctx.fillStyle = '#f7f0e3';
    ctx.font = '15px monospace';
    lines.slice(0, LINES).forEach((line, n) => ctx.fillText(line.slice(0, 30), 8, 21 + 19 * n));
  }
  return canvas.toDataURL('image/jpeg', 0.8);
}
