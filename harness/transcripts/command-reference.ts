import { launch } from '../case-kinds/io/launch.ts';
import { transcriptOf } from '../case-kinds/io/run-case.ts';
import { StepRunner } from '../languages/build-step.ts';
import type { BuildTree } from '../languages/build-tree.ts';
import type { Built } from '../languages/built.ts';
import { buildByCommands, toolsOf } from '../languages/commands/builder.ts';
import { nameTraceback } from '../languages/crash.ts';
import { noMainFile } from '../languages/missing-command.ts';
import { buildContext } from '../languages/program-build.ts';
import type { Assignment, IoTest, Program, Reference } from '../model/assignment.ts';
import { type Diagnostic, DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { Transcript } from '../model/transcript.ts';
import { Cores } from '../sandbox/cores.ts';
import { createRunner } from '../sandbox/create-runner.ts';
import { findTool } from '../sandbox/find-tool.ts';
import type { Runner, RunRequest } from '../sandbox/runner.ts';
import { SandboxPool } from '../sandbox/sandbox-pool.ts';
import { noCache } from '../store/cache.ts';
import { draw } from '../text/draw.ts';

type CommandReference = Extract<Reference, { kind: 'command' }>;

const noSuchCommand = /: cannot be started: |not found$/;

/** Runs references that are commands. They are the author's own, so they have limits but no isolation. */
export class CommandReferences {
  private readonly builds = new Map<string, Promise<Built>>();
  private started: Promise<{ runner: Runner; pool: SandboxPool; steps: StepRunner }> | undefined;

  constructor(
    private readonly assignment: Assignment,
    private readonly cacheDir: string,
  ) {}

  async run(name: string, test: IoTest, varied = false): Promise<Transcript> {
    this.started ??= this.start();
    const { pool, steps } = await this.started;
    const program = this.assignment.programs[name] as Program;
    const reference = program.reference as CommandReference;
    // As a student's files would be, so that an error in them is told by file and line.
    const tree: BuildTree = Object.fromEntries(
      Object.entries(reference.files).map(([path, content]) => [path, { content, owner: 'student' }]),
    );
    const cannotBuild = (...lines: string[]): never => {
      const message = `The reference cannot be built. ${lines.join('\n    ')}`;
      throw new DiagnosticError({ place: program.place, message, fix: 'Mend the reference, or its `build` command.' });
    };
    const building = this.builds.get(name) ?? buildByCommands(reference, buildContext(tree, [], steps));
    this.builds.set(name, building);
    const built = await building.catch((error) => {
      // Under grading a missing tool is the machine's fault. Here it is most likely misspelt.
      if (noSuchCommand.test(messageOf(error))) return cannotBuild(messageOf(error));
      throw error;
    });
    if (built.kind === 'failed')
      return cannotBuild(built.explanation.summary, ...(built.explanation.quoted?.lines ?? []));
    const exhaustion = { whenExhausted: async () => 'stop' as const, needsTurns: true, bytesAfterClose: 0 };
    const prepare = launch(built, test, exhaustion);
    const transcript = transcriptOf(
      await pool.run(async (sandbox) => unbuffered({ ...(await prepare(sandbox)), varied })),
    );
    const breakdown = breakdownOf(transcript, test) ?? silenceOf(transcript, test);
    if (breakdown) throw new DiagnosticError({ place: program.place, ...breakdown });
    return transcript;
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
      cacheDir: this.cacheDir,
      tools,
      secret: [],
    });
    const pool = new SandboxPool(runner, new Cores(1), 1);
    return { runner, pool, steps: new StepRunner(pool, noCache, this.assignment.buildLimits, '') };
  }
}

/** On a pipe, C's stdio holds back prompts, and all that a run which is stopped while it waits has printed. */
function unbuffered(request: RunRequest): RunRequest {
  const stdbuf = findTool('stdbuf');
  if (!stdbuf || request.input?.typing !== 'turns') return request;
  // AddressSanitizer would otherwise refuse to start behind stdbuf's library.
  const env = { ...request.env, ASAN_OPTIONS: 'verify_asan_link_order=0' };
  return { ...request, env, command: [stdbuf, '-o0', ...request.command] };
}

/** Only as much as a waiting reference printed is compared, so here nothing would be. */
function silenceOf({ ending, stdout }: Transcript, { input, compare }: IoTest): Diagnostic | undefined {
  if (ending.kind !== 'waiting' || stdout !== '' || input === '' || !compare.stdout) return undefined;
  return {
    message: 'The reference read all of a case, printed nothing and waited for more, so wrong answers would pass.',
    fix: 'If it reads to the end of its input, write "typing: at-once". Otherwise have it flush before it reads.',
  };
}

/** These end with a status like any other, and would be recorded as the right answer. A case's `exit` may ask for one. */
function breakdownOf({ ending, stderr }: Transcript, { exit, input }: IoTest): Diagnostic | undefined {
  if (ending.kind !== 'exited' || ending.status === 0) return undefined;
  if (Array.isArray(exit) && exit.includes(ending.status)) return undefined;
  const crash = nameTraceback(stderr);
  if (crash) {
    const given = input === '' ? '' : ` The input was "${draw(input.trimEnd().replaceAll('\n', '\\n'), 80)}".`;
    return {
      message: `The reference ${crash.predicate}.${given}`,
      fix: `Mend the reference. If it is meant to end so, give that case "exit: ${ending.status}".`,
    };
  }
  const lines = stderr.trimEnd().split('\n');
  const said = [126, 127].includes(ending.status) ? lines.at(-1) : lines.find((line) => noMainFile.test(line));
  if (!said) return undefined;
  return {
    message: `The reference cannot be started: ${draw(said.replace(/^\S*stdbuf: /, ''), 300)}`,
    fix: "Correct its `run` command, or install what it needs. A file in the reference's folder is run as ./NAME.",
  };
}
