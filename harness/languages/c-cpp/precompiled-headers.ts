import { digestOf } from '../../model/digest.ts';
import type { Cache } from '../../store/cache.ts';
import type { HeaderStore, StoredHeader } from './header-store.ts';

/** Precompiling costs about three plain compiles. Where part of a set is there already, each use saves a tenth of that. */
const usesBeforeFirst = 2;
const usesBeforeLarger = 12;

/** Decides which sets of standard headers are precompiled, for all the submissions of a run. */
export class PrecompiledHeaders {
  private readonly families = new Map<string, Promise<StoredHeader[]>>();
  private readonly uses = new Map<string, Promise<number>>();
  private readonly attempts = new Map<string, Promise<void>>();

  constructor(
    private readonly store: HeaderStore,
    private readonly cache: Cache,
  ) {}

  /** The largest precompiled set within `wanted`. `make` precompiles a set, once that has become worth it. */
  async choose(
    family: string,
    wanted: string[],
    make: (headers: string[]) => Promise<Uint8Array | undefined>,
  ): Promise<StoredHeader | undefined> {
    const stored = await this.storedIn(family);
    const best = (): StoredHeader | undefined =>
      stored
        .filter(({ headers }) => headers.every((name) => wanted.includes(name)))
        .sort((a, b) => b.headers.length - a.headers.length)[0];
    if (best()?.headers.length === wanted.length) return best();

    const use = async (set: string[], needed: number): Promise<void> => {
      const key = digestOf(['header uses', family, set]);
      if ((await this.changeUses(key, (before) => Math.min(before + 1, usesBeforeLarger))) < needed) return;
      const precompile = async (): Promise<void> => {
        const precompiled = await make(set);
        const added = precompiled && (await this.store.add(family, set, precompiled).catch(() => undefined));
        if (added) stored.push(added);
        else await this.changeUses(key, () => -usesBeforeLarger);
      };
      // A broken sandbox or an interruption must not leave all who wait ungraded, nor count against the set.
      const attempt = this.attempts.get(key) ?? precompile().catch(() => undefined);
      this.attempts.set(key, attempt);
      // A compile chooses before it queues for a sandbox, so without waiting here a whole queue would go without.
      await attempt;
    };
    // Nearly every file has this one, and it is most of what they cost.
    const needsBase = !best() && wanted.length > 1 && wanted.includes('iostream');
    await Promise.all([
      use(wanted, best() || needsBase ? usesBeforeLarger : usesBeforeFirst),
      needsBase && use(['iostream'], usesBeforeFirst),
    ]);
    return best();
  }

  /** For one that the compiler could not use. */
  async discard(family: string, header: StoredHeader): Promise<void> {
    const stored = await this.storedIn(family);
    if (stored.includes(header)) stored.splice(stored.indexOf(header), 1);
    await this.store.remove(header.name);
  }

  private storedIn(family: string): Promise<StoredHeader[]> {
    const stored = this.families.get(family) ?? this.store.list(family);
    this.families.set(family, stored);
    return stored;
  }

  /** The count outlives the run, since a student's `check` compiles one file at a time. */
  private changeUses(key: string, change: (before: number) => number): Promise<number> {
    const uses = (this.uses.get(key) ?? this.cache.get<number>(key)).then(async (before = 0) => {
      const after = change(before);
      if (after !== before) await this.cache.put(key, after);
      return after;
    });
    this.uses.set(key, uses);
    return uses;
  }
}
