import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT } from '../../scripts/catalogue.js';

describe('the linter', () => {
  const eslint = new ESLint({ cwd: ROOT });
  const RULES = 'src/games/flood-it/rules.ts';
  const CASES = [
    [RULES, "export * from './view.js';", 'recess/layers'],
    [RULES, "export { html } from 'lit';", 'recess/layers'],
    [RULES, 'export const kept = localStorage;', 'no-restricted-globals'],
    [RULES, 'export const luck = Math.random();', 'no-restricted-properties'],
    ['src/words/quiz.ts', 'export const now = Date.now();', 'no-restricted-globals'],
    ['src/games/flood-it/view.ts', "export * from '../snake-game/view.js';", 'recess/layers'],
    ['src/shell/canvas/draw.ts', "await import('../../app/frame/page.js');", 'recess/layers'],
    ['src/storage/new.ts', "export * from '../ui/button.js';", 'recess/layers'],
    ['src/ui/new.ts', "export * from '../shell/canvas/draw.js';", 'recess/layers'],
    [
      'src/games/flood-it/new.ts',
      "export * from '../../coding/runtime/python.js';",
      'recess/layers',
    ],
    ['src/coding/new.ts', "export type T = import('../classroom/new.js').T;", 'recess/layers'],
    ['src/classroom/new.ts', "export type { T } from '../app/new.js';", 'recess/layers'],
    ['src/classroom/new.ts', "export * from '../coding/runtime/python.js';", undefined],
    ['src/classroom/marks/new.ts', 'export const now = Date.now();', 'no-restricted-globals'],
    ['src/classroom/tasks/new/new.ts', "export { html } from 'lit';", 'recess/layers'],
    ['src/classroom/lesson/new.ts', "export * from './new-store.js';", 'recess/layers'],
    ['src/classroom/lesson/new-store.ts', 'export const now = Date.now();', undefined],
    ['src/classroom/pupils/collections.ts', 'export const now = Date.now();', undefined],
    ['src/classroom/transport/new.ts', 'export const now = Date.now();', undefined],
    [RULES, "export * from './logic/board.js';", undefined],
  ];

  it('keeps layers in order and pure code pure', async () => {
    for (const [filePath, code, rule] of CASES) {
      const [{ messages }] = await eslint.lintText(code, { filePath });
      const broken = messages.map(({ ruleId }) => ruleId).filter((id) => id !== 'recess/circles');
      assert.deepEqual(broken, rule ? [rule] : [], code);
    }
  });

  it('refuses a circle of any kind of import, and names its files', async () => {
    const filePath = 'src/games/flood-it/logic/board.ts';
    const circles = async (code) => {
      const [{ messages }] = await eslint.lintText(code, { filePath });
      return messages.filter(({ ruleId }) => ruleId === 'recess/circles');
    };
    for (const code of [
      "export * from '../index.js';",
      "await import('../index.js');",
      "export type { T } from '../index.js';",
      "export type T = import('../index.js').T;",
    ]) {
      const [circle] = await circles(code);
      assert.match(
        circle.message,
        /board\.ts → games\/flood-it\/index\.ts → .+ → .+board\.ts$/,
        code,
      );
    }
    assert.deepEqual(await circles("export * from '../../../core/random.js';"), []);
  });
});
