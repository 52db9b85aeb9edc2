/** `node --import tsx scripts/browser-tests.js FILE…` runs `*.test.ts` files in Chromium. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { removeViteLogging, vitePlugin } from '@remcovaes/web-test-runner-vite-plugin';
import { chromeLauncher, defaultReporter, startTestRunner } from '@web/test-runner';
import { secondDownload } from './build/second-download.ts';
import { sandboxedScripts } from './build/sandboxed.ts';
import { ROOT } from './catalogue.js';
import { CHROME_FLAGS, findBrowser } from './setup.js';

const shell = process.env.HEADLESS_SHELL_PATH;

/** The runtime's own test starts and ends Python itself. */
const sharesPython = (file) =>
  /test\/(coding|classroom\/first-python)\//.test(file) && !file.endsWith('/runtime.test.ts');

/**
 * The modules to run, each in a page of its own. Loading the editors and warming Python up costs
 * more than many a file's tests, so the files about coding are imported by one module.
 */
function pagesFor(files) {
  const sharing = files.filter(sharesPython);
  if (sharing.length < 2) return files;
  const folder = join(ROOT, '.cache/unit');
  const pathTo = (file) => relative(folder, resolve(file)).replaceAll('\\', '/');
  const together = join(folder, 'coding.test.js');
  mkdirSync(folder, { recursive: true });
  writeFileSync(together, sharing.map((file) => `import '${pathTo(file)}';\n`).join(''));
  return [...files.filter((file) => !sharesPython(file)), together];
}

/** The @web/test-runner settings for some test files. */
function configFor(files) {
  return {
    files: pagesFor(files),
    rootDir: ROOT,
    // In lower case, the runner would listen on every interface.
    hostname: 'LOCALHOST',
    // Files share one IndexedDB, and only the tab in front draws frames.
    concurrency: 1,
    browsers: [
      chromeLauncher({
        launchOptions: {
          executablePath: shell || findBrowser('chromium'),
          headless: shell ? 'shell' : true,
          args: CHROME_FLAGS,
        },
      }),
    ],
    plugins: [
      vitePlugin({
        configFile: false,
        plugins: [secondDownload, sandboxedScripts],
        cacheDir: '.cache/vite',
        server: { host: '127.0.0.1', hmr: false, watch: null },
        // Another run's cache may lack a package, and finding one late reloads the page under test.
        optimizeDeps: {
          force: true,
          entries: files,
          include: ['workbox-window'],
          exclude: ['@web/test-runner-commands'],
        },
      }),
    ],
    reporters: [defaultReporter({ reportTestProgress: false })],
    filterBrowserLogs: (log) => removeViteLogging(log) && !/Lit is in dev mode/.test(log.args[0]),
    browserStartTimeout: 120_000,
    testsStartTimeout: 120_000,
    testsFinishTimeout: 1_200_000,
    testFramework: { config: { timeout: 120_000 } },
  };
}

const runner = await startTestRunner({
  config: configFor(process.argv.slice(2)),
  readCliArgs: false,
  readFileConfig: false,
  autoExitProcess: false,
});
const passed = await new Promise((resolve) => runner.on('stopped', resolve));
const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);
const tests = [...runner.sessions.all()].flatMap((session) => testsOf(session.testResults));
const failed = tests.filter((test) => !test.passed).length;
// As Node's own reporter words it, for the totals of `npm test`.
console.log(`ℹ pass ${tests.length - failed}\nℹ fail ${failed || Number(!passed)}`);
process.exit(passed && !failed ? 0 : 1);
