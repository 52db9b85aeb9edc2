import { recordMicrophone } from '../../../ui/microphone.js';
import { peakOf } from '../../../words/speaker.js';
import { refuseDeck } from './errors.js';

const LONGEST_MS = 8000;
/** Below this peak, of 1, a recording is only the hiss of a muted microphone. */
const SILENCE = 0.01;
const TROUBLES = {
  absent: 'micInsecure',
  denied: 'micRefused',
  none: 'micMissing',
  failed: 'micBusy',
} as const;

async function checkedUrl(sound: Blob): Promise<string> {
  const bytes = new Uint8Array(await sound.arrayBuffer());
  const peak = await new OfflineAudioContext(1, 1, 24_000)
    .decodeAudioData(bytes.slice().buffer)
    .then(peakOf, () => 0);
  if (peak < SILENCE) throw refuseDeck('micSilent');
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return `data:${sound.type.split(';')[0]};base64,${btoa(binary)}`;
}

/**
 * Records until `stop` fires or time is up, and gives a `data:` URL; or nothing, if it was stopped
 * while the browser was still asking for permission. The microphone is released either way.
 */
export async function record(stop: AbortSignal, began: () => void): Promise<string | undefined> {
  const sound = await recordMicrophone(stop, began, {
    longestMs: LONGEST_MS,
    audio: { channelCount: 1 },
    bitsPerSecond: 24_000,
    refuse: (trouble) => refuseDeck(TROUBLES[trouble]),
  });
  return sound && checkedUrl(sound);
}
