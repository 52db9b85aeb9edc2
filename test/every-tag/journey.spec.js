/** Every level of every journey, played through the engine. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { folderOf, gameFile, ROOT } from '../../scripts/catalogue.js';
import { Engine } from '../../src/core/engine/engine.js';
import { Match } from '../../src/core/engine/match.js';
import { gameJobs, thinkInPlace } from '../../src/core/jobs.js';
import { SAMPLES } from './samples.js';

/** A child's pace, for levels that are judged by time. */
const MS_PER_MOVE = 450;

/** Plays a level by its solver. `asking` says whether the moves come as hints, which are counted. */
async function play(rules, solver, { puzzle, options, targets }, asking) {
  const match = new Match(rules, puzzle, options);
  Object.assign(match, { level: 1, targets: targets ?? match.targets });
  Object.defineProperty(match, 'time', { get: () => match.moveCount * MS_PER_MOVE });
  const think = thinkInPlace(gameJobs(rules, solver));
  const engine = new Engine(match, think, new AbortController().signal, { failed: assert.ifError });
  await engine.findPar();
  await engine.settle();
  while (match.status === 'playing') {
    const hint = await (asking ? engine.hint() : engine.guidance());
    assert.ok(hint?.move && engine.move(hint.move), `No way on after ${match.log.history}`);
    await engine.settle();
  }
  return match.outcome();
}

for (const { tag } of SAMPLES) {
  if (!existsSync(gameFile(tag, 'levels.ts'))) continue;
  const { rules, journey } = await import(`../../src/${folderOf(tag)}/api.ts`);
  const { solver } = await import(`../../src/${folderOf(tag)}/solver.ts`);
  const { card } = await import(`../../src/${folderOf(tag)}/card.ts`);

  describe(`the journey of ${tag}`, () => {
    it('has at least twelve different levels, each with a name, and a place', () => {
      const names = JSON.parse(readFileSync(join(ROOT, `src/locales/en/${tag}-journey.json`)));
      const keys = [...journey.map((_, index) => `level.${index + 1}`), 'feat'];
      assert.deepEqual(Object.keys(names).sort(), keys.sort());
      assert.equal(new Set(journey.map((level) => JSON.stringify(level))).size, card.levels);
      assert.ok(card.levels >= 12 && existsSync(gameFile(tag, 'place.svg')));
    });

    it('gives one star for following hints, and three for the same play unaided', async () => {
      const results = [];
      for (const level of journey) {
        const [hinted, unaided] = [
          await play(rules, solver, level, true),
          await play(rules, solver, level, false),
        ];
        results.push([hinted.status, hinted.stars, unaided.stars]);
      }
      assert.deepEqual(
        results,
        journey.map(() => ['won', 1, 3]),
      );
    });
  });
}
