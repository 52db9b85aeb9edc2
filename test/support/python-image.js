/**
 * Booting Python costs three seconds more than starting from its stored image, so fresh profiles
 * are lent one image, as if they had run Python before. The page asks for it by its own key and
 * checks it as always, so with an image that is outdated or missing, Python simply boots.
 */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/catalogue.js';

const CACHE = 'recess-image';
const FOLDER = join(ROOT, '.cache/python-image');
const IMAGE = join(FOLDER, 'image');
const LABEL = join(FOLDER, 'label.json');

/** Runs in the page: the key and headers of the stored image, once it is being downloaded. */
async function downloadImage(cacheName) {
  const cache = await caches.open(cacheName);
  while (!(await cache.keys()).length) await new Promise((resolve) => setTimeout(resolve, 50));
  const [request] = await cache.keys();
  const response = await cache.match(request);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: 'image' }).click();
  return { key: request.url, headers: [...response.headers] };
}

/** Takes the image to lend from a page that is booting Python. */
export async function takeImage(page) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const [download, label] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate(downloadImage, CACHE),
  ]);
  await download.saveAs(IMAGE);
  writeFileSync(LABEL, JSON.stringify(label));
}

/** Runs in every frame: where the profile has no image of its own, the lent one is found. */
function findLentImage({ cacheName, key, headers }) {
  if (!window.CacheStorage) return;
  const { match } = CacheStorage.prototype;
  CacheStorage.prototype.match = async function (request, options) {
    const own = await match.call(this, request, options);
    if (own || request !== key || options?.cacheName !== cacheName) return own;
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    window[Symbol.for('image input')] = input;
    await window.chooseImage();
    return new Response(input.files[0], { headers });
  };
}

/** As a chosen file, the image is not copied, needs no network, and is no request of the page. */
async function chooseImage({ frame }) {
  const input = await frame.evaluateHandle(() => window[Symbol.for('image input')]);
  await input.setInputFiles(IMAGE);
}

export async function lendImage(context) {
  if (!existsSync(LABEL)) return;
  await context.exposeBinding('chooseImage', chooseImage);
  const label = JSON.parse(readFileSync(LABEL, 'utf8'));
  await context.addInitScript(findLentImage, { cacheName: CACHE, ...label });
}
