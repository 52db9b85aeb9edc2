/** Sealing a value so that only the holder of one private key can read it: ECDH on P-256, HKDF and AES-GCM. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { KeyPair } from '../pupils/feedback.js';

const CURVE = { name: 'ECDH', namedCurve: 'P-256' };
/** 32 bytes, in Base64url. */
const COORDINATE_LENGTH = 43;
const IV_BYTES = 12;
/** What one envelope may unpack to. */
const LIMIT_BYTES = 1e6;

/** Browsers keep WebCrypto from pages on plain HTTP. */
export const canSeal = (): boolean => !!globalThis.crypto.subtle;

/** Enough of a public key for a teacher and a pupil to compare by eye. */
export const keyTag = (publicKey: string): string =>
  publicKey
    .replace(/[^a-z\d]/gi, '')
    .slice(0, 6)
    .toUpperCase();

export async function newKeyPair(): Promise<KeyPair> {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ['deriveBits']);
  const { x, y, d } = await crypto.subtle.exportKey('jwk', privateKey);
  return { public: `${x}${y}`, private: `${d}` };
}

function importKey(point: string, d?: string): Promise<CryptoKey> {
  const [x, y] = [point.slice(0, COORDINATE_LENGTH), point.slice(COORDINATE_LENGTH)];
  const key = { kty: 'EC', crv: CURVE.namedCurve, x, y, d };
  return crypto.subtle.importKey('jwk', key, CURVE, false, d ? ['deriveBits'] : []);
}

export function isPublicKey(text: string): Promise<boolean> {
  return importKey(text).then(
    () => true,
    () => false,
  );
}

/** The same from either side. `subject` binds it to one use, such as one lesson. */
export async function sharedKey(own: KeyPair, theirs: string, subject: string): Promise<CryptoKey> {
  const { subtle } = crypto;
  const agreement = { name: CURVE.name, public: await importKey(theirs) };
  const secret = await subtle.deriveBits(agreement, await importKey(own.public, own.private), 256);
  const info = new TextEncoder().encode(`Recess feedback|${subject}`);
  return subtle.deriveKey(
    { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info },
    await subtle.importKey('raw', secret, 'HKDF', false, ['deriveKey']),
    { name: 'AES-GCM', length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
}

export async function seal(key: CryptoKey, value: unknown): Promise<string> {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const packed = new Uint8Array(deflateSync(strToU8(JSON.stringify(value))));
  const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key, packed);
  return btoa(strFromU8(iv, true) + strFromU8(new Uint8Array(sealed), true));
}

/** Nothing if it was sealed for another key, or was changed since. */
export async function unseal(key: CryptoKey, envelope: string): Promise<unknown> {
  try {
    const bytes = new Uint8Array(strToU8(atob(envelope), true));
    const [iv, sealed] = [bytes.subarray(0, IV_BYTES), bytes.subarray(IV_BYTES)];
    const packed = await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, sealed);
    const out = new Uint8Array(LIMIT_BYTES);
    return JSON.parse(strFromU8(inflateSync(new Uint8Array(packed), { out })));
  } catch {
    return undefined;
  }
}
