/** Bytes to sheets. LibreOffice 7.4 saved `files/shown.*`, and wrote the `.tsv` with cells as shown. */
import { expect } from 'chai';
import { strToU8, zipSync } from 'fflate';
import { CLASS_LISTS } from '../../src/classroom/pupils/class-list.js';
import { readSheets, textOfFile } from '../../src/import/files.js';
import { Incoming } from '../../src/import/incoming.js';
import { readList } from '../../src/words/read-list.js';
import datesUrl from './files/words-dates-percent.xlsx?url';
import odsUrl from './files/shown.ods?url';
import shown from './files/shown.tsv?raw';
import xlsxUrl from './files/shown.xlsx?url';
import { ods, xlsx } from './workbooks.js';

const bytesAt = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const options = { mostMB: 5 };
const sheetsOf = (bytes, name = 'a') => readSheets(new File([bytes], name), options);
const textOf = (bytes, more = {}) => textOfFile(new File([bytes], 'a'), { ...options, ...more });
const latin1 = (text) => Uint8Array.from(text, (letter: string) => letter.charCodeAt(0));
const unpadded = (text) => text.replaceAll('\t ', '\t');
const refusalOf = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.phrase?.key ?? error,
  );

describe('a workbook that LibreOffice saved', () => {
  for (const [kind, url] of Object.entries({ xlsx: xlsxUrl, ods: odsUrl })) {
    it(`as ${kind} has each cell as LibreOffice shows it`, async () => {
      const sheets = await sheetsOf(await bytesAt(url));
      expect(sheets.map(({ name }) => name)).to.eql(['Cover', 'Shown', 'Layout']);
      expect(unpadded(sheets[1].text)).to.equal(unpadded(shown));
      expect(await textOf(await bytesAt(url))).to.equal(sheets[1].text);
    });

    it(`as ${kind} keeps each cell’s row and column, and knows which rows are hidden`, async () => {
      const [, , { text, hidden }] = await sheetsOf(await bytesAt(url));
      expect(text.toLowerCase()).to.equal(
        '\n\ttitle\n\n\ta\ta\ta\n\ta\ta\ta\n\ttwo lines\t\tend\n\thidden\trow\n\t\ttrue\n\n\n\n\tlast\n',
      );
      expect(hidden).to.eql([7]);
    });
  }

  it('gives cards with a percentage, a date and a time', async () => {
    const { cards } = readList(await textOf(await bytesAt(datesUrl)));
    expect(cards.slice(1, 4).map(({ meaning }) => meaning)).to.eql([
      '50.00%',
      '2026-05-01',
      '07:30:00 AM',
    ]);
  });
});

describe('a workbook as other programs write it', () => {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/>
    <numFmt numFmtId="165" formatCode="0;0;0;0;0"/></numFmts>
    <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="9"/><xf numFmtId="165"/></cellXfs></styleSheet>`;

  it('may have prefixes, strings in its cells, readings and no names for its cells', async () => {
    const row = `<x:row><x:c t="inlineStr"><x:is><x:r><x:t>山</x:t></x:r><x:r><x:t>田</x:t></x:r>
      <x:rPh><x:t>ヤマダ</x:t></x:rPh></x:is></x:c><x:c/><x:c t="str"><x:f>A1</x:f>
      <x:v>&#128512;_x000D_b</x:v></x:c></x:row>`;
    expect(await textOf(xlsx(row))).to.equal('山田\t\t😀 b\n');
  });

  it('keeps the spaces of a maze’s row', async () => {
    const row = '<table-row><table-cell><p><s/>#<s c="3"/>#</p></table-cell></table-row>';
    expect(await textOf(ods(row))).to.equal(' #   #\n');
  });

  it('may count days from 1904, write dates in full, and name formats by number', async () => {
    const row = `<row><c s="1"><v>44681</v></c><c s="1" t="d"><v>2026-05-01T00:00:00</v></c>
      <c s="2"><v>0.25</v></c><c s="3"><v>1.5E-1</v></c></row>`;
    const book = xlsx(row, { 'xl/styles.xml': styles }, '<workbookPr date1904="1"/>');
    expect(await textOf(book)).to.equal('2026-05-01\t2026-05-01\t25%\t0.15\n');
  });
});

describe('a text file', () => {
  it('is read in the code page that its words or its reader’s language suggest', async () => {
    expect(await textOf(latin1('Muñoz;José\r\nPeña;Inés'))).to.equal('Muñoz;José\r\nPeña;Inés');
    const home = latin1('\xe4\xee\xec;house');
    expect(await textOf(home, { known: 'кот, дом' })).to.equal('дом;house');
    const light = latin1('das Licht;\xfd\xfe\xfdk');
    expect(await textOf(light, { language: 'tr' })).to.equal('das Licht;ışık');
  });

  it('stays UTF-8 with a damaged letter or a NUL, so that it is refused at that line', async () => {
    const sound = strToU8('Tür,door\ngroß,big\nBär,bear\nÖl,oil\n');
    for (const damage of ['B\xe4cker,baker', 'Ei\0,egg', 'Ei\0,eggs']) {
      const text = await textOf(new Blob([sound, latin1(damage)]));
      expect(() => readList(text)).to.throw('Line 5 has letters');
    }
  });
});

describe('a zip', () => {
  it('gives the tables in it, without what a Mac adds', async () => {
    const zip = zipSync({
      '__MACOSX/7B/._Réponses.csv': strToU8('junk'),
      '7B/read me.txt': strToU8('Hello'),
      '7B/Réponses.csv': latin1('José,Muñoz'),
      '7B/photo.png': strToU8('PNG'),
      '7B/marks.ods': await bytesAt(odsUrl),
    });
    expect((await sheetsOf(zip)).map(({ name }) => name)).to.eql([
      'read me.txt',
      'Réponses.csv',
      'marks.ods: Cover',
      'marks.ods: Shown',
      'marks.ods: Layout',
    ]);
    expect(await textOf(zip)).to.equal('José,Muñoz');
  });
});

describe('several sheets or files', () => {
  it('are read though one is broken, and each that is not read is named with its cause', async () => {
    const files = { 'a.xlsx': 'PK', 'Bo/work.pdf': '%PDF', 'Cy/onlinetext.html': '<p>code</p>' };
    const parts = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
    const sheets = await sheetsOf(zipSync(Object.fromEntries(parts)));
    expect(sheets.map(({ name, text, failure }) => [name, failure?.phrase.key ?? text])).to.eql([
      ['onlinetext.html', '<p>code</p>'],
      ['work.pdf', 'notText'],
      ['a.xlsx', 'badWorkbook'],
    ]);
  });

  it('begin with the one that has a heading row, and not with a cover', async () => {
    const zip = zipSync({
      'cover.csv': strToU8('School,Oak Lane\nHead teacher,Jo Smith'),
      '7B.csv': strToU8('Surname,Forename\nLee,Ann'),
    });
    const incoming = new Incoming(CLASS_LISTS, { changed() {}, language: () => 'en' });
    await incoming.open(new File([zip], 'a.zip'));
    expect(incoming.result?.names).to.eql(['Ann Lee']);
  });
});

describe('a file that cannot be read', () => {
  const cell = (more = '') => `<table-cell ${more}><p>a</p></table-cell>`;
  const lying = () => {
    const zip = zipSync({ 'a.csv': new Uint8Array(2_000_000).fill(97) });
    const view = new DataView(zip.buffer);
    view.setUint32(22, 5000, true);
    view.setUint32(view.getUint32(zip.length - 6, true) + 24, 5000, true);
    return zip;
  };
  const longString = { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(1e5)}</t></si></sst>` };
  const CASES = {
    'too large': [() => new Uint8Array(5_000_001), 'fileTooBig'],
    'an older Office file': [() => latin1('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), 'oldOffice'],
    'a document': [() => zipSync({ 'word/document.xml': strToU8('<a/>') }), 'noTableInZip'],
    'a zip that is cut short': [() => zipSync({ 'a.csv': strToU8('a') }).slice(0, 40), 'badZip'],
    'a zip that inflates too far': [
      () => zipSync({ 'a.csv': new Uint8Array(20_000_001) }, { level: 1 }),
      'unpacksTooBig',
    ],
    'a zip that lies about its size': [lying, 'badZip'],
    'a sheet that is cut short': [() => xlsx('<row><c><v>1</v>'), 'badWorkbook'],
    'one long string in many cells': [
      () => xlsx(`<row>${'<c t="s"><v>0</v></c>'.repeat(300)}</row>`, longString),
      'unpacksTooBig',
    ],
    'a row far beyond the last': [
      () => xlsx('<row r="999999999"><c><v>1</v></c></row>'),
      'unpacksTooBig',
    ],
    'a cell that is repeated without end': [
      () => ods(`<table-row>${cell('number-columns-repeated="999999999"')}</table-row>`),
      'unpacksTooBig',
    ],
    'a row that is repeated without end': [
      () => ods(`<table-row number-rows-repeated="999999999">${cell()}</table-row>`),
      'unpacksTooBig',
    ],
  };
  for (const [name, [bytes, cause]] of Object.entries<[() => Uint8Array, string]>(CASES)) {
    it(`is refused with its cause: ${name}`, async () => {
      expect(await refusalOf(sheetsOf(bytes()))).to.equal(cause);
    });
  }
});

describe('a drawing', () => {
  const rows = ['■■■■■', '■S□E■', '■\u3000□□■', '■■■■■'].join('\n');
  for (const [encoding, codes] of Object.entries({
    cp932: [0x81a1, 0x81a0, 0x8140],
    gbk: [0xa1f6, 0xa1f5, 0xa1a1],
    cp949: [0xa1e1, 0xa1e0, 0xa1a1],
    big5: [0xa1bd, 0xa1bc, 0xa140],
    'utf-16be': [0x25a0, 0x25a1, 0x3000],
  })) {
    it(`of squares and wide spaces is read in ${encoding}`, async () => {
      const bytes = [...rows].flatMap((letter) => {
        const code = codes['■□\u3000'.indexOf(letter)] ?? letter.charCodeAt(0);
        return code > 255 || encoding === 'utf-16be' ? [code >> 8, code & 255] : [code];
      });
      expect(await textOf(Uint8Array.from(bytes), { drawing: true })).to.equal(rows);
    });
  }
});
