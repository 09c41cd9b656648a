import { type Runnable, startOf, workFiles } from '../../languages/built.ts';
import { callsFile, type Loaded, type Outcome, resultsFile, stepMark } from '../../languages/caller.ts';
import type { Step } from '../../model/call.ts';
import { type Limits, mebibyte, raisedBy } from '../../model/limits.ts';
import { decodeText, type FileSet, type Text } from '../../model/text.ts';
import type { Transcript, Usage } from '../../model/transcript.ts';
import type { SandboxPool } from '../../sandbox/sandbox-pool.ts';
import { outcomeIn } from './outcomes.ts';

/** What came of one case. */
export interface CallRun {
  /** Absent where the student's code never finished loading. */
  loaded?: Loaded;
  outcomes: (Outcome & { prints: Text })[];
  /** How the process ended, where that cut the case short. */
  stop?: Transcript;
  usage?: Usage;
}

/** Room for what is printed and ignored, for results, and for a fork. */
const room = { outputBytes: 15 * mebibyte, fileBytes: 32 * mebibyte, processes: 2 };

/**
 * Runs cases that have the same limits and files. A process has the limits of one case, so whatever finishes in it has
 * kept them. A case that is cut short is blamed only if it came first; otherwise it starts the next process.
 */
export async function runCalls(
  pool: SandboxPool,
  driver: Runnable,
  cases: Step[][],
  limits: Limits,
  files: FileSet,
): Promise<CallRun[]> {
  const runs: CallRun[] = [];
  while (runs.length < cases.length) {
    const left = cases.slice(runs.length);
    const { transcript, collected, usage } = await pool.run(async (sandbox) => {
      const start = await startOf(driver, sandbox, raisedBy(limits, room));
      return {
        ...start,
        files: { ...start.files, ...workFiles({ ...files, [callsFile]: JSON.stringify(left) }) },
        input: { typing: 'at-once', text: '' },
        collect: [resultsFile],
      };
    }, 'busy');
    const lines = decodeText(collected[resultsFile]?.content ?? new Uint8Array())
      .split('\n')
      .slice(0, -1);
    const { finished, unfinished } = readReports(lines, transcript.stdout.split(stepMark), left);
    const cut = { ...unfinished, stop: transcript, usage };
    // Code that does not load for one case loads for none.
    if (!unfinished.loaded) runs.push(...left.map(() => cut));
    else runs.push(...(finished.length > 0 ? finished.map((each) => ({ ...each, usage })) : [cut]));
  }
  return runs;
}

/** The student's code could have written any of this, so it stops at the first line that is out of place. */
function readReports(lines: string[], printed: Text[], cases: Step[][]): { finished: CallRun[]; unfinished: CallRun } {
  const [first, ...reports] = lines.map(outcomeIn);
  const loaded = first && 'loaded' in first ? first : undefined;
  const finished: CallRun[] = [];
  let [outcomes, marks]: [CallRun['outcomes'], number] = [[], 1];
  for (const report of loaded ? reports : []) {
    const steps = cases[finished.length];
    if (!report || !steps || 'loaded' in report) break;
    if ('done' in report) {
      if (outcomes.length < steps.length && !outcomes.some((each) => 'missing' in each || 'unfit' in each)) break;
      finished.push({ loaded, outcomes });
      outcomes = [];
    } else if (outcomes.length < steps.length) outcomes.push({ ...report, prints: printed[marks++] ?? '' });
    else break;
  }
  return { finished, unfinished: { loaded, outcomes } };
}
