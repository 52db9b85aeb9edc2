/** One recording. The microphone is on only between its start and its end. */

/** `absent` is a browser that offers this page no way to record, as on one that is not secure. */
export type MicrophoneTrouble = 'absent' | 'denied' | 'none' | 'failed';

export interface RecordingOptions {
  longestMs: number;
  audio: MediaTrackConstraints;
  bitsPerSecond?: number;
  refuse(trouble: MicrophoneTrouble): Error;
}

async function open({ audio, refuse }: RecordingOptions): Promise<MediaStream> {
  if (!navigator.mediaDevices || !window.MediaRecorder) throw refuse('absent');
  try {
    return await navigator.mediaDevices.getUserMedia({ audio });
  } catch (error) {
    const { name } = error as DOMException;
    if (name === 'NotAllowedError' || name === 'SecurityError') throw refuse('denied');
    throw refuse(name === 'NotFoundError' ? 'none' : 'failed');
  }
}

/**
 * Records until `stop` fires or time is up. Gives nothing if it was stopped while the browser was
 * still asking for permission.
 */
export async function recordMicrophone(
  stop: AbortSignal,
  began: () => void,
  options: RecordingOptions,
): Promise<Blob | undefined> {
  const stream = await open(options);
  let timer: number | undefined;
  try {
    if (stop.aborted) return undefined;
    const recorder = new MediaRecorder(stream, { audioBitsPerSecond: options.bitsPerSecond });
    const recorded = new Promise<Blob>((resolve) => {
      recorder.ondataavailable = ({ data }) => resolve(data);
    });
    recorder.start();
    stop.addEventListener('abort', () => recorder.stop());
    timer = window.setTimeout(() => recorder.stop(), options.longestMs);
    began();
    return await recorded;
  } finally {
    clearTimeout(timer);
    for (const track of stream.getTracks()) track.stop();
  }
}
