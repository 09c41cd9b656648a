import { submissionsInFlight } from '../grading/examining.ts';
import { openCache, openExaminer } from '../grading/open-examiner.ts';
import type { RunOptions } from '../grading/options.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Cores } from '../sandbox/cores.ts';
import { buildId, packageVersion } from '../store/package-files.ts';
import type { Board } from './board.ts';
import type { Connection } from './connection.ts';
import type { Call, Presence } from './protocol.ts';
import { Shift } from './shift.ts';
import { differences, type Toolset, toolsetId, toolsetOf } from './toolset.ts';

/** What all the runs that one worker serves have in common. */
export interface Workshop {
  id: string;
  name: string;
  /** Of the code that is running, whatever has been installed since. */
  build: string;
  connection: Connection;
  options: RunOptions;
  cores: Cores;
  floor: Cores;
  tell(sentence: string): void;
}

/** A worker's dealings with one run: it gets ready, and then serves the run or is refused. */
export class Attendance {
  readonly board: Board;
  private readonly workshop: Workshop;
  private readonly title: string;
  private readonly presence: Presence;
  private readonly shift: Promise<Shift | undefined>;
  /** Redis failed while it got ready, which is no reason to be refused. */
  mustRetry = false;

  constructor(workshop: Workshop, board: Board, call: Call) {
    this.workshop = workshop;
    this.board = board;
    this.title = `${call.assignment} (run ${board.runId.slice(0, 8)})`;
    this.presence = { formatVersion: 1, name: workshop.name, beat: 0, slots: 0 };
    this.shift = this.begin(call).catch((error) => {
      const reasons = error instanceof DiagnosticError ? error.diagnostics.map(({ message }) => message) : [];
      this.presence.refusal = reasons.join(' ') || messageOf(error);
      workshop.tell(`Refused for ${this.title}. ${this.presence.refusal}`);
      return undefined;
    });
  }

  beat(): Promise<void> {
    this.presence.beat++;
    return this.board.attend(this.workshop.id, this.presence);
  }

  async drain(): Promise<void> {
    await (await this.shift)?.drain();
  }

  async end(): Promise<void> {
    const shift = await this.shift;
    await shift?.end();
    if (shift) this.workshop.tell(`Left ${this.title}. Submissions examined: ${shift.examined}.`);
  }

  private async begin(call: Call): Promise<Shift | undefined> {
    const { connection, options, cores, floor, build, tell } = this.workshop;
    confirmBuild(build, call);
    const plan = await this.board.plan().catch(() => undefined);
    this.mustRetry = !plan;
    if (!plan) return undefined;
    if (digestOf(plan) !== call.planDigest) throw new Error('The assignment was changed on its way through Redis.');

    const { assignment } = plan;
    const { compiler, cache, locateCrashes } = call.options;
    const settings = { ...options, compiler, cache, locateCrashes };
    const examiner = await openExaminer(plan, settings, {
      isolation: 'required',
      secret: options.course ? [options.course] : [],
      cache: await openCache(settings),
      cores,
      digestOfTools: (tools, { backEnd }) =>
        digestOf([backEnd, toolsetOf(assignment, tools), tools.compilers, tools.libraries.names]),
    });
    try {
      const { backEnd } = examiner.runner;
      const toolset = toolsetOf(assignment, examiner.tools);
      confirmToolset(toolset, call);
      if (call.backEnd && call.backEnd !== backEnd) {
        throw new Error(`The worker has --runner ${backEnd}, and the run has --runner ${call.backEnd}.`);
      }
      const slots = submissionsInFlight(assignment, cores.count);
      const shift = new Shift(connection, { board: this.board, examiner, slots, timeoutMs: call.timeoutMs, floor });
      Object.assign(this.presence, { slots, toolset });
      tell(`Serving ${this.title} with toolchain ${call.toolsetId}.`);
      return shift;
    } catch (error) {
      await examiner.close();
      throw error;
    }
  }
}

function confirmBuild(build: string, { gradecase }: Call): void {
  if (build !== buildId()) throw new Error('gradecase was replaced while the worker ran. Start the worker again.');
  if (build === gradecase.build) return;
  const [has, needs] = [{ version: packageVersion, build }, gradecase].map(
    (each) => `gradecase ${each.version} (build ${each.build.slice(0, 8)})`,
  );
  throw new Error(`The worker has ${has}, and the run has ${needs}. Install the same package on both.`);
}

function confirmToolset(toolset: Toolset, call: Call): void {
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
