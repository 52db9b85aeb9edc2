/** Gets a fresh clone ready. It imports no package, because none may be installed yet. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './catalogue.js';

const asRoot = process.getuid?.() === 0;

const BROWSERS = {
  chromium: {
    setting: 'CHROME_PATH',
    debian: ['chromium'],
    names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    debian: ['firefox-esr'],
    names: ['firefox-esr', 'firefox'],
    places: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
  },
  // WebKitGTK is started by its driver. It has no headless mode, so it needs a display.
  webkit: {
    setting: 'WEBKIT_DRIVER_PATH',
    debian: ['webkit2gtk-driver', 'xvfb'],
    names: ['WebKitWebDriver'],
    places: [],
  },
};

export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  ...(asRoot ? ['--no-sandbox'] : []),
];

/** Runs a command in the project and says whether it succeeded. */
export function run(command, ...args) {
  const shell = process.platform === 'win32';
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell }).status === 0;
}

export function installPackages() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json')));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(join(ROOT, 'node_modules', name)))) return;
  if (!run('npm', 'ci', '--include=dev', '--ignore-scripts')) process.exit(1);
}

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findBrowser(browser) {
  const { setting, names, places } = BROWSERS[browser];
  return process.env[setting] || onPath(...names) || places.find(existsSync);
}

/** The browser's path, installing Debian's packages if it is missing and that is allowed. */
export function installFromDebian(browser) {
  if (!findBrowser(browser) && asRoot && run('apt-get', 'update', '-qq')) {
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...BROWSERS[browser].debian);
  }
  return findBrowser(browser);
}

/** Chromium's path: an installed one, else Debian's, else Playwright's download. */
export async function installChromium() {
  const installed = installFromDebian('chromium');
  if (installed) return installed;
  if (!run('npx', 'playwright-core', 'install', 'chromium')) {
    throw new Error('No browser could be installed. Install Chrome, or set CHROME_PATH.');
  }
  return (await import('playwright-core')).chromium.executablePath();
}
