import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { namedByLine } from '../../../src/app/code/arena/line-names.js';
import { namedByRow } from '../../../src/app/code/arena/row-names.js';

const codeOf = (letter: string): string => `Recess1G90x${`${letter}7Kq2`.repeat(17)}Maria`;
const CODES = [codeOf('a'), codeOf('b')];
const [A, B] = CODES.map((code) => `https://example.org/recess/#/shared/${code}`);
const wrapped = (link: string, width: number, quote = ''): string =>
  link.replace(new RegExp(`.{${width}}(?=.)`, 'g'), `$&\n${quote}`);
const filtered = (link: string): string =>
  `https://filter.example/?url=${encodeURIComponent(link)}&data=05%7C01%7CAb\nXyz&reserved=0`;

const LISTS: Record<string, string> = {
  'on its line': `Ann Lee: ${A}\nBo ${B}`,
  'all on one line': `Ann Lee: ${A}, Bo: ${B}`,
  above: `Ann Lee\n${A}\nBo\n${B}`,
  'above, with Windows line ends': `Ann Lee\r\n${A}\r\n\r\nBo:\r\n${B}\r\n`,
  'above a blank line': `Ann Lee\n\n${A}\n\nBo\n\n${B}`,
  'above a blank line, with none after a link': `Ann Lee\n\n${A}\nBo\n\n${B}`,
  'under a title': `Our programs\n\nAnn Lee\n${A}\nBo\n${B}\nThanks`,
  'in a fence': `Here they are:\n\`\`\`text\nAnn Lee\n${A}\nBo\n${B}\n\`\`\`\nGood luck!`,
  'with bullets': `• Ann Lee\n  ◦ ${A}\n• Bo\n  - ${B}`,
  'with numbers': `1. Ann Lee - ${A}\n2) Bo\n${B}`,
  'in Markdown': `- [Ann Lee](${A})\n- **Bo**: [my game](${B})`,
  'above Markdown links': `## Ann Lee\n[${A}](${A})\n\n**Bo**\n[Open my program](${B})`,
  'above links that mail has doubled': `Ann Lee\n${A}<${A}>\nBo\n<${B}>`,
  'above words': `Ann Lee\nHere is mine: ${A}\n\nBo\nthis one is better!\n${B}`,
  'with stamps before': `[10:32, 01/02/2027] Ann Lee: ${A}\n01/02/2027, 10:33 - Bo: done\n${B}`,
  'with stamps after': `Ann Lee  10:32 AM\n${A}\nBo — Today at 10:33\nDone\n${B}`,
  'with stamps below': `Ann Lee\n10:32\n${A}\nBo\n  10:33 PM\n${B}`,
  'with stamps in brackets': `Ann Lee, [01.02.2027 10:32]\n${A}\n\n[Yesterday 10:33 AM] Bo\n${B}`,
  'in a meeting’s chat': `10:32:01 From Ann Lee to Everyone:\n\t${A}\n10:33:40\t From Bo : ${B}`,
  'after a stamp and a tab': `10:32:01\t From Ann Lee : ${A}\n10:33:40\t From Bo : ${B}`,
  'in e-mails': `From: Ann Lee <ann@example.org>\nSent: 1 February 2027 10:32\nTo: Mr Hill\nSubject: Arena\n\nHi Sir\n${A}\n\nThanks,\nAnn\n\nOn 1 Feb 2027 at 10:33, Bo <bo@example.org> wrote:\n> ${B}`,
  'in a teacher’s one message': `Mr Hill 10:30\nAnn Lee\n${A}\nBo\n${B}`,
  'above wrapped links': `Ann Lee\n${wrapped(A, 33)}\nBo\n${wrapped(B, 20)}`,
  'above quoted links': `> Ann Lee\n> ${wrapped(A, 40, '> ')}\n> Bo\n> ${wrapped(B, 40, '> ')}`,
  'above filtered links': `Ann Lee\n${filtered(A)}\nBo\n${filtered(B)}`,
  'above bare codes': `Ann Lee\n${CODES[0]}\nBo\n${CODES[1]}`,
};

const TABLES: Record<string, string> = {
  'a form’s responses': `"Timestamp","Username","Name of your game","Your name","Link"\n"2027/02/01 10:32:01","a@example.org","Zap","Ann Lee","${A}"\n"2027/02/01 10:33:01","b@example.org","Pow","Bo","${B}"`,
  'two name columns': `Klasse 7b\nNachname;Vorname;Link\nLee;Ann;${A}\n;Bo;${B}`,
  'no heading': `1\t${A}\tAnn Lee\n2\t${B}\tBo`,
  'a row with no link': `Ann Lee,${A}\nCy,\nBo,${B}`,
  'lists side by side': `Name\tLink\tName\tLink\nAnn Lee\t${A}\tBo\t${B}`,
  'a class before each name': `7B\tAnn Lee\t${A}\n7C\tBo\t${B}`,
  'a partner': `Timestamp,Partner's name,Who are you?,Link\n1/2/2027,Bo,Ann Lee,${A}\n1/2/2027,Ann Lee,Bo,${B}`,
  Markdown: `| Class | Pupil | Link |\n|---|---|---|\n| Blue | Ann Lee | ${A} |\n| Blue | Bo | [${B}](${B}) |`,
};

describe('the names of links', () => {
  const named = [
    { code: CODES[0], name: 'Ann Lee' },
    { code: CODES[1], name: 'Bo' },
  ];
  const namesIn = (text: string): string[] => namedByLine(text).map(({ name }) => name);

  for (const [how, text] of Object.entries(LISTS)) {
    it(`are found ${how}`, () => {
      assert.equal(namedByRow(text, false), undefined);
      assert.deepEqual(namedByLine(text), named);
    });
  }

  for (const [what, text] of Object.entries(TABLES)) {
    it(`are found in a table with ${what}`, () => assert.deepEqual(namedByRow(text, true), named));
  }

  it('are found in other scripts, and without capitals', () => {
    assert.deepEqual(namesIn(`王小明 下午3:05\n${A}\nليلى حسن\n${B}`), ['王小明', 'ليلى حسن']);
    assert.deepEqual(namesIn(`ann lee\n${A}\nTeam 7: ${B}`), ['ann lee', 'Team 7']);
  });

  it('are whole where they have several parts', () => {
    assert.deepEqual(namesIn(`Ann/Bo: ${A}\n7B - Cy Durr - ${B}`), ['Ann/Bo', '7B - Cy Durr']);
    assert.deepEqual(namesIn(`Lee, Ann 10:32\n${A}\nBo, Mon 10:33\n${B}`), ['Lee, Ann', 'Bo']);
  });

  it('never go to another pupil’s link', () => {
    assert.deepEqual(namesIn(`Ann\n${A}\n${B}`), ['Ann', '']);
    assert.deepEqual(namesIn(`${A}\nAnn\n${B}\nBo`), ['', '']);
    assert.deepEqual(namesIn(`${A} Ann\n${B} Bo`), ['', '']);
    assert.deepEqual(namesIn(`${A} Ann ${B} Bo`), ['', '']);
    assert.deepEqual(namesIn(`Links\n${A}\nAnn\n\n${B}\nBo`)[1], '');
    assert.deepEqual(namesIn(`Ann\n${A}\n\nBest wishes,\nAnn\n\n${B}`), ['Ann', '']);
    assert.equal(namedByRow(`Name,Link\nAnn,\n,${A}\nBo,${B}\nCy,${B}`, true)?.[0].name, '');
  });

  for (const [text, ...names] of [
    ['01/02/2027, 10:32 - Ada: hi\n01/02/2027, 10:33 - +44 7700 900123: <b>', ''],
    ['[10:32] Ada: hi\n[10:33] +44 7700 900123: Look\n<b>', ''],
    ['Ada 10:32\nsorry, not done\nben: <b>', 'ben'],
    ['Ada\nmaria de souza: <b>', 'maria de souza'],
    ['Ada 10:32\nsorry\n\nBen\n<b>', ''],
    ['Class 7B\n<a>\nAda\n<b>\nBen', '', ''],
    ['Robot Wars\n<a>\nAda\n<b>\nBen', '', ''],
    ['<a>\nada\n<b>\nben', '', ''],
    ['<a>\n\nAda\n\n<b>\n\nBen', '', ''],
    ['Ada\n<a>\nBen\n<b>\n\nMr Hill', 'Ada', 'Ben'],
    ['Ada\n<a>\nBen\ncy\n<b>', 'Ada', 'cy'],
    ['7b - ada: <a>\n7b - ben: <b>', '7b - ada', '7b - ben'],
    ['Here is the link to the program which I made for the arena: <a>', ''],
    ['Name: Ada\nLink: <a>\nMy Tran: <b>', 'Ada', 'My Tran'],
    ['Due 1/2/2027\nAda\n<a>', 'Ada'],
    ['李娜\n这是我的程序\n<a>\nأحمد\nهذا برنامجي\n<b>', '李娜', 'أحمد'],
  ]) {
    it(`are ${JSON.stringify(names)} in ${JSON.stringify(text)}`, () => {
      assert.deepEqual(namesIn(text.replace('<a>', A).replace('<b>', B)), names);
    });
  }

  it('keep a surname that has a column of its own', () => {
    assert.equal(namedByRow(`Ada\tSmith\t${A}`, false)?.[0].name, 'Ada Smith');
  });

  it('are never the tail of a link', () => {
    const tailApart = A.replace('Maria', '\nMaria');
    assert.deepEqual(namesIn(`Ann\n${tailApart}\n${B}`), ['Ann', '']);
    assert.deepEqual(namesIn(`Ann\n${filtered(A)}\n${B}`), ['Ann', '']);
    for (const cut of [1, 3, 9, 40]) {
      const short = wrapped(A.slice(0, -cut - 5), 50);
      assert.deepEqual(namesIn(`Ann\n${short}\nBo Marsh\n${B}`), ['Ann', 'Bo Marsh']);
      assert.deepEqual(namesIn(`Ann\n${short}\n${B}`), ['Ann', '']);
    }
  });
});
