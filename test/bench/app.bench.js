/** Loading, many tags at once, leaks, and a long history. */
import { TAGS } from '../../scripts/catalogue.js';
import { markup, Session } from '../support/browser.js';
import { Game } from '../support/game.js';
import { installProbes } from '../support/probes.js';
import { fillDatabase } from '../support/storage.js';
import { withApp } from './frames.js';

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function timesOf(count, measure) {
  const times = [];
  while (times.length < count) times.push(await measure());
  return median(times);
}

/** Milliseconds from the start of navigation until `holds` is true in the page. */
async function timeUntil(page, url, holds) {
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'commit' });
  const check = `(${holds})() && performance.now()`;
  return (await page.waitForFunction(check, null, { polling: 5 })).jsonValue();
}

async function slowNetwork(report) {
  const session = await new Session().start({ gzip: true, fullWindow: true });
  for (const [name, route, holds] of [
    ['home screen usable', '', () => document.querySelector('.tile')],
    [
      'flood-it playable',
      '#/flood-it',
      () => document.querySelector('flood-it')?.legalMoves().length,
    ],
  ]) {
    const ms = await timesOf(3, async () => {
      const page = await session.page({ bypassCSP: true });
      const cdp = await page.context().newCDPSession(page);
      await cdp.send('Network.enable');
      const speed = { downloadThroughput: 50_000, uploadThroughput: 50_000 };
      await cdp.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 400,
        ...speed,
      });
      return timeUntil(page, session.site.url + route, holds).finally(() => page.close());
    });
    report(`${name} at 400 kbit/s and 400 ms`, `${ms.toFixed(0)} ms`, '3,000 ms', ms <= 3000);
  }
  await session.stop();
}

async function allOnOnePage(session, report) {
  const scripts = TAGS.map((tag) => `<script src="${session.site.url}embed/${tag}.js"></script>`);
  const done = `<script>Promise.all([...document.querySelectorAll('${TAGS}')].map((game) => game.ready))
    .then(() => (document.readyAt = performance.now()))</script>`;
  session.site.pages.set('/all', {
    body: ['<!doctype html>', ...TAGS.map((tag) => markup(tag)), ...scripts, done].join(''),
  });
  const load = async (page) => {
    await page.goto(`${session.site.origin}/all`);
    return (await page.waitForFunction('document.readyAt', null, { polling: 50 })).jsonValue();
  };
  const ms = await timesOf(9, async () =>
    load(await session.page()).finally(() => session.closePages()),
  );
  // The probes take stack traces, which is slow, so frames are counted on a load that is not timed.
  const page = await session.page();
  await page.addInitScript(installProbes);
  await load(page);
  const frames = await page.evaluate(async () => {
    await window.probe.rest();
    const before = window.probe.frames;
    await window.probe.wait(500);
    return window.probe.frames - before;
  });
  await page.close();
  report(
    `${TAGS.length} tags on one page`,
    `ready in ${ms.toFixed(0)} ms, then ${frames} frames`,
    '1,000 ms',
    ms <= 1000 && !frames,
  );
}

/** The script heap in MB, with compiled code apart: that grows as the engine optimises what it has. */
async function heapOf(cdp) {
  let text = '';
  const add = ({ chunk }) => (text += chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', add);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', add);
  const { nodes, snapshot } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const heap = { data: 0, code: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[0][nodes[at]];
    const mb = nodes[at + fields.indexOf('self_size')] / 1e6;
    if (type !== 'native') heap[type === 'code' ? 'code' : 'data'] += mb;
  }
  return heap;
}

async function openAndClose(session, report) {
  const page = await session.page();
  await page.addInitScript(installProbes);
  await page.goto(session.site.url);
  const cdp = await page.context().newCDPSession(page);
  const cycle = async (times) => {
    for (let n = 0; n < times; n++) {
      const tag = TAGS[n % TAGS.length];
      await page.mouse.click(1, 1);
      await page.evaluate(async (tag) => {
        const until = async (holds) => {
          while (!holds()) await new Promise(window.probe.frame);
        };
        location.hash = `#/${tag}`;
        await until(() => document.querySelector(tag));
        const game = document.querySelector(tag);
        await game.ready;
        await game.hint?.();
        location.hash = '#/';
        await until(() => !game.isConnected);
      }, tag);
    }
    const { workers, audio } = await page.evaluate(() => window.probe.held());
    for (let n = 0; n < 3; n++) await cdp.send('HeapProfiler.collectGarbage');
    const { nodes } = await cdp.send('Memory.getDOMCounters');
    return { ...(await heapOf(cdp)), nodes, workers, audio };
  };
  const before = await cycle(TAGS.length * 4);
  const after = await cycle(200);
  report(
    '200 games opened and closed, after four warming rounds',
    `data ${before.data.toFixed(2)} → ${after.data.toFixed(2)} MB, ` +
      `compiled code ${before.code.toFixed(2)} → ${after.code.toFixed(2)} MB, ` +
      `DOM nodes ${before.nodes} → ${after.nodes}, ` +
      `${after.workers} workers, ${after.audio} audio contexts`,
    'back where they began (data within 5%)',
    after.data < before.data * 1.05 && !after.workers && !after.audio,
  );
}

async function longHistory(session, report) {
  const times = [];
  for (const count of [500, 50_000]) {
    const page = await session.page({ bypassCSP: true });
    await page.goto(`${session.site.url}#/flood-it`);
    await new Game(page, 'flood-it').ready();
    const tags = ['flood-it', 'bachet-game', 'maze-hunter', 'sudoku-game', 'snake-game'];
    const shared = {
      key: '',
      measure: 'moves',
      status: 'won',
      par: 9,
      score: null,
      time: 1,
      assisted: false,
    };
    const result = (_, at) => [
      null,
      { ...shared, id: `r${at}`, tag: tags[at % 5], moves: 9 + (at % 7), at },
    ];
    const record = (tag) => [
      null,
      { tag, key: '', won: count / 5, lost: 0, draw: 0, measure: 'moves', best: 9, updated: 1 },
    ];
    await fillDatabase(page, {
      results: Array.from({ length: count }, result),
      records: tags.map(record),
    });
    const open = (route, holds) =>
      timesOf(7, () => timeUntil(page, session.site.url + route, holds));
    times.push([
      await open('', () => document.querySelector('.badge')),
      await open('#/records', () => document.querySelector('.chart')),
    ]);
    await page.close();
  }
  for (const [index, name] of ['home', 'records'].entries()) {
    const [few, many] = times.map((pair) => pair[index]);
    report(
      `${name} with 500 and 50,000 results`,
      `${few.toFixed(0)} and ${many.toFixed(0)} ms`,
      'a factor of two',
      many <= 2 * few,
    );
  }
}

export default ({ report }) =>
  withApp([], async (session) => {
    await slowNetwork(report);
    for (const bench of [allOnOnePage, openAndClose, longHistory]) await bench(session, report);
  });
