import { expect } from 'chai';
import { readFiles } from '../../../src/coding/project/add-files.js';
import { bytesOf } from '../../../src/coding/project/files.js';
import { NAMES, TEXTS } from './code-pages.js';
import { project, zip } from './opening.js';
import { raw, zipWithRawName } from './support.js';

const GAME = 'def draw():\n    print("é")\n';
const utf16 = (text) => new Uint8Array(Uint16Array.from(text, (sign) => sign.charCodeAt(0)).buffer);
const swapped = (bytes) => bytes.map((_, at) => bytes[at ^ 1]);

describe('opening text', () => {
  it('is the same with a byte-order mark, CRLF or UTF-16', async () => {
    const marked = `\uFEFF${GAME}`;
    const forms = [marked.replaceAll('\n', '\r\n'), utf16(marked), swapped(utf16(marked))];
    for (const content of [GAME, ...forms, utf16(GAME), swapped(utf16(GAME))]) {
      const { data, guesses } = await project(new File([content], 'Pong.PY'));
      expect(data).to.eql({ name: 'Pong', program: GAME, main: 'Pong.PY', files: {} });
      expect(guesses).to.eql([]);
    }
    const { data } = await project(
      zip({ 'main.py': '', 'a.txt': utf16('\uFEFF猫'), 'b.csv': '\uFEFFé' }),
    );
    expect(data.files).to.eql({ 'a.txt': '猫', 'b.csv': 'é' });
  });

  for (const [encoding, [text, bytes, language]] of Object.entries(TEXTS)) {
    it(`reads a program and its data in ${encoding}`, async () => {
      const program = (words) => `print("${words}", open("words.dat").read())\n`;
      const file = zip({ 'main.py': raw(program(bytes)), 'words.dat': raw(bytes) });
      for (const languages of [[language], ['en']]) {
        const { data, guesses, unclear } = await project(file, { languages });
        if (unclear && languages[0] === 'en') continue;
        expect([data.program, data.files]).to.eql([program(text), { 'words.dat': text }]);
        expect(guesses.map(({ path }) => path)).to.eql(['main.py', 'words.dat']);
      }
    });
  }

  it('follows a coding line, and makes it true of the converted program', async () => {
    const cases = [
      ['# -*- coding: cp1251 -*-\nprint("\xff")', '# -*- coding: utf-8 -*-\nprint("я")'],
      ['#!python\r\n#coding=latin-1\r\n"\xe9"', '#!python\n#coding=utf-8\n"é"'],
      ['# coding: cp936\n"\xc3\xa8\xb9\xb7"', '# coding: utf-8\n"猫狗"'],
      ['# coding: gbk\n"\xc3\xa9"', '# coding: utf-8\n"é"'],
      ['x = 1\n# coding: gbk\n', 'x = 1\n# coding: gbk\n'],
    ];
    for (const [bytes, text] of cases) {
      const { data, guesses } = await project(new File([raw(bytes)], 'main.py'));
      expect([data.program, guesses]).to.eql([text, []]);
      expect(await readFiles([new File([raw(bytes)], 'main.py')])).to.eql({ 'main.py': text });
    }
  });

  it('settles a short text by the other files, the language, or the user’s choice', async () => {
    const short = raw('\xb9\xb7');
    const beside = await project(zip({ 'main.py': 'print("狗")', 'a.txt': short }));
    expect(beside.data.files['a.txt']).to.equal('狗');
    const file = new File([raw('print("Gr\xf6\xdfe")')], 'main.py');
    const { data, guesses } = await project(file, { languages: ['de'] });
    expect(data.program).to.equal('print("Größe")');
    const encodings = new Map([[guesses[0].subject, 'cp1251']]);
    const chosen = await project(file, { encodings });
    expect([chosen.data.program, chosen.guesses[0].preview]).to.eql(
      Array(2).fill('print("GrцЯe")'),
    );
  });

  it('leaves binary data alone, and text that the program decodes itself', async () => {
    const files = {
      'scores.txt': raw('\x80\x04K\xc8.'),
      'best.dat': raw('\xc8\xe9'),
      'unused.bin': raw('\xff\xfeab'),
      'russian.txt': raw(TEXTS.cp1251[1]),
      'wide.txt': utf16('\uFEFFabc'),
      'game.db': raw('SQLite format 3\0\x10\xff'),
      save: raw('\0\x01'),
    };
    const program = `open("best.dat", "rb")
open("russian.txt", encoding="cp1251")
name = "wide.txt"
open(name, encoding="utf-16")`;
    const { data, guesses } = await project(zip({ 'main.py': program, ...files }));
    for (const [path, bytes] of Object.entries(files)) {
      expect(bytesOf(path, data.files[path]), path).to.eql(bytes);
    }
    expect(guesses).to.eql([]);
  });
});

describe('opening names', () => {
  const pathsOf = ({ data }) => Object.keys(data.files);

  for (const [encoding, [name, bytes, language]] of Object.entries(NAMES)) {
    it(`reads ${encoding} by what the program mentions, or by the language`, async () => {
      const zipOf = (program) =>
        zip(zipWithRawName({ 'g/main.py': program, 'g/@.dat': '' }, bytes));
      const mentioned = await project(zipOf(`open("${name}.dat")`));
      expect([pathsOf(mentioned), mentioned.unclear]).to.eql([[`${name}.dat`], false]);
      const unmentioned = await project(zipOf('print()'), { languages: [language] });
      expect(pathsOf(unmentioned)).to.eql([`${name}.dat`]);
    });
  }

  it('matches a Windows program in one code page with names in another', async () => {
    const program = raw(`print("${TEXTS.cp1251[1]}")\nopen("\xea\xee\xf2.dat")`);
    const file = zip(zipWithRawName({ '@.py': program, '@.dat': '' }, NAMES.cp866[1]));
    const { data, unclear } = await project(file);
    expect([data.main, data.files, unclear]).to.eql(['кот.py', { 'кот.dat': '' }, false]);
  });

  it('reads a name that is valid UTF-8 only by chance', async () => {
    const file = zip(zipWithRawName({ 'main.py': 'open("砖.txt")', '@.txt': '' }, '\xd7\xa9'));
    expect(pathsOf(await project(file))).to.eql(['砖.txt']);
  });

  it('joins the Mac’s accents, and takes the user’s choice', async () => {
    expect(pathsOf(await project(zip({ 'main.py': '', 'wo\u0308rter.txt': '' })))).to.eql([
      'wörter.txt',
    ]);
    const file = zip(zipWithRawName({ 'main.py': '', '@.txt': '' }, '\x94l'));
    const encodings = new Map([['names', 'cp866']]);
    expect(pathsOf(await project(file, { encodings }))).to.eql(['Фl.txt']);
  });
});
