import { peakOf } from '../../../words/speaker.js';
import { refuseDeck } from './errors.js';

const LONGEST_MS = 8000;
/** Below this peak, of 1, a recording is only the hiss of a muted microphone. */
const SILENCE = 0.01;

async function microphone(): Promise<MediaStream> {
  // `mediaDevices` exists only in secure contexts.
  if (!navigator.mediaDevices || !window.MediaRecorder) throw refuseDeck('micInsecure');
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  } catch (error) {
    const { name } = error as DOMException;
    if (name === 'NotAllowedError' || name === 'SecurityError') throw refuseDeck('micRefused');
    throw refuseDeck(name === 'NotFoundError' ? 'micMissing' : 'micBusy');
  }
}

async function capture(stream: MediaStream, stop: AbortSignal, began: () => void): Promise<Blob> {
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 24_000 });
  const recorded = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  });
  recorder.start();
  stop.onabort = () => recorder.stop();
  const timer = setTimeout(() => recorder.stop(), LONGEST_MS);
  began();
  return recorded.finally(() => clearTimeout(timer));
}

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
  const stream = await microphone();
  try {
    return stop.aborted ? undefined : checkedUrl(await capture(stream, stop, began));
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
