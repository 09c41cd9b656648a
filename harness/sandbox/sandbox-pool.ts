import { mebibyte } from '../model/limits.ts';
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

  async run(prepare: PrepareRun, how: 'shared' | 'busy' = 'shared'): Promise<RunOutcome> {
    return (await this.runSome([prepare], how))[0] as RunOutcome;
  }

  /** As `Sandbox.runSome`. An ending that our other jobs may have caused counts only when it recurs with none running. */
  runSome(row: PrepareRun[], how: 'shared' | 'busy' = 'shared'): Promise<RunOutcome[]> {
    return this.lanes.shared(async () => {
      const outcomes = await this.cores[how](() => this.runOnce(row)).catch(async (error) => {
        if (!(error instanceof BusyMachineError)) throw error;
        return [undefined];
      });
      const sure: RunOutcome[] = [];
      for (const [index, outcome] of outcomes.entries()) {
        const isSure = outcome && !mayBeTheMachines(outcome.transcript.ending);
        sure.push(isSure ? outcome : await this.runAlone(row[index] as PrepareRun));
      }
      return sure;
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

  private runAlone(prepare: PrepareRun): Promise<RunOutcome> {
    return this.cores.alone(async () => {
      const before = machineShare().memoryKills;
      const outcome = (await this.runOnce([prepare]))[0] as RunOutcome;
      if (outcome.transcript.ending.kind !== 'crashed' || machineShare().memoryKills === before) return outcome;
      throw new Error('The machine ran out of memory.');
    });
  }

  private async runOnce(row: PrepareRun[]): Promise<RunOutcome[]> {
    const sandbox = this.idle.pop() ?? (await this.runner.open());
    try {
      const outcomes = await sandbox.runSome(await prepared(row, sandbox));
      this.idle.push(sandbox);
      return outcomes;
    } catch (error) {
      await sandbox.close().catch(() => {});
      throw error;
    }
  }
}

/** As many as hold about a mebibyte between them. */
async function prepared(row: PrepareRun[], sandbox: Sandbox): Promise<RunRequest[]> {
  const requests: RunRequest[] = [];
  let bytes = 0;
  for (const prepare of row) {
    const request = await prepare(sandbox);
    requests.push(request);
    bytes += request.input?.text.length ?? 0;
    for (const { content } of Object.values(request.files ?? {})) bytes += content.length;
    if (bytes > mebibyte) break;
  }
  return requests;
}

/** SIGKILL is how the kernel ends a program when memory runs short. */
function mayBeTheMachines(ending: Ending): boolean {
  return ending.kind === 'crashed'
    ? ending.signal === 'SIGKILL'
    : ending.kind === 'time-limit' && ending.clock === 'wall';
}
