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
    [RULES, "export * from './logic/board.js';", undefined],
  ];

  it('keeps layers in order and pure code pure', async () => {
    for (const [filePath, code, rule] of CASES) {
      const [{ messages }] = await eslint.lintText(code, { filePath });
      assert.equal(messages[0]?.ruleId, rule, code);
    }
  });
});
