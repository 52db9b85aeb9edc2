/** The real pygame and Pygame Zero, with no screen and no sound. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { encodingOf } from './programs.js';

const PATIENCE_MS = 120_000;
const env = {
  ...process.env,
  SDL_VIDEODRIVER: 'dummy',
  SDL_AUDIODRIVER: 'dummy',
  PYGAME_HIDE_SUPPORT_PROMPT: '1',
  PYTHONUTF8: '1',
};

export const HOW_TO_INSTALL = `This needs pygame and Pygame Zero. Debian 12 has the versions that Recess follows, 2.1.2 and 1.2:
  apt-get install python3-pygame python3-pgzero
To use another Python that has them, name it in PYGAME_PYTHON.`;

export class Desktop {
  /** Nothing if either library is missing. */
  static find() {
    const named = process.env.PYGAME_PYTHON;
    const probe = `import pygame, pgzero
print("pygame", pygame.__version__, "and Pygame Zero", pgzero.__version__)`;
    for (const command of named ? [named] : ['/usr/bin/python3', 'python3']) {
      const { status, stdout } = spawnSync(command, ['-c', probe], { encoding: 'utf8', env });
      if (status === 0) return Object.assign(new Desktop(), { command, versions: stdout.trim() });
    }
    return undefined;
  }

  /** Gives what the program printed and, if it draws, its first frame. */
  run({ source, files = {}, library, draws }) {
    const cwd = mkdtempSync(join(tmpdir(), 'recess-pygame-'));
    try {
      writeFileSync(join(cwd, 'main.py'), source);
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, name)), { recursive: true });
        writeFileSync(join(cwd, name), content, encodingOf(name));
      }
      const frame = join(cwd, 'frame');
      const runner = join(import.meta.dirname, 'on_desktop.py');
      const args = ['-B', runner, library, ...(draws ? [frame] : [])];
      const options = { cwd, env, encoding: 'utf8', timeout: PATIENCE_MS, maxBuffer: 2 ** 26 };
      const { status, stdout, stderr, error } = spawnSync(this.command, args, options);
      if (status !== 0) throw new Error(`On the desktop:\n${error ?? stderr}`);
      return { output: stdout, picture: draws ? pictureIn(readFileSync(frame)) : undefined };
    } finally {
      rmSync(cwd, { recursive: true });
    }
  }
}

function pictureIn(bytes) {
  return { width: bytes.readUInt32LE(0), height: bytes.readUInt32LE(4), data: bytes.subarray(8) };
}
