/** The code pages that people's files come in, under the names that Python gives them. */
import { DOS_PAGES } from './dos-pages.js';

/** Windows keeps a file's text in one code page, and a zip's names in another. */
export type Use = 'text' | 'names';

export interface Encoding {
  id: string;
  /** Where it is the usual one. */
  languages: readonly string[];
  only?: Use;
  /** What `TextDecoder` calls it, if not `id`. */
  label?: string;
}

const WESTERN = ['en', 'de', 'es', 'fr', 'pt', 'it', 'nl', 'id', 'sv', 'da', 'nb', 'fi'];
const CENTRAL = ['pl', 'cs', 'hu', 'sk', 'sl', 'hr', 'ro'];
const CYRILLIC = ['ru', 'uk', 'bg', 'be'];

export const ENCODINGS: readonly Encoding[] = [
  { id: 'cp1252', languages: WESTERN, only: 'text' },
  { id: 'cp850', languages: WESTERN, only: 'names' },
  { id: 'cp437', languages: ['en'], only: 'names' },
  { id: 'cp1250', languages: CENTRAL, only: 'text' },
  { id: 'cp852', languages: CENTRAL, only: 'names' },
  { id: 'cp1251', languages: CYRILLIC, only: 'text' },
  { id: 'cp866', languages: CYRILLIC },
  { id: 'koi8-r', languages: ['ru'], only: 'text' },
  { id: 'cp1253', languages: ['el'] },
  { id: 'cp1254', languages: ['tr'], only: 'text' },
  { id: 'cp857', languages: ['tr'], only: 'names' },
  { id: 'cp1255', languages: ['he'] },
  { id: 'cp1256', languages: ['ar', 'fa', 'ur'], only: 'text' },
  { id: 'cp720', languages: ['ar'], only: 'names' },
  { id: 'cp1257', languages: ['lt', 'lv', 'et'], only: 'text' },
  { id: 'cp1258', languages: ['vi'], only: 'text' },
  { id: 'cp874', languages: ['th'], label: 'windows-874' },
  { id: 'big5hkscs', languages: ['zh-TW', 'zh-HK'], label: 'big5' },
  { id: 'gb18030', languages: ['zh'] },
  { id: 'cp932', languages: ['ja'], label: 'shift_jis' },
  { id: 'euc_jis_2004', languages: ['ja'], only: 'text', label: 'euc-jp' },
  { id: 'cp949', languages: ['ko'], label: 'euc-kr' },
  { id: 'mac-roman', languages: WESTERN, only: 'text', label: 'macintosh' },
];

export const encodingsFor = (use: Use): Encoding[] =>
  ENCODINGS.filter(({ only = use }) => only === use);

/** What Windows would have used for each of these languages. */
export function usualEncodings(languages: readonly string[], use: Use): string[] {
  const usualFor = (language: string): string | undefined =>
    encodingsFor(use).find((encoding) =>
      encoding.languages.some((each) => `${language}-`.startsWith(`${each}-`)),
    )?.id;
  return [...new Set(languages.flatMap((language) => usualFor(language) ?? []))];
}

/** `encoding` is an id of ours or a label of the web's. Throws for any other. */
export function decode(bytes: Uint8Array, encoding: string): string {
  const page = DOS_PAGES[encoding];
  if (page) {
    const letterOf = (byte: number): string =>
      byte < 128 ? String.fromCharCode(byte) : page[byte - 128];
    return Array.from(bytes, letterOf).join('');
  }
  const label = ENCODINGS.find(({ id }) => id === encoding)?.label ?? encoding;
  return new TextDecoder(label).decode(bytes);
}
