import { Cores } from './cores.ts';
import type { Runner, RunOutcome, RunRequest, Sandbox } from './runner.ts';

export type PrepareRun = (sandbox: Sandbox) => RunRequest | Promise<RunRequest>;

/** One submission's sandboxes, opened when first needed. They are never handed to another submission. */
export class SandboxPool {
  private readonly runner: Runner;
  private readonly cores: Cores;
  private readonly lanes: Cores;
  private readonly idle: Sandbox[] = [];

  constructor(runner: Runner, cores: Cores, size: number) {
    this.runner = runner;
    this.cores = cores;
    this.lanes = new Cores(size);
  }

  /** A wall-clock timeout may be the doing of our other jobs, so it counts only when it recurs with none running. */
  run(prepare: PrepareRun): Promise<RunOutcome> {
    return this.lanes.shared(async () => {
      const outcome = await this.cores.shared(() => this.runOnce(prepare));
      const { ending } = outcome.transcript;
      const mayBeStarved = ending.kind === 'time-limit' && ending.clock === 'wall';
      return mayBeStarved ? this.cores.alone(() => this.runOnce(prepare)) : outcome;
    });
  }

  async close(): Promise<void> {
    // Waits for runs that a failed sibling left under way.
    await this.lanes.alone(() => Promise.all(this.idle.splice(0).map((sandbox) => sandbox.close())));
  }

  private async runOnce(prepare: PrepareRun): Promise<RunOutcome> {
    const sandbox = this.idle.pop() ?? (await this.runner.open());
    try {
      const outcome = await sandbox.run(await prepare(sandbox));
      this.idle.push(sandbox);
      return outcome;
    } catch (error) {
      await sandbox.close().catch(() => {});
      throw error;
    }
  }
}
