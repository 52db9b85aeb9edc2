/** Our own pictures and sounds as files, for a project or a desktop. */
import { bytesOf } from '../project/files.js';
import { OWN_SOUNDS, SAMPLE_RATE, samplesOf } from './sounds.js';
import { pngOf } from './thumbnails.js';
import { wavOf } from './wav.js';

/** A PNG file. */
export const ownPictureFile = (name: string): Uint8Array =>
  bytesOf('own.png', pngOf(name).split(',')[1]);

/** A WAV file. */
export const ownSoundFile = (name: string): Uint8Array =>
  wavOf(samplesOf(OWN_SOUNDS.get(name) ?? []), SAMPLE_RATE);
