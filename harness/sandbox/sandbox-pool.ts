import type { Ending } from '../model/transcript.ts';
import { machineShare } from './allowance.ts';
import { BusyMachineError } from './busy-machine.ts';
import { Cores } from './cores.ts';
import type { Runner, RunOutcome, RunRequest, Sandbox } from './runner.ts';

export type PrepareRun = (sandbox: Sandbox) => RunRequest | Promise<RunRequest>;

/** One submission's sandboxes, opened when first needed. No other submission's code ever runs in them. */
export class SandboxPool {
  private readonly lanes: Cores;
  private readonly idle: Sandbox[] = [];

  constructor(
    private readonly runner: Runner,
    private readonly cores: Cores,
    size: number,
  ) {
    this.lanes = new Cores(size);
  }

  /** An ending that our other jobs may have caused counts only when it recurs with none running. */
  run(prepare: PrepareRun, how: 'shared' | 'busy' = 'shared'): Promise<RunOutcome> {
    return this.lanes.shared(async () => {
      try {
        const outcome = await this.cores[how](() => this.runOnce(prepare));
        if (!mayBeTheMachines(outcome.transcript.ending)) return outcome;
      } catch (error) {
        if (!(error instanceof BusyMachineError)) throw error;
      }
      return this.cores.alone(async () => {
        const before = machineShare().memoryKills;
        const outcome = await this.runOnce(prepare);
        if (outcome.transcript.ending.kind !== 'crashed' || machineShare().memoryKills === before) return outcome;
        throw new Error('The machine ran out of memory.');
      });
    });
  }

  /** For work that others wait for: it queues behind neither this pool's own nor the compilers. */
  async runApart(prepare: PrepareRun): Promise<RunOutcome> {
    const pool = new SandboxPool(this.runner, this.cores, 1);
    return pool.run(prepare).finally(() => pool.close());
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

/** SIGKILL is how the kernel ends a program when memory runs short. */
function mayBeTheMachines(ending: Ending): boolean {
  return ending.kind === 'crashed'
    ? ending.signal === 'SIGKILL'
    : ending.kind === 'time-limit' && ending.clock === 'wall';
}
