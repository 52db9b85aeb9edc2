import type { MenuItem } from '../../../ui/fields.js';

/** Each with letters that it is for, which need no translating. */
export const ENCODINGS: MenuItem[] = [
  ['utf-8', 'UTF-8'],
  ['windows-1252', 'Windows-1252 · ä é ñ'],
  ['windows-1250', 'Windows-1250 · č ł ő'],
  ['windows-1251', 'Windows-1251 · б ж я'],
  ['windows-1253', 'Windows-1253 · α β γ'],
  ['windows-1254', 'Windows-1254 · ğ ı ş'],
  ['windows-1255', 'Windows-1255 · עברית'],
  ['windows-1256', 'Windows-1256 · عربي'],
  ['windows-1257', 'Windows-1257 · ā ė ū'],
  ['windows-1258', 'Windows-1258 · đ ơ ư'],
  ['windows-874', 'Windows-874 · ไทย'],
  ['gb18030', 'GB18030 · 简体'],
  ['big5', 'Big5 · 繁體'],
  ['shift_jis', 'Shift JIS · 日本語'],
  ['euc-kr', 'EUC-KR · 한국어'],
  ['macintosh', 'Mac Roman · ä é ñ'],
  ['utf-16le', 'UTF-16 LE'],
  ['utf-16be', 'UTF-16 BE'],
];
