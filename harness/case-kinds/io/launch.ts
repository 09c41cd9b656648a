import { type Runnable, startOf, workFiles } from '../../languages/built.ts';
import type { IoTest } from '../../model/assignment.ts';
import type { Transcript } from '../../model/transcript.ts';

import type { PrepareRun } from '../../sandbox/sandbox-pool.ts';

export interface Exhaustion {
  whenExhausted(soFar: Transcript): Promise<'stop' | 'close'>;
  bytesAfterClose: number;
  needsTurns: boolean;
}

/** How to run one case on a built program, in whichever sandbox is free. */
export function launch(program: Runnable, test: IoTest, exhaustion: Exhaustion): PrepareRun {
  return async (sandbox) => {
    const start = await startOf(program, sandbox, test.limits, test.args);
    return {
      ...start,
      files: { ...start.files, ...workFiles(test.files) },
      input:
        test.typing === 'at-once'
          ? { typing: 'at-once', text: test.input, asFile: true }
          : // Other languages' readers may drop lines that come before they are asked for.
            {
              typing: 'turns',
              text: test.input,
              ...exhaustion,
              ...(program.kind !== 'executable' && { needsTurns: true }),
            },
      collect: test.compare.files,
    };
  };
}
