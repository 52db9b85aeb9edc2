/** Sounds as samples, from the microphone or from a file. */
import { texts } from '../../compiled/en/making.js';
import { refusals } from '../../core/refusal.js';
import { recordMicrophone } from '../../ui/microphone.js';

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

/** Gives nothing if it was stopped before it began. */
export async function record(
  stop: AbortSignal,
  began: () => void,
): Promise<Float32Array | undefined> {
  const sound = await recordMicrophone(stop, began, {
    longestMs: LONGEST_SECONDS * 1000,
    // These are made for speech, and would swallow a clap or a whistle.
    audio: { noiseSuppression: false, echoCancellation: false },
    refuse(trouble) {
      if (trouble !== 'absent') return refuseSound(`mic.${trouble}`);
      return refuseSound(isSecureContext ? 'mic.failed' : 'mic.insecure');
    },
  });
  if (!sound) return undefined;
  // One that was stopped at once is too short to be a file.
  const samples = await samplesIn(new Uint8Array(await sound.arrayBuffer())).catch(
    () => new Float32Array(),
  );
  return samples.subarray(0, LONGEST_SECONDS * RECORDING_RATE);
}
