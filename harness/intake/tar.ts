import { Parser } from 'tar/parse';
import { type Bytes, streamed } from './bytes.ts';
import type { ArchiveMeter } from './limits.ts';
import type { Listing } from './listing.ts';
import { asDamage } from './zip.ts';

const fileTypes = ['File', 'OldFile', 'ContiguousFile'];
const linkTypes = ['Link', 'SymbolicLink'];

/** A tar has no directory, so it is read through once, and its files' contents are put end to end in `store`. */
export async function listTar(
  name: string,
  bytes: Bytes,
  store: Bytes,
  archiveMeter: ArchiveMeter,
  listing: Listing,
): Promise<void> {
  const parser = new Parser({
    strict: true,
    brotli: false,
    zstd: false,
    onReadEntry(entry) {
      archiveMeter.addEntries(name, 1);
      const isLink = linkTypes.includes(entry.type);
      const path = listing.admit(entry.path, !isLink && !fileTypes.includes(entry.type));
      if (path === undefined) return void entry.resume();
      const [start, size] = [store.size, entry.size];
      listing.entries.push(streamed(path, size, () => store.pieces(start, size), isLink));
      entry.on('data', (piece) => store.append(piece));
    },
  });
  // The parser works, and fails, within each call to write.
  parser.on('error', (error) => {
    throw error;
  });
  try {
    for await (const piece of bytes.pieces()) parser.write(piece);
    parser.end();
  } catch (error) {
    throw asDamage(name, error);
  }
}
