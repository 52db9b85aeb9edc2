import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as v from 'valibot';
import { ClassIndex, ownersOf } from '../../src/classroom/marks/owners.ts';
import { readClassList } from '../../src/classroom/pupils/class-list.ts';
import { changesBetween } from '../../src/classroom/pupils/roll.ts';
import {
  BLANK_CLASS,
  classShape,
  pupilsOf,
  senderKey,
  settled,
  withNames,
} from '../../src/classroom/pupils/school-class.ts';
import { pastedIn } from '../../src/app/teach/classes/pasted.ts';
import { mergeParts } from '../../src/storage/three-way.ts';

const WHOLE = { head: '', tail: '' };
const lines = (names) => names.replaceAll('|', '\n');
const typed = (names, before = BLANK_CLASS) => settled({ ...before, list: lines(names) });
const opened = (before, text, said) => ({
  ...before,
  ...withNames(before, readClassList(lines(text)).pupils, WHOLE, said),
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
    const after = opened(before, text, new Map([['Bob Ray', before.pupils[0].id]]));
    assert.equal(ownerOf(after, 'Robert Ray'), 'Bob Ray');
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
    assert.equal(edit('Ann\nBo王伟，', 6, 9), undefined);
    assert.equal(edit('Cy,note\nDee,note', 9, 9).text, 'Cy,note\nDee,note');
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
