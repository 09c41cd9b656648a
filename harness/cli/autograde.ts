import { type AutogradeOptions, autograde, warmUp } from '../bundle/gradescope/autograde.ts';
import { reportOf } from '../bundle/gradescope/results.ts';
import { exitStatus, interruptibly } from './exit-status.ts';
import { print } from './terminal.ts';

/** Gradescope shows what is printed here to staff alone. */
export async function autogradeCommand(name: string, flags: AutogradeOptions & { warm?: boolean }): Promise<number> {
  if (flags.warm) {
    await interruptibly((signal) => warmUp(name, { ...flags, signal }));
    print('The autograder is ready.');
    return exitStatus.done;
  }
  const result = await interruptibly((signal) => autograde(name, { ...flags, signal }));
  print(result ? reportOf(result) : 'This attempt does not count, so the earlier results were repeated.');
  return result?.status === 'ungraded' ? exitStatus.fault : exitStatus.done;
}
