import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { tidy } from '../../src/import/table.js';
import { readList } from '../../src/words/read-list.js';
import { writeList } from '../../src/words/write-list.js';

const CLEAN = 'der Bäcker,baker\ndie Tür,door\ngroß,big';
const CARDS = ['der Bäcker=baker', 'die Tür=door', 'groß=big'];
const pairs = (text, reading?) =>
  readList(text, reading).cards.map(({ word, meaning }) => `${word}=${meaning}`);
const eachLine = (change) => CLEAN.split('\n').map(change).join('\n');

const SAME = {
  semicolons: CLEAN.replaceAll(',', ';'),
  tabs: CLEAN.replaceAll(',', '\t'),
  'quotes and spaces': eachLine((line) => `"${line.replace(',', '", "')}"`),
  'a byte-order mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n`,
  'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
  'blank rows': `\n,\n${CLEAN.replaceAll('\n', '\n\n , \n')}\n,\n`,
  'a million empty rows after it': CLEAN + '\r\n,'.repeat(1e6),
  'a title': `Week 3\n\n${CLEAN}`,
  'a title with a comma, over column names': `Week 3, class 5b\nGerman word,Translation\n${CLEAN}`,
  'column names that come again': `Wort,Bedeutung\n${CLEAN.replace('\n', '\nWort,Bedeutung\n')}`,
  'Excel’s separator line': `sep=;\n${CLEAN.replaceAll(',', ';')}`,
  'an empty margin': eachLine((line) => `,,${line},`),
  'row numbers': `${eachLine((line, n) => `${n + 1},${line}`)}\n4,halb,`,
  'odd row numbers under column names': `Nr,Deutsch,Englisch\n${eachLine((line) => `1.0,${line}`)}`,
  'separate accents': CLEAN.normalize('NFD'),
  'Anki’s header lines and markup':
    '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n' +
    'a#1\tMine\tder&nbsp;B&#228;cker\t<b>baker</b>[sound:b.mp3]\tjobs\n' +
    'b\tMine\tdie<br>Tür\t"<span class=""x"">door</span>"\t\nc\tMine\tgroß\tbig\t',
  'an Anki file saved again by a spreadsheet': `#separator:tab;\n${CLEAN.replaceAll(',', ';')}`,
  'Quizlet’s single line': `${CLEAN.replaceAll('\n', ';')};`,
  'a word processor’s dashes': 'der Bäcker\u00a0– baker\ndie Tür - door\ngroß — big',
  'a numbered list': eachLine((line, n) => `${n + 1}.\t${line.replace(',', ' - ')}`),
  bullets: eachLine((line) => `• ${line.replace(',', ' = ')}`),
  'a Chinese comma': CLEAN.replaceAll(',', '，'),
  'a Markdown table': `| Word | Meaning |\n|---|---|\n${eachLine((line) => `| ${line.replace(',', ' | ')} |`)}`,
  'a code fence': `\`\`\`csv\n#separator:comma\n${CLEAN}\n\`\`\``,
};

describe('a word list', () => {
  for (const [name, text] of Object.entries(SAME)) {
    it(`with ${name} gives the cards of the clean file`, () => expect(pairs(text)).to.eql(CARDS));
  }

  it('keeps separators, quotes, numbers and markup that are part of a card', () => {
    expect(pairs('Hund\tdog, hound; cur\nZoll\t"inch" or 1"')).to.eql([
      'Hund=dog, hound; cur',
      'Zoll="inch" or 1"',
    ]);
    expect(pairs('word,meaning\nHund,dog; hound\nEis,ice; ice cream')).to.eql([
      'Hund=dog; hound',
      'Eis=ice; ice cream',
    ]);
    expect(pairs('1.\tfirst\n2.\tsecond')).to.eql(['1.=first', '2.=second']);
    expect(pairs('1. Klasse;year 1\n2. Klasse;year 2')).to.eql([
      '1. Klasse=year 1',
      '2. Klasse=year 2',
    ]);
    expect(pairs('<img onerror=x>,=SUM(A1)')).to.eql(['<img onerror=x>==SUM(A1)']);
  });

  it('tells column names from cards that look like them, and can be overruled', () => {
    expect(pairs('Wort,word\nDeutsch,German')).to.have.length(2);
    expect(pairs(`${CLEAN}\nFrage,answer`)).to.have.length(4);
    expect(pairs(`Frage,answer\n${CLEAN}`, { heading: 0 })).to.have.length(4);
    expect(pairs(`Neu,Bekannt\n${CLEAN}`, { heading: 1 })).to.eql(CARDS);
    expect(pairs('a;b,c', { separator: ';' })).to.eql(['a=b,c']);
    expect(readList('Französisch;Deutsch\nle thé;der Tee').languages).to.eql(['fr', 'de']);
    expect(pairs('Meaning,Word\ndog,Hund')).to.eql(['Hund=dog']);
  });

  it('gives the line of everything that it leaves out', () => {
    const text = `Title\nUnit,Word,Meaning\n,"two\nlines",a\n\n,half\n,${'x'.repeat(201)},b\nfood,Ei,egg`;
    expect(readList(text).remarks).to.eql({
      heading: [1, 2],
      incomplete: [6],
      long: [7],
      extra: [8],
    });
  });

  it('is refused with the cause', () => {
    for (const [text, cause] of [
      ['', 'No cards'],
      ['just\nwords', 'No cards'],
      ['%PDF-1.7', 'not a plain-text'],
      ['[{"word":"a","meaning":"b"}]', 'not a plain-text'],
      ['a,b\nB\ufffdcker,baker', 'Line 2 has letters'],
      ['a,b\n"c,d\ne,f', 'line 2 is not closed'],
      ['#recess:3\nword,meaning\na,b', 'newer version'],
      ['#language:Klingon please\na,b', 'not a language code'],
      ['a,b\n'.repeat(5001), 'at most 5000 cards'],
      ['a,b\n'.repeat(1_250_000), 'at most 5000 cards'],
      ['x'.repeat(5_000_001), 'at most 5 MB'],
    ]) {
      expect(() => readList(text), text.slice(0, 30)).to.throw(cause);
    }
    expect(pairs('a,b\n'.repeat(5000))).to.have.length(5000);
  });

  it('reads back any deck that was written', () => {
    const pieces = [
      ...`ab1ä猫 ,;"'=+-@#|:.•`,
      ' - ',
      'word',
      'meaning',
      '<b>',
      '[sound:x]',
      '---',
      '```',
    ];
    const text = fc
      .string({ unit: fc.constantFrom(...pieces), maxLength: 5 })
      .map(tidy)
      .filter(Boolean);
    const card = fc.record(
      {
        word: text,
        meaning: text,
        picture: fc.constant('data:image/jpeg;base64,/9j+AA=='),
        recording: fc.constant('data:audio/webm;base64,GkX/'),
      },
      { requiredKeys: ['word', 'meaning'], noNullPrototype: true },
    );
    const property = fc.property(fc.array(card, { minLength: 1, maxLength: 6 }), (cards) => {
      const list = readList(writeList({ language: 'pt-BR', cards }));
      expect([list.languages[0], list.cards]).to.eql(['pt-BR', cards]);
    });
    fc.assert(property, { seed: 6, numRuns: 2000 });
  });
});
