import { expect } from 'chai';
import * as v from 'valibot';
import { readText } from '../../src/ui/files.js';
import { readBackup } from '../../src/storage/backup-file.js';
import { eraseEverything, writeBackup } from '../../src/storage/backup.js';
import { Collection } from '../../src/storage/collection.js';
import { addResult, allRecords, recentResults } from '../../src/storage/records.js';
import { SaveSlot } from '../../src/storage/saves.js';
import { mergeBackup } from '../../src/storage/merge.js';
import { byName } from '../../src/storage/declaration.js';

const result = (id, moves, more) => ({
  ...{ id, tag: 'flood-it', key: '', status: 'won', moves, par: 3, score: null },
  ...{ time: 9, assisted: false, measure: 'moves', at: moves, ...more },
});
const save = (attempt, moves) => ({
  ...{
    version: 1,
    tag: 'flood-it',
    asked: '',
    attempt,
    puzzle: 'p',
    own: false,
    options: {},
    moves,
  },
  ...{
    length: moves.length,
    cursor: moves.length,
    playing: true,
    time: 0,
    hints: 0,
    undos: 0,
    updated: 1,
  },
});
const slotOf = (name) => new SaveSlot('flood-it', name);
async function store(name, ...parts) {
  const slot = slotOf(name);
  await slot.read(() => undefined);
  await slot.write('', () => [save(...parts), 0]);
}
const movesIn = (name) => slotOf(name).read(({ moves }) => moves);

const shape = v.object({ name: v.string(), text: v.string() });
const mazes = new Collection({
  kind: 'maze',
  owner: 'device',
  shape,
  merge: 'whole',
  listing: byName('copy', 60),
  named: true,
});
const levels = new Collection({
  kind: 'level',
  owner: 'player',
  shape: v.number(),
  merge: Math.max,
});
const parseBackup = (text) => readBackup(new Blob([text]), readText);
const refusal = (text) => parseBackup(text).catch((error) => error.message);
const readEverything = async () => parseBackup(await writeBackup({ collections: [] }));
const merge = async (text) =>
  mergeBackup(await parseBackup(text), { collections: [mazes, levels], label: String });

async function backupOfAnotherDevice() {
  await Promise.all([
    addResult(result('a', 5)),
    store('one', 'x', ['1']),
    store('two', 'y', ['2']),
  ]);
  await mazes.put('m', { name: 'Theirs', text: 'S E' });
  await levels.put('p', 7);
  const text = await (await writeBackup({ collections: [] })).text();
  await eraseEverything();
  return text;
}

describe('storage', () => {
  beforeEach(eraseEverything);

  it('counts assisted and lost games but lets them set no record, and counts a result once', async () => {
    const results = [
      result('a', 9),
      result('a', 9),
      result('b', 4, { assisted: true }),
      result('c', 2, { status: 'lost' }),
    ];
    await Promise.all(results.map(addResult));
    expect((await allRecords())[0]).to.include({ won: 2, lost: 1, best: 9 });
    expect((await recentResults('flood-it', 2)).map(({ id }) => id)).to.eql(['b', 'a']);
  });

  it('keeps a long game whole as it grows and shrinks, and never writes over a change unseen', async () => {
    const moves = Array.from({ length: 700 }, (_, n) => String(n));
    const slot = slotOf('long');
    await slot.write('', () => [save('x', moves), 0]);
    await slot.write('', () => [save('x', [...moves.slice(0, 300), 'new']), 300]);
    expect(await movesIn('long')).to.eql([...moves.slice(0, 300), 'new']);
    await store('long', 'other tab', ['z']);
    expect(await slot.write('', () => [save('x', moves), 300])).to.equal(false);
    expect(await slot.read(({ moves }) => moves)).to.eql(['z']);
    await slot.write('', () => [save('x', moves), 0]);
    expect(await movesIn('long')).to.eql(moves);
  });

  it('merges a backup without losing anything, and a second import changes nothing', async () => {
    const text = await backupOfAnotherDevice();
    await Promise.all([
      addResult(result('b', 8)),
      store('one', 'z', ['3']),
      store('two', 'opened', []),
    ]);
    await mazes.put('m', { name: 'Mine', text: 'E S' });
    await levels.put('p', 2);
    await merge(text);
    const merged = await readEverything();
    expect((await allRecords()).map(({ won, best }) => [won, best])).to.eql([[2, 5]]);
    expect([await movesIn('one'), await movesIn('two'), merged.aside[0].chunks]).to.eql([
      ['3'],
      ['2'],
      [['1']],
    ]);
    expect((await mazes.list()).map(({ value }) => value.name)).to.have.members(['Mine', 'Theirs']);
    expect(await levels.get('p')).to.equal(7);
    await merge(text);
    expect(await readEverything()).to.eql(merged);
    expect((await allRecords())[0].won).to.equal(2);
  });

  it('refuses a backup that is cut off, changed or newer, and takes a reformatted one', async () => {
    const text = await backupOfAnotherDevice();
    expect(await refusal(text.slice(0, -9))).to.include('cut off');
    expect(await refusal(text.replace('S E', 'S#E'))).to.include('damaged');
    expect(await refusal(text.replace('"version":3', '"version":4'))).to.include('newer');
    const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
    for (const saved of [pretty, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
      expect(await parseBackup(saved)).to.eql(await parseBackup(text));
    }
  });

  it('stores none of a backup if any of it cannot be stored', async () => {
    const backup = await parseBackup(await backupOfAnotherDevice());
    backup.items.push({
      kind: 'maze',
      id: 'bad',
      name: '',
      updated: 1,
      data: () => 'cannot be cloned',
    });
    expect(
      await mergeBackup(backup, { collections: [], label: String }).catch(
        (error) => error.cause.name,
      ),
    ).to.equal('DataCloneError');
    expect(Object.values(await readEverything()).flat()).to.eql([]);
  });
});
