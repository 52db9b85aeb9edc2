import { expect } from 'chai';
import { lessons } from '../../src/classroom/lesson/collections.js';
import { upgradeResults } from '../../src/classroom/marks/upgrade-store.js';
import { hash } from '../../src/core/random.js';
import { drafts } from '../../src/games/road-map/collections.js';
import { eraseEverything } from '../../src/storage/backup.js';
import { levelStars } from '../../src/storage/collections.js';
import { database } from '../../src/storage/database.js';
import { upgradedItems, upgradeRows } from '../../src/storage/migrations.js';
import { SaveSlot } from '../../src/storage/saves.js';

const item = (kind, id, data) => ({ kind, id, name: '', updated: 5, data });
const ITEMS = [
  item('code-stars', 'maze-1', 3),
  item('code-stars@bob', 'maze-2', 1),
  item('daily', '2027-1-9', 2),
  item('expedition', '1', { won: true }),
  item('expedition', '2', { won: true }),
  item('road-draft', 'map', 'A-B 4'),
  item('stars', 'maze-hunter', { 2: 3 }),
];

describe('rows of earlier formats', () => {
  beforeEach(eraseEverything);

  it('join the one store of stars and the one of unfinished work, from the database and from a backup alike', async () => {
    const db = await database();
    for (const row of ITEMS) await db.put('items', row);
    await upgradeRows(db);
    expect(
      Object.fromEntries((await levelStars.list()).map(({ id, value }) => [id, value])),
    ).to.eql({
      'code-lab': { 'maze-1': 3 },
      daily: { '2027-1-9': 2 },
      'maze-hunter': { 2: 3, 4: 1 },
    });
    expect([
      await drafts.get('map'),
      (await db.get('items', ['stars@bob', 'code-lab'])).data,
    ]).to.eql(['A-B 4', { 'maze-2': 1 }]);
    const contents = (items) => items.map(({ kind, id, data }) => JSON.stringify([kind, id, data]));
    expect(contents(await db.getAll('items'))).to.have.members(contents(upgradedItems(ITEMS)));
  });

  it('give a half-played level and a half-played day slots of their own', async () => {
    const db = await database();
    const head = {
      version: 1,
      tag: 'glass-flip',
      attempt: 'a',
      puzzle: 'p',
      own: false,
      options: {},
      length: 1,
      cursor: 1,
      playing: true,
      time: 0,
      hints: 0,
      undos: 0,
      updated: new Date(2027, 0, 12).getTime(),
    };
    for (const [slot, more] of [
      ['journey', { asked: '', level: 4 }],
      ['daily', { asked: hash('seed=2027-1-9&start=mixed').toString(36) }],
    ]) {
      await db.put('saves', { ...head, ...more }, `glass-flip|${slot}`);
      await db.put('moves', [slot], [`glass-flip|${slot}`, 0]);
    }
    await upgradeRows(db);
    const movesIn = (slot) => new SaveSlot('glass-flip', slot).read(({ moves }) => moves);
    expect(await Promise.all(['journey-4', 'daily-2027-1-9', 'journey'].map(movesIn))).to.eql([
      ['journey'],
      ['daily'],
      'empty',
    ]);
  });

  it('do not double a lesson from a teacher’s file when an old backup brings it again', async () => {
    const db = await database();
    const stray = item('lesson', 'row', {
      lesson: { id: 'own', title: 'Old', instructions: '', tasks: [] },
    });
    for (const title of ['Edited', 'Edited again']) {
      await db.put('items', stray);
      await upgradeResults();
      await lessons.update('own', ({ lesson }) => ({ lesson: { ...lesson, title } }));
    }
    expect((await lessons.list()).map(({ id }) => id)).to.eql(['own']);
  });
});
