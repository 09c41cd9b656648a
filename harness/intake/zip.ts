import { isUtf8 } from 'node:buffer';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { type Bytes, isOurFault, streamed, through } from './bytes.ts';
import type { ArchiveMeter } from './limits.ts';
import type { Listing } from './listing.ts';
import { Refusal, shown, type UploadEntry } from './upload.ts';

const [stored, deflated] = [0, 8];
const utf8Flag = 0x800;
const [fileTypeMask, linkType, folderType] = [0o170000, 0o120000, 0o040000];
/** Up to this size, inflating in one call is far cheaper than setting up a stream. */
const smallBytes = 256 * 1024;

interface OpenZip {
  name: string;
  bytes: Bytes;
  file: ZipFile;
  whenDamaged?: string;
}

/** Lists a zip from its directory. Nothing is inflated until an entry is read. `whenDamaged` replaces our advice. */
export async function listZip(
  name: string,
  bytes: Bytes,
  archiveMeter: ArchiveMeter,
  listing: Listing,
  whenDamaged?: string,
): Promise<void> {
  try {
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
    const file = await yauzl.fromRandomAccessReaderPromise(new Reader(bytes), lengthWithoutPadding(bytes), options);
    const zip = { name, bytes, file, whenDamaged };
    archiveMeter.addEntries(name, file.entryCount);
    const addUnpacked = archiveMeter.meter(name, bytes.size);
    for await (const entry of file.eachEntry()) {
      addUnpacked(entry.uncompressedSize);
      const type = (entry.externalFileAttributes >>> 16) & fileTypeMask;
      const path = listing.admit(nameOf(entry, listing), type === folderType || undefined);
      if (path !== undefined) listing.entries.push(entryOf(zip, path, entry, type === linkType));
    }
  } catch (error) {
    throw /strong encryption/.test(String(error)) ? locked(name) : asDamage(name, error, whenDamaged);
  }
}

export function asDamage(name: string, error?: unknown, advice = 'Make it again, and check that it opens.'): unknown {
  if (error instanceof Refusal || isOurFault(error)) return error;
  return new Refusal(`${shown(name)} is damaged or was cut short. ${advice}`);
}

function locked(name: string): Refusal {
  return new Refusal(`${shown(name)} is protected by a password. Make it again without one.`);
}

/** Keeps a few numbers rather than yauzl's entry and its buffers, since a download may have a million. */
function entryOf(zip: OpenZip, path: string, entry: Entry, isLink: boolean): UploadEntry {
  const { relativeOffsetOfLocalHeader, compressedSize, uncompressedSize, compressionMethod, crc32 } = entry;
  const header = { relativeOffsetOfLocalHeader, compressedSize, uncompressedSize, compressionMethod, crc32 } as Entry;
  const isLocked = entry.isEncrypted();
  return streamed(path, uncompressedSize, () => checked(zip, header, isLocked), isLink);
}

/** yauzl checks no checksum, and a flipped bit in a source must not be graded as the student's mistake. */
async function* checked(zip: OpenZip, header: Entry, isLocked: boolean): AsyncIterable<Buffer> {
  const { name, whenDamaged } = zip;
  if (isLocked) throw locked(name);
  if (![stored, deflated].includes(header.compressionMethod)) {
    throw new Refusal(
      `${shown(name)} is compressed by a method that cannot be read here. Make it again as an ordinary zip (Deflate).`,
    );
  }
  let [length, checksum] = [0, 0];
  try {
    for await (const piece of await unpacked(zip, header)) {
      length += piece.length;
      if (length > header.uncompressedSize) break;
      if (piece.length > 0) checksum = crc32(piece, checksum);
      yield piece;
    }
  } catch (error) {
    throw asDamage(name, error, whenDamaged);
  }
  if (length !== header.uncompressedSize || checksum !== header.crc32) throw asDamage(name, undefined, whenDamaged);
}

async function unpacked({ bytes, file }: OpenZip, header: Entry): Promise<AsyncIterable<Buffer> | Buffer[]> {
  const { compressedSize, uncompressedSize, compressionMethod } = header;
  const { fileDataStart } = await file.readLocalFileHeaderPromise(header, { minimal: true });
  if (compressionMethod === stored || compressedSize === 0) return bytes.pieces(fileDataStart, compressedSize);
  if (Math.max(compressedSize, uncompressedSize) > smallBytes) {
    return through(bytes.pieces(fileDataStart, compressedSize), createInflateRaw());
  }
  const options = { maxOutputLength: smallBytes, chunkSize: Math.max(64, uncompressedSize + 1) };
  return [inflateRawSync(bytes.slice(fileDataStart, compressedSize), options)];
}

/** Many tools write UTF-8 without saying so. Any other code page is unnamed, but leaves ASCII as it is. */
function nameOf({ fileNameRaw: raw, generalPurposeBitFlag: flags, extraFields }: Entry, listing: Listing): string {
  const name = yauzl.getFileNameLowLevel(isUtf8(raw) ? flags | utf8Flag : flags & ~utf8Flag, raw, extraFields, true);
  if (isUtf8(raw) || extraFields.some(({ id }) => id === 0x7075)) return name;
  listing.remarks.add('has names in an old encoding, so some of their letters may be shown wrongly');
  // In Shift JIS, GBK and Big5, the second byte of a letter may be a backslash.
  return name.replace(name.includes('/') ? /(?<=[^ -~])\\/g : /(?<=[^ -~])\\(?=\.\w+$)/g, '_');
}

/** Some tools pad a zip after its last record. Every unzipper accepts that, but yauzl does not. */
function lengthWithoutPadding(bytes: Bytes): number {
  const [recordBytes, longestComment] = [22, 0xffff];
  const start = Math.max(0, bytes.size - recordBytes - longestComment);
  const tail = bytes.slice(start, bytes.size - start);
  const at = tail.lastIndexOf('PK\x05\x06', -recordBytes, 'latin1');
  return at < 0 ? bytes.size : Math.min(bytes.size, start + at + recordBytes + tail.readUInt16LE(at + 20));
}

class Reader extends yauzl.RandomAccessReader {
  private readonly bytes: Bytes;

  constructor(bytes: Bytes) {
    super();
    this.bytes = bytes;
  }

  override read(into: Buffer, offset: number, length: number, position: number, done: (error: Error | null) => void) {
    let failure: Error | null = null;
    try {
      if (this.bytes.slice(position, length).copy(into, offset) < length) failure = new Error('unexpected end');
    } catch (error) {
      failure = error as Error;
    }
    setImmediate(done, failure);
  }
}
