import { StepRunner } from '../build/build-step.ts';
import type { BuildTree } from '../build/build-tree.ts';
import { buildByCommands } from '../build/command-build.ts';
import { toolsOf } from '../build/compilers.ts';
import { launch } from '../examine/launch.ts';
import { transcriptOf } from '../examine/run-case.ts';
import type { Assignment, Program, Reference, RunTest } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Transcript } from '../model/transcript.ts';
import { Cores } from '../run/cores.ts';
import { createRunner } from '../run/create-runner.ts';
import type { Runner } from '../run/runner.ts';
import { SandboxPool } from '../run/sandbox-pool.ts';
import { noCache } from '../store/cache.ts';
import { prepareCacheDir } from './grader.ts';
import type { CourseOptions } from './options.ts';

type CommandReference = Extract<Reference, { kind: 'command' }>;

/** Runs references that are commands. They are the author's own, so they have limits but no isolation. */
export class CommandReferences {
  private readonly assignment: Assignment;
  private readonly options: CourseOptions;
  private started: Promise<{ runner: Runner; pool: SandboxPool; steps: StepRunner }> | undefined;

  constructor(assignment: Assignment, options: CourseOptions) {
    this.assignment = assignment;
    this.options = options;
  }

  async run(name: string, test: RunTest): Promise<Transcript> {
    this.started ??= this.start();
    const { pool, steps } = await this.started;
    const program = this.assignment.programs[name] as Program;
    const reference = program.reference as CommandReference;
    // As a student's files would be, so that an error in them is told by file and line.
    const tree: BuildTree = Object.fromEntries(
      Object.entries(reference.files).map(([path, content]) => [path, { content, owner: 'student' }]),
    );
    const built = await buildByCommands(steps, reference, tree);
    if (built.kind === 'failed') {
      const { summary, quoted } = built.explanation;
      const message = [`The reference cannot be built. ${summary}`, ...(quoted?.lines ?? [])].join('\n    ');
      throw new DiagnosticError({ place: program.place, message, fix: 'Mend the reference, or its `build` command.' });
    }
    const exhaustion = { whenExhausted: async () => 'stop' as const, needsTurns: true, bytesAfterClose: 0 };
    return transcriptOf(await pool.run(launch(built, test, exhaustion)));
  }

  async close(): Promise<void> {
    await (await this.started?.catch(() => undefined))?.runner.close();
  }

  private async start(): Promise<{ runner: Runner; pool: SandboxPool; steps: StepRunner }> {
    const tools = Object.values(this.assignment.programs).flatMap(({ reference }) =>
      reference?.kind === 'command' ? toolsOf(reference) : [],
    );
    const runner = await createRunner({
      backEnd: 'direct',
      cacheDir: await prepareCacheDir(this.options),
      tools,
      secret: [],
    });
    const pool = new SandboxPool(runner, new Cores(1), 1);
    return { runner, pool, steps: new StepRunner(pool, noCache, this.assignment.buildLimits, '') };
  }
}
