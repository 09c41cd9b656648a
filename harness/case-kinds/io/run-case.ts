import { setTimeout as sleep } from 'node:timers/promises';
import type { Runnable } from '../../languages/built.ts';
import { missingCommand } from '../../languages/missing-command.ts';
import type { IoTest } from '../../model/assignment.ts';
import type { Judgement } from '../../model/evidence.ts';
import { isRight } from '../../model/evidence.ts';
import { decodeText } from '../../model/text.ts';
import type { Transcript, Usage } from '../../model/transcript.ts';
import type { RunOutcome } from '../../sandbox/runner.ts';
import type { SandboxPool } from '../../sandbox/sandbox-pool.ts';
import type { CaseJudge } from './case-judge.ts';
import { launch } from './launch.ts';

export interface CaseRun extends Judgement {
  usage: Usage;
  transcript: Transcript;
}

/** Runs a case as often as it asks, and judges it. No core is held between runs. */
export async function runCase(
  pool: Pick<SandboxPool, 'run'>,
  program: Runnable,
  test: IoTest,
  judge: CaseJudge,
): Promise<CaseRun> {
  const transcripts: Transcript[] = [];
  for (;;) {
    const outcome = await pool.run(launch(program, test, judge.exhaustion()));
    let transcript = transcriptOf(outcome);
    rejectFailedStart(program, transcript);
    let compared = await judge.compare(transcript);
    if (compared.verdict === 'crashed' && transcript.inputClosed && transcript.ending.kind === 'exited') {
      const pressed = await pool.run(launch(program, { ...test, input: `${test.input}\n` }, judge.exhaustion()));
      transcript = afterLastKey(transcript, transcriptOf(pressed));
      compared = await judge.compare(transcript);
    }
    transcripts.push(transcript);
    const run = { usage: outcome.usage, transcript };

    if (!isRight(compared.verdict)) return { ...compared, ...run };
    if (transcripts.length >= test.runs.least) {
      const { mayYetPass, ...checked } = await judge.check(transcripts);
      if (checked.verdict === 'passed') return { ...compared, ...run };
      if (!mayYetPass || transcripts.length >= test.runs.most) return { ...checked, ...run };
    }
    await sleep(test.runs.apartMs);
  }
}

/**
 * Beginners end with a read, to keep a window open. At the end of input C goes on, where Python and Java throw.
 * So a run that threw there takes the ending of one that was given Enter, if that ended well and printed no more.
 */
function afterLastKey(threw: Transcript, { stdout, stderr, files, ending, inputClosed }: Transcript): Transcript {
  const onlyEnded = !inputClosed && ending.kind === 'exited' && ending.status === 0 && stdout === threw.stdout;
  return onlyEnded ? { ...threw, stderr, files, ending } : threw;
}

export function transcriptOf({ transcript, collected }: RunOutcome): Transcript {
  const files = Object.entries(collected).map(([path, { content }]) => [path, decodeText(content)]);
  return { ...transcript, files: Object.fromEntries(files) };
}

/** An interpreter that is not installed is our fault, not the student's. */
function rejectFailedStart(program: Runnable, { ending, stderr }: Transcript): void {
  if (program.kind !== 'command' || ending.kind !== 'exited' || ending.status !== 127) return;
  const line = missingCommand(stderr, program.staffText);
  if (line) throw new Error(`The program's command could not be started: ${line}`);
}
