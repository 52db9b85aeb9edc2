/** Bullets, numbers and rules, as people type them around a list. */

/** The bullet or number that an item of a typed list starts with. */
export const LIST_MARK = /^(?:[•◦▪·]\s*|[*+–-]\s+|\(?(\d{1,4})[.)、](?!\d)\s*)(?=\S)/;

/** Most items have a mark. `1. Klasse, 2. Klasse` and `1. Mai, 3. Oktober` are not numbered. */
export function isMarkedList(items: string[]): boolean {
  const marks = items.flatMap((item) => {
    const [mark, number] = LIST_MARK.exec(item) ?? [];
    return mark ? { number: Number(number), rest: item.slice(mark.length) } : [];
  });
  const counting = marks.filter(
    ({ number }, place) => !number || number === 1 || number === marks[place - 1]?.number + 1,
  );
  const differ = new Set(marks.map(({ rest }) => rest)).size > 1;
  return differ && marks.length * 2 > items.length && counting.length * 2 > marks.length;
}

/** A cell that only numbers or marks its row. */
export const ROW_NUMBER = /^([#(]?\p{Nd}+([.,]\p{Nd}+)?[.)]?|[•◦▪*-])$/u;

/** The cells of a line drawn across a typed table. */
export function isRule(cells: readonly string[]): boolean {
  const drawn = cells.join('').replaceAll(' ', '');
  const isStroke = (cell: string): boolean => !cell.trim() || /[-=]/.test(cell);
  return drawn.length > 1 && !/[^-=:+]/.test(drawn) && cells.every(isStroke);
}
