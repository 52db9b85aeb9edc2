/** Statements that are not roads: where the trip starts and ends, where a town lies, and the unit. */
import type { Entry } from './entries.js';
import { unitOf } from './lengths.js';

const WORDS = {
  start: String.raw`start(?:s|ing|e|punkt|ort)?|begin(?:s|ne)?|origin|inicio|salida|origen|empieza|comienza|départ|commence[rz]?|mulai|awal|início|partida|origem|comece|старт|начало|начни|起点|出发点|スタート|出発地?|البداية|ابدأ|partenza|początek|başlangıç|출발`,
  goal: String.raw`goal|end(?:s|ing|e)?|finish(?:es|ing)?|destination|target|ziel(?:ort)?|meta|destino|llegada|fin|termin[ae]|arrivée|tujuan|selesai|akhir|chegada|fim|финиш|цель|конец|终点|目的地|ゴール|終点|到着地?|الهدف|النهاية|arrivo|doel|koniec|bitiş|도착`,
};
/** These say so only before a colon. */
const LABELS = { start: 'from|home|von|source|desde|dari|откуда', goal: 'to|nach|hasta|ke|куда' };
const NAME = String.raw`([^,;|\t:=]+)`;
const AT = 'at|in|from|is(?: at)?|ist(?: in)?|bei|en|à|em|di|dari|в|из|من|في';

const PATTERNS = (['start', 'goal'] as const).flatMap((kind) => {
  const word = `(?:(?:we|you|the|then) )?(?:${WORDS[kind]})(?: (?:point|town|city|node|vertex))?`;
  const pattern = (source: string): RegExp => new RegExp(`^${source}$`, 'iu');
  return [
    { kind, pattern: pattern(String.raw`(?:${word}|${LABELS[kind]}) ?[:=][\s,;]*${NAME}`) },
    { kind, pattern: pattern(`${word}(?: (?:${AT}):? |[是は])${NAME}`) },
    // With a length after the name, it is a road from a town called Start.
    { kind, pattern: pattern(String.raw`${word}[\s,;|-]+(?!.*\S[\s(-]+\d)${NAME}`), loose: true },
  ];
});
const ANY_WORD = new RegExp(`(?<!\\p{L})(?:${WORDS.start}|${WORDS.goal})(?!\\p{L})`, 'iu');
const SECOND_END = new RegExp(` (?:and|und|y|et|dan|e|и) (?=(?:${WORDS.goal})[ :])`, 'iu');
const SPOT = /^([^,;|\t@]+)@ ?(\d+) ?, ?(\d+)$/;

export const speaksOfEnds = (text: string): boolean => ANY_WORD.test(text);

function endIn(text: string): Entry | undefined {
  for (const { kind, pattern, loose } of PATTERNS) {
    const name = pattern.exec(text)?.[1];
    if (name) return { kind, name: name.replace(/^ ?'(.+)'$/, '$1'), loose };
  }
  return undefined;
}

export function unitIn(text: string): Entry | undefined {
  const unit = unitOf(/^units?: ?(\p{L}+)$/iu.exec(text)?.[1]);
  return unit && { kind: 'unit', unit };
}

export function placesIn(text: string): Entry[] | undefined {
  const unit = unitIn(text);
  if (unit) return [unit];
  const [, name, x, y] = SPOT.exec(text) ?? [];
  if (name) return [{ kind: 'spot', name, x: Number(x), y: Number(y) }];
  const ends = text.split(SECOND_END).map(endIn);
  return ends.every((end) => end !== undefined) ? ends : undefined;
}
