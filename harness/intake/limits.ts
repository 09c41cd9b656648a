import { mebibyte } from '../model/limits.ts';
import { Refusal, shown } from './upload.ts';

const gibibyte = 1024 * mebibyte;

/** For all of one student's archives together. docs/uploads.md states these. */
export const uploadLimits = {
  bytes: gibibyte,
  entries: 200_000,
  unpackedBytes: 4 * gibibyte,
  depth: 4,
  archives: 50,
  fileBytes: 4 * mebibyte,
  takenBytes: 32 * mebibyte,
  takenFiles: 2000,
};

export const downloadLimits = { bytes: 64 * gibibyte, entries: 2_000_000, unpackedBytes: 256 * gibibyte };

/** Small archives of logs or test data can be far denser than this, so the ratio counts only above a size. */
const density = { ratio: 200, aboveBytes: 512 * mebibyte };

const makeSmaller = 'Make it again with only the source files, without build folders or large data.';

/** Counts what archives hold against the limits, from what they declare, before anything is unpacked. */
export class ArchiveMeter {
  private readonly fix: string;
  private entries = 0;
  private unpacked = 0;

  constructor(
    private readonly limits: typeof downloadLimits = uploadLimits,
    fix = makeSmaller,
  ) {
    this.fix = fix;
  }

  checkSize(name: string, bytes: number): void {
    if (bytes > this.limits.bytes) this.refuse(name, `is larger than ${inUnits(this.limits.bytes)}`);
  }

  addEntries(name: string, entries: number): void {
    this.entries += entries;
    if (this.entries > this.limits.entries) {
      this.refuse(name, `holds more than ${this.limits.entries.toLocaleString('en')} files and folders`);
    }
  }

  /** Gives the function to call with each size that one archive unpacks to. */
  meter(name: string, packedBytes: number): (bytes: number) => void {
    let own = 0;
    return (bytes) => {
      own += bytes;
      this.unpacked += bytes;
      if (this.unpacked > this.limits.unpackedBytes) {
        this.refuse(name, `unpacks to more than ${inUnits(this.limits.unpackedBytes)}`);
      }
      if (own > density.aboveBytes && own > packedBytes * density.ratio) {
        this.refuse(
          name,
          `unpacks to more than ${inUnits(density.aboveBytes)} and ${density.ratio} times its own size`,
        );
      }
    };
  }

  private refuse(name: string, fault: string): never {
    throw new Refusal(`${shown(name)} ${fault}, which is the limit. ${this.fix}`);
  }
}

export function inUnits(bytes: number): string {
  return bytes >= gibibyte ? `${bytes / gibibyte} GB` : `${bytes / mebibyte} MB`;
}
