/** Finds two towns in a sentence, by taking away the words that such sentences are made of. */

const wordsOf = (list: string): Set<string> => new Set(list.split(/\s+/));

/** These may have a capital at the start of a sentence, right before a town. */
const OPENERS =
  wordsOf(`from between distance von zwischen entfernung strecke de desde entre distancia
  depuis dari antara jarak do da distância от из между расстояние від між tra fra van tussen od z`);
/** These stand between the towns. */
const LINKS = wordsOf(`to and nach bis und zum zur vom a al y e hasta à au et jusqu'à vers ke dan
  sampai hingga ao até para до и в і إلى الى من بين و عن naar tot en ile`);
/** These stand anywhere else. */
const FILLERS =
  wordsOf(`it it's is are the there there's that road route way trip journey drive length
  long away apart about around roughly takes lies by measures connects joins distance
  es ist sind die der das beträgt liegt liegen straße weg strecke lang entfernt etwa voneinander
  Entfernung Distanz Strecke Straße hay son está están la el carretera mide queda unos distancia il est sont fait
  se trouve environ adalah ialah jalan sejauh berjarak jaraknya jarak é são há fica estrada tem distância
  составляет равно равна дорога длина около расстояние المسافة الطريق طول هي هو تبلغ تبعد يبعد تساوي
  حوالي ci sono dista distanza afstand het jest arası`);
/** These lead on from the sentence before. */
const SEQUELS =
  wordsOf(`then next also finally first now so but dann danach auch luego después también
  puis ensuite enfin lalu kemudian depois então затем потом ثم`);
const ENGLISH = wordsOf(`from between distance it it's the there there's road route`);
/** After a town, these begin the rest of the sentence. */
const VERBS = wordsOf('is takes by ist sind beträgt es son est é adalah составляет');
/** These may be inside a name, as in Rio de Janeiro. */
const PARTICLES = wordsOf(`de del do da dos das du des di of on upon the la le les el am an der im
  sur en y and`);

/** Chinese, Japanese and Korean put no spaces around such words. */
const UNSPACED = {
  head: /^[从從由]/,
  link: /から|에서|[到至~〜]/,
  weakLink: /距离|距離|[和与與跟离距と・]/,
  tail: /(?:まで|까지는?|之间|之間|の間|間)?[的の]?(?:距离|距離|路程|道のり|公路|道路)?(?:相距|[全总][长程]|[是为為有长はが])?(?:大约|[约約])?[ ,:]*$/,
  after: /^(?:です|あります|だ|입니다|远|长)?$/,
};

/** The length's place in a sentence. */
export const GAP = '\u0001';

const isKnown = (word: string): boolean =>
  OPENERS.has(word) || LINKS.has(word) || FILLERS.has(word);
const isLower = (word: string): boolean => /^\p{Ll}+$/u.test(word);

/** Such as `it is` or `And then`. */
export const areSentenceWords = (text: string): boolean =>
  text
    .toLowerCase()
    .split(' ')
    .every((word) => isKnown(word) || SEQUELS.has(word));
export const hasUnspacedLink = (text: string): boolean => UNSPACED.link.test(text);

export const isLink = (word: string): boolean => word.length > 1 && LINKS.has(word);
export const isParticle = (word: string): boolean => PARTICLES.has(word);

/** `La distancia` starts with a word of the sentence, and `La Paz` with a town. */
function startsWithFiller([first, second = '', ...rest]: string[]): boolean {
  const word = first.toLowerCase();
  if (first === word || !isKnown(word)) return false;
  // In English, `De Panne` and `Van` are towns.
  if (second === 'to' || (rest.includes('to') && !ENGLISH.has(word))) return false;
  if (word === 'il') return second === 'y';
  if (first.length === 1 && !OPENERS.has(word))
    return /^(?:dist|estrada|road$|route$)/.test(second);
  return OPENERS.has(word) || second === GAP || (isKnown(second) && !LINKS.has(second));
}

/** The towns on both sides of a dash, without such words as `The distance` and `is`. */
export function withoutFillers([from, to]: string[]): string[] {
  const [head, tail] = [from.split(' '), to.split(' ')];
  const opens = /^(?:from|von|distance|entfernung|distancia|jarak|расстояние)$/i.test(head[0]);
  if (head.length > 1 && (opens || (head.length > 2 && startsWithFiller(head)))) {
    do head.shift();
    while (head.length > 1 && isKnown(head[0]));
  }
  const verb = tail.findIndex((word, at) => at > 0 && VERBS.has(word));
  const isFilled = verb > 0 && tail.slice(verb).every(isKnown);
  return [head.join(' '), (isFilled ? tail.slice(0, verb) : tail).join(' ')];
}

function unspacedTowns(text: string): string[] | undefined {
  const [before, after] = text.split(GAP).map((part) => part.trim());
  if (!UNSPACED.after.test(after)) return undefined;
  const pair = before.replace(UNSPACED.head, '').replace(UNSPACED.tail, '');
  return [UNSPACED.link, UNSPACED.weakLink]
    .map((link) => pair.split(link).map((name) => name.trim()))
    .find((ends) => ends.length === 2 && ends.every(Boolean));
}

interface Run {
  words: string[];
  /** The words between the run before and this one. */
  before: string[];
}

function runsOf(words: string[], skipFirst: boolean): Run[] {
  const runs: Run[] = [];
  let before: string[] = [];
  for (const word of words.slice(Number(skipFirst))) {
    if (word === GAP || word === '-' || isKnown(word)) before.push(word);
    else if (runs.length && !before.length) runs[runs.length - 1].words.push(word);
    else {
      // `the shop` is called so at the start of a sentence too.
      runs.push({ words: before.at(-1) === 'the' ? ['the', word] : [word], before });
      before = [];
    }
  }
  return runs;
}

/** Too many runs are names with particles in them, if that leaves just two. */
function twoNames(runs: Run[]): string[][] | undefined {
  const isApart =
    runs.length === 2 && runs[1].before.some((word) => LINKS.has(word) || !isParticle(word));
  if (isApart) return runs.map(({ words }) => words);
  // Only beside a `to` is `and` part of a name, as in Brighton and Hove.
  const hasTo = runs.some(({ before }) => before.includes('to'));
  const names: string[][] = [];
  for (const { words, before } of runs) {
    const joins = before.every(isParticle) && (hasTo || !before.some((word) => LINKS.has(word)));
    if (names.length && joins) names[names.length - 1].push(...before, ...words);
    else names.push([...words]);
  }
  return names.length === 2 ? names : undefined;
}

/** `text` has `GAP` in place of its length. */
export function townsInSentence(text: string): string[] | undefined {
  const unspaced = unspacedTowns(text);
  if (unspaced) return unspaced;
  const words = text
    .replace(/’(?=[sà] )/g, "'")
    .replace(/(?<=^| )[dD]['’](?=\p{Lu})/gu, 'de ')
    .replace(/(?<=بين .+ )و(?=\S)/, 'و ')
    .replace(GAP, ` ${GAP} `)
    .split(/[\s,:=]+/)
    .filter(Boolean);
  const skipFirst = startsWithFiller(words);
  if (!skipFirst && !words.some((word) => OPENERS.has(word) || LINKS.has(word))) return undefined;
  const names = twoNames(runsOf(words, skipFirst));
  // A word that is not known here would become part of a town, as in `Leeds exactly`.
  const hasStray = (name: string[]): boolean =>
    !name.every((word) => isLower(word) || word === 'The') &&
    name.some(
      (word, at) =>
        isLower(word) && word !== 'the' && !(at > 0 && at < name.length - 1 && isParticle(word)),
    );
  if (!names || names.some(hasStray)) return undefined;
  return names.map((name) => name.join(' '));
}

/** Whether it has a word that only a sentence would have between or after two towns. */
export function hasSentenceWord(text: string): boolean {
  const [first, ...rest] = text.split(' ');
  // In `Between York and Hull` and in `York and Hull`, the `and` is part of no name.
  const isPair = OPENERS.has(first.toLowerCase()) || rest.length === 2;
  return rest.some((word) => (isParticle(word) ? isPair && LINKS.has(word) : isKnown(word)));
}
