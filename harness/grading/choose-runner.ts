import { DiagnosticError } from '../model/diagnostic.ts';
import { createRunner, RunnerUnavailableError } from '../sandbox/create-runner.ts';
import type { Runner, RunnerOptions } from '../sandbox/runner.ts';
import type { RunOptions } from './options.ts';

/** Other people's code needs isolation; one's own merely has it when it can. */
export type Isolation = 'required' | 'preferred';

export async function chooseRunner(
  { runner, supervisor }: Pick<RunOptions, 'runner' | 'supervisor'>,
  isolation: Isolation,
  setUp: Omit<RunnerOptions, 'backEnd'>,
): Promise<Runner> {
  if (supervisor === false && runner !== undefined && runner !== 'direct') {
    throw new DiagnosticError({
      message: `The ${runner} back end needs the supervisor.`,
      fix: 'Leave out --no-supervisor.',
    });
  }
  if (supervisor === false && runner === undefined && isolation === 'required') {
    throw new DiagnosticError({
      message: 'Without the supervisor, nothing is isolated.',
      fix: 'Add --runner direct if you trust this code.',
    });
  }
  const backEnd = runner ?? (supervisor === false ? 'direct' : 'isolated');
  try {
    return await createRunner({ ...setUp, backEnd, supervisor });
  } catch (error) {
    if (!(error instanceof RunnerUnavailableError)) throw error;
    if (runner === undefined && isolation === 'preferred') return createRunner({ ...setUp, backEnd: 'direct' });
    const otherwise = 'To go on without isolation, for code that you trust, add --runner direct.';
    throw new DiagnosticError(error.diagnostics.map((each) => ({ ...each, fix: `${each.fix} ${otherwise}` })));
  }
}
