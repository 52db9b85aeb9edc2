/** Shows an `.xlsx` file's numbers as its styles ask: as dates, times, percentages or money. */
import {
  format,
  getFormatFromId,
  getLocale,
  isDateFormat,
  isValidFormat,
  parseDate,
  tokenize,
} from 'numfmt';
import { walk } from './xml.js';

/** Excel's own limit. */
const LONGEST_FORMAT = 255;
/** A file names the formats below this by number alone, and each region has its own. */
const FIRST_OWN_FORMAT = 164;
const DAYS_FROM_1900_TO_1904 = 1462;

/** A slash in a date stands for the region's mark, and a currency's region changes no digits. */
function forRegion(pattern: string, locale: string): string {
  if (pattern.length > LONGEST_FORMAT || !isValidFormat(pattern)) return 'General';
  if (!isDateFormat(pattern)) return pattern.replace(/(\[\$[^\]-]+)-[^\]]*/g, '$1');
  const stated = /\[\$-([\da-f]{3,4}\]|[a-z]{2}(?=-[a-z]{2}\]))/i.exec(pattern)?.[1] ?? locale;
  const region = getLocale(stated.replace(']', '')) ?? getLocale(locale);
  const mark = `"${region?.format?.dateSep ?? '/'}"`;
  return tokenize(pattern)
    .map(({ raw }) => (raw === '/' ? mark : raw))
    .join('');
}

/** By a cell's style, the number of its format, and the formats that the file spells out. */
function readStyles(styles: string): { ids: number[]; spelled: Map<number, string> } {
  const [ids, spelled] = [[] as number[], new Map<number, string>()];
  let section = '';
  if (!styles) return { ids, spelled };
  walk(styles, {
    open(name, { numFmtId = 0, formatCode = '' }) {
      if (/^(numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(name)) section = name;
      else if (section === 'cellXfs' && name === 'xf') ids.push(Number(numFmtId));
      else if (section === 'numFmts') spelled.set(Number(numFmtId), formatCode);
    },
  });
  return { ids, spelled };
}

export type ShowNumber = (value: string, style: number) => string;

/** `styles` is the file's part of that name. `device` is the language of the device that shows it. */
export function numberFormats(styles: string, from1904: boolean, device: string): ShowNumber {
  const locale = [device, device.split('-')[0]].find((tag) => getLocale(tag)) ?? 'en';
  const { ids, spelled } = readStyles(styles);
  const patterns = new Map<number, string>();
  const patternOf = (id: number): string => {
    const own = spelled.get(id);
    if (own) return forRegion(own, locale);
    return (id < FIRST_OWN_FORMAT && getFormatFromId(id, locale)) || 'General';
  };
  return (value, style) => {
    const id = ids[style] ?? 0;
    const pattern = patterns.get(id) ?? patternOf(id);
    patterns.set(id, pattern);
    // Strict files write a date in full, and all others as a count of days.
    const written = /^\d{4}-/.test(value) && parseDate(value.replace(/[TZ]/g, ' '))?.value;
    const days = from1904 && !written && isDateFormat(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
    const number = Number(written || value) + days;
    if (!value || !Number.isFinite(number)) return value;
    return format(pattern, number, { locale, throws: false }).trim();
  };
}
