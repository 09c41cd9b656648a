/** Lets work through up to a width that may change. After a failure it lets no more through. */
export class Gate {
  private width: number;
  private busy = 0;
  private failure: { error: unknown } | undefined;
  private readonly waiting: (() => void)[] = [];

  constructor(width: number) {
    this.width = width;
  }

  resize(width: number): void {
    this.width = width;
    while (this.busy < this.width && this.waiting.length > 0) {
      this.busy++;
      this.waiting.shift()?.();
    }
  }

  async pass<Value>(work: () => Promise<Value>): Promise<Value> {
    await new Promise<void>((start) => {
      this.waiting.push(start);
      this.resize(this.width);
    });
    try {
      if (this.failure) throw this.failure.error;
      return await work();
    } catch (error) {
      this.failure ??= { error };
      throw error;
    } finally {
      this.busy--;
      this.resize(this.width);
    }
  }
}
