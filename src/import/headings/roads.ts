/** The words that head a table of roads, and those that make a line a title. */
import { headingReader } from './match.js';

export const ROAD_HEADINGS = {
  from: `from, start, origin, source, src, departure, von, ab, startort, abfahrt, desde, origen, salida,
    de, départ, origine, depuis, dari, asal, origem, partida, откуда, из, от, начало, старт,
    отправление, звідки, від, 起点, 起點, 从, 出发, 出发地, 始点, 出発, 出発地, から, من, البداية, da,
    partenza, van, vertrek, skąd, od, nereden, başlangıç, 출발, 출발지`,
  to: `to, end, finish, goal, destination, dest, target, arrival, nach, bis, ziel, zielort, ende, hasta,
    hacia, destino, llegada, vers, arrivée, ke, tujuan, destinasi, para, até, chegada, куда, до, конец,
    финиш, назначение, прибытие, куди, 终点, 終點, 到, 到达, 目的地, 終点, 到着, 到着地, まで, إلى, النهاية,
    الوجهة, arrivo, destinazione, naar, bestemming, dokąd, nereye, varış, 도착, 도착지`,
  town: `town, towns, city, cities, place, village, node, vertex, station, stop, gate, stadt, ort, knoten, ciudad,
    pueblo, nodo, ville, sommet, kota, bandar, cidade, город, пункт, вершина, місто, 城市, 地点, 都市, 町,
    مدينة, المدينة, città, stad, plaats, miasto, şehir, 도시`,
  length: `length, lengths, distance, distances, dist, mileage, länge, entfernung, entfernungen, distanz,
    distancia, distancias, longitud, longueur, jarak, panjang, comprimento, длина, расстояние,
    расстояния, відстань, довжина, 距离, 距離, 长度, 里程, 路程, 長さ, 道のり, الطول, المسافة, مسافة,
    distanza, lunghezza, afstand, lengte, odległość, długość, mesafe, uzaklık, 거리`,
  /** What a road is measured by where the table has no distance. */
  cost: `cost, weight, time, duration, price, kosten, gewicht, zeit, dauer, coste, costo, peso, tiempo,
    coût, poids, temps, durée, biaya, bobot, waktu, custo, tempo, вес, стоимость, время, 权重, 时间, 重み,
    時間, الوزن, التكلفة, الوقت, tijd, koszt, czas, süre, 시간`,
  /** With a number after them, these name a piece of school work. */
  title: `year, grade, room, class, lesson, unit, week, term, worksheet, sheet, page, exercise, question, task,
    problem, example, activity, homework, chapter, part, level, map, graph, figure, table, version, road,
    roads, edge, edges, route, klasse, stunde, lektion, woche, blatt, arbeitsblatt, seite, aufgabe, übung,
    kapitel, teil, karte, straßen, curso, grado, clase, lección, unidad, tema, semana, ficha, página,
    ejercicio, actividad, mapa, classe, leçon, séance, semaine, fiche, exercice, chapitre, carte, kelas,
    pelajaran, minggu, latihan, soal, bab, peta, ano, aula, lição, exercício, atividade, класс, урок,
    неделя, задание, задача, упражнение, вариант, карта, 练习, 練習, 問題, 地图, 地図, الصف, الدرس, تمرين,
    خريطة, lezione, esercizio, les, opgave, lekcja, zadanie, ders`,
};

export type RoadHeading = keyof typeof ROAD_HEADINGS;

export const roadHeadingWords = headingReader(ROAD_HEADINGS);
