/** Keeps out what Chrome 120, Firefox 121 or Safari 17.2 lacks, since no test runs in one so old. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../scripts/catalogue.js';

/**
 * Each feature as a use of it, its pattern, and the files that lose nothing where it is ignored.
 * TypeScript's `lib` keeps out the language's newer parts, but its DOM has no versions.
 */
const TOO_NEW = [
  ['light-dark(red, blue)', /light-dark\(/],
  ['rgb(from red r g b)', /\b(rgb|hsl|hwb|(ok)?l(ab|ch)|color)\(\s*from /],
  ['contrast-color(red)', /contrast-color\(/],
  ['calc-size(auto, size)', /calc-size\(|interpolate-size:|sibling-(index|count)\(/],
  ['@starting-style', /@(starting-style|scope|property|position-try|view-transition)\b/],
  ['@container style(--dark: 1)', /@container[^{]*\b(style|scroll-state)\(/],
  [':state(won)', /:(state\(|open\b|has-slotted)|::details-content/],
  ['anchor-name: --tip', /\b(anchor-name|position-anchor|position-area):/],
  ['animation-timeline: scroll()', /animation-timeline:/, 'hint.css'],
  ['transition: display 1s allow-discrete', /allow-discrete/],
  ['field-sizing: content', /field-sizing:/, 'blocks.css'],
  ['content-visibility: auto', /content-visibility:/, 'frame.css'],
  ['<div popover>', /\spopover(target)?[\s=>]|\.(show|hide|toggle)Popover\(/],
  ['<dialog closedby="any">', /\s(closedby|commandfor)=|\.requestClose\(/],
  ['AbortSignal.any([])', /AbortSignal\.any\(/],
  ['URL.parse(text)', /\bURL\.parse\(/],
  ['ReadableStream.from([])', /ReadableStream\.from\(/],
  ['response.bytes()', /\.bytes\(\)/],
  ['new Intl.Segmenter()', /Intl\.(Segmenter|DurationFormat)/],
  ['clipboard.readText()', /clipboard\.read/],
  ['requestIdleCallback(work)', /requestIdleCallback\(|scheduler\.(yield|postTask)\(/],
  ['element.checkVisibility()', /\.(checkVisibility|startViewTransition|moveBefore)\(/],
  ['element.setHTMLUnsafe(text)', /\.(setHTML|setHTMLUnsafe|getHTML)\(/],
  ['ctx.filter = blur', /\b(ctx|context)\.(filter|letterSpacing|wordSpacing) =/],
];

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

describe('for the oldest browsers, the source', () => {
  it('is checked against the built-ins of ES2023', () => {
    const { lib } = JSON.parse(read('tsconfig.json')).compilerOptions;
    assert.deepEqual(
      lib.filter((name) => !name.startsWith('DOM')),
      ['ES2023'],
    );
  });

  it('has no newer feature of CSS, HTML or the DOM', () => {
    const sources = readdirSync(join(ROOT, 'src'), { recursive: true })
      .filter((file) => /\.(ts|css|svg)$/.test(file) && !file.startsWith('compiled'))
      .map((file) => ({ file, text: read(join('src', file)) }));
    const uses = TOO_NEW.flatMap(([example, pattern, ...harmless]) => {
      assert.match(example, pattern);
      return sources
        .filter(({ file, text }) => pattern.test(text) && !harmless.includes(basename(file)))
        .map(({ file, text }) => `${file}: ${text.match(pattern)[0]}`);
    });
    assert.deepEqual(uses, []);
  });
});
