import { randomUUID } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline, Readable, type Transform } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { mebibyte } from '../model/limits.ts';
import { chunksOf, type UploadEntry } from './upload.ts';

const mostInMemory = 2 * mebibyte;
const pieceBytes = 64 * 1024;

/** An archive's bytes, to be read at any place: in memory while they are few, and else in a file. */
export class Bytes {
  size = 0;
  private held: Buffer[] = [];
  private descriptor: number | undefined;
  private isClosed = false;

  static async of(entry: UploadEntry): Promise<Bytes> {
    if (!entry.file) return Bytes.from(chunksOf(entry));
    const bytes = new Bytes();
    bytes.descriptor = openSync(entry.file, constants.O_RDONLY | constants.O_NOFOLLOW);
    bytes.size = fstatSync(bytes.descriptor).size;
    return bytes;
  }

  static async from(pieces: AsyncIterable<Uint8Array>, onPiece?: (length: number) => void): Promise<Bytes> {
    const bytes = new Bytes();
    try {
      for await (const piece of pieces) {
        onPiece?.(piece.length);
        bytes.append(piece);
      }
      return bytes;
    } catch (error) {
      bytes.close();
      throw error;
    }
  }

  append(piece: Uint8Array): void {
    this.held.push(Buffer.from(piece.buffer, piece.byteOffset, piece.length));
    this.size += piece.length;
    if (this.size <= mostInMemory) return;
    this.descriptor ??= namelessFile();
    for (const each of this.held.splice(0)) writeFileSync(this.descriptor, each);
  }

  /** Shorter than asked for at the end. */
  slice(start: number, length: number): Buffer {
    if (this.isClosed) throw new ClosedError('The archive was read after it was closed.');
    if (this.descriptor === undefined) {
      if (this.held.length !== 1) this.held = [Buffer.concat(this.held)];
      return (this.held[0] as Buffer).subarray(start, start + length);
    }
    if (start >= this.size) return Buffer.alloc(0);
    const into = Buffer.allocUnsafe(Math.min(length, this.size - start));
    return into.subarray(0, readSync(this.descriptor, into, 0, into.length, start));
  }

  async *pieces(start = 0, length = this.size): AsyncIterable<Buffer> {
    const end = Math.min(start + length, this.size);
    for (let at = start; at < end; at += pieceBytes) yield this.slice(at, Math.min(pieceBytes, end - at));
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
    this.held = [];
    this.isClosed = true;
  }
}

class ClosedError extends Error {}

/** A failure of this machine or of ours, which must never be held against a student's archive. */
export function isOurFault(error: unknown): boolean {
  return error instanceof ClosedError || (error instanceof Error && 'syscall' in error);
}

/** An error at either end reaches whoever reads the result. */
export function through(pieces: AsyncIterable<Uint8Array>, transform: Transform): AsyncIterable<Buffer> {
  return pipeline(Readable.from(pieces, { objectMode: false }), transform, () => {});
}

/** An entry whose content comes in pieces. */
export function streamed(
  path: string,
  size: number,
  stream: () => AsyncIterable<Buffer>,
  isLink?: boolean,
): UploadEntry {
  return { path, size, isLink, stream, read: () => buffer(stream()) };
}

/** Its name is removed at once, so that nothing is left behind even if we are killed. */
function namelessFile(): number {
  const path = join(tmpdir(), `gradecase-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return descriptor;
}
