import { type Runnable, workFiles } from '../../languages/built.ts';
import type { IoTest } from '../../model/assignment.ts';
import type { Transcript } from '../../model/transcript.ts';
import type { Sandbox } from '../../sandbox/runner.ts';
import type { PrepareRun } from '../../sandbox/sandbox-pool.ts';

export interface Exhaustion {
  whenExhausted(soFar: Transcript): Promise<'stop' | 'close'>;
  bytesAfterClose: number;
  needsTurns: boolean;
}

const installed = new WeakMap<Sandbox, Map<string, string>>();

/** How to run one case on a built program, in whichever sandbox is free. */
export function launch(program: Runnable, test: IoTest, exhaustion: Exhaustion): PrepareRun {
  return async (sandbox) => ({
    command: [...(await commandIn(sandbox, program)), ...test.args],
    files: { ...(program.kind === 'command' ? program.files : {}), ...workFiles(test.files) },
    input:
      test.typing === 'at-once'
        ? { typing: 'at-once', text: test.input, asFile: true }
        : // Other languages' readers may drop lines that come before they are asked for.
          { typing: 'turns', text: test.input, ...exhaustion, ...(program.kind === 'command' && { needsTurns: true }) },
    limits: test.limits,
    collect: test.compare.files,
  });
}

async function commandIn(sandbox: Sandbox, program: Runnable): Promise<string[]> {
  if (program.kind === 'command') return program.command;
  const paths = installed.get(sandbox) ?? new Map<string, string>();
  installed.set(sandbox, paths);
  const path =
    paths.get(program.key) ?? (await sandbox.install(`${program.key.slice(0, 16)}/program`, program.content));
  paths.set(program.key, path);
  return [path];
}
