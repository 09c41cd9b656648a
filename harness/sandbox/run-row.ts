import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RunOutcome } from './runner.ts';
import type { PrepareRun, SandboxPool } from './sandbox-pool.ts';

export const longestRow = 32;

/**
 * Runs that are asked for together go to a sandbox in a row, and are answered together. Between two runs our code has left
 * the processor's caches, so preparing and judging many at once takes far less time.
 */
export class RunRow {
  private readonly waiting: { prepare: PrepareRun; resolve(outcome: RunOutcome | Promise<RunOutcome>): void }[] = [];

  constructor(private readonly pool: SandboxPool) {}

  run(prepare: PrepareRun): Promise<RunOutcome> {
    return new Promise((resolve) => {
      if (this.waiting.push({ prepare, resolve }) === 1) void this.serve();
    });
  }

  private async serve(): Promise<void> {
    for (let length = longestRow; this.waiting.length > 0; ) {
      await nextTurn();
      const row = this.waiting.slice(0, length).map(({ prepare }) => prepare);
      // A fault belongs to one run, which shows when each is made by itself.
      const outcomes = await this.pool.runSome(row).catch(() => row.map((prepare) => this.pool.run(prepare)));
      for (const outcome of outcomes) this.waiting.shift()?.resolve(outcome);
      // What does not fit is prepared again.
      if (outcomes.length < row.length || row.length === length) length = Math.min(2 * outcomes.length, longestRow);
    }
  }
}
