/** Holds Recess to what the real libraries gave. `npm run compare:pygame` shows any difference. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { useSession } from '../../support/browser.js';
import { GameTag } from '../support/game-tag.js';
import { HASH_DIGITS, inRecess, PROGRAMS, RECORD, recordOf } from './programs.js';

const recorded = JSON.parse(readFileSync(RECORD, 'utf8'));
const sharesInterpreter = ({ library, draws }) => library === 'pygame' && !draws;

describe('pygame and Pygame Zero, beside the record of the real ones', () => {
  const session = useSession();
  let shared;

  async function run(program) {
    await session.shared('pygame', async () => (shared = await GameTag.open(session)).page);
    return inRecess(shared, program);
  }

  it('has a record of each program, and of no other', () => {
    assert.deepEqual(
      Object.keys(recorded),
      PROGRAMS.map(({ name }) => name),
    );
  });

  it("prints pygame's values", async () => {
    const programs = PROGRAMS.filter(sharesInterpreter);
    // The console would not hold all that they print.
    const source = `import contextlib, hashlib, io, json, pygame
for source in ${JSON.stringify(programs.map(({ source }) => source))}:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(source, {"__name__": "__main__"})
    pygame.quit()
    text = output.getvalue()
    printed = hashlib.sha256(text.encode()).hexdigest()[:${HASH_DIGITS}]
    print(json.dumps({"lines": len(text.splitlines()), "printed": printed}))`;
    const lines = (await run({ source, files: programs[0].files })).output.split('\n');
    assert.deepEqual(
      programs.map(({ name }, at) => [name, JSON.parse(lines[at])]),
      programs.map(({ name }) => [name, recorded[name]]),
    );
  });

  for (const program of PROGRAMS.filter((program) => !sharesInterpreter(program))) {
    it(`runs ${program.name}`, async () => {
      assert.deepEqual(recordOf(program, await run(program)), recorded[program.name]);
    });
  }
});
