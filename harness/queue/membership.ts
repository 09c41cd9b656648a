import { submissionsInFlight } from '../grading/examiner.ts';
import { LocalExaminer } from '../grading/local-examiner.ts';
import type { RunOptions } from '../grading/options.ts';
import { resolveRun } from '../grading/settings.ts';
import { NotInstalled } from '../languages/runtimes/declare.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Cores } from '../sandbox/cores.ts';
import { buildId, packageVersion } from '../store/package-files.ts';
import type { Connection } from './connection.ts';
import { Consumer } from './consumer.ts';
import type { Heartbeat, RunAnnouncement } from './protocol.ts';
import type { RunStore } from './run-store.ts';
import { differences, type Toolset, toolsetId, toolsetOf } from './toolset.ts';

/** What all the runs that one worker serves have in common. */
export interface WorkerContext {
  id: string;
  name: string;
  /** Of the code that is running, whatever has been installed since. */
  build: string;
  connection: Connection;
  options: RunOptions;
  cores: Cores;
  slotsOfWorker: Cores;
  tell(sentence: string): void;
}

/** A worker's dealings with one run: it gets ready, and then serves the run or is refused. */
export class Membership {
  private readonly title: string;
  private readonly heartbeat: Heartbeat;
  private readonly consumer: Promise<Consumer | undefined>;
  /** Redis failed while it got ready, which is no reason to be refused. */
  mustRetry = false;

  constructor(
    private readonly context: WorkerContext,
    readonly store: RunStore,
    call: RunAnnouncement,
  ) {
    this.title = `${call.assignment} (run ${store.runId.slice(0, 8)})`;
    this.heartbeat = { formatVersion: 1, name: context.name, beat: 0, slots: 0 };
    this.consumer = this.begin(call).catch((error) => {
      const reasons = error instanceof DiagnosticError ? error.diagnostics.map(({ message }) => message) : [];
      if (error instanceof NotInstalled && error.isLibrary)
        reasons.push('Give the worker a --course that has the libraries.');
      this.heartbeat.refusal = reasons.join(' ') || messageOf(error);
      context.tell(`Refused for ${this.title}. ${this.heartbeat.refusal}`);
      return undefined;
    });
  }

  beat(): Promise<void> {
    this.heartbeat.beat++;
    return this.store.attend(this.context.id, this.heartbeat);
  }

  async drain(): Promise<void> {
    await (await this.consumer)?.drain();
  }

  async end(): Promise<void> {
    const consumer = await this.consumer;
    await consumer?.end();
    if (consumer) this.context.tell(`Left ${this.title}. Submissions examined: ${consumer.examined}.`);
  }

  private async begin(call: RunAnnouncement): Promise<Consumer | undefined> {
    const { connection, options, cores, slotsOfWorker, build, tell } = this.context;
    confirmBuild(build, call);
    const plan = await this.store.plan().catch(() => undefined);
    this.mustRetry = !plan;
    if (!plan) return undefined;
    if (digestOf(plan) !== call.planDigest) throw new Error('The assignment was changed on its way through Redis.');

    const { assignment } = plan;
    const { compiler, cache, locateCrashes } = call.options;
    const settings = { ...(await resolveRun({ ...options, compiler, cache, locateCrashes })), cores };
    const secret = settings.course ? [settings.course] : [];
    const examiner = await LocalExaminer.open(plan, settings, { isolation: 'required', secret, isPortable: true });
    try {
      const { backEnd } = examiner;
      const toolset = await toolsetOf(examiner.shared.tools, assignment, settings.course);
      confirmToolset(toolset, call);
      if (call.backEnd && call.backEnd !== backEnd) {
        throw new Error(`The worker has --runner ${backEnd}, and the run has --runner ${call.backEnd}.`);
      }
      const slots = submissionsInFlight(assignment, cores.count);
      const consumer = new Consumer(connection, {
        store: this.store,
        examiner,
        slots,
        timeoutMs: call.timeoutMs,
        slotsOfWorker,
      });
      Object.assign(this.heartbeat, { slots, toolset });
      tell(`Serving ${this.title} with toolchain ${call.toolsetId}.`);
      return consumer;
    } catch (error) {
      await examiner.close();
      throw error;
    }
  }
}

function confirmBuild(build: string, { gradecase }: RunAnnouncement): void {
  if (build !== buildId()) throw new Error('gradecase was replaced while the worker ran. Start the worker again.');
  if (build === gradecase.build) return;
  const [has, needs] = [{ version: packageVersion, build }, gradecase].map(
    (each) => `gradecase ${each.version} (build ${each.build.slice(0, 8)})`,
  );
  throw new Error(`The worker has ${has}, and the run has ${needs}. Install the same package on both.`);
}

function confirmToolset(toolset: Toolset, call: RunAnnouncement): void {
  const id = toolsetId(toolset);
  if (id === call.toolsetId) return;
  const reasons = call.toolset
    ? differences(toolset, call.toolset)
    : [
        `The run has --toolchain ${call.toolsetId}.`,
        `The worker has ${[toolset.machine, ...Object.values(toolset.versions).filter(Boolean)].join(', ')}.`,
      ];
  throw new Error(`${reasons.join(' ')} To grade with the worker's toolchain instead, give grade --toolchain ${id}.`);
}
