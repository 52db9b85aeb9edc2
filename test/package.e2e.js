/** The npm package, as somebody else's project installs it. */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT, TAGS } from '../scripts/catalogue.js';
import { useSession } from './support/browser.js';
import { Game } from './support/game.js';

const scratch = mkdtempSync(join(tmpdir(), 'recess-'));
const clone = join(scratch, 'clone');
const env = { ...process.env, NODE_OPTIONS: '', NODE_ENV: '' };
const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout;
const tool = (name) => join(ROOT, 'node_modules', name);

const USE = `import 'recess-games/flood-it';
import 'recess-games/python';
import 'recess-games/python-game';
import { solve } from 'recess-games/rules/flood-it';
const game = document.createElement('flood-it');
game.puzzle = '3x2:121331';
const moves: string[] | undefined = solve(game.puzzle)?.moves;
// @ts-expect-error A size is a number.
void (() => (game.size = 'big'));
document.title = String(moves);
const python = document.createElement('python-game');
python.program = 'print(6 * 7)';
document.body.append(game, python);
`;

const IN_REACT = `import 'recess-games/flood-it';
export const game = <flood-it size={14} seed="x" ongame-end={({ detail }) => detail.stars} />;
// @ts-expect-error There is no such mode.
export const wrong = <flood-it mode="chess" />;
`;

const IN_NODE = `for (const tag of ${JSON.stringify(TAGS)}) {
  if (!(await import('recess-games/rules/' + tag)).rules.options) throw new Error(tag);
}
console.log(JSON.stringify((await import('recess-games/rules/flood-it')).solve('3x2:121331')));`;

const FILES = {
  'package.json': '{"type":"module"}',
  'index.html': '<body><script type="module" src="./use.ts"></script>',
  'use.ts': USE,
  'react.tsx': IN_REACT,
};

const LIB = 'node_modules/recess-games/lib';

/** The text of each declaration file that a project has installed, by its path. */
function typesIn(project) {
  const folder = join(project, LIB);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.d.ts'));
  return new Map(files.map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

describe('the package', () => {
  const session = useSession();
  after(() => rmSync(scratch, { recursive: true, force: true }));

  before(async () => {
    const ignored = /^(node_modules|dist|lib|\.git|\.cache)\b/;
    cpSync(ROOT, clone, {
      recursive: true,
      filter: (path) => !ignored.test(path.slice(ROOT.length + 1)),
    });
    await run(clone, 'git', 'init', '-q');
    await run(clone, 'git', 'add', '.');
    await run(
      clone,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '-qm',
      'Test',
    );
  });

  const SOURCES = {
    'npm pack': async () => {
      // `lib` is built already, and the install from git tests that `prepare` builds it.
      const flags = ['--silent', '--ignore-scripts', '--pack-destination', scratch];
      const name = await run(ROOT, 'npm', 'pack', ...flags);
      return join(scratch, name.trim().split('\n').at(-1));
    },
    'a git URL': async () => `git+${pathToFileURL(clone)}`,
  };
  const projectOf = (name) => join(scratch, name.replaceAll(' ', '-'));

  for (const [name, source] of Object.entries(SOURCES)) {
    it(`from ${name} has a manifest, solves in Node, and runs a game and Python in a Vite page`, async () => {
      const project = projectOf(name);
      mkdirSync(project);
      for (const [file, text] of Object.entries(FILES)) writeFileSync(join(project, file), text);
      const quietly = ['--prefer-offline', '--no-audit', '--no-fund'];
      await run(project, 'npm', 'install', ...quietly, await source());

      const solved = await run(project, 'node', '--input-type=module', '-e', IN_NODE);
      const { moves, proven } = JSON.parse(solved);
      assert.deepEqual([moves.length, proven], [3, true]);
      const manifest = JSON.parse(readFileSync(join(project, LIB, 'custom-elements.json')));
      assert.deepEqual(
        manifest.modules.map(({ declarations }) => declarations[0].tagName),
        TAGS,
      );

      await run(project, 'node', tool('vite/bin/vite.js'), 'build', '--base', './');
      session.site.folder = join(project, 'dist');
      const page = await session.page();
      await page.goto(session.site.url);
      const game = await new Game(page, 'flood-it').ready();
      assert.equal(await page.title(), String(moves));
      for (const cell of moves.map((move) => ({ 1: 5, 2: 1, 3: 4 })[move]))
        await game.cell(cell).click();
      await game.part('end').waitFor();
      assert.equal(await game.get('status'), 'won');

      const program = new Game(page, 'python-game');
      await program.element.scrollIntoViewIfNeeded();
      await program.ready();
      await program.until(({ status }) => status !== 'playing');
      assert.equal(await program.get('output'), '42\n');
    });
  }

  it('has the same types from both, which check a project with and without React', async () => {
    const [project, fromGit] = Object.keys(SOURCES).map(projectOf);
    assert.deepEqual(typesIn(fromGit), typesIn(project));
    const strict = ['--noEmit', '--strict', '--target', 'es2022', '--module', 'nodenext'];
    // The package's own declarations are still checked.
    const tsc = [tool('typescript/bin/tsc'), ...strict, '--skipDefaultLibCheck'];
    await run(project, 'node', ...tsc, 'use.ts');
    for (const name of ['@types/react', 'csstype']) {
      cpSync(tool(name), join(project, 'node_modules', name), { recursive: true });
    }
    await run(project, 'node', ...tsc, '--jsx', 'react-jsx', 'react.tsx');
  });
});
