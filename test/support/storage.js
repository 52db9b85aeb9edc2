/** Every row of the page's database, by store, as `[key, value]`. */
export function dumpDatabase(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const db = await done(indexedDB.open('recess'));
    const tx = db.transaction([...db.objectStoreNames]);
    const dump = {};
    for (const name of db.objectStoreNames) {
      const store = tx.objectStore(name);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      dump[name] = keys.map((key, index) => [key, values[index]]);
    }
    db.close();
    return dump;
  });
}

/** Puts rows, in the form that `dumpDatabase` gives, into a database that exists. */
export function fillDatabase(page, dump) {
  return page.evaluate(async (dump) => {
    const opening = indexedDB.open('recess');
    const db = await new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result)));
    const tx = db.transaction(Object.keys(dump), 'readwrite');
    for (const [name, rows] of Object.entries(dump)) {
      const store = tx.objectStore(name);
      for (const [key, value] of rows) store.put(value, store.keyPath ? undefined : key);
    }
    await new Promise((resolve) => (tx.oncomplete = resolve));
    db.close();
  }, dump);
}

/** Waits until the stored rows satisfy `holds`, and gives them. */
export async function whenStored(page, holds) {
  for (let tries = 0; ; tries++) {
    const dump = await dumpDatabase(page);
    if (holds(dump)) return dump;
    if (tries > 400) throw new Error(`Never stored: ${JSON.stringify(dump).slice(0, 800)}`);
    await page.waitForTimeout(25);
  }
}

/** Keeps every store busy, as a slow disk would, until the function that it gives is called. */
export async function holdDatabase(page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open('recess');
    const db = await new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result)));
    const store = db.transaction([...db.objectStoreNames], 'readwrite').objectStore('saves');
    const spin = () => (document.holding ? (store.get('').onsuccess = spin) : db.close());
    document.holding = true;
    await new Promise((resolve) => (store.get('').onsuccess = () => resolve(spin())));
  });
  return () => page.evaluate(() => (document.holding = false));
}

/** Until a reload, the disk has no room for a row of this kind, though smaller ones still fit. */
export function refuseRowsOf(page, kind) {
  return page.evaluate((kind) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row, key) {
      if (row?.kind === kind) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, row, key);
    };
  }, kind);
}
