/**
 * A code is `Recess`, a version, a kind letter, a length, `x`, and that many letters and digits of
 * deflated JSON. Having nothing else in it, it survives whatever mail and chat put in or around it.
 */
import { strFromU8, strToU8 } from 'fflate';
import { texts } from '../../compiled/en/pages.js';
import { refusals } from '../../core/refusal.js';

/** The version that each kind is written in. Every earlier one is still read. */
const VERSIONS = { G: 1, L: 3, H: 3, P: 1, T: 1, F: 1 };
/** What a code may unpack to. Work, handed in or given back, has room for four projects of the largest size. */
const limitMb = (letter: CodeLetter): number => (letter === 'H' || letter === 'F' ? 60 : 4);
/** What is searched for codes at one time. */
export const TEXT_LIMIT_MB = 100;
/** Deflate expands at most about a thousandfold, so a slice cannot overshoot by more than 1 MB. */
const SLICE_BYTES = 1024;

export const refuseCode = refusals(texts);

/** A shared game, a lesson, handed-in work, a game made in Python, format 2's teacher's file, or feedback. */
export type CodeLetter = keyof typeof VERSIONS;

const HEADER = /^Recess(\d+)([A-Z])(\d+)x/;
/** Base64's two signs, and the letter that escapes them. */
const ESCAPED = 'Z+/';

export async function pack(kind: CodeLetter, value: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > limitMb(kind) * 1e6) throw refuseCode('codeTooBig', { max: limitMb(kind) });
  const deflated = json.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const body = btoa(strFromU8(bytes, true))
    .replaceAll('=', '')
    .replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
  return `Recess${VERSIONS[kind]}${kind}${body.length}x${body}`;
}

/** Each code in a text, in order. One that is cut off comes back short. */
export function findCodes(text: string): string[] {
  if (text.length > TEXT_LIMIT_MB * 1e6) throw refuseCode('codeTooBig', { max: TEXT_LIMIT_MB });
  return text
    .replace(/(%[\dA-F]{2})|[^A-Za-z\d]/g, '')
    .split(/(?=Recess\d+[A-Z]\d+x)/)
    .flatMap((part) => {
      const header = HEADER.exec(part);
      return header ? [part.slice(0, header[0].length + +header[3])] : [];
    });
}

/** It has as many letters as it says. */
export function isWhole(code: string): boolean {
  const [header = '', , , length] = HEADER.exec(code) ?? [];
  return code.length >= header.length + +length;
}

export function kindOfCode(code: string): string | undefined {
  return HEADER.exec(code)?.[2];
}

/** The text, or nothing if it passes the limit. Throws if the bytes are damaged. */
async function inflate(
  kind: CodeLetter,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<string | undefined> {
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at < bytes.length) stream.enqueue(bytes.subarray(at, (at += SLICE_BYTES)));
      else stream.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= limitMb(kind) * 1e6;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  void reader.cancel().catch(() => undefined);
  return undefined;
}

/** The first code in a text, as `check` returns it. Anything wrong is a `Refusal`. */
export async function unpack<T>(
  kind: CodeLetter,
  text: string,
  check: (value: unknown) => T,
): Promise<T> {
  const [code = ''] = findCodes(text);
  const [header, version, found] = HEADER.exec(code) ?? [];
  if (!header) throw refuseCode(/^Recess\w{0,9}$/.test(text.trim()) ? 'codeCut' : 'noCode');
  if (!(+version <= VERSIONS[found as CodeLetter])) throw refuseCode('codeNewer');
  if (found !== kind)
    throw refuseCode(kind === 'F' ? 'noCode' : `notKind.${kind === 'T' ? 'L' : kind}`);
  if (!isWhole(code)) throw refuseCode('codeCut');
  try {
    const binary = atob(code.slice(header.length).replace(/Z([012])/g, (_, n) => ESCAPED[n]));
    const json = await inflate(kind, strToU8(binary, true));
    if (json !== undefined) return check(JSON.parse(json));
  } catch {
    throw refuseCode('codeDamaged');
  }
  throw refuseCode('codeTooBig', { max: limitMb(kind) });
}
