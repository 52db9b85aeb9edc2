/** CPython's own turtle under Tk, on an X server that nobody sees. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onPath } from '../../../scripts/setup.js';
import { PICTURES } from './support.js';

/** The desktop that Recess tells programs of. */
const MONITOR = '1600x960x24';
const PATIENCE_MS = 300_000;

export const HOW_TO_INSTALL = `This needs Xvfb, and a Python with Tk. On Debian or Ubuntu:
  apt-get install xvfb python3-tk
For what Python 3.12 to 3.14 added, name such a Python in TURTLE_PYTHON:
  micromamba create -p .cache/tk -c conda-forge python=3.14 'tk=*=xft*'
  export TURTLE_PYTHON=$PWD/.cache/tk/bin/python`;

function findPython() {
  const named = process.env.TURTLE_PYTHON;
  const probe = 'import sys, turtle; print(*sys.version_info[:3], sep=".")';
  for (const command of named ? [named] : ['python3.14', 'python3', '/usr/bin/python3']) {
    const { status, stdout } = spawnSync(command, ['-c', probe], { encoding: 'utf8' });
    if (status === 0) return { command, version: stdout.trim() };
  }
  return undefined;
}

export class Desktop {
  /** Nothing if Xvfb or Tk is missing. */
  static async start() {
    const python = findPython();
    if (!python || !onPath('Xvfb')) return undefined;
    const folder = mkdtempSync(join(tmpdir(), 'recess-turtle-'));
    const screen = ['-screen', '0', MONITOR, '-dpi', '96', '-nocursor', '-fbdir', folder];
    const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...screen], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [number] = await once(createInterface(server.stdout), 'line');
    return Object.assign(new Desktop(), { ...python, folder, server, display: `:${number}` });
  }

  has(version) {
    return this.version.localeCompare(version, 'en', { numeric: true }) >= 0;
  }

  /** Gives what the program printed and, if it is `shown`, its last picture. */
  async run(program, { files = {}, shown = false } = {}) {
    const cwd = mkdtempSync(join(this.folder, 'project-'));
    for (const [name, text] of Object.entries({ ...files, 'main.py': program })) {
      writeFileSync(join(cwd, name), text);
    }
    for (const [name, base64] of Object.entries(PICTURES)) {
      writeFileSync(join(cwd, name), base64, 'base64');
    }
    const args = ['-B', join(import.meta.dirname, 'under_tk.py'), ...(shown ? ['--shown'] : [])];
    const env = { ...process.env, DISPLAY: this.display };
    const python = spawn(this.command, args, { cwd, env, timeout: PATIENCE_MS });
    const result = { output: '', errors: '' };
    python.stdout.on('data', (text) => (result.output += text));
    createInterface(python.stderr).on('line', (line) => {
      if (!line.startsWith('{"centre"')) return (result.errors += `${line}\n`);
      result.picture = this.#picture(JSON.parse(line));
      python.stdin.end();
    });
    const [status] = await once(python, 'close');
    if (status !== 0) throw new Error(`Under Tk:\n${result.errors}`);
    return result;
  }

  /**
   * The window, with the middle of the drawing in its middle. It is clear where Tk has its border.
   * Xvfb keeps its screen in a file of the XWD format.
   */
  #picture({ centre, corner, size, window: [width, height] }) {
    const screen = readFileSync(join(this.folder, 'Xvfb_screen0'));
    const start = screen.readUInt32BE(0) + 12 * screen.readUInt32BE(76);
    const stride = screen.readUInt32BE(48);
    const data = Buffer.alloc(4 * width * height);
    for (let at = 0; at < width * height; at++) {
      const x = centre[0] + (at % width) - (width >> 1);
      const y = centre[1] + Math.floor(at / width) - (height >> 1);
      const inside = [x, y].every((n, axis) => n >= corner[axis] && n < corner[axis] + size[axis]);
      const from = start + y * stride + 4 * x;
      if (inside) data.set([screen[from + 2], screen[from + 1], screen[from], 255], 4 * at);
    }
    return { width, height, data };
  }

  async stop() {
    this.server.kill();
    await once(this.server, 'close');
    rmSync(this.folder, { recursive: true });
  }
}
