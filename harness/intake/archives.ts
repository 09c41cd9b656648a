import { posix } from 'node:path';
import { createGunzip } from 'node:zlib';
import { Bytes, streamed, through } from './bytes.ts';
import { formatOf, whyUnreadable } from './formats.ts';
import { ArchiveMeter, uploadLimits } from './limits.ts';
import { Listing } from './listing.ts';
import { Refusal, shown, type UploadEntry } from './upload.ts';

type OpenedArchive = { format: string } & ({ listing: Listing } | { refusal: string });

/** The archives of one upload, which share its limits and stay open until it has been read. */
export class Archives {
  private readonly archiveMeter = new ArchiveMeter();
  private readonly held: Bytes[] = [];
  private opened = 0;

  /** `depth` is 1 for an archive that is in no other. */
  async open(entry: UploadEntry, depth: number): Promise<OpenedArchive> {
    let format = 'unknown';
    try {
      this.checkRoomFor(entry, depth);
      const bytes = this.hold(await Bytes.of(entry));
      format = formatOf(bytes);
      const listing = new Listing();
      await this.list(entry.path, bytes, format, listing);
      const [escaping] = listing.escaping;
      if (escaping === undefined) return { format, listing };
      throw new Refusal(
        `${shown(entry.path)} has an entry named ${shown(escaping)}, which leads out of its folder. Put the files in one folder, and zip that folder.`,
      );
    } catch (error) {
      if (error instanceof Refusal) return { format, refusal: error.message };
      throw error;
    }
  }

  close(): void {
    for (const bytes of this.held) bytes.close();
  }

  private checkRoomFor({ path, size }: UploadEntry, depth: number): void {
    const fix = 'Put the files themselves in one zip.';
    if (depth > uploadLimits.depth) {
      throw new Refusal(
        `${shown(path)} is nested more than ${uploadLimits.depth} archives deep, which is the limit. ${fix}`,
      );
    }
    if (++this.opened > uploadLimits.archives) {
      throw new Refusal(`The upload holds more than ${uploadLimits.archives} archives, which is the limit. ${fix}`);
    }
    this.archiveMeter.checkSize(path, size);
  }

  private async list(name: string, bytes: Bytes, format: string, listing: Listing): Promise<void> {
    if (!['zip', 'tar', 'gzip'].includes(format)) throw new Refusal(`${shown(name)} ${whyUnreadable(format)}`);
    const { asDamage, listZip } = await import('./zip.ts');
    if (format === 'zip') return listZip(name, bytes, this.archiveMeter, listing);
    if (format === 'tar') {
      const { listTar } = await import('./tar.ts');
      return listTar(name, bytes, this.hold(new Bytes()), this.archiveMeter, listing);
    }
    const pieces = through(bytes.pieces(), createGunzip({ chunkSize: 256 * 1024 }));
    const inner = await Bytes.from(pieces, this.archiveMeter.meter(name, bytes.size)).catch((error) => {
      throw asDamage(name, error);
    });
    this.hold(inner);
    if (formatOf(inner) === 'tar') return this.list(name, inner, 'tar', listing);
    listing.entries.push(streamed(posix.basename(name).replace(/\.gz$/i, ''), inner.size, () => inner.pieces()));
  }

  private hold(bytes: Bytes): Bytes {
    this.held.push(bytes);
    return bytes;
  }
}
