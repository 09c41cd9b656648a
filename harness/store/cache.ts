import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { mebibyte } from '../model/limits.ts';

/** Values by the digest of all that decides them. Losing an entry costs time and nothing else. */
export interface Cache {
  get<Value>(key: string): Promise<Value | undefined>;
  put(key: string, value: unknown): Promise<void>;
  /** The cached value, or a new one. Callers that ask at the same time share one `make`. */
  remember<Value>(key: string, make: () => Promise<Value>, keep?: (value: Value) => boolean): Promise<Value>;
  close(): Promise<void>;
}

export function defaultCacheDir(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'gradecase');
}

export const noCache: Cache = {
  get: async () => undefined,
  put: async () => {},
  remember: (_key, make) => make(),
  close: async () => {},
};

const checksumBytes = 32;
const checksumOf = (key: string, body: Uint8Array): Buffer => createHash('sha256').update(key).update(body).digest();

function markUsed(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // A read-only cache is still worth reading.
  }
}

/** Entries are small, and handing each call to another thread would take longer than making it. */
export class DiskCache implements Cache {
  private readonly folder: string;
  private readonly making = new Map<string, Promise<unknown>>();
  private writtenSincePrune = 0;

  constructor(
    cacheDir: string,
    private readonly maxBytes: number = 2048 * mebibyte,
  ) {
    this.folder = join(cacheDir, 'entries');
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    const path = join(this.folder, key);
    try {
      const entry = readFileSync(path);
      const body = entry.subarray(checksumBytes);
      if (!checksumOf(key, body).equals(entry.subarray(0, checksumBytes))) return undefined;
      markUsed(path);
      return deserialize(body);
    } catch {
      return undefined;
    }
  }

  async put(key: string, value: unknown): Promise<void> {
    const body = serialize(value);
    const temporary = join(this.folder, `${key}.${randomUUID()}`);
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(temporary, Buffer.concat([checksumOf(key, body), body]));
      renameSync(temporary, join(this.folder, key));
    } catch {
      // A full or read-only cache must not stop grading.
      await rm(temporary, { force: true }).catch(() => {});
    }
    this.writtenSincePrune += body.length;
    if (this.writtenSincePrune > this.maxBytes / 8) await this.prune();
  }

  remember<Value>(
    key: string,
    make: () => Promise<Value>,
    keep: (value: Value) => boolean = () => true,
  ): Promise<Value> {
    const begun = this.making.get(key) as Promise<Value> | undefined;
    if (begun) return begun;
    const making = (async (): Promise<Value> => {
      const cached = await this.get<Value>(key);
      if (cached !== undefined) return cached;
      const value = await make();
      if (keep(value)) await this.put(key, value);
      return value;
    })().finally(() => this.making.delete(key));
    this.making.set(key, making);
    return making;
  }

  /** Drops the entries unused for longest, until the cache is within its size. */
  async prune(): Promise<void> {
    this.writtenSincePrune = 0;
    const entries: { path: string; size: number; usedAt: number }[] = [];
    for (const name of await readdir(this.folder).catch(() => [])) {
      const path = join(this.folder, name);
      const status = await stat(path).catch(() => undefined);
      if (status) entries.push({ path, size: status.size, usedAt: status.mtimeMs });
    }
    let kept = 0;
    for (const { path, size } of entries.sort((a, b) => b.usedAt - a.usedAt)) {
      kept += size;
      if (kept > this.maxBytes) await rm(path, { force: true }).catch(() => {});
    }
  }

  /** Listing a large cache is slow, so a short run prunes only now and then: on average once per eighth written. */
  async close(): Promise<void> {
    if (Math.random() < this.writtenSincePrune / (this.maxBytes / 8)) await this.prune();
  }
}
