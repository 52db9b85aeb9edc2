/** Seeded fuzzing of every parser. A round throws unless the outcome is a value or a refusal. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gameFile } from '../../scripts/catalogue.js';
import { pack } from '../../src/classroom/transport/codec.ts';
import { readHandIn, readLesson } from '../../src/classroom/transport/formats.ts';
import { MoveLog } from '../../src/core/move-log.ts';
import { parseOptions } from '../../src/core/options.ts';
import { hash } from '../../src/core/random.ts';
import { asSearch, finish } from '../../src/core/search.ts';
import { readAtlas, writeAtlas } from '../../src/games/road-map/logic/list.ts';
import { BackupWriter, readBackup } from '../../src/storage/backup-file.ts';
import { readList } from '../../src/words/read-list.ts';
import { writeList } from '../../src/words/write-list.ts';
import { mutate, mutateJson, valueOrRefusal } from './damage.js';
import { readGame } from '../../src/classroom/transport/shared-game.ts';

/** Some sets of options have no game. This many such sets running is no longer chance. */
const MOST_REFUSALS = 15;

/** Any choice or flag, and small numbers, which keep dealing quick. */
function randomOptions(specs, random) {
  const pick = ({ kind, values, min, max }) => {
    if (kind === 'int') return random.between(min, Math.min(max, min + 3));
    return kind === 'choice'
      ? random.pick(values)
      : kind === 'flag'
        ? random.next() < 0.5
        : undefined;
  };
  const raw = Object.entries(specs).map(([name, spec]) => [
    name,
    random.next() < 0.7 ? pick(spec) : undefined,
  ]);
  return parseOptions(specs, Object.fromEntries(raw));
}

/** `played` is false for a mode that is only explored. */
function playAtRandom(rules, start, random, steps, played) {
  const log = new MoveLog(rules, start);
  for (let step = 0; step < steps; step++) {
    const legal = rules.status(log.state) === 'playing' ? rules.legalMoves(log.state) : [];
    assert.ok(
      legal.length || !played || rules.status(log.state) !== 'playing',
      'A live game has no move',
    );
    const move = random.pick(legal);
    if (!legal.length || random.next() < 0.1) log.seek(random.below(log.moves.length + 1));
    else if (random.next() < 0.3) log.push(mutate(move, random));
    else assert.ok(log.push(move), `The legal move ${move} was refused`);
  }
  return log;
}

const WORD_LISTS = [
  'Week 3\r\nNr;Deutsch;Englisch\r\n1;"der; Hund";dog\r\n2;die Katze;"a ""cat"""\r\n',
  '#separator:tab\n#html:true\n#guid column:1\nx\t<b>der&#32;Hund</b>\tdog[sound:a.mp3]\n',
  `#recess:1\n#language:fr\nword,meaning,picture\n"'=le thé",tea,"data:image/png;base64,AA=="\n`,
  '1. der Hund – dog\n2. die Katze - cat\n3. das Ei - egg',
  'der Hund,dog;die Katze,cat;',
];

/** A damaged word list. Whatever cards it gives must also survive being exported. */
async function wordListTarget(random) {
  const text = mutate(mutate(random.pick(WORD_LISTS), random), random);
  const { cards } = (await valueOrRefusal(text, readList)) ?? {};
  if (cards) assert.deepEqual(readList(writeList({ language: 'de', cards })).cards, cards, text);
}

const ROAD_LISTS = [
  'Our map\n1. York - Leeds: 40 km\n2. Leeds to St. Ives (97)\nstart: Leeds\nYork@10,20',
  'km;From;To\r\n40;York;Leeds\r\n97;"Leeds";Hull\r\n',
  '\tA\tB\tC\nA\t0\t4\t6\nB\t4\t0\t9\nC\t6\t9\t0',
  'Year 7 - Lesson 3\nStart at Hull\nYork to Leeds is 40 km\nIt is 1 420 km from Leeds to Hull.',
  'A: B 4, C 1\nB -> C (2), D (5)\nC:\n',
  "g = {'A': {'B': 4, 'C': 1},\n 'B': [('C', 2)]}",
  'York\n40 Leeds\n62 97 Hull',
  '1 York\n2 Leeds\n3 Hull\n3 2\n1 2 40\n2 3 97',
  'Milton Keynes Oxford 1.5 km\nOxford Bath 800 m',
  'Rome - Rome 1: 420; 7-Rome 3; start: 7; goal: Rome 1',
];

/** A damaged list of roads. Whatever map it gives must also survive being shared. */
export async function mapsTarget(random) {
  const text = mutate(random.pick(ROAD_LISTS), random);
  const atlas = await valueOrRefusal(text, readAtlas);
  if (atlas) assert.deepEqual(readAtlas(writeAtlas(atlas)), atlas, text);
}

/** Damaged puzzles and moves, and random play that must replay to the same state. */
export async function gameTarget(tag) {
  const load = (file) => import(pathToFileURL(gameFile(tag, file)));
  const { rules, solve, parseDeck } = await load('api.ts');
  const { solver = {} } = existsSync(gameFile(tag, 'solver.ts')) ? await load('solver.ts') : {};
  if (!rules.play) {
    return (
      solve &&
      ((random) => valueOrRefusal(mutate('Maze\n1,1,1,1,1\nS,,$,,E\n1,1,1,1,1\n', random), solve))
    );
  }
  let refusedInARow = 0;
  return async (random) => {
    if (parseDeck) await wordListTarget(random);
    const options = randomOptions(rules.options, random);
    const puzzle = await valueOrRefusal(options, () => finish(rules.deal(options, random)));
    refusedInARow = puzzle === undefined ? refusedInARow + 1 : 0;
    assert.ok(refusedInARow < MOST_REFUSALS, 'Every deal is refused');
    if (puzzle === undefined) return;
    const played = options.mode !== 'explore';
    const { state, history } = playAtRandom(
      rules,
      rules.start(puzzle, options),
      random,
      40,
      played,
    );
    const replayed = history.reduce(
      (state, move) => rules.play(structuredClone(state), move),
      rules.start(puzzle, options),
    );
    assert.deepEqual(structuredClone(replayed), structuredClone(state));
    for (let tries = 0; tries < 12; tries++) {
      await valueOrRefusal(mutate(puzzle, random), (text) => {
        const start = rules.start(text, options);
        const checking = asSearch(solver.check?.(start));
        for (let slices = 0; !checking.next().done; slices++) if (slices > 20) return;
        playAtRandom(rules, start, random, 6, played);
      });
    }
  };
}

const fixture = (name) => readFileSync(new URL(`../fixtures/1/${name}`, import.meta.url), 'utf8');

export async function codesTarget(random) {
  const links = JSON.parse(fixture('links.json'));
  const [kind, read, text] = random.pick([
    ['G', readGame, links.replay],
    ['L', readLesson, links.lesson],
    ['H', readHandIn, links.handIn],
  ]);
  await valueOrRefusal(mutate(text, random), read);
  await valueOrRefusal(await pack(kind, mutateJson(await read(text), random)), read);
}

export async function backupTarget(random) {
  const parseBackup = (text) => readBackup(new Blob([text]), (file) => file.text());
  const file = JSON.parse(fixture('backup.json'));
  const writer = new BackupWriter();
  for (const item of file.data.items) writer.add('items', item);
  const current = await writer.finish().text();
  assert.deepEqual((await parseBackup(current)).items, file.data.items);
  await valueOrRefusal(mutate(current, random), parseBackup);
  const data = mutateJson(file.data, random);
  await valueOrRefusal(mutate(JSON.stringify(file), random), parseBackup);
  await valueOrRefusal(
    JSON.stringify({ ...file, data, check: hash(JSON.stringify(data)) }),
    parseBackup,
  );
}
