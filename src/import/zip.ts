/** A zip's list of files. Only that list is read until a file is asked for. */
import {
  BlobReader,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { refuseImport as refuse } from './errors.js';

export const LARGEST_ZIP_MB = 500;
export const MOST_ZIP_ENTRIES = 100_000;

export interface ZipEntry {
  /** Only a first guess, if there is a `rawName`. */
  name: string;
  /** Only for a name beyond ASCII whose encoding the zip does not state. */
  rawName?: Uint8Array;
  comment: string;
  isLink: boolean;
  /** Inflated. `read` never makes more than this. */
  size: number;
  /** Nothing if it is damaged or locked. Throws a `Refusal` if its size was a lie. */
  read(): Promise<Uint8Array | undefined>;
}

async function inflate(entry: FileEntry): Promise<Uint8Array | undefined> {
  // Megabytes that inflate to nothing would take as long as any others.
  if (entry.compressedSize > 2 * entry.uncompressedSize + 1000) throw refuse('badZip');
  try {
    return await entry.getData(new Uint8ArrayWriter());
  } catch (error) {
    if ((error as Error).message === ERR_INVALID_UNCOMPRESSED_SIZE) throw refuse('badZip');
    return undefined;
  }
}

function entryOf(entry: FileEntry): ZipEntry {
  const stated = entry.bitFlag?.languageEncodingFlag || entry.extraFieldUnicodePath?.valid;
  const unstated = !stated && entry.rawFilename.some((byte) => byte > 127);
  return {
    name: entry.filename,
    ...(unstated && { rawName: entry.rawFilename }),
    comment: entry.comment,
    isLink: entry.symlink,
    size: entry.uncompressedSize,
    read: () => inflate(entry),
  };
}

/** Its files, without its folders. Names come unchecked. Anything wrong is a `Refusal`. */
export async function listZip(file: Blob): Promise<ZipEntry[]> {
  if (file.size > LARGEST_ZIP_MB * 1e6) throw refuse('fileTooBig', { max: LARGEST_ZIP_MB });
  const reader = new ZipReader(new BlobReader(file), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
  });
  const entries: ZipEntry[] = [];
  let count = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (++count > MOST_ZIP_ENTRIES) break;
      if (!entry.directory) entries.push(entryOf(entry));
    }
  } catch {
    throw refuse('badZip');
  }
  if (count > MOST_ZIP_ENTRIES) throw refuse('tooManyInZip', { max: MOST_ZIP_ENTRIES });
  return entries;
}
