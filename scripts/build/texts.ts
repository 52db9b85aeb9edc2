/**
 * Compiles the ICU messages of `src/locales` into modules in `src/compiled`.
 *
 * | Module              | Holds                                                                  |
 * | ------------------- | ---------------------------------------------------------------------- |
 * | `en/<file>.ts`      | `texts`, and the type `Text` of its keys and their values              |
 * | `<code>/<file>.js`  | A translation                                                          |
 * | `languages.ts`      | For the app: each language, with a way to fetch its files              |
 * | `tags/<tag>.js`     | For embeds and the package: the tag with its built-in languages        |
 * | `<code>/page.js`    | For `embed/lang`: adds the language to every tag on a page             |
 */
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUILT_IN, INCLUDES } from '../../src/locales/includes.js';
import { folderOf, ROOT, TAGS } from '../catalogue.js';
import { checked, readLocales, valuesIn, type Locale, type Messages } from './messages.js';

export const LOCALES = join(ROOT, 'src/locales');
export const COMPILED = join(ROOT, 'src/compiled');

const literal = (value: unknown): string => JSON.stringify(value);
const lines = (...parts: (string | string[])[]): string => `${parts.flat().join('\n')}\n`;

/** The home screen needs every tag's name and blurb without its other texts. */
function cardsOf({ files }: Locale): Messages {
  const entries = TAGS.flatMap((tag) =>
    ['title', 'blurb'].map((key) => [`${tag}.${key}`, files[tag]?.[key]]),
  );
  return Object.fromEntries(entries.filter(([, message]) => message));
}

/** Declares `messages`: one file's own, over those that it includes. */
function compiled(code: string, name: string, messages: Messages): string[] {
  const includes = INCLUDES[name] ?? [];
  const own = compileModule(new MessageFormat(code.split('-')[0]), messages);
  return [
    ...includes.map((other, n) => `import included${n} from './${other}.js';`),
    `${own.replace(/^export default/m, 'const own =')};`,
    `const messages = { ${includes.map((_, n) => `...included${n}, `).join('')}...own };`,
  ];
}

function englishModule(name: string, files: Locale['files']): string {
  const all = Object.assign({}, ...[...(INCLUDES[name] ?? []), name].map((each) => files[each]));
  const keys = Object.entries<string>(all).map(
    ([key, message]) =>
      `  ${literal(key)}: ${valuesIn(message).map(literal).join(' | ') || 'never'};`,
  );
  return lines(
    '// @ts-nocheck',
    `import type { Dictionary, Texts } from '../../core/text.js';`,
    compiled('en', name, files[name]),
    ['export type Text = {', ...keys, '};'],
    'export default messages as Dictionary;',
    `export const texts: Texts<Text> = { name: ${literal(name)}, english: messages };`,
  );
}

function about({ code, name, direction }: Locale): string {
  return `code: ${literal(code)}, name: ${literal(name)}, direction: ${literal(direction)}`;
}

/** Imports some files of each locale, and passes each language to `add`. */
function adding(add: string, locales: Locale[], names: string[]): string[] {
  return [
    `import { ${add} } from '../../shell/language/languages.js';`,
    ...locales.flatMap((locale, l) => [
      ...names.map((name, n) => `import file${l}_${n} from '../${locale.code}/${name}.js';`),
      `${add}({ ${about(locale)}, texts: { ${names.map((name, n) => `${literal(name)}: file${l}_${n}`)} } });`,
    ]),
  ];
}

/** The first screen's files come with the index, to save a round trip. */
function indexModule(names: string[]): string {
  const early = ['app', 'cards', ...(INCLUDES.app ?? [])];
  const later = names.filter((name) => !early.includes(name));
  return lines(
    `import app from './app.js';`,
    `import cards from './cards.js';`,
    'export default {',
    '  app: async () => ({ default: app }),',
    '  cards: async () => ({ default: cards }),',
    later.map((name) => `  ${literal(name)}: () => import('./${name}.js'),`),
    '};',
  );
}

function languagesModule(locales: Locale[]): string {
  return lines(
    '// @ts-nocheck',
    `import type { Language } from '../shell/language/languages.js';`,
    'const from = (index) => async (name) => (await index()).default[name]();',
    'export const LANGUAGES: Language[] = [',
    locales.map(
      (locale) =>
        `  { ${about(locale)}, texts: {}, fetch: from(() => import('./${locale.code}/index.js')) },`,
    ),
    '];',
  );
}

function write(name: string, text: string): void {
  const file = join(COMPILED, name);
  if (existsSync(file) && readFileSync(file, 'utf8') === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Gives the codes of the translations, and prints each message that falls back to English. */
export function compileTexts(): string[] {
  const all = readLocales(LOCALES);
  const english = all.find(({ code }) => code === 'en') as Locale;
  const reports = all.filter((each) => each !== english).map((each) => checked(each, english));
  const translations = reports.map(({ locale }) => locale);
  for (const fault of reports.flatMap(({ faults }) => faults)) console.warn(fault);
  for (const locale of [english, ...translations]) locale.files.cards = cardsOf(locale);

  const names = Object.keys(english.files);
  for (const name of names) write(`en/${name}.ts`, englishModule(name, english.files));
  for (const locale of translations) {
    const { code, files } = locale;
    for (const name of names) {
      write(
        `${code}/${name}.js`,
        lines(compiled(code, name, files[name]), 'export default messages;'),
      );
    }
    write(`${code}/index.js`, indexModule(names));
    write(`${code}/page.js`, lines(adding('addLanguageToPage', [locale], ['shell', ...TAGS])));
  }
  write('languages.ts', languagesModule(translations));
  const builtIn = translations.filter(({ code }) => BUILT_IN.includes(code));
  for (const tag of TAGS) {
    const element = `export * from '../../${folderOf(tag)}/index.js';`;
    // Beside the translations, whose keys they share, the English texts compress better.
    const english = ['shell', tag].map((name) => `import '../en/${name}.js';`);
    write(
      `tags/${tag}.js`,
      lines(english, adding('addLanguage', builtIn, ['shell', tag]), element),
    );
  }
  return translations.map(({ code }) => code);
}
