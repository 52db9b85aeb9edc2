import { expect } from 'chai';
import * as v from 'valibot';
import { Random } from '../../src/core/random.js';
import { eraseEverything } from '../../src/storage/backup.js';
import { Collection, transact } from '../../src/storage/collection.js';
import { database } from '../../src/storage/database.js';
import { health, StorageUnavailable } from '../../src/storage/health.js';
import { LiveRow } from '../../src/storage/live.js';

/** Each call is another writer of the same rows, as another tab is. */
const lists = () =>
  new Collection({ kind: 'list', owner: 'device', shape: v.array(v.string()), merge: 'later' });
const append = (word) => (words) => [...(words ?? []), word];
const tick = () => new Promise((resolve) => setTimeout(resolve));

async function whileBroken(method, work) {
  const original = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  await work().finally(() => (IDBObjectStore.prototype[method] = original));
}

describe('a collection', () => {
  beforeEach(eraseEverything);

  it('keeps every update of two writers interleaved at random, once and in order', async () => {
    for (let seed = 0; seed < 8; seed++) {
      const random = new Random(seed);
      const id = `row${seed}`;
      const writers = [0, 1].map(() => new LiveRow(lists(), id, () => undefined));
      const [made, writes] = [[[], []], []];
      for (let step = 0; step < 40; step++) {
        const n = random.below(2);
        made[n].push(`${n}-${step}`);
        writes.push(writers[n].update(append(`${n}-${step}`)));
        expect(writers[n].current.filter((word) => word[0] === `${n}`)).to.eql(made[n]);
        await random.pick([tick, tick, () => undefined, () => writes.at(-1)])();
      }
      await Promise.all(writes);
      const stored = await lists().get(id);
      expect(made.map((_, n) => stored.filter((word) => word[0] === `${n}`))).to.eql(made);
      for (const writer of writers) {
        while (writer.current.length < 40) await tick();
        expect(writer.current).to.eql(stored);
        writer.close();
      }
    }
  });

  it('tells absent from unavailable', async () => {
    expect(await lists().get('none')).to.equal(null);
    await whileBroken('get', async () => {
      expect(
        await lists()
          .get('none')
          .catch((error) => error),
      ).to.be.instanceOf(StorageUnavailable);
      const row = await new LiveRow(lists(), 'none', () => undefined).opened;
      expect([row.value, row.unavailable]).to.eql([undefined, true]);
      row.close();
    });
  });

  it('holds what a full disk refuses, and stores it with the next write', async () => {
    const mine = lists();
    await mine.put('a', ['old']);
    await whileBroken('put', async () => {
      await mine.update('a', append('new')).catch(() => undefined);
      expect([await mine.get('a'), await lists().get('a')]).to.eql([['old', 'new'], ['old']]);
      expect(health()).to.equal('failing');
    });
    await lists().put('b', []);
    await mine.get('a');
    expect([await lists().get('a'), health()]).to.eql([['old', 'new'], 'ok']);
  });

  it('moves a row of the wrong shape aside before writing in its place', async () => {
    const db = await database();
    await db.put('items', { kind: 'list', id: 'a', name: '', updated: 1, data: 5 });
    expect(await lists().list()).to.eql([]);
    await lists().update('a', append('new'));
    expect((await db.getAll('items')).map(({ data }) => data)).to.eql([5, ['new']]);
  });

  it('stores all of a transaction or none', async () => {
    const failure = await transact(async (rows) => {
      await rows.update(lists(), 'a', append('half'));
      throw new Error('Stop');
    }).catch((error) => error.message);
    expect([failure, await lists().get('a')]).to.eql(['Stop', null]);
  });
});
