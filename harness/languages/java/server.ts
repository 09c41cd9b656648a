import type { Server, StepRunner } from '../build-step.ts';
import { compileSupport } from './driver.ts';
import type { Jdk } from './find.ts';

/** The class that compiles a suite, as a command names it. */
export const suiteCompiler = 'gradecase.SuiteCompiler';

/** For steps that run javac or `suiteCompiler`. Nearly all of a small compilation's time is the compiler's warming up. */
export async function compileServer(steps: StepRunner, jdk: Jdk, javacFlags: string[]): Promise<Server> {
  const { path } = await compileSupport(steps, jdk, javacFlags, ['Server', 'Json', 'Missing', 'SuiteCompiler']);
  const jvmFlags = javacFlags.map((flag) => flag.slice('-J'.length));
  return {
    tool: 'javac',
    command: async (sandbox) => [jdk.java, ...jvmFlags, '-cp', await path(sandbox), 'gradecase.Server'],
    lineFor: (command) =>
      JSON.stringify(
        command[0] === jdk.javac
          ? ['javac', ...command.slice(1 + javacFlags.length)]
          : ['suite', ...command.slice(command.indexOf(suiteCompiler) + 1)],
      ),
  };
}
