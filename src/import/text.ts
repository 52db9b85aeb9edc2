/** What bytes say of themselves, with no guessing. */

/** No text has control codes other than spacing, escape and DOS's end of file. */
export const isPlainText = (text: string): boolean =>
  // eslint-disable-next-line no-control-regex
  !/[\0-\x08\x0e-\x19\x1c-\x1f]/.test(text);

/** Whether it could be text in some code page. */
export const mayBeText = (bytes: Uint8Array): boolean =>
  isPlainText(new TextDecoder('latin1').decode(bytes));

export function strictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function unicodeFormOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte-order mark, UTF-16 shows by the zero beside each space, digit or Latin letter.
  const zero = bytes.indexOf(0);
  if (zero < 0) return 'utf-8';
  return zero % 2 ? 'utf-16le' : 'utf-16be';
}

/** The text of UTF-8 or UTF-16, without its byte-order mark. Nothing for other bytes. */
export function unicodeText(bytes: Uint8Array): string | undefined {
  const form = unicodeFormOf(bytes);
  const text = strictly(bytes, form);
  if (text === undefined || form === 'utf-8') return text;
  // Nearly any bytes are valid UTF-16, so without the mark they must be mostly Latin too.
  const latin = text.replace(/[^\t\n\r -~]/g, '');
  return isPlainText(text) && (bytes[0] >= 0xfe || latin.length > text.length / 2)
    ? text
    : undefined;
}
