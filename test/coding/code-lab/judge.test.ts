import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { texts } from '../../../src/compiled/en/code-lab.js';
import { phraseText } from '../../../src/core/text.js';
import { runDuel } from '../../../src/coding/arena/duel.js';
import { runLeague } from '../../../src/coding/arena/league.js';
import { exerciseOf } from '../../../src/coding/challenges/challenges.js';
import { judge, judgeWith } from '../../../src/coding/checks/judge.js';
import { Runner } from '../../../src/coding/checks/runner.js';
import { PATIENCE } from '../../../src/coding/runtime/limits.js';
import { Python } from '../../../src/coding/runtime/python.js';
import { CLAIMS } from './claims.js';
import { pythonOf } from './programs.js';
import { SOLUTIONS } from './solutions.js';

const words = (phrase) => phraseText(phrase, texts.english);

/**
 * A runner whose programs share one interpreter, since starting one takes longer than most programs.
 * Each board still has variables of its own, so it suits any program that leaves Python as it is.
 */
function useSharedInterpreter() {
  const runner = new Runner('marking');
  const { python } = runner;
  before(async () => {
    await python.reset();
    Object.assign(python, { reset: async () => undefined, stop: () => 0 });
  });
  after(() => Object.assign(python, { stop: Python.prototype.stop }).close());
  return runner;
}

describe('judging', () => {
  const shared = useSharedInterpreter();
  const run = (program, id, wishes?) => judgeWith(shared, program, exerciseOf(id), wishes);
  const told = async (program, id) => {
    const { status, line, message } = await run(program, id);
    return `${status} ${line}: ${words(message)}`;
  };

  it('advises on the board’s own functions', async () => {
    const spaced = 'A name cannot have a space in it. Did you mean';
    expect(await told('turn left()', 'maze-2')).to.equal(`error 1: ${spaced} turn_left?`);
    expect(await told('move forward()', 'maze-2')).to.equal(`error 1: ${spaced} forward?`);
    expect(await told('turnLeft()', 'maze-2')).to.include('Did you mean turn_left?');
    expect(await told('turn()', 'maze-2')).not.to.include('Did you mean');
    expect(await told('while True:\n  for i in range(3):\n    x = i', 'maze-2')).to.match(
      /^limit 1:/,
    );
    const notes = async (program) =>
      (await run(program, 'maze-7')).notes
        .map(({ line, phrase }) => `${line}: ${words(phrase)}`)
        .join();
    expect(await notes('forward()\nforward')).to.match(/^2: “forward” is named but not called/);
    expect(await notes('while not at_exit:\n  forward()')).to.match(/^1: “at_exit” is named but/);
    expect(await notes('def go():\n  forward()')).to.match(/^1: Nothing calls go/);
    expect(await notes('while not at_exit():\n  forward()')).to.equal('');
  });

  for (const [id, references] of Object.entries(SOLUTIONS)) {
    it(`gives ${id} three stars for its solution and none for a mistake, as its words claim`, async () => {
      const exercise = exerciseOf(id);
      const verdicts = new Map();
      const own = [3, 0].map((stars, reference) => ({ reference, stars }));
      for (const [n, claim] of [...own, ...CLAIMS[id].flat()].entries()) {
        if (claim.holds) {
          expect(claim.holds(exercise.boards), `claim ${n}`).to.equal(true);
          continue;
        }
        const program = claim.program ?? pythonOf(references[claim.reference], exercise);
        if (!verdicts.has(program)) verdicts.set(program, await run(program, id));
        const { status, stars, length, moves, message } = verdicts.get(program);
        const told = `${program}\n${words(message)} ${length} lines, ${moves} moves`;
        expect(stars, told).to.equal(claim.stars);
        if (claim.reference) expect(status, told).to.be.oneOf(['failed', 'limit']);
        if (claim.statements) expect(length, told).to.equal(claim.statements);
      }
    });
  }

  it('takes a star each for a long program and for a detour', async () => {
    expect((await judge('forward()\n'.repeat(8), 'maze-4')).stars).to.equal(2);
    expect((await run("for way in 'RLRRR':\n    step(way)", 'maze-1')).stars).to.equal(2);
  });

  it('names the line and the reason of a bad move or a misfit choose', async () => {
    const cases = [
      ['forward()\nturn_left()\nforward()', 'maze-1', 'failed 3: Bump!'],
      ['forward(2)', 'maze-1', 'error 1: forward was given more values'],
      ['x = 1\nfoward()', 'maze-1', 'error 2: Nothing is called foward yet. Did you mean forward?'],
      ['guess(4 / 2)', 'guess-1', 'failed 1: A whole number is needed, not 2.0. To divide'],
      ['x = 1\nheavier(0, count())', 'sort-1', 'failed 2: The places go from 0 to 1, not 2'],
      ['swap(0, 1)\n1 / 0', 'sort-1', 'error 2: This divides by zero'],
      ['while True:\n    swap(0, 1)', 'sort-1', 'limit'],
      ['def choose(pile, most):\n    pile - 1', 'bachet-1', 'failed 2: No move was chosen'],
      ['x = 1\ndef choose(pile):\n    return 1', 'bachet-1', 'error 2: The first line of choose'],
      [
        'def chose(pile, most):\n    return 1',
        'bachet-1',
        'error 0: This game needs a function called choose',
      ],
      [
        "def choose(head, apple, body):\n    return is_safe('up')",
        'snake-1',
        "error 2: A direction is 'U'",
      ],
    ];
    for (const [program, id, start] of cases) expect(await told(program, id)).to.include(start);
  });

  it('stops loops that ask the board, swallow errors or print, even while tracing', async () => {
    const cases = [
      ['while not at_exit():\n    turn_left()', 'may never end'],
      ['while True:\n    try: wall_ahead()\n    except BaseException: pass', 'may never end'],
      ['while True: print("x" * 99)', 'printed more than'],
      ['#'.repeat(100_001), 'at most 100000'],
    ];
    for (const [program, reason] of cases) {
      const { status, message } = await run(program, 'maze-1', { trace: true });
      expect([status, words(message).includes(reason)], program.slice(0, 40)).to.eql([
        'limit',
        true,
      ]);
    }
  });

  it('believes no win that the acts do not make', async () => {
    const forged = `import lab_host
lab_host.acts = lambda: '["forward", "forward", "forward"]'
turn_right()
for _ in range(3): forward()`;
    const { status, boards } = await judge(forged, 'maze-1');
    expect([status, boards[0].moves]).to.eql(['failed', []]);
    expect((await run('import lab_runner\nraise lab_runner.Finished', 'maze-1')).status).to.equal(
      'failed',
    );
  });

  const COUNTING = `for n in range(1, 11):
    guess(n)`;
  const attempt = (line) => `try: ${line}\nexcept Exception: pass`;
  const TAMPERING = {
    'replaces lab_host.acts': 'lab_host.acts = lambda: json.dumps([str(n)])',
    'replaces the report': `plain = lab_runner.Run.report
lab_runner.Run.report = lambda *given: {**plain(*given), 'acts': [str(n)]}`,
    'goes on to the next board': attempt('lab_host.next()'),
    'changes how JavaScript writes a list': attempt(
      "to_js([]).constructor.prototype.toJSON = create_proxy(lambda *_: to_js(['6']))",
    ),
    'changes how JavaScript adds to a list': attempt(
      'to_js([]).constructor.prototype.push = create_proxy(lambda *_: 0)',
    ),
  };
  for (const [what, lines] of Object.entries(TAMPERING)) {
    it(`counts the moves really made by a program that ${what}`, async () => {
      const imports =
        'import json, lab_host, lab_runner\nfrom pyodide.ffi import create_proxy, to_js';
      const { status, boards } = await judge(`${imports}\n${lines}\n${COUNTING}`, 'guess-2');
      expect([status, boards.map(({ count }) => count)]).to.eql(['passed', [6, 1, 10, 4]]);
    });
  }

  it('withholds a function from a challenge that is to do without it', async () => {
    const program = "import lab_host\nlab_host.call('gain', '1')";
    expect(await told(program, 'flood-5')).to.include('error 2');
  });

  /** A device that is too slow for a limit is one whose limit is too short. */
  async function withStepLimit(purpose, stepMs, work) {
    const before = PATIENCE[purpose].stepMs;
    PATIENCE[purpose].stepMs = stepMs;
    await work().finally(() => (PATIENCE[purpose].stepMs = before));
  }
  const STEPLESS = 'sum(range(10 ** 15))';

  it('gives the same mark on a device too slow for the limits of a watched run', () =>
    withStepLimit('watched', 0, async () => {
      const program = 'sum(range(10 ** 6))\nfor _ in range(3): forward()';
      expect(await judge(program, 'maze-1')).to.include({ stars: 3, moves: 3 });
    }));

  it('gives no mark, no place and no duel’s result where the wall clock ended a run', () =>
    withStepLimit('marking', 0, async () => {
      expect(await judge(STEPLESS, 'maze-1').catch(({ reason }) => reason)).to.equal('timeout');
      const slow = { name: 'Slow', program: STEPLESS };
      const last = (await runLeague([slow], 'bachet-1')).at(-1);
      expect([last.player, last.unchecked, last.forfeit]).to.eql([slow, true, undefined]);
      const duel = await runDuel([slow, { strategy: 'perfect' }], 'bachet');
      expect([duel.unchecked, duel.forfeits, duel.bouts]).to.eql([true, [], []]);
    }));

  it('gives the same moves and steps with and without watching', async () => {
    const program = pythonOf(SOLUTIONS['flood-2'][0], { family: 'flood' });
    const figures = ({ steps, boards }) => [steps, boards.map(({ moves }) => moves)];
    expect(figures(await run(program, 'flood-2', { trace: true }))).to.eql(
      figures(await run(program, 'flood-2')),
    );
  });

  const bachet = (body) => `def choose(pile, most):\n    ${body}`;
  const [perfect, timid] = ['return pile % (most + 1) or 1', 'return 1'].map(bachet);

  it('ranks a league, in which a crash forfeits and the rest go on', async () => {
    const programs = { Crash: bachet('return 1 // 0'), Timid: timid, Perfect: perfect };
    const entrants = Object.entries(programs).map(([name, program]) => ({ name, program }));
    const table = await runLeague(entrants, 'bachet');
    const row = (name) => table.find(({ player }) => (player.name ?? player.strategy) === name);
    expect(['Perfect', 'perfect'].map((name) => [row(name).rank, row(name).won])).to.eql([
      [1, 10],
      [0, 10],
    ]);
    expect([row('Timid').rank, row('Timid').won, row('Timid').boards.length]).to.eql([2, 0, 10]);
    expect(table.at(-1)).to.equal(row('Crash'));
    expect([row('Crash').forfeit.line, words(row('Crash').forfeit.why)]).to.eql([
      2,
      'This divides by zero.',
    ]);
  });

  it('ranks the built-in sorts by their weighings', async () => {
    const table = await runLeague([], 'sort');
    expect(table.map(({ won }) => won)).to.eql([10, 10, 10, 10, 10]);
    expect([table[0].player.strategy, table[4].player.strategy, table[4].moves]).to.eql([
      'merge',
      'selection',
      660,
    ]);
  });

  it('plays duels in which each side starts in turn and sees its own corner', async () => {
    const duel = (family, ...programs) =>
      runDuel(
        programs.map((program) => ({ name: '', program })),
        family,
      );
    const winners = ({ bouts }) => bouts.map(({ winner }) => winner);
    expect(winners(await duel('bachet', perfect, perfect))).to.eql([0, 1, 0, 1, 0, 1]);
    expect(winners(await duel('bachet', bachet('return 0'), timid))).to.eql([1, 1, 1, 1, 1, 1]);
    const greedy = `def choose(board):
    assert board[0][0] not in colours()
    assert all(gain(c) for c in colours() if c in (board[0][1], board[1][0]))
    return max(colours(), key=gain)`;
    const flood = await duel(
      'flood',
      'def choose(board):\n    return min(colours(), key=gain)',
      greedy,
    );
    expect([flood.forfeits, winners(flood)]).to.eql([[], [1, 1, 1, 1, 1, 1]]);
    const out = ({ forfeits }) => forfeits.map(({ side }) => side);
    expect(out(await duel('bachet', timid, 'def choose('))).to.eql([1]);
    expect(out(await duel('bachet', greedy, 'def choose('))).to.eql([0, 1]);
  });
});
