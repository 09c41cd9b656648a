import type { CommandBuild } from '../../model/assignment.ts';
import { digestOf } from '../../model/digest.ts';
import type { WorkFile } from '../../sandbox/runner.ts';
import { type StepRunner, succeeded } from '../build-step.ts';
import type { BuildTree } from '../build-tree.ts';
import { type Built, failedBuild, workFiles } from '../built.ts';
import { explainBuildFailure } from '../explain-build.ts';

/** Runs the author's build commands in turn, each on the folder as the one before left it. */
export async function buildByCommands(
  steps: StepRunner,
  { build, run }: Pick<CommandBuild, 'build' | 'run'>,
  tree: BuildTree,
): Promise<Built> {
  // Git on Windows, zips and our own loader all lose execute bits, so any file may be one that had it.
  let files: Record<string, WorkFile> = Object.fromEntries(
    Object.entries(workFiles(tree)).map(([path, file]) => [path, { ...file, executable: true }]),
  );
  const ours = Object.values(tree).flatMap(({ owner, content }) => (owner === 'student' ? [] : content));
  const staffText = [...build.flat(), ...run, ...ours].join('\n');
  let before = digestOf(tree);
  for (const command of build) {
    const outcome = await steps.run({
      inputs: [before, command],
      request: () => ({ command, files, collect: 'all' }),
      staffText,
    });
    if (!succeeded(outcome)) return failedBuild(outcome, explainBuildFailure(outcome, tree, steps.limits));
    files = outcome.made;
    before = outcome.key;
  }
  return { kind: 'command', command: run, files, staffText };
}
