import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { chunksOf, type UploadEntry } from '../../intake/upload.ts';
import { grouped } from '../../model/grouped.ts';

const insideGit = /^(.*?\/|)(\.git(?:\/.*)?)$/s;
/** No config and no hook is ever written out. */
const needed = /^\.git($|\/(HEAD|packed-refs|shallow|objects\/.*|refs\/.*)$)/s;

/** The .git folders in a download's zip. git reads only from disk, so one that is asked for is unpacked for a while. */
export class ZippedClones {
  private readonly entries = new Map<string, UploadEntry[]>();
  private readonly unpacked = new Map<string, Promise<string>>();
  private root?: Promise<string>;

  /** Keeps the entries that lie in a .git, and gives the others. */
  take(all: UploadEntry[]): UploadEntry[] {
    const byFolder = grouped(all, ({ path }) => insideGit.exec(path)?.[1]);
    for (const [folder, own] of byFolder) if (folder !== undefined) this.entries.set(folder, own);
    return byFolder.get(undefined) ?? [];
  }

  /** `folder` is a path in the zip, with its last slash. Undefined if that has no .git. */
  at(folder: string): (() => Promise<string>) | undefined {
    if (!this.entries.has(folder)) return undefined;
    return () => {
      const path = this.unpacked.get(folder) ?? this.unpack(folder);
      this.unpacked.set(folder, path);
      return path;
    };
  }

  async remove(): Promise<void> {
    await Promise.allSettled(this.unpacked.values());
    if (this.root) await rm(await this.root, { recursive: true, force: true });
  }

  private async unpack(folder: string): Promise<string> {
    this.root ??= mkdtemp(join(tmpdir(), 'gradecase-clones-'));
    const target = await mkdtemp(join(await this.root, 'clone-'));
    for (const entry of this.entries.get(folder) ?? []) {
      const path = entry.path.slice(folder.length);
      if (!needed.test(path)) continue;
      await mkdir(dirname(join(target, path)), { recursive: true });
      // A link becomes a plain file, and so leads nowhere.
      await writeFile(join(target, path), chunksOf(entry));
    }
    return target;
  }
}
