import { digestOf } from '../model/digest.ts';
import { type Limits, raisedTo } from '../model/limits.ts';
import type { Ending } from '../model/transcript.ts';
import type { RunOutcome, RunRequest, Sandbox, WorkFile } from '../sandbox/runner.ts';
import type { PrepareRun, SandboxPool } from '../sandbox/sandbox-pool.ts';
import type { Cache } from '../store/cache.ts';
import { missingCommand } from './missing-command.ts';

export interface BuildStep {
  /** All that decides the step's outcome, as JSON. */
  inputs: unknown;
  request(sandbox: Sandbox): Omit<RunRequest, 'limits'> | Promise<Omit<RunRequest, 'limits'>>;
  /** For an author's command: see `missingCommand`. Without it, any command that is not found is ours. */
  staffText?: string;
  /** It holds nothing of a student's, and the whole class waits for it. */
  isAwaited?: boolean;
  /** Asked only when the step is not in the cache. */
  shortcut?(): Promise<Shortcut | undefined>;
  /** The same, and only from a run's second submission on. */
  server?(): Promise<Server>;
}

/**
 * A tool that does one step after another, for all submissions, and so starts only once. It must run none of their code and
 * remember nothing of it. It is typed a line, and prints `done` alone if the step succeeded, which is all that counts.
 */
export interface Server {
  /** A sandbox keeps one process, so each tool has sandboxes of its own. */
  tool: string;
  command(sandbox: Sandbox): Promise<string[]>;
  /** What to type, in place of running this. */
  lineFor(command: string[]): string;
}

/** A quicker command for a step. Only a success that it `accepts` counts. */
export interface Shortcut {
  command(plain: string[], sandbox: Sandbox): string[];
  env?: Record<string, string>;
  accepts(success: StepOutcome): boolean;
  /** Told of its own outcome when that did not count, and the plain step then succeeded. */
  onNeedless(outcome: StepOutcome): Promise<void>;
}

export interface StepOutcome {
  key: string;
  ending: Ending;
  log: string;
  made: Record<string, WorkFile>;
}

export function succeeded({ ending }: StepOutcome): boolean {
  return ending.kind === 'exited' && ending.status === 0;
}

/** Runs the steps of one submission's builds, each at most once. */
export class StepRunner {
  private readonly done = new Map<string, Promise<StepOutcome>>();

  /** `environment` is a digest of the tools and the back end. `servers` are the whole run's sandboxes for those. */
  constructor(
    private readonly pool: SandboxPool,
    private readonly cache: Cache,
    readonly limits: Limits,
    private readonly environment: string,
    private readonly servers?: (tool: string) => SandboxPool,
  ) {}

  /** For steps that hold nothing of the student's, and are known to be slow. */
  withAtLeast(limits: Partial<Limits>): StepRunner {
    return new StepRunner(this.pool, this.cache, raisedTo(this.limits, limits), this.environment);
  }

  run(step: BuildStep): Promise<StepOutcome> {
    const key = digestOf([this.environment, this.limits, step.inputs]);
    const outcome =
      this.done.get(key) ??
      this.cache.remember(
        key,
        () => this.perform(key, step),
        ({ ending }) => ending.kind === 'exited',
      );
    this.done.set(key, outcome);

    return outcome;
  }

  /** For what is too large for the cache, decides nothing, and holds others up. It never throws for a fault of the tool. */
  async runApart(request: Omit<RunRequest, 'limits'>): Promise<StepOutcome> {
    return outcomeOf('', await this.pool.runApart(() => ({ ...request, limits: this.limits })));
  }

  private async runUncached({ request, isAwaited }: BuildStep, key: string): Promise<StepOutcome> {
    const prepare: PrepareRun = async (sandbox) => ({ ...(await request(sandbox)), limits: this.limits });
    return outcomeOf(key, await (isAwaited ? this.pool.runApart(prepare) : this.pool.run(prepare, 'busy')));
  }

  private async serve(key: string, step: BuildStep): Promise<StepOutcome | undefined> {
    if (!this.servers || !step.server) return undefined;
    const server = await step.server();
    const { transcript, collected } = await this.servers(server.tool).run(async (sandbox) => {
      const request = await step.request(sandbox);
      const text = `${server.lineFor(request.command)}\n`;
      return {
        ...request,
        command: await server.command(sandbox),
        input: { typing: 'turns', text, needsTurns: true, whenExhausted: async () => 'stop', bytesAfterClose: 0 },
        limits: this.limits,
        stays: true,
      };
    });
    if (transcript.ending.kind !== 'waiting' || transcript.stdout !== 'done') return undefined;
    return { key, ending: { kind: 'exited', status: 0 }, log: transcript.stderr, made: collected };
  }

  private async perform(key: string, step: BuildStep): Promise<StepOutcome> {
    const served = await this.serve(key, step).catch(() => undefined);
    if (served) return served;
    const shortcut = await step.shortcut?.();
    const quicker: BuildStep['request'] = async (sandbox) => {
      const request = await step.request(sandbox);
      const command = shortcut?.command(request.command, sandbox) ?? request.command;
      return { ...request, command, env: { ...request.env, ...shortcut?.env } };
    };
    const quick = shortcut && (await this.runUncached({ ...step, request: quicker }, key));
    if (quick && succeeded(quick) && shortcut.accepts(quick)) return quick;

    const outcome = await this.runUncached(step, key);
    const { ending, log } = outcome;
    const fault = machineFault(ending, log, step.staffText);
    if (fault) throw new Error(`A build tool could not do its work: ${fault}`);
    if (quick && succeeded(outcome)) await shortcut.onNeedless(quick);
    return outcome;
  }
}

function outcomeOf(key: string, { transcript, collected }: RunOutcome): StepOutcome {
  return { key, ending: transcript.ending, log: transcript.stderr + transcript.stdout, made: collected };
}

/** A tool that is missing, killed from outside or short of disk says nothing about the student's code. */
function machineFault(ending: Ending, log: string, staffText: string | undefined): string | undefined {
  const firstLine = log.trim().split('\n')[0] || ending.kind;
  if (ending.kind === 'crashed') return firstLine;
  if (ending.kind !== 'exited' || ending.status === 0) return undefined;
  const trouble =
    /^\S+: (fatal )?error: .*(cannot execute|Killed signal|Resource temporarily unavailable)|: (No space left on device|Cannot allocate memory)$/m;
  if (trouble.test(log) || (ending.status === 127 && staffText === undefined)) return firstLine;
  return missingCommand(log, staffText ?? '');
}
