/** `node --import tsx scripts/browser-tests.js FILE…` runs `*.test.ts` files in Chromium. */
import { removeViteLogging, vitePlugin } from '@remcovaes/web-test-runner-vite-plugin';
import { chromeLauncher, defaultReporter, startTestRunner } from '@web/test-runner';
import { secondDownload } from './build/second-download.ts';
import { sandboxedScripts } from './build/sandboxed.ts';
import { ROOT } from './catalogue.js';
import { CHROME_FLAGS, findBrowser } from './setup.js';

const shell = process.env.HEADLESS_SHELL_PATH;

/** The @web/test-runner settings for some test files. */
function configFor(files) {
  return {
    files,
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
    testsFinishTimeout: 600_000,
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
