/** Words that tell a town's name from what stands beside it. */
import { headingReader } from '../../../../import/headings/match.js';

const wordsIn = headingReader({
  /** Places that usually have a number. */
  numbered: `room, classroom, lab, gate, platform, terminal, stop, block, building, floor, level, zone,
    junction, exit, node, town, point, checkpoint, site, raum, zimmer, gleis, tor, haus, knoten, aula, sala,
    puerta, salle, porte, quai, ruang, кабинет, комната, корпус, пункт`,
  /** With a town's name before them, these make another place. */
  place: `park, road, street, lane, hill, bridge, square, station, airport, harbour, port, beach, centre,
    center, hall, church, school, farm, field, yard, garden, house, shop, office, entrance, castle, market,
    north, south, east, west, central, norte, sur, nord, sud, centro, gare, ville, plage, playa,
    东, 東, 西, 南, 北, 站, 駅, 新, 港, 机场, 空港`,
  /** Before a colon, or above a column, these head no road and no town. */
  remark: `answer, solution, total, sum, average, population, name, date, note, tip, hint, teacher, score,
    antwort, lösung, summe, gesamt, einwohner, datum, hinweis, tipp, respuesta, solución, nombre, fecha,
    nota, población, réponse, nom, jawaban, jumlah, nama, tanggal, catatan, resposta, nome, ответ, итого,
    всего, имя, дата, 答案, 合计, 姓名, 人口, 答え, 合計, 名前, الجواب, المجموع, الاسم`,
});

export const isNumbered = (name: string): boolean => wordsIn(name).at(-1)?.kind === 'numbered';

export const isPlace = (text: string): boolean =>
  isNumbered(text) || wordsIn(text).at(-1)?.kind === 'place';

export const isRemark = (label: string): boolean =>
  wordsIn(label).every(({ kind }) => kind === 'remark') && /\p{L}/u.test(label);
