import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readAtlas, writeAtlas } from '../../../src/games/road-map/logic/list.ts';
import { readRoads } from '../../../src/games/road-map/logic/reader/read-roads.ts';
import { check, roadsOf } from './outcomes.js';

const TWO = 'York - Leeds 40\nLeeds - Hull 97';
const ROADS = 'Hull/Leeds 97, Leeds/York 40';

describe('a list of roads that could pass for another map', () => {
  it('reads a sentence with a comma as a sentence', () => {
    check([
      [
        'Leeds/York 40',
        'Between York and Leeds, it is 40 km.',
        'De York à Leeds, il y a 40 km.',
        'De York a Leeds, hay 40 km.',
        'De York a Leeds, são 40 km',
        'Dari York ke Leeds, jaraknya 40 km',
      ],
      ['北京/天津 120', '从北京到天津，距离120公里', '北京到天津全长120公里'],
      ['Brighton and Hove/London 85', 'Brighton and Hove, London 85'],
      [
        /^Line 1/,
        'Between York and Leeds, you cycle 40 km',
        '从北京到天津，开车120公里',
        'York, it is 40 km',
        'A -- B [weight=4];',
      ],
    ]);
  });

  it('takes the columns with the best headings, and is unsure of a tie', () => {
    const table = (heading, one, other) => `${heading}\n${one}\n${other}`;
    check([
      [
        ROADS,
        ...[
          'Elevation (m),Distance (km)',
          'Width (m),km',
          'Price per km,km',
          'Toll per km,Distance',
          'Time,Cost',
        ].map((names) => table(`From,To,${names}`, 'York,Leeds,120,40', 'Leeds,Hull,80,97')),
        table('From,To,km,miles', 'York,Leeds,40,25', 'Leeds,Hull,97,60'),
        table(
          'Departure,Arrival,From,To,km',
          '9:00,10:00,York,Leeds,40',
          '10:00,11:00,Leeds,Hull,97',
        ),
        table('From ID,From,To ID,To,km', '1,York,2,Leeds,40', '2,Leeds,3,Hull,97'),
        table('Start date,End date,From,To,km', 'Mon,Tue,York,Leeds,40', 'Tue,Wed,Leeds,Hull,97'),
      ],
      [
        /Line 2: it is not clear which/,
        table('From,To,Air distance,Rail distance', 'A,B,3,4', 'B,C,5,6'),
      ],
      [
        /Line 1: there is no town called “(Population|Height)”/,
        ...['Population', 'Height'].map(
          (name) =>
            `,York,Leeds,Hull,${name}\nYork,0,40,62,200\nLeeds,40,0,97,800\nHull,62,97,0,260`,
        ),
      ],
    ]);
  });

  it('asks about a town with stray words, and not about a longer name', () => {
    check([
      [
        /^Line 3/,
        ...[
          'York - Hull (A1079) 62',
          'York - Hull (motorway) 62',
          'York - Hull direct 62',
          'Then York to Hull is 62 km',
          'And York to Hull is 62 km',
          'Hull back to York 62',
          'A63 York - Hull 62',
          '4 York - Hull 62',
        ].map((line) => `${TWO}\n${line}`),
      ],
      [
        /^Line \d: are .* one town/,
        'York to Leeds by car 40 km\nLeeds to Hull by car 97 km\nYork to Hull by car 62 km',
        'The school is 400 m from the park.\nThe park is 300 m from the shop.\nSchool to shop is 900 m',
        '1 York - Leeds 40\n2 Leeds - Hull 97\n4 York - Hull 62',
        '北京到天津120公里\n再从天津到济南300公里',
        'Jarak Jakarta-Bogor 60 km\nJakarta-Bandung 150 km',
        'A-B 4\n\u0412-C 3',
      ],
      ...['New York', 'York station', 'York Minster', 'York (Ontario)', 'York 2'].map((name) => [
        new RegExp(`Hull/${name.replace(/[()]/g, '')} 5`),
        `${TWO}\nHull - ${name} 5`,
      ]),
      [/Hull\/York bypass 5/, `${TWO}\nHull,York bypass,5`],
    ]);
  });

  it('makes no road of a title or a remark', () => {
    const lists = [
      ...['Trip to York 2026', 'York to Hull trip 2026'].map((title) => `${title}\n${TWO}`),
      ...['Total', 'Answer', 'Shortest route', 'Closed'].map(
        (label) => `${TWO}\n${label}: York to Hull 137 km`,
      ),
      'York: Leeds 40\nLeeds: Hull 97\nAnswer: Hull 9',
    ];
    assert.deepEqual(
      lists.map((list) => roadsOf(readRoads(list, {}).atlas)),
      lists.map(() => ROADS),
    );
    check([
      [/^Line [13]/, ...lists],
      [ROADS, 'Tadcaster Road: York - Leeds 40\nThe motorway: Leeds - Hull 97'],
    ]);
  });

  it('refuses a faulty road, on the first line too', () => {
    check([
      [
        /^Line 1/,
        ...['Selby - Goole 20 (A63)', 'Selby - Goole 2O', 'A-B 4²', 'A-B 4½'].map(
          (line) => `${line}\n${TWO}`,
        ),
        '1 2 5 3 4\n2 3 1\n3 4 2',
        '4 3 1\n1 2 5\n2 3 3\n1 4 20',
      ],
      [/^Line 3/, '0 1 4\n1 0 4\n1 2 0', 'Paris\n42 Rome\n1 050 Berlin'],
    ]);
  });

  it('takes a unit only from a title that gives one', () => {
    const unitUnder = (title) => readRoads(`${title}\n${TWO}`, {}).atlas.unit;
    for (const title of [
      'Mi mapa',
      'Mapa de mi ciudad',
      'Made by Miles',
      'Time allowed: ten minutes',
      '# not in metres',
    ])
      assert.equal(unitUnder(title), undefined, title);
    assert.deepEqual(
      ['Distances in miles', 'Our walk (m)', 'Distancias en metros'].map(unitUnder),
      ['mi', 'm', 'm'],
    );
  });

  it('carries a unit in its text', () => {
    const atlas = readAtlas('A-B 4 miles\nB-C 3 miles');
    assert.equal(writeAtlas(atlas), 'A-B 4; B-C 3; start: A; goal: C; unit: mi');
    assert.deepEqual(readAtlas('Unit: miles\nA-B 4\nB-C 3'), atlas);
    assert.throws(() => readAtlas('A-B 4\nunit: mi\nunit: km'), /Line 3/);
    assert.equal(writeAtlas(readAtlas('A-B 4 km')), 'A-B 4; start: A; goal: B');
  });

  it('keeps the meaning of links and drafts from earlier releases', () => {
    check([
      ['Gym/Hall 420, Gym/Room 2 150', 'Gym - Hall 420; Gym - Room 2 150'],
      [
        'Depot/Shop 40, Farm/Shop 20, Farm/Shop 2 30',
        'Depot - Shop 40; Shop - Farm 20; Farm - Shop 2 30',
      ],
      [
        'Gym/Room 1 150, Hall/Room 1 420',
        'Hall - Room 1 420; Gym - Room 1 150; start: Hall; goal: Gym',
      ],
      [
        'Depot/Farm 40, Depot/Shop 420, Farm/Shop 2 300',
        'Depot-Farm 40; Depot-Shop 420; Farm - Shop 2 300; start: Depot; goal: Shop',
      ],
      [/Line 1: is the length 2 300/, 'Farm - Shop 2 300; Depot - Shop 420; Depot - Farm 40'],
      [/Line 1: is the length 2 486/, 'Depot - Shop 2 486; Farm - Shop 1800; Farm - Depot 900'],
      [
        'Hull/Leeds 97, Hull/York 62, Leeds/York 40',
        ',York,Leeds,Hull\nYork,0,40,62\nLeeds,40,0,97',
      ],
      ['A/B 3', 'From,To,Time,Distance/km\nA,B,9,3'],
      ['Name/Tip 3', 'Name - Tip: 3 km'],
      ['A/B 1000, B/C 2000', 'Distances in metres\nA-B 1000\nB-C 2000'],
      [
        '1 Oak Lane/2 Oak Lane 4, 2 Oak Lane/3 Oak Lane 5',
        '1 Oak Lane - 2 Oak Lane 4\n2 Oak Lane - 3 Oak Lane 5',
      ],
      [
        ROADS,
        `How far is it from York to Hull?\n${TWO}`,
        `Name: Tom Year 6\n${TWO}`,
        `Tip: a kilometre is 1000 metres\n${TWO}`,
      ],
    ]);
  });
});
