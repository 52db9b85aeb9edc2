/** Lists as people really keep them. */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { parseDeck } from '../../src/games/talking-words/api.js';
import { swappedRoles, withRole } from '../../src/words/list-columns.js';
import { readList } from '../../src/words/read-list.js';
import { writeSpreadsheet } from '../../src/words/write-list.js';

const FOLDER = new URL('lists/', import.meta.url);
const read = (name) => readFileSync(new URL(`words-${name}`, FOLDER), 'utf8');
const joined = (cards) => cards.map(({ word, meaning }) => `${word}=${meaning}`).join('|');

const NOUNS = 'der Hund=dog|die Katze=cat|das Haus=house';
const TWO = 'der Hund=dog|die Katze=cat';
const FILES = {
  'reading-column.csv': '犬=dog|猫=cat|山=mountain',
  'article-column.csv': NOUNS,
  'gap-column.csv': 'chien=Hund|chat=Katze|pain=Brot',
  'heading-unaccented.csv': 'le chien=der Hund|le chat=die Katze',
  'dash-with-commas.txt':
    'der Hund=dog, hound|gehen=to go, to walk|das Haus=house, home|die Katze=cat',
  'dash-with-plurals.txt': 'der Hund, -e=dog|die Katze, -n=cat|das Kind, -er=child',
  'markdown-short-rule.md': TWO,
  'markdown-bold.md': NOUNS,
  'numbered-comma.txt': NOUNS,
  'anki-no-header.txt': 'der Hund=dog hound|die Katze=cat|das Haus=house',
  'tight-dash.txt': 'Hund=dog|Katze=cat|Haus=house',
  'wide-colon.txt': 'apple=苹果|dog=狗|cat=猫',
  'quizlet-comma.txt': 'der Hund=dog, hound|gehen=to go, to walk|die Katze=cat',
  'quizlet-multiline.txt': 'der Hund=dog hound|die Katze=cat puss|das Haus=house',
};

const KINDS = [
  ['expression,reading,meaning,tags\n青,あお,blue,N5\n赤,あか,red,N5', '青=blue|赤=red'],
  ['青\tあお\tblue\t5\nあれ\tあれ\tthat\t5', '青=blue|あれ=that'],
  ['学校\t學校\txue2xiao4\txuéxiào\tschool\n猫\t貓\tmao1\tmāo\tcat', '学校=school|猫=cat'],
  ['serial,hanzi,pinyin,english,example_english\n1,猫,māo,cat,A cat.', '猫=cat'],
  ['simplified_chinese,traditional_chinese,pinyin,english_meaning\n猫,貓,māo,cat', '猫=cat'],
  ['ID;Deutsch;Englisch;Definition\n1;der Hund;dog;Tier\n2;die Katze;cat;', TWO],
  ['Number,German,in English\n1,der Hund,dog\n2,die Katze,cat', TWO],
  ['No.,Animal,Translation\n1,der Hund,dog\n2,die Katze,cat', TWO],
  ['DE;EN\nder Hund;dog\ndie Katze;cat', TWO],
  ['English,Article,Noun,Plural\ndog,der,Hund,Hunde\ncat,die,Katze,Katzen', TWO],
  ['German,Gender,English\nHund,der,dog\nKatze,die,cat', TWO],
  ['der;Hund;-e;dog\ndie;Katze;-n;cat\n;gehen;;to go', `${TWO}|gehen=to go`],
  ["l';eau;water\nle;pain;bread", "l'eau=water|le pain=bread"],
  ['cat\t/kæt/\tn.\t猫\ngo\t/ɡəʊ/\tv.\t去', 'cat=猫|go=去'],
  ['Home,der Hund,dog\nHome,die Katze,cat\nHome,das Haus,house', NOUNS],
  ['Here it is:\n\n## Pets: two\n1. **der Hund:** dog\n2. **die Katze:** *cat*', TWO],
  ['Pets - my list\n• der Hund - dog\n• die Katze - cat\n• das Haus - house', NOUNS],
  ['Unit 1: Pets\nder Hund: dog\ndie Katze: cat\nUnit 2: Home\ndas Haus: house', NOUNS],
  [
    '| Tier | Name |\n|:--|--:|\n| `der Hund` | dog |\n\n| A | B |\n|-|-|\n| die Katze | cat |',
    TWO,
  ],
  ['der Hund -> dog\ndie Katze → cat', TWO],
  ['der Hund     dog\ndie Katze    cat', TWO],
  ['der Hund\ndog\n\ndie Katze\ncat', TWO],
  ['Hund: dog, hound\nEis: ice, ice cream', 'Hund=dog, hound|Eis=ice, ice cream'],
  ['Hund = dog; hound\nEis = ice; ice cream', 'Hund=dog; hound|Eis=ice; ice cream'],
  ['Hund,dog; hound\nEis,ice; ice cream', 'Hund=dog; hound|Eis=ice; ice cream'],
  ['Hund, dog, hound\nEis, ice', 'Hund=dog, hound|Eis=ice'],
  ['Hund,dog,Note: a pet\nEis,ice,Note: cold', 'Hund=dog|Eis=ice'],
  ['1:00,one\n2:30,half past two', '1:00=one|2:30=half past two'],
  ['E-Mail - e-mail\nT-Shirt – T-shirt', 'E-Mail=e-mail|T-Shirt=T-shirt'],
  ['1. Mai;May Day\n3. Oktober;Unity Day', '1. Mai=May Day|3. Oktober=Unity Day'],
  [
    '2026-09-01 9:05,ann@example.org,der Hund,dog\n2026-09-02 9:10,bo@example.org,die Katze,cat',
    TWO,
  ],
  ['German,Somali\nder Hund,dog\ndie Katze,cat', TWO],
  ['Word,Animal,Translation\nder Hund,dog,\ndie Katze,cat,', TWO],
  ['D-Day,6 June 1944,Normandy\nMoon,20 July 1969,Apollo', 'D-Day=6 June 1944|Moon=20 July 1969'],
  ['1:30\thalb zwei\tAM\n2:00\tzwei\tPM', '1:30=halb zwei|2:00=zwei'],
  ['1,eins\n2,zwei', '1=eins|2=zwei'],
  ['der,the\ndie,the\ndas,the', 'der=the|die=the|das=the'],
  ['Beispiel,example\nSatz,phrase', 'Beispiel=example|Satz=phrase'],
  [
    '<b>\tbold\nLehrer*innen, Schüler*innen\ta ___ b',
    '<b>=bold|Lehrer*innen, Schüler*innen=a ___ b',
  ],
  ['{{c1::der B&auml;r}}\tbear<img src="b.png">', 'der Bär=bear'],
];

describe('a real word list', () => {
  for (const [name, cards] of Object.entries(FILES)) {
    it(`${name} gives its cards`, () => expect(joined(parseDeck(read(name)))).to.equal(cards));
  }

  it('is refused if its fronts are pictures', () => {
    expect(() => parseDeck(read('anki-pictures.txt'))).to.throw(
      'fronts of these cards are pictures',
    );
    expect(readdirSync(FOLDER)).to.have.length(Object.keys(FILES).length + 1);
  });

  it('names its language without the accents', () => {
    expect(readList(read('heading-unaccented.csv')).languages).to.eql(['fr', 'de']);
  });

  for (const [text, cards] of KINDS) {
    it(`reads ${JSON.stringify(text.slice(0, 44))}`, () => {
      expect(joined(parseDeck(text))).to.equal(cards);
    });
  }

  it('is read with the columns that the teacher chooses', () => {
    const text = 'Article,German,Plural,English\nder,Hund,-e,dog';
    const guessed = readList(text).columns.map(({ role }) => role);
    const roles = withRole(guessed, 2, 'afterWord');
    expect(joined(readList(text, { roles }).cards)).to.equal('der Hund, -e=dog');
    const swapped = readList(text, { roles: swappedRoles(roles) });
    expect([joined(swapped.cards), swapped.languages]).to.eql(['dog=der Hund, -e', ['en', 'de']]);
    expect(withRole(guessed, 2, 'meaning')).to.eql(['beforeWord', 'word', 'meaning', 'unused']);
  });
});

describe('an exported deck', () => {
  it('has no cell too long for Excel, and reads back with either separator', () => {
    const recording = `data:audio/webm;base64,${'+Ab/'.repeat(20_000)}`;
    const cards = [
      { word: 'more:', meaning: 'more: a; b, c', recording },
      { word: '=1', meaning: 'one' },
      { word: ';', meaning: ',' },
    ];
    for (const separator of ',;') {
      const text = writeSpreadsheet({ language: 'fr', cards }, separator);
      expect(text).to.include(`word${separator}meaning`);
      expect(Math.max(...text.split(separator).map((cell) => cell.length))).to.be.below(32_767);
      expect(readList(text).cards).to.eql(cards);
    }
  });
});
