import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SavedClass } from '../class/saved-class.ts';
import { whileLocked } from '../marks/edit-marks.ts';
import type { NextStudent, NextWanted, StudentRow } from './protocol.ts';
import { inLine } from './unmarked.ts';

interface Claim {
  key: string;
  by: string;
}

/** A tab that has crashed says nothing more. One in the background is let speak only once a minute. */
const silenceMs = 150_000;

/** Which student each tab has open. Markers run a server each, so this is kept beside the marks, a file for a tab. */
export class OpenStudents {
  readonly #folder: string;
  readonly #ownTabs = new Set<string>();

  constructor(
    private readonly saved: Pick<SavedClass, 'course' | 'assignment'>,
    private readonly by: string,
  ) {
    this.#folder = join(saved.course, 'marks', saved.assignment.name, '.open');
  }

  /** Gives who else has this student open, or one of the `members` of their group. */
  open(tab: string, key: string, members: string[]): Promise<string[]> {
    return this.#withOthers(tab, async (others) => {
      await this.#claim(tab, key);
      return [...new Set(others.filter((each) => members.includes(each.key)).map(({ by }) => by))];
    });
  }

  /** `readRows` is called while nobody can mark or move on, so a student who was just finished is not handed out. */
  next({ tab, after, scope }: NextWanted, readRows: () => Promise<StudentRow[]>): Promise<NextStudent> {
    return this.#withOthers(tab, async (others) => {
      const rows = await readRows();
      const groupOf = new Map(rows.map(({ key, group = key }) => [key, group]));
      const wanted = inLine(rows, after, scope);
      const free = wanted.findIndex((row) => !others.some(({ key }) => groupOf.get(key) === groupOf.get(row.key)));
      const key = wanted[free]?.key;
      if (key) await this.#claim(tab, key);
      return { key, taken: key ? free : wanted.length };
    });
  }

  async close(tab: string): Promise<void> {
    this.#ownTabs.delete(tab);
    await this.#withOthers(tab, () => rm(join(this.#folder, tab), { force: true }));
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#ownTabs].map((tab) => rm(join(this.#folder, tab), { force: true })));
  }

  #claim(tab: string, key: string): Promise<void> {
    this.#ownTabs.add(tab);
    return writeFile(join(this.#folder, tab), JSON.stringify({ key, by: this.by }));
  }

  #withOthers<Value>(tab: string, work: (others: Claim[]) => Promise<Value>): Promise<Value> {
    return whileLocked(this.saved.course, this.saved.assignment, async () => {
      if (await mkdir(this.#folder, { recursive: true })) await writeFile(join(this.#folder, '.gitignore'), '*\n');
      const tabs = (await readdir(this.#folder)).filter((name) => name !== tab && !name.startsWith('.'));
      const claims = await Promise.all(tabs.map((name) => claimIn(join(this.#folder, name)).catch(() => [])));
      return work(claims.flat());
    });
  }
}

async function claimIn(path: string): Promise<Claim[]> {
  if (Date.now() - (await stat(path)).mtimeMs < silenceMs) return [JSON.parse(await readFile(path, 'utf8'))];
  await rm(path);
  return [];
}
