/**
 * `npm run build -- [texts] [app] [embed] [lib] [zip] [tag…]`: every output for every tag, unless
 * narrowed. The texts are always compiled, since the rest imports them.
 */
import { TAGS } from '../catalogue.js';
import { compileTexts } from './texts.js';

// Anything else would bundle Lit's development build.
process.env.NODE_ENV = 'production';

const args = process.argv.slice(2);
const narrowed = (all: string[]): string[] =>
  all.some((word) => args.includes(word)) ? all.filter((word) => args.includes(word)) : all;
const outputs = narrowed(['texts', 'app', 'embed', 'lib', 'zip']);

const languages = compileTexts();
if (outputs.includes('embed')) {
  const { buildEmbed, buildLanguage, buildPython } = await import('./embed.js');
  for (const tag of narrowed(TAGS)) await buildEmbed(tag);
  await buildPython();
  for (const code of languages) await buildLanguage(code);
}
if (outputs.includes('app')) await (await import('./app.js')).buildApp();
if (outputs.includes('lib')) await (await import('./lib.js')).buildLib();
// A build of some tags only is no site to upload.
if (args.includes('zip') || !args.length) (await import('./site-zip.js')).buildSiteZip();
