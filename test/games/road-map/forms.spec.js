import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readAtlas, writeAtlas } from '../../../src/games/road-map/logic/list.ts';
import { readRoads } from '../../../src/games/road-map/logic/reader/read-roads.ts';
import { check, outcome, roadsOf } from './outcomes.js';

const YORK = 'Hull/Leeds 97, Hull/York 62, Leeds/York 40';
const ROME = 'Lyon/Paris 465, Lyon/Rome 980, Paris/Rome 1420';
const ABCD = 'A/B 4, A/C 1, B/C 2, B/D 5, C/D 9';
const FULL = 'A/B 4, A/C 6, A/D 7, B/C 9, B/D 3, C/D 5';
const LIST = 'York - Leeds 40\nLeeds - Hull 97\nYork - Hull 62';

describe('the forms of a list of roads', () => {
  it('reads thousands', () => {
    const numbers = [
      '1 420 km',
      '1 420',
      '1,420',
      '1.420 km',
      '1\u202f420',
      '1\u00a0420 km',
      "1'420",
    ];
    check([
      [ROME, ...numbers.map((n) => `Paris - Lyon 465\nParis - Rome ${n}\nLyon - Rome 980`)],
      [ROME, ...numbers.map((n) => `Paris;Lyon;465\nParis;Rome;${n}\nLyon;Rome;980`)],
      [ROME, ...numbers.map((n) => `Paris: Lyon 465, Rome ${n}\nLyon: Rome 980`)],
      [ROME, ...numbers.map((n) => `Paris Lyon 465\nParis Rome ${n}\nLyon Rome 980`)],
      [ROME, 'Paris,Lyon,465\nParis,Rome,"1,420"\nLyon,Rome,980'],
      [
        'Paris/Rome 1420',
        'Paris - Rome: 1 420',
        'Paris - Rome 1 420 km',
        'Paris-Rome: 1 420 km',
        'Paris to Rome is 1 420 km',
        'Paris - Rome 1,420',
        'It is 1 420 km from Paris to Rome.',
      ],
      ['Paris/Rome 1050', 'Paris - Rome 1 050'],
      [
        'Town 1/Town 2 400, Town 2/Town 3 150',
        'Town 1 - Town 2 400\nTown 2 - Town 3 150 km',
        'Town 1 Town 2 400\nTown 2 Town 3 150',
      ],
      [/Line 1: is the length 1 420/, 'Paris - Rome 1 420', 'Depot - Stop 1 420 km'],
      [
        /Line 1: .*“1.250”/,
        'A-B 1.250 km\nB-C 2 km',
        'A-B 1.250\nB-C 40.0',
        'A-B 1.250 km\nB-C 800 m',
      ],
      [
        /^Line 2/,
        'Paris,Lyon,465\nParis,Rome,1,420',
        'From,To,km,Note\nParis,Rome,1,420\nParis,Lyon,465,fast',
        'From,To,km\nParis,Rome,1,420',
      ],
    ]);
  });

  it('never mixes units', () => {
    check([
      [
        'A/B 1500, B/C 800',
        'A-B 1.5 km\nB-C 800 m',
        'A-B 1,5 km\nB-C 800m',
        'A-B 1,500 metres\nB-C 800 metres',
        'From,To,Length (m)\nA,B,1.5 km\nB,C,800',
      ],
      [
        'A/B 4, B/C 12',
        'A-B 4000 m\nB-C 12 km',
        'A-B 4 miles\nB-C 12',
        'Lengths in metres\nA-B 4000\nB-C 12000',
      ],
      [
        /Line 2: .* not in the same unit/,
        'A-B 4 km\nB-C 3 miles',
        'A-B 4 km\nB-C 30 min',
        'A-B 400 m\nB-C 3',
      ],
      [/Line 2: .*“12 km” is more than/, 'A-B 450 m\nB-C 12 km'],
      [/Line 1: a length is a whole/, 'A-B 4.5 km', 'A-B -4', 'A-B 0', 'A-B 12 000'],
    ]);
  });

  it('reads sentences', () => {
    check([
      [
        'Leeds/York 40',
        'York to Leeds is 40 km',
        'It is 40 km from York to Leeds.',
        'The distance between York and Leeds is 40 km.',
        'From York to Leeds it is 40 kilometres',
        'York is 40 km from Leeds',
        'York and Leeds are 40 km apart.',
        'The road from York to Leeds is 40 km long.',
        'York - Leeds is 40',
        'Distance York - Leeds: 40',
        'Road 1: York - Leeds 40',
        'b) York → Leeds 40km',
        '40 km: York - Leeds',
        'York to Leeds - 40 km',
        'York TO Leeds 40',
        'There is a 40 km road between York and Leeds',
        'Von York nach Leeds sind es 40 km.',
        'Die Entfernung zwischen York und Leeds beträgt 40 km',
        'York liegt 40 km von Leeds entfernt',
        'De York a Leeds hay 40 km',
        'La distancia entre York y Leeds es de 40 km',
        'Il y a 40 km de York à Leeds',
        'La distance entre York et Leeds est de 40 km.',
        'Jarak dari York ke Leeds adalah 40 km',
        'A distância entre York e Leeds é de 40 km',
        'York, Leeds: 40',
      ],
      [
        'Rio de Janeiro/São Paulo 430',
        'De São Paulo ao Rio de Janeiro são 430 km',
        'Rio de Janeiro to São Paulo is 430 km',
      ],
      ['La Paz/Oruro 230', 'La Paz to Oruro is 230 km', 'De La Paz a Oruro hay 230 km'],
      ['Москвы/Твери 180', 'От Москвы до Твери 180 км'],
      [
        '上海/北京 1200',
        '从北京到上海是1200公里。',
        '北京到上海的距离是1200公里',
        '北京和上海相距1200千米',
        '北京到上海 1200',
      ],
      [
        '大阪/東京 500',
        '東京から大阪まで500km',
        '東京と大阪の距離は500kmです。',
        '東京から大阪までは500キロです',
      ],
      ['جدة/مكة 80', 'المسافة بين مكة وجدة ٨٠ كم', 'من مكة إلى جدة 80 كم'],
      [
        'A/B 4, B/C 3',
        'A to B is 4 km. B to C is 3 km.',
        'A is 4 km from B\nC is 3 km from B',
        '1 A - B 4\n2 B - C 3',
        'Roads: A-B 4, B-C 3',
        'AB = 4, BC = 3',
        '(A, B) = 4\n(B, C) = 3',
        'A road joins A and B and is 4 km long\nBetween B and C: 3',
        'A,B,4; B,C,3',
      ],
      [
        'Bow/Mile End 9, De Panne/Mile End 4',
        'Bow -> Mile End (9)\nMile End -> De Panne (4)',
        'Bow to Mile End is 9 km\nDe Panne to Mile End is 4 km',
      ],
      [
        'Class/Hall 3, Class/Room 4, Gym/Hall 2, Room/Unit 5',
        'Gym - Hall 2\nHall - Class 3\nClass - Room 4\nRoom - Unit 5',
      ],
      ['Car park/Ring road 4', 'Ring road to Car park 4', 'Ring road - Car park 4'],
      [
        /^Line 1/,
        'York to Leeds is not 40 km',
        'York to Leeds is 40 km and 35 min',
        'York to Leeds via Selby is 40 km',
        'York - Leeds - Hull 40',
        'York - Leeds 1:30',
        'York - Leeds 40-45',
        'York to Leeds 40, to Hull 62',
        'York - Leeds 40 55\nLeeds - Hull 97',
        'York to Leeds is probably 40 km',
      ],
      [
        /Line 2: are “Тверью” and “Твери” one/,
        'От Москвы до Твери 180 км\nМежду Тверью и Клином 90 км',
      ],
    ]);
  });

  it('finds the start and the goal', () => {
    for (const trip of [
      'Start at Hull\nFinish at Leeds',
      'Start at Hull and finish at Leeds.',
      'Start: Hull, Goal: Leeds',
      'Start,Hull\nEnd,Leeds',
      'Départ : Hull\nArrivée : Leeds',
      'Start in Hull. Ziel ist Leeds.',
      'Find the shortest route from Hull to Leeds.',
    ]) {
      for (const list of [`${trip}\n${LIST}`, `${LIST}\n${trip}`]) {
        const { names, start, goal } = readAtlas(list);
        assert.deepEqual([names.length, names[start], names[goal]], [3, 'Hull', 'Leeds'], list);
      }
    }
  });

  it('reads neighbours, and graphs from programs', () => {
    check([
      [
        ABCD,
        'A: B 4, C 1\nB: C 2, D 5\nC: D 9\nD:',
        'A -> B (4), C (1)\nB -> C (2), D (5)\nC -> D (9)',
        'A:\n- B 4\n- C 1\nB:\n- C 2\n- D 5\nC:\n- D 9',
        'From A: B 4, C 1\nFrom B: C 2, D 5\nFrom C: D 9',
        'A: B=4; C=1\nB: C=2; D=5\nC: D=9',
        'A: B 4 C 1; B: C 2 D 5; C: D 9',
        'A: (B, 4), (C, 1)\nB: (C, 2), (D, 5)\nC: (D, 9)',
        'A: B 4 km, C 1 km\nB: C 2 km, D 5 km\nC: D 9 km',
        "graph = {\n  'A': {'B': 4, 'C': 1},  # first\n  'B': {'C': 2, 'D': 5},\n  'C': {'D': 9},\n  'D': {}\n}\nstart = 'A'",
        '{"A": {"B": 4, "C": 1}, "B": {"C": 2, "D": 5}, "C": {"D": 9}}',
        "```python\ng = {'A': [('B', 4), ('C', 1)],\n 'B': [('C', 2), ('D', 5)], 'C': [(9, 'D')]}\n```",
        "edges = [('A', 'B', 4), ('A', 'C', 1),\n ('B', 'C', 2), ('B', 'D', 5), ('C', 'D', 9)]",
        "{('A','B'): 4, ('A','C'): 1, ('B','C'): 2, ('B','D'): 5, ('C','D'): 9}",
      ],
      [
        'A/B 4',
        '[{"from": "A", "to": "B", "weight": 4}]',
        "G.add_edge('A', 'B', weight=4)",
        '(A, B, 4)',
      ],
      ['Home/Park 2, Home/Shop 4, Park/Shop 3', 'Shop: Home 4, Park 3\nHome: Park 2'],
      ['Leeds/York 40, Milton Keynes/York 64', 'York: Leeds 40, Milton Keynes 64'],
      [
        /^Line 1/,
        'A: B 4, C\nB: C 2',
        "{'A': ['B', 'C'],\n'B': ['C']}",
        "{'A': {'B': 4,\n",
        'A -> B (4) -> C (1)',
      ],
    ]);
  });

  it('reads squares and triangles', () => {
    const spelled = (...grids) =>
      grids.flatMap((grid) =>
        [',', '\t', ';', ' ', '   ', ' | '].map((mark) => grid.replaceAll(',', mark)),
      );
    check([
      [
        FULL,
        ...spelled(
          ',A,B,C,D\nA,0,4,6,7\nB,4,0,9,3\nC,6,9,0,5\nD,7,3,5,0',
          'Distances\nkm,A,B,C,D\nA,-,4,6,7\nB,4,-,9,3\nC,6,9,-,5\nD,7,3,5,-',
          'A,B,C,D\nA,,4,6,7\nB,4,,9,3\nC,6,9,,5\nD,7,3,5,',
          ',A,B,C\nB,4\nC,6,9\nD,7,3,5',
          ',B,C,D\nA,4,6,7\nB,,9,3\nC,,,5',
          ',A,B,C,D\nA,0\nB,4,0\nC,6,9,0\nD,7,3,5,0',
          'Our chart\nA\n4,B\n6,9,C\n7,3,5,D',
          'A,4,6,7\n,B,9,3\n,,C,5\n,,,D',
          'A\nB,4\nC,6,9\nD,7,3,5\nstart: B',
          'B,4\nC,6,9\nD,7,3,5\n,A,B,C',
          'A,0,4,6,7\nB,4,0,9,3\nC,6,9,0,5\nD,7,3,5,0',
          'A,B,C,D\n0,4,6,7\n4,0,9,3\n6,9,0,5\n7,3,5,0',
        ),
      ],
      [
        ABCD,
        ...spelled(',A,B,C,D\nA,0,4,1,∞\nB,4,0,2,5\nC,1,2,0,9\nD,inf,5,9,0'),
        'A\n4,B\n1,2,C\n,5,9,D',
        '| | A | B | C | D |\n|---|---|---|---|---|\n| **A** | – | 4 | 1 | |\n| B | 4 | – | 2 | 5 |\n| C | 1 | 2 | – | 9 |\n| D | | 5 | 9 | – |',
      ],
      [
        '1/2 4, 1/3 6, 2/3 9',
        ...spelled(',1,2,3\n1,0,4,6\n2,4,0,9\n3,6,9,0', '0,4,6\n4,0,9\n6,9,0'),
      ],
      [
        'Bath/Milton Keynes 9, Bath/New York 6, Milton Keynes/New York 4',
        'New York\n4 Milton Keynes\n6 9 Bath',
        'New York Milton Keynes Bath\nNew York 0 4 6\nMilton Keynes 4 0 9\nBath 6 9 0',
      ],
      [
        /^Line 3/,
        'A B C D\nA 0 4 6 7\nB 4 0 3\nC 6 9 0 5\nD 7 3 5 0',
        ',A,B,C\nA,0,4,6\nB,5,0,9\nC,6,9,0',
        ',A,B,C\nA,0,4,6\nB,4,0,nine\nC,6,9,0',
      ],
      [
        /^Line \d: there is no town/,
        ',A,B,C\nA,0,4,6\nB,4,0,9\nC,6,9,0\nTotal,10,13,15',
        ',A,B,C\nAa,0,4,6\nB,4,0,9\nC,6,9,0',
      ],
      [/^Line/, 'A\n4 B\n6 C\n7 3 5 D', 'York\nLeeds 40\nHull 62 97\nGoole 30 50'],
    ]);
  });

  it('reads numbered towns', () => {
    check([
      [
        '1/2 7, 1/3 9, 2/3 100',
        '1 2 7\n1 3 9\n2 3 100',
        '3 3\n1 2 7\n1 3 9\n2 3 100',
        '3\n3\n1,2,7\n1,3,9\n2,3,100',
        '1-2 7; 1-3 9; 2-3 100',
        '1 to 2 is 7 km\n2 to 3 is 100 km\n3 to 1 is 9 km',
        '1: 2 7, 3 9\n2: 3 100',
        'u v w\n1 2 7\n1 3 9\n2 3 100',
      ],
      ['0/1 4, 1/2 8', '0 1 4\n1 2 8', '0\t1\t4\n1\t2\t8'],
      [
        YORK,
        '1 York\n2 Leeds\n3 Hull\n1 2 40\n2 3 97\n1 3 62\nstart: Hull',
        'A-B 40\nB-C 97\nA-C 62\nKey: A = York, B = Leeds, C = Hull',
        '1,York\n2,Leeds\n3,Hull\n1,2,40\n2,3,97\n1,3,62',
      ],
      [/^Line 1/, '3 4\n1 2 7\n1 3 9\n2 3 10'],
      [/^Line 2/, '1 2 7\n1 3\n2 3 10', '1 York\n2 York\n3 Hull\n1 2 4\n2 3 5'],
    ]);
  });

  it('parts names of several words by the other lines, or asks', () => {
    check([
      [
        'Bath/Oxford 110, Milton Keynes/Oxford 64',
        'Milton Keynes Oxford 64\nOxford Bath 110',
        'Milton Keynes  Oxford  64\nOxford  Bath  110',
      ],
      [
        'Kings Lynn/Market Rasen 3, Kings Lynn/Milton Keynes 4, Market Rasen/Milton Keynes 5',
        'Milton Keynes Kings Lynn 4\nMilton Keynes Market Rasen 5\nKings Lynn Market Rasen 3',
      ],
      ['Hull/New York 5, Leeds/York 4', 'Hull New York 5\nYork Leeds 4'],
      ['Baden-Baden/Bonn 4, Bonn/Köln 3', 'Baden-Baden Bonn 4\nBonn Köln 3'],
      ['Boston/New York 4', 'New York-Boston 4'],
      [/Line 1: which are the two towns/, 'Milton Keynes Kings Lynn 64'],
      [
        /^Line 2/,
        'York Hull 62\nYork Leeds 40 55',
        'York Hull 62\nMilton Keynes Kings Lynn 64\nHull Leeds 97',
      ],
    ]);
  });

  it('finds the columns of a table', () => {
    check([
      [
        YORK,
        'Road,Time (min),Destination,Origin,Distance (km)\nA64,35,Leeds,York,40\nM62,60,Hull,Leeds,97\nA1079,55,Hull,York,62',
        'A64,York,Leeds,40\nM62,Leeds,Hull,97\nA1079,York,Hull,62',
        '1;York;Leeds;40\n2;Leeds;Hull;97\n3;York;Hull;62',
        '40,York,Leeds\n97,Leeds,Hull\n62,York,Hull',
        'York,40,Leeds\nLeeds,97,Hull\nYork,62,Hull',
        'Ville de départ;Ville d’arrivée;Distance\nYork;Leeds;40\nLeeds;Hull;97\nYork;Hull;62',
        'Route,km,min\nYork - Leeds,40,35\nLeeds - Hull,97,60\nYork - Hull,62,55',
        'Road,Length\nYork-Leeds,40\nLeeds-Hull,97\nYork-Hull,62',
        'km From To\n40 York Leeds\n97 Leeds Hull\n62 York Hull',
        'From,To,km,Note\nYork,Leeds,40,"two\nlines, 3"\nLeeds,Hull,97,\nYork,Hull,62,',
        'York,Leeds,40\nLeeds;Hull;97\nYork - Hull 62',
        'sep=;\nYork;Leeds;40\nLeeds;Hull;97\nYork;Hull;62',
        '1. York, Leeds, 40 km\n2. Leeds, Hull, 97 km\n3. York, Hull, 62 km',
      ],
      [/Line 1: it is not clear which columns/, 'York,Leeds,40,35\nLeeds,Hull,97,60'],
      [/^Line 3/, 'From,To,km\nYork,Leeds,40\n,Hull,62', 'From,To,km\nYork,Leeds,40\nSelby,Goole,'],
    ]);
  });

  it('leaves titles out, and lets no road pass for one', () => {
    const titles = [
      'Year 7 - Lesson 3',
      'Year 7 Lesson 3',
      'Road map 2',
      'Map of York',
      'Worksheet 4: shortest paths',
      '# Roads',
      'Roads:',
      'Name: ______',
      '2027-03-12',
      'Towns: York, Leeds, Hull',
      'Geography homework March 2027',
    ];
    check([
      [
        YORK,
        ...titles.map((title) => `${title}\n${LIST}`),
        `Here you are:\n\`\`\`\n${LIST}\n\`\`\`\nEnjoy!`,
      ],
      [
        /^Line 1/,
        ...[
          'York - Selby',
          'York to Selby is far, 23 or so',
          'Goole lies 30 km beyond Selby',
          'Maths 7B - Spring 2',
          'York map 2',
          'We set off and start near Hull',
          'Start at Hul',
        ].map((line) => `${line}\n${LIST}`),
      ],
      [/^Line 4/, `${LIST}\nGood luck!`, `${LIST}\nSelby - Goole`],
    ]);
  });

  it('shows what it left out, and takes a tick for an answer', () => {
    const text = `Maths 7B - Spring 2\n${LIST}\nGood luck!`;
    const { rows, atlas } = readRoads(text, {});
    assert.deepEqual(
      rows.filter((row) => row.leftOut).map((row) => row.line),
      [1, 5],
    );
    assert.deepEqual([roadsOf(atlas), rows[1].cells], [YORK, ['York', 'Leeds', '40']]);
    const ticked = readRoads(text, {
      rows: new Map([
        [1, true],
        [3, false],
      ]),
    });
    assert.equal(roadsOf(ticked.atlas), 'Hull/York 62, Leeds/York 40, Maths 7B/Spring 2');
    const roles = ['from', 'to', 'unused', 'length'];
    assert.equal(roadsOf(readRoads('A,B,40,35\nB,C,97,60', { roles }).atlas), 'A/B 35, B/C 60');
  });

  it('reads back what it wrote, whatever the towns are called', () => {
    const names = ['7', 'Rome', 'Rome 1', 'start', 'Lesson', 'It is', 'km', 'A to B', '1 420', 'x'];
    for (const [one, other] of names.flatMap((a) => names.map((b) => [a, b]))) {
      if (one === other) continue;
      const roads = [{ a: 0, b: 1, length: 420 }];
      const text = writeAtlas({ names: [one, other], roads, spots: [], start: 0, goal: 1 }, '\n');
      const read = readAtlas(text);
      assert.deepEqual(
        [read.names[read.start], read.names[read.goal], read.roads],
        [one, other, roads],
        text,
      );
    }
    const drawn = 'Rome - Rome 1 420; start: Rome; goal: Rome 1; Rome@1,2; Rome 1@50,50';
    assert.equal(outcome(drawn), 'Rome/Rome 1 420');
  });
});
