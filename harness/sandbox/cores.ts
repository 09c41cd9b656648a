interface Waiter {
  slots: number;
  start: () => void;
}

/** Limits how many programs run at once, first come first served. */
export class Cores {
  readonly count: number;
  private busy = 0;
  private readonly queue: Waiter[] = [];

  constructor(count: number) {
    this.count = count;
  }

  shared<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.hold(1, work);
  }

  /** Runs when nothing else does. */
  alone<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.hold(this.count, work);
  }

  private async hold<Value>(slots: number, work: () => Promise<Value>): Promise<Value> {
    await new Promise<void>((start) => {
      this.queue.push({ slots, start });
      this.admit();
    });
    try {
      return await work();
    } finally {
      this.busy -= slots;
      this.admit();
    }
  }

  private admit(): void {
    for (let next = this.queue[0]; next && this.busy + next.slots <= this.count; next = this.queue[0]) {
      this.queue.shift();
      this.busy += next.slots;
      next.start();
    }
  }
}
