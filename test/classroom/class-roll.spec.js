import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as v from 'valibot';
import { ClassIndex, ownersOf } from '../../src/classroom/marks/owners.ts';
import { readClassList } from '../../src/classroom/pupils/class-list.ts';
import { changesBetween } from '../../src/classroom/pupils/changes.ts';
import { joined, parted } from '../../src/classroom/pupils/roll.ts';
import {
  BLANK_CLASS,
  classShape,
  pupilsOf,
  senderKey,
  settled,
  withNames,
  withoutEarlierNames,
  withoutFormer,
} from '../../src/classroom/pupils/school-class.ts';
import { pastedIn } from '../../src/app/teach/classes/pasted.ts';
import { mergeParts } from '../../src/storage/three-way.ts';

const WHOLE = { head: '', tail: '' };
const lines = (names) => names.replaceAll('|', '\n');
const typed = (names, before = BLANK_CLASS) => settled({ ...before, list: lines(names) });
const opened = (before, text, answers) => ({
  ...before,
  ...withNames(before, readClassList(lines(text)).pupils, WHOLE, answers),
});
const namesOf = (schoolClass) => pupilsOf(schoolClass).map(({ name }) => name);

/** Where on the first list each pupil of the last one stood, or -1. */
function places(first, ...later) {
  const before = typed(first);
  const after = later.reduce((now, text) => opened(now, text), before);
  return pupilsOf(after).map(({ id }) => before.pupils.findIndex((pupil) => pupil.id === id));
}

/** Whose a code is: a pupil's name, or nothing. */
function ownerOf(schoolClass, name, pupil = 'device') {
  const script = { code: 'c', name, sender: senderKey({ pupil, name }), made: 1 };
  const owners = ownersOf([script], {}, new ClassIndex(schoolClass));
  return owners.find(({ onList, scripts }) => onList && scripts.length)?.name;
}

describe('a newer class list', () => {
  it('keeps each pupil through a new order, spelling or fuller name', () => {
    assert.deepEqual(places('Ann Lee|Bo Marsh|Cy Durr', 'Dee Okoro|Cy Durr|Ann Lee'), [-1, 2, 0]);
    assert.deepEqual(places('Lee Ann|Jose Pena|伟 王', 'JOSÉ PEÑA|王伟|Ann Lee'), [1, 2, 0]);
    assert.deepEqual(places('José Muñoz|José Peña', 'José Peña Gil|José Muñoz Ruiz'), [1, 0]);
    assert.deepEqual(places('Ann|Bo', 'Bo Marsh|Ann Lee'), [1, 0]);
  });

  it('keeps a pupil under a preferred name, and back under the legal one', () => {
    const preferred = 'First name,Surname,Known as|Alexandra,Kim,Alex|Alex,Kim,AJ|Robert,Ray,Bob';
    const legal = 'Robert Ray|Alex Kim|Alexandra Kim';
    assert.deepEqual(places(legal, preferred), [2, 1, 0]);
    assert.deepEqual(places(legal, preferred, preferred), [2, 1, 0]);
    assert.deepEqual(places(legal, preferred, 'Robert Ray'), [0]);
    const after = opened(typed(legal), preferred);
    assert.deepEqual(
      ['ray robert', 'Bob Ray'].map((name) => ownerOf(after, name)),
      ['Bob Ray', 'Bob Ray'],
    );
    assert.doesNotMatch(JSON.stringify(opened(BLANK_CLASS, preferred)), /Robert/);
  });

  it('gives nobody the marks of a pupil with a similar name', () => {
    assert.deepEqual(
      places('Ian Lee|Dan Fox|Ahmed Ali', 'Jan Lee|Daniela Fox|Omar Ahmed Ali'),
      [-1, -1, -1],
    );
    assert.deepEqual(places('José Peña', 'José Peña Gil|José Peña Ruiz'), [-1, -1]);
    assert.deepEqual(places('Sam|Bo Marsh', 'Bo Marsh', 'Bo Marsh|Sam Khan'), [1, -1]);
  });

  it('gives nobody the codes that may be another’s', () => {
    const left = opened(typed('Ali Hassan|Hassan Ali'), 'Hassan Ali');
    assert.deepEqual(
      ['Ali Hassan', 'Hassan Ali'].map((name) => ownerOf(left, name)),
      [undefined, 'Hassan Ali'],
    );
    const named = opened(typed('Sam'), 'Sam Khan');
    assert.equal(ownerOf(named, 'Sam'), 'Sam Khan');
    assert.equal(ownerOf(opened(named, 'Sam Khan|Sam Fox'), 'Sam'), undefined);
  });

  it('asks about a likely new name, and takes the teacher’s word', () => {
    const before = typed('Robert Ray|Ann Lee');
    const text = 'Ann Lee|Bob Ray|Cy Durr';
    const { doubts, added, gone, kept } = changesBetween(before, opened(before, text));
    assert.deepEqual([added.length, kept, gone.length], [2, 1, 1]);
    assert.deepEqual(
      doubts.map(({ pupil, before }) => [pupil.name, before.name]),
      [['Bob Ray', 'Robert Ray']],
    );
    const after = opened(before, text, [
      { name: 'Bob Ray', id: before.pupils[0].id, isSame: true },
    ]);
    assert.equal(ownerOf(after, 'Robert Ray'), 'Bob Ray');
  });

  it('asks about every name that may be a leaver’s, and gives it nothing meanwhile', () => {
    const asked = (before, text) =>
      changesBetween(before, opened(before, text)).doubts.map(
        ({ pupil, before }) => `${pupil.name}=${before.name}`,
      );
    const left = opened(typed('José García|Ann Lee'), 'Ann Lee');
    const text = 'Ann Lee|José Luis García Pérez';
    assert.deepEqual(asked(left, text), ['José Luis García Pérez=José García']);
    assert.equal(ownerOf(opened(left, text), 'José García'), undefined);
    assert.deepEqual(asked(typed('Robert Ray'), 'Bob Ray|Amy Ray'), [
      'Bob Ray=Robert Ray',
      'Amy Ray=Robert Ray',
    ]);
  });

  it('lets the teacher refuse a match, at once or later', () => {
    for (const [old, name] of [
      ['Nguyễn Văn Hùng', 'Nguyễn Văn Hưng'],
      ['Ali Hassan', 'Hassan Ali'],
    ]) {
      const before = typed(old);
      const [{ id }] = before.pupils;
      const answers = [{ name, id, isSame: false }];
      const [matched, refused] = [opened(before, name), opened(before, name, answers)];
      assert.deepEqual([ownerOf(matched, old), ownerOf(refused, old)], [name, undefined]);
      assert.deepEqual(changesBetween(before, refused, [], answers).doubts, []);
      assert.deepEqual({ ...matched, ...parted(matched, id) }, refused);
    }
  });

  it('joins a leaver to a pupil on the list at any time, with the codes of both', () => {
    const apart = opened(typed('Robert Ray'), 'Bob Fox');
    const [left, present] = [apart.former[0].id, apart.pupils[0].id];
    apart.senders = { 'device~bobby': present, 'device~rob': left };
    const one = settled({ ...apart, ...joined(apart, left, present) });
    const names = ['Robert Ray', 'Bob Fox', 'Bobby', 'Rob'];
    assert.deepEqual(
      names.map((name) => ownerOf(one, name)),
      names.map(() => 'Bob Fox'),
    );
    assert.deepEqual({ ...one, ...parted(one, left) }, apart);
    assert.doesNotMatch(JSON.stringify(withoutFormer(apart)), /rob/i);
    assert.doesNotMatch(JSON.stringify(withoutEarlierNames(one)), /robert/i);
  });

  it('gives a newcomer no code that has another pupil’s earlier name', () => {
    const both = opened(opened(typed('Sam Lee'), 'Sam John Lee'), 'Sam John Lee|Sam Lee');
    assert.equal(ownerOf(both, 'Sam Lee'), undefined);
    assert.equal(ownerOf(withoutEarlierNames(both), 'Sam Lee'), undefined);
    assert.equal(ownerOf(opened(both, 'Sam Lee'), 'Sam Lee'), undefined);
  });

  it('keeps no words that were taken out of a name', () => {
    for (const [before, name] of [
      ['Bo Marsh (nut allergy)', 'Bo Marsh'],
      ['Ann Fostered Lee', 'Ann Lee'],
    ]) {
      const [{ id }] = typed(before).pupils;
      for (const after of [typed(name, typed(before)), opened(typed(before), name)]) {
        assert.deepEqual([after.pupils, after.former], [[{ id, name }], []]);
      }
    }
  });

  it('brings nobody twice when it is pasted under the old one', () => {
    const now = typed('Ann Lee|Sam Fox');
    const read = readClassList(lines('Sam Fox|Ann Lee|Sam Fox|Cy Durr')).pupils;
    assert.equal(
      withNames(now, read, { head: now.list, tail: '' }).list,
      lines('Ann Lee|Sam Fox|Sam Fox|Cy Durr'),
    );
  });

  it('gives a pupil who comes back their marks, whatever they were called', () => {
    assert.deepEqual(
      places('Ann Lee|Bo Marsh', 'Ann Lee Gil|Bo Marsh', 'Bo Marsh', 'Bo Marsh|Ann Lee Gil'),
      [1, 0],
    );
  });

  it('keeps namesakes apart, and does not guess which of them has left', () => {
    const sams = 'Ann Lee|Sam Fox|Sam Fox';
    assert.deepEqual(places(sams, 'Sam Fox|Bo Marsh|Sam Fox|Ann Lee'), [1, -1, 2, 0]);
    assert.deepEqual(places(sams, 'Ann Lee|Sam Fox'), [0, -1]);
    assert.deepEqual(places(sams, 'Ann Lee|Sam Fox', sams), [0, 1, 2]);
    assert.deepEqual(places('Sam Fox|Ann Lee|Sam Fox', 'Ann Lee|Sam Fox'), [1, 2]);
    const before = typed('Sam Fox|Ann Lee|Sam Fox');
    before.senders = { 'device~samfox': before.pupils[0].id };
    assert.equal(ownerOf(typed('Ann Lee|Sam Fox', before), 'Sam Fox'), undefined);
  });

  it('merges with what another device did to the class', () => {
    const base = typed('Ann Lee|Bo Marsh|Cy Durr|Dee Okoro');
    const here = opened(base, 'Ann Lee Gil|Bo Marsh|Cy Durr|Dee Okoro');
    const there = typed('Ann Lee|Bo Marsh|Cy Durr', base);
    const { value, clean } = mergeParts(base, here, there);
    assert.deepEqual(
      [clean, pupilsOf(value), value.former],
      [true, here.pupils.slice(0, 3), there.former],
    );
  });
});

describe('a class’s own list', () => {
  it('has a pupil on each line that is typed, or several', () => {
    assert.deepEqual(namesOf(typed('Name|Points||1. Ann Lee|Marsh, Bo|3.')), [
      'Name',
      'Points',
      'Ann Lee',
      'Bo Marsh',
    ]);
    assert.deepEqual(namesOf(typed('Ann Lee, Bo Marsh and Cy|Dee')), [
      'Ann Lee',
      'Bo Marsh',
      'Cy',
      'Dee',
    ]);
    assert.deepEqual(namesOf(typed(`Ann|${'b'.repeat(61)}`)), ['Ann']);
  });

  it('reads back as the pupils that were stored, whatever they are called', () => {
    const odd = fc.constantFrom(
      'Name',
      'Points',
      'Lee, Ann',
      'LEE Ann',
      '1. Bo',
      'A and B',
      '"Cy"',
      '```',
      'Ann Lee',
    );
    const name = fc.oneof(odd, fc.stringMatching(/^[a-zA-Z,;"|1.][a-zA-Z ,;"|1.]{0,9}$/));
    fc.assert(
      fc.property(fc.array(name), fc.array(name), (first, second) => {
        const stored = [first, second].reduce(
          (now, names) => ({
            ...now,
            ...withNames(
              now,
              names.map((name) => ({ name })),
              WHOLE,
            ),
          }),
          BLANK_CLASS,
        );
        assert.deepEqual(namesOf(stored), second);
        assert.deepEqual(settled(v.parse(classShape, stored)), stored);
        assert.equal(new Set(stored.pupils.map(({ id }) => id)).size, second.length);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('tells a pasted table from typing', () => {
    const now = typed('Ann|Bo');
    const edit = (after, from, to) => pastedIn(now.list, after, [from, to], now);
    assert.deepEqual(
      [edit('Ann,\nBo', 3, 4), edit('Ann\nBo\n', 6, 7), edit('Bo\nAnn', 0, 6)],
      [undefined, undefined, undefined],
    );
    assert.deepEqual(edit('AnnCy\tnote\nBo', 3, 10), {
      head: 'Ann',
      text: 'Cy\tnote',
      tail: '\nBo',
    });
    assert.equal(edit('Ann\nBo, asthma', 0, 14).text, 'Ann\nBo, asthma');
    assert.equal(edit('Ann\nBo\nFay 01/02/2014', 6, 21).text, '\nFay 01/02/2014');
    assert.equal(edit('Ann\nBo\nAnn\nBo', 6, 13).text, '\nAnn\nBo');
    assert.equal(edit('Ann\nBo王伟，', 6, 9), undefined);
    assert.equal(edit('Cy,note\nDee,note', 9, 9).text, 'Cy,note\nDee,note');
  });

  it('opens from an earlier release with the names that it missed', () => {
    const old = (list) => v.parse(classShape, { name: '7B', list, meant: {} });
    assert.deepEqual(namesOf(old('Ann Lee\nJos\uFFFD Ruiz\nBo Marsh')), [
      'Ann Lee',
      'Jos? Ruiz',
      'Bo Marsh',
    ]);
    const line = old('Ann Lee, Bo Marsh, Cy Durr, Dee Okoro');
    assert.deepEqual([line.list, line.former], [lines('Ann Lee|Bo Marsh|Cy Durr|Dee Okoro'), []]);
    assert.deepEqual(old('Ann Lee\nBo Marsh\nName').pupils[0], typed('Ann Lee').pupils[0]);
    for (const length of [501, 5001]) {
      const names = Array.from(
        { length },
        (_, n) => `Ann ${[...`${n}`].map((d) => 'BCDFGHJKLM'[d]).join('a')}o`,
      );
      assert.equal(
        old(names.map((name) => `${name}\t01/02/2014`).join('\n')).list,
        names.join('\n'),
      );
    }
    assert.equal(old('101\n102').list, '101\n102');
  });

  it('opens from an earlier release with the pupils that it had, and no other column', () => {
    const list = 'Last Name,First Name,Notes\nPoints,,\nLEE,Ann,asthma\n"Marsh, Jr",Bo,';
    const old = v.parse(classShape, { name: '7B', list, meant: { annie: 'Ann LEE' } });
    assert.deepEqual(pupilsOf(old), [
      { id: 'p18d6sso', name: 'Points' },
      { id: 'pp82eov', name: 'Ann LEE' },
      { id: 'p43504r', name: 'Bo Marsh, Jr' },
    ]);
    assert.equal(ownerOf(old, 'Annie'), 'Ann LEE');
    assert.doesNotMatch(JSON.stringify(old), /asthma/);
    const pupils = [{ id: 'a', name: 'Lee Ann' }];
    const later = v.parse(classShape, { name: '', list: 'Lee, Ann', pupils, senders: {} });
    assert.deepEqual(pupilsOf(later), pupils);
  });
});
