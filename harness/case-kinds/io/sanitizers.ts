import type { Sanitizer, SanitizerFinding } from '../../languages/builder.ts';
import type { IoTest } from '../../model/assignment.ts';
import type { Judgement } from '../../model/evidence.ts';
import type { Explanation } from '../../model/explanation.ts';
import { mebibyte } from '../../model/limits.ts';
import type { Transcript } from '../../model/transcript.ts';
import type { SandboxPool } from '../../sandbox/sandbox-pool.ts';
import { explainWithRun } from './judge.ts';
import { launch } from './launch.ts';

/** Adds the student's file and line to a crash, where the sanitizers can find them. The verdict stays as it is. */
export async function locateCrash(
  pool: SandboxPool,
  sanitizer: Sanitizer,
  test: IoTest,
  crash: Explanation,
): Promise<Explanation> {
  const finding = await runSanitized(pool, sanitizer, test)
    .then(({ stderr }) => sanitizer.read(stderr))
    .catch(() => undefined);
  if (!finding?.place) return crash;
  return { ...crash, summary: `${crash.summary} ${sentenceFor(finding)}`, ...whereOf(finding) };
}

/** For a case that has passed, and must also run clean. */
export async function requireCleanRun(pool: SandboxPool, sanitizer: Sanitizer, test: IoTest): Promise<Judgement> {
  const transcript = await runSanitized(pool, sanitizer, test);
  const finding = sanitizer.read(transcript.stderr);
  if (finding) {
    const summary = `The output is right, but only by luck. ${sentenceFor(finding)}`;
    const cause = `sanitizer ${finding.fault} ${finding.place?.file} ${finding.place?.line}`;
    const notes = [`This case must also run clean when built ${sanitizer.how}.`];
    return {
      verdict: 'crashed',
      explanation: { ...explainWithRun(summary, transcript), cause, notes, ...whereOf(finding) },
    };
  }
  const { kind } = transcript.ending;
  if (kind === 'exited' || kind === 'waiting') return { verdict: 'passed' };
  throw new Error(`The run under the sanitizers did not finish (${kind}). ${transcript.stderr.split('\n')[0]}`);
}

async function runSanitized(pool: SandboxPool, sanitizer: Sanitizer, test: IoTest): Promise<Transcript> {
  const program = await sanitizer.program();
  if (program.kind === 'failed')
    throw new Error(
      `The sanitizers are not available: ${program.explanation.quoted?.lines[0] ?? program.explanation.summary}`,
    );
  const { cpuMs, wallMs, memoryBytes } = test.limits;
  const limits = {
    ...test.limits,
    cpuMs: 5 * cpuMs + 2000,
    wallMs: 5 * wallMs,
    memoryBytes: 3 * memoryBytes + 256 * mebibyte,
  };
  // A program that answers only at the end of its input must get there; any other has shown all that the case asks.
  const whenExhausted = async ({ stdout, typed }: Transcript): Promise<'stop' | 'close'> =>
    stdout.length > (typed[0]?.at ?? 0) ? 'stop' : 'close';
  const prepare = launch(
    program,
    { ...test, limits },
    { whenExhausted, needsTurns: false, bytesAfterClose: limits.outputBytes },
  );
  return (await pool.run(async (sandbox) => ({ ...(await prepare(sandbox)), env: sanitizer.env }))).transcript;
}

function sentenceFor({ fault, place }: SanitizerFinding): string {
  const where = place && `line ${place.line} of ${place.file}`;
  if (!fault) return where ? `That happened at ${where}.` : 'It stops abnormally when its memory use is checked.';
  return where ? `At ${where} it ${fault}.` : `It ${fault}.`;
}

function whereOf({ place, sourceLine }: SanitizerFinding): Partial<Explanation> {
  return place ? { place, quoted: { title: `${place.file}, line ${place.line}`, lines: [sourceLine ?? ''] } } : {};
}
