import { availableParallelism } from 'node:os';
import { Semaphore } from 'async-mutex';

/** Limits how many programs run at once, first come first served. */
export class Cores {
  private readonly free: Semaphore;
  private readonly freeProcessors = new Semaphore(availableParallelism());

  constructor(readonly count: number) {
    this.free = new Semaphore(count);
  }

  shared<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.free.runExclusive(work);
  }

  /** For what never waits for input, such as a compiler. More than one a processor only spoil each other's caches. */
  busy<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.freeProcessors.runExclusive(() => this.shared(work));
  }

  /** Runs when nothing else does. */
  alone<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.free.runExclusive(work, this.count);
  }
}
