/** Signs that word processors and Chinese, Japanese or Arabic keyboards put in place of Python's. */
const PLAIN: Record<string, string | undefined> = {
  '“': '"',
  '”': '"',
  '„': '"',
  '«': '"',
  '»': '"',
  '「': '[',
  '」': ']',
  '〔': '[',
  '〕': ']',
  '《': '<',
  '》': '>',
  '〈': '<',
  '〉': '>',
  '・': '/',
  '‘': "'",
  '’': "'",
  '‚': "'",
  '。': '.',
  '、': ',',
  '【': '[',
  '】': ']',
  '،': ',',
  '؛': ';',
  '٪': '%',
  '٫': '.',
  '–': '-',
  '—': '-',
  '−': '-',
  '×': '*',
  '÷': '/',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
};

const COMMENT_OR_STRING = /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
/**
 * Japanese keyboards type 「 for [, and Chinese ones 《 for <. So these open a text only where a
 * value can begin, and not if they hold a list's numbers, texts or commas.
 */
const VALUE_BEGINS =
  /(?<=(?:^|[-=(,:+*[{（，、：＝＋【]|\b(?:f|in|return|and|or|if|elif|else))[ \u3000]*)/;
const NOT_A_LIST = /(?![-\d０-９\s,，、.]*[」』]|\s*["'“”’‘「])/;
const CORNER_OPENS = new RegExp(`${VALUE_BEGINS.source}(?:[「｢]${NOT_A_LIST.source}|[『《〈])`);
const CURLY_STRING = new RegExp(
  `(?:[“”„«＂"]|${CORNER_OPENS.source})([^“”»」｣』》〉＂"\\n]*)[“”»」｣』》〉＂"]|[‘’‚＇']([^‘’＇'\\n]*)[‘’＇']`,
);
const PIECE = new RegExp(
  `(${COMMENT_OR_STRING.source})|${CURLY_STRING.source}|[^\\0-\\x7f]`,
  'gmu',
);

function plainSign(sign: string): string {
  if (/\p{Cf}/u.test(sign)) return '';
  if (/[٠-٩۰-۹]/.test(sign)) return String((sign.codePointAt(0) as number) % 16);
  return PLAIN[sign] ?? (/\p{L}/u.test(sign) ? sign : sign.normalize('NFKC'));
}

/** The program with Python's own signs. What is inside strings and comments stays as it is. */
export function withPlainPunctuation(program: string): string {
  return program.replace(PIECE, (piece, kept?: string, double?: string, single?: string) => {
    if (kept) return kept;
    if (double !== undefined) return `"${double}"`;
    return single === undefined ? plainSign(piece) : `'${single}'`;
  });
}
