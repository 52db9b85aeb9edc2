/** Shows an `.xlsx` file's numbers as its styles ask: as dates, times, percentages or money. */
import { format, getLocale, isDateFormat, parseDate } from 'numfmt';
import { walk } from './xml.js';

/** The formats that a file names by number alone (ECMA-376, 18.8.30). */
const BUILT_IN: Record<string, string | undefined> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  31: 'yyyy"年"m"月"d"日"',
  32: 'h:mm',
  33: 'h:mm:ss',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
  56: 'm"月"d"日"',
  58: 'm"月"d"日"',
};
/** These are left to the device that shows the sheet. */
const SHORT_DATES = [14, 27, 28, 29, 30, 36, 50, 51, 54, 57];
const DATE_AND_TIME = 22;
/** Excel's own limit. */
const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

function shortDate(locale: string): string {
  const dates = new Intl.DateTimeFormat(locale, { calendar: 'gregory', numberingSystem: 'latn' });
  const pattern = ({ type, value }: Intl.DateTimeFormatPart): string =>
    type === 'literal' ? `"${value.replace(/\p{Cf}/gu, '')}"` : type[0].repeat(value.length);
  return dates
    .formatToParts(new Date(2001, 1, 3))
    .map(pattern)
    .join('');
}

/** By a cell's style, its format. */
function formatsOf(styles: string, locale: string): string[] {
  const date = shortDate(locale);
  const named = new Map(SHORT_DATES.map((id) => [String(id), date]));
  named.set(String(DATE_AND_TIME), `${date} h:mm`);
  const ids: string[] = [];
  let section = '';
  walk(styles, {
    open(name, { numFmtId = '', formatCode = '' }) {
      if (/^(numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(name)) section = name;
      else if (section === 'cellXfs' && name === 'xf') ids.push(numFmtId);
      else if (section === 'numFmts' && formatCode.length <= LONGEST_FORMAT)
        named.set(numFmtId, formatCode);
    },
  });
  return ids.map((id) => named.get(id) ?? BUILT_IN[Number(id)] ?? 'General');
}

export type ShowNumber = (value: string, style: number) => string;

/** `styles` is the file's part of that name. A format that cannot be read counts as none. */
export function numberFormats(styles: string, from1904: boolean, device: string): ShowNumber {
  const formats = styles ? formatsOf(styles, device) : [];
  const options = { locale: getLocale(device) ? device : 'en', throws: false, invalid: '' };
  return (value, style) => {
    const pattern = formats[style] || 'General';
    // Strict files write a date in full, and all others as a count of days.
    const written =
      value.includes('-', 4) && parseDate(value.replace('T', ' ').replace('Z', ''))?.value;
    const days = from1904 && !written && isDateFormat(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
    const number = Number(written || value) + days;
    if (!value || !Number.isFinite(number)) return value;
    return (format(pattern, number, options) || format('General', number, options)).trim();
  };
}
