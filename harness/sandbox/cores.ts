import { Semaphore } from 'async-mutex';

/** Limits how many programs run at once, first come first served. */
export class Cores {
  private readonly free: Semaphore;

  constructor(readonly count: number) {
    this.free = new Semaphore(count);
  }

  shared<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.free.runExclusive(work);
  }

  /** Runs when nothing else does. */
  alone<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.free.runExclusive(work, this.count);
  }
}
