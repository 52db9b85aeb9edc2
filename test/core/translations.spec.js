import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checked, readLocales } from '../../scripts/build/messages.ts';
import { LOCALES } from '../../scripts/build/texts.ts';
import { folderOf, TAGS } from '../../scripts/catalogue.js';

const locales = readLocales(LOCALES);
const english = locales.find(({ code }) => code === 'en');

describe('translations', () => {
  it('have every message, and only values that English is given', () => {
    assert.deepEqual(
      locales.flatMap((locale) => checked(locale, english).faults),
      [],
    );
  });

  it('report and leave out a message that is missing, broken or takes an unknown value', () => {
    const original = { a: 'A', b: 'B {n}', c: 'C {n}', d: 'D', code: 'one\ntwo' };
    const translated = { b: 'B {n', c: 'C {m}', d: 'Dé', code: 'un', gone: 'X' };
    const { locale, faults } = checked(
      { code: 'fr', files: { part: translated } },
      { files: { part: original } },
    );
    assert.deepEqual(locale.files, { part: { d: 'Dé' } });
    assert.deepEqual(
      faults.map((fault) => /“(\w+)” (\w+ \S+)/.exec(fault).slice(1).join(' ')),
      ['a is missing', 'b is not', 'c uses {m},', 'code must have', 'gone is not'],
    );
  });

  it('name every option, value and preset of every tag', async () => {
    for (const tag of TAGS) {
      const { rules } = await import(`../../src/${folderOf(tag)}/api.ts`);
      const { texts } = await import(`../../src/compiled/en/${tag}.ts`);
      const keys = Object.entries(rules.options).flatMap(
        ([name, { kind, values, default: first }]) => {
          const words = (values ?? [first]).filter((value) => isNaN(+value));
          return kind === 'text'
            ? []
            : [`opt.${name}`, ...words.map((word) => `opt.${name}.${word}`)];
        },
      );
      const presets = Object.keys(rules.presets ?? {}).map((name) => `preset.${name}`);
      const missing = [...keys, ...presets].filter((key) => !texts.english[key]);
      assert.deepEqual(missing, [], tag);
    }
  });
});
