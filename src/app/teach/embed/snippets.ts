import { BUILT_IN } from '../../../locales/includes.js';
import { languageFor } from '../../../shell/language/languages.js';
import { cardOf, embedUrl } from '../../frame/catalogue.js';
import { embedFile } from '../../frame/embed-files.js';
import { urlOf, type Attributes, type RouteTo } from '../../frame/routes.js';
import { pythonDownload } from '../../frame/python-download.js';

/** A text field crawls under more characters than this, and no link holds them. */
export const LONGEST_SNIPPET = 200_000;

/** The browser's own serialiser keeps every value text. Nothing loads in an inert document. */
export function markup(tag: string, attributes: Attributes, text = ''): string {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element.outerHTML;
}

/** The files of `embed/` that a tag needs. With no language set, it takes the app's along. */
function scriptsOf(tag: string, { lang = document.documentElement.lang }: Attributes): string[] {
  const { code } = languageFor(lang);
  return [
    ...(BUILT_IN.includes(code) ? [] : [`lang/${code}`]),
    tag,
    ...(cardOf(tag)?.kind === 'code' ? ['python'] : []),
  ];
}

async function dataUrlOf(name: string): Promise<string> {
  const script = await (name === 'python' ? pythonDownload.script() : embedFile(name));
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(new Blob([script], { type: 'text/javascript' }));
  });
}

export function scriptSnippet(
  tag: string,
  attributes: Attributes,
  sources = scriptsOf(tag, attributes).map(embedUrl),
): string {
  return [...sources.map((src) => markup('script', { src })), markup(tag, attributes)].join('\n');
}

export function frameSnippet(route: RouteTo<'frame' | 'lesson'>, title: string): string {
  const src = urlOf(route);
  return markup('iframe', { src, title, width: '100%', height: '600', style: 'border:0' });
}

/** One page that needs nothing else. As a data URL the script needs no escaping. */
export async function standalonePage(
  tag: string,
  attributes: Attributes,
  title: string,
): Promise<string> {
  const sources = await Promise.all(scriptsOf(tag, attributes).map(dataUrlOf));
  return [
    '<!doctype html>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    markup('title', {}, title),
    `<style>body{margin:0}${tag}{height:100dvh;border-radius:0}</style>`,
    scriptSnippet(tag, attributes, sources),
  ].join('\n');
}
