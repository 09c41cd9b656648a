import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mebibyte } from '../../model/limits.ts';

export interface StoredHeader {
  /** Its folder's name. The compiler is given `<name>/<headerFile>`, and finds the precompiled one beside it. */
  name: string;
  headers: string[];
}

export const headerFile = 'standard.h';
export const precompiledFile = `${headerFile}.gch`;

/**
 * Precompiled headers, which compilers read where they lie and so cannot be cache entries. They hold nothing of any
 * student's or of the course's. A `family` is a digest of the compiler and its flags.
 */
export class HeaderStore {
  /** Gives nothing where the folder cannot be made. */
  static async open(cacheDir: string, maxBytes: number = 1024 * mebibyte): Promise<HeaderStore | undefined> {
    const store = new HeaderStore(join(cacheDir, 'headers'), maxBytes);
    return mkdir(store.folder, { recursive: true }).then(
      () => store,
      () => undefined,
    );
  }

  private constructor(
    readonly folder: string,
    private readonly maxBytes: number,
  ) {}

  /** Those that are as they were written. Any other is removed, and so made again when it is wanted. */
  async list(family: string): Promise<StoredHeader[]> {
    const names = (await readdir(this.folder).catch(() => [])).filter((name) => name.startsWith(family));
    const found = names.map(async (name) => {
      try {
        const { headers, stamp } = JSON.parse(await readFile(join(this.folder, name, 'about.json'), 'utf8'));
        if (stamp !== (await this.stampOf(name, headers))) throw new Error('It has changed.');
        await utimes(join(this.folder, name), new Date(), new Date()).catch(() => {});
        return [{ name, headers }];
      } catch {
        await this.remove(name);
        return [];
      }
    });
    return (await Promise.all(found)).flat();
  }

  /** Two runs may add the same headers at once: each gets a folder of its own, which appears whole. */
  async add(family: string, headers: string[], precompiled: Uint8Array): Promise<StoredHeader> {
    const name = `${family}-${randomUUID()}`;
    const draft = `draft-${name}`;
    await mkdir(join(this.folder, draft));
    try {
      await writeFile(join(this.folder, draft, headerFile), includeLines(headers));
      await writeFile(join(this.folder, draft, precompiledFile), precompiled);
      const about = { headers, stamp: await this.stampOf(draft, headers) };
      await writeFile(join(this.folder, draft, 'about.json'), JSON.stringify(about));
      await rename(join(this.folder, draft), join(this.folder, name));
    } finally {
      await this.remove(draft);
    }
    await this.prune();
    return { name, headers };
  }

  async remove(name: string): Promise<void> {
    await rm(join(this.folder, name), { recursive: true, force: true }).catch(() => {});
  }

  /** A checksum of tens of megabytes would cost a student's `check` a good part of what the header saves. */
  private async stampOf(name: string, headers: string[]): Promise<string> {
    const { size, mtimeMs } = await stat(join(this.folder, name, precompiledFile));
    const isIntact = (await readFile(join(this.folder, name, headerFile), 'utf8')) === includeLines(headers);
    return `${size} ${mtimeMs} ${isIntact}`;
  }

  /** Drops those unused for longest. */
  private async prune(): Promise<void> {
    const entries: { name: string; size: number; usedAt: number }[] = [];
    for (const name of await readdir(this.folder)) {
      const [folder, file] = await Promise.all(
        [name, join(name, precompiledFile)].map((path) => stat(join(this.folder, path)).catch(() => undefined)),
      );
      entries.push({ name, size: file?.size ?? 0, usedAt: folder?.mtimeMs ?? 0 });
    }
    let kept = 0;
    for (const { name, size } of entries.sort((a, b) => b.usedAt - a.usedAt)) {
      kept += size;
      if (kept > this.maxBytes) await this.remove(name);
    }
  }
}

export function includeLines(headers: string[]): string {
  return headers.map((name) => `#include <${name}>\n`).join('');
}
