import * as z from 'zod';
import { type Runnable, startOf, workFiles } from '../../languages/built.ts';
import { type Broken, reportsFile, type Started, type TestResult, testsFile } from '../../languages/tester.ts';
import { type Limits, mebibyte, raisedBy } from '../../model/limits.ts';
import { decodeText } from '../../model/text.ts';
import type { Transcript, Usage } from '../../model/transcript.ts';
import type { SandboxPool } from '../../sandbox/sandbox-pool.ts';

/** What one start of a tester showed. */
export interface Session {
  results: TestResult[];
  /** The test that it ended in. */
  unfinished?: string;
  broken?: Broken['broken'];
  transcript: Transcript;
  usage: Usage;
}

/** With neither `result` nor `broken`, the process ended before the test did. */
export type TestRun = Pick<Session, 'broken' | 'transcript' | 'usage'> & { result?: TestResult; hasStarted?: boolean };

const text = z.string();
const failure = z.object({
  message: text,
  expected: text.optional(),
  actual: text.optional(),
  trace: text.optional(),
  at: z.object({ file: text, line: z.int() }).optional(),
  missing: text.optional(),
});
const report: z.ZodType<Started | Broken | TestResult> = z.union([
  z.strictObject({ started: text }),
  z.strictObject({ broken: failure }),
  z.object({
    key: text,
    status: z.enum(['passed', 'failed', 'skipped']),
    path: z.array(text),
    title: text.optional(),
    file: text.optional(),
    weight: z.number().optional(),
    score: z.number().optional(),
    hidden: z.boolean().optional(),
    lines: z.tuple([z.int(), z.int()]).optional(),
    failure: failure.optional(),
  }),
]);

/** Room for what is printed and ignored. */
const room = { outputBytes: 15 * mebibyte, fileBytes: 16 * mebibyte };

/** With no keys, it runs every test. */
export async function runSession(
  pool: SandboxPool,
  tester: Runnable,
  keys: string[],
  limits: Limits,
  varied = false,
): Promise<Session> {
  const { transcript, collected, usage } = await pool.run(async (sandbox) => {
    // One process runs them all, unless a test ends it, so a template would seldom be forked twice.
    const { forkPoint, ...start } = await startOf(tester, sandbox, raisedBy(limits, room));
    const files = { ...start.files, ...workFiles({ [testsFile]: keys.map((key) => `${key}\n`).join('') }) };
    return { ...start, files, input: { typing: 'at-once', text: '' }, collect: [reportsFile], varied };
  }, 'busy');
  const session: Session = { results: [], transcript, usage };
  for (const line of decodeText(collected[reportsFile]?.content ?? new Uint8Array()).split('\n')) {
    const found = reportIn(line);
    if (!found) continue;
    if ('started' in found) session.unfinished = found.started;
    else if ('broken' in found) session.broken ??= found.broken;
    else {
      session.results.push(found);
      if (session.unfinished === found.key) session.unfinished = undefined;
    }
  }
  return session;
}

/**
 * By key. A process has the limits of one test, so whatever finishes in it has kept them. A test that is cut short is
 * blamed only if it came first; otherwise the next process starts with it.
 */
export async function runTests(
  pool: SandboxPool,
  tester: Runnable,
  keys: string[],
  limits: Limits,
): Promise<Map<string, TestRun>> {
  const runs = new Map<string, TestRun>();
  for (let left = keys; left.length > 0; left = left.filter((key) => !runs.has(key))) {
    const { results, unfinished, broken, ...ended } = await runSession(pool, tester, left, limits);
    const own = results.filter(({ key }) => left.includes(key));
    // A result that is given twice counts at its worst.
    for (const result of own)
      if ((runs.get(result.key)?.result?.status ?? 'passed') === 'passed') runs.set(result.key, { ...ended, result });
    if (own.length > 0) continue;
    if (unfinished !== undefined && left.includes(unfinished)) runs.set(unfinished, { ...ended, hasStarted: true });
    else for (const key of left) runs.set(key, { ...ended, broken });
  }
  return runs;
}

function reportIn(line: string): Started | Broken | TestResult | undefined {
  try {
    return report.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
