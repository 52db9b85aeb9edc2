/** One recording. The microphone is on only between its start and its end. */
import { texts } from '../../compiled/en/making.js';
import { refusals } from '../../core/refusal.js';

export const RECORDING_RATE = 22_050;
export const LONGEST_SECONDS = 10;

export const refuseSound = refusals(texts);

/** In one channel, whatever kind of file the browser can read. */
export async function samplesIn(file: Uint8Array<ArrayBuffer>): Promise<Float32Array> {
  const sound = await new OfflineAudioContext(1, 1, RECORDING_RATE).decodeAudioData(
    file.slice().buffer,
  );
  const channels = Array.from({ length: sound.numberOfChannels }, (_, n) =>
    sound.getChannelData(n),
  );
  return channels[0].map(
    (_, at) => channels.reduce((sum, each) => sum + each[at], 0) / channels.length,
  );
}

async function openMicrophone(): Promise<MediaStream> {
  if (!isSecureContext) throw refuseSound('mic.insecure');
  if (!navigator.mediaDevices || !('MediaRecorder' in window)) throw refuseSound('mic.failed');
  // These are made for speech, and would swallow a clap or a whistle.
  const audio = { noiseSuppression: false, echoCancellation: false };
  return navigator.mediaDevices.getUserMedia({ audio }).catch(({ name }: DOMException) => {
    if (name === 'NotAllowedError' || name === 'SecurityError') throw refuseSound('mic.denied');
    throw refuseSound(name === 'NotFoundError' ? 'mic.none' : 'mic.failed');
  });
}

/** Records until `stop` or the longest time. Gives nothing if it was stopped before it began. */
export async function record(
  stop: AbortSignal,
  began: () => void,
): Promise<Float32Array | undefined> {
  const stream = await openMicrophone();
  const parts: Blob[] = [];
  try {
    if (stop.aborted) return undefined;
    const recorder = new MediaRecorder(stream);
    recorder.ondataavailable = ({ data }) => parts.push(data);
    const ended = new Promise((resolve) => (recorder.onstop = resolve));
    const timer = setTimeout(() => recorder.stop(), LONGEST_SECONDS * 1000);
    stop.addEventListener('abort', () => recorder.stop());
    recorder.start();
    began();
    await ended;
    clearTimeout(timer);
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
  // One that was stopped at once is too short to be a file.
  const samples = await samplesIn(new Uint8Array(await new Blob(parts).arrayBuffer())).catch(
    () => new Float32Array(),
  );
  return samples.subarray(0, LONGEST_SECONDS * RECORDING_RATE);
}
