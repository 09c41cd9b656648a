import { digestOf } from '../model/digest.ts';
import type { Cache } from '../store/cache.ts';
import type { HeaderStore, StoredHeader } from '../store/header-store.ts';

/** Precompiling costs about three plain compiles. Where part of a set is there already, each use saves far less. */
const usesBeforeFirst = 2;
const usesBeforeLarger = 40;

/** Decides which sets of standard headers are precompiled, for all the submissions of a run. */
export class PrecompiledHeaders {
  private readonly store: HeaderStore;
  private readonly cache: Cache;
  private readonly families = new Map<string, Promise<StoredHeader[]>>();
  private readonly uses = new Map<string, Promise<number>>();
  private readonly attempts = new Map<string, Promise<void>>();

  constructor(store: HeaderStore, cache: Cache) {
    this.store = store;
    this.cache = cache;
  }

  /** The largest precompiled set within `wanted`. `make` precompiles `wanted` itself, once that has become worth it. */
  async choose(
    family: string,
    wanted: string[],
    make: () => Promise<Uint8Array | undefined>,
  ): Promise<StoredHeader | undefined> {
    const stored = await this.storedIn(family);
    const best = (): StoredHeader | undefined =>
      stored
        .filter(({ headers }) => headers.every((name) => wanted.includes(name)))
        .sort((a, b) => b.headers.length - a.headers.length)[0];
    if (best()?.headers.length === wanted.length) return best();

    const key = digestOf(['header uses', family, wanted]);
    const uses = await this.countUse(key);
    if (uses < (best() ? usesBeforeLarger : usesBeforeFirst)) return best();
    const precompile = async (): Promise<void> => {
      // Other submissions wait for this, and one's broken sandbox must not leave them all ungraded.
      const precompiled = await make().catch(() => undefined);
      const added = precompiled && (await this.store.add(family, wanted, precompiled).catch(() => undefined));
      if (added) stored.push(added);
      else await this.cache.put(key, -usesBeforeLarger);
    };
    if (!this.attempts.has(key)) this.attempts.set(key, precompile());
    // A compile chooses before it queues for a sandbox, so without waiting here a whole queue would go without.
    await this.attempts.get(key);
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
  private countUse(key: string): Promise<number> {
    const uses = (this.uses.get(key) ?? this.cache.get<number>(key)).then(async (before = 0) => {
      if (before < usesBeforeLarger) await this.cache.put(key, before + 1);
      return before + 1;
    });
    this.uses.set(key, uses);
    return uses;
  }
}
