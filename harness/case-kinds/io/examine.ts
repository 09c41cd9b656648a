import { posix } from 'node:path';
import { findingOf } from '../../languages/breach.ts';
import { atStudentsLine } from '../../languages/crash.ts';
import { lacksLibrary } from '../../languages/missing-command.ts';
import type { ProgramBuild } from '../../languages/program-build.ts';
import type { IoTest } from '../../model/assignment.ts';
import { type CaseEvidence, isRight, isUndecided, unsettled } from '../../model/evidence.ts';
import type { Explanation } from '../../model/explanation.ts';
import { raisedTo, shorteningRule } from '../../model/limits.ts';
import type { Transcript } from '../../model/transcript.ts';
import { inParallel } from '../../sandbox/in-parallel.ts';
import { longestRow, RunRow } from '../../sandbox/run-row.ts';
import { list } from '../../text/words.ts';
import type { Batch, CaseOutcome } from '../case-kind.ts';
import { unbuilt } from '../unbuilt.ts';
import { CaseJudge } from './case-judge.ts';
import { withGiven, withStderr } from './given.ts';
import { runCase } from './run-case.ts';
import { locateCrash, requireCleanRun } from './sanitizers.ts';
import { splitForTrial, withShortenedLimits } from './shortened-limits.ts';
import { sealed, staffSourceIn, withoutQuotedSource } from './staff-source.ts';

type IoBatch = Batch<IoTest> & { row: RunRow };
type IoCase = IoBatch['cases'][number];
type Found = Record<string, CaseEvidence>;

/** How many cases get their whole time limit before a program is taken to loop everywhere; fewer the second time. */
const trialSizes = { first: 5, again: 2 };

const mostWarnings = 3;

/** No verdict depends on the order of the cases. */
export async function examine(given: Batch<IoTest>): Promise<Found> {
  const batch = { ...given, row: new RunRow(given.pool) };
  const found = await tryForLoop(batch);
  await inParallel(batch.cases, longestRow, async (each) => {
    found[each.id] ??= await examineOne(batch, each, false);
  });
  const crashes = batch.before.filter(({ verdict }) => verdict === 'crashed');
  for (const each of batch.cases) {
    let evidence = found[each.id] as CaseEvidence;
    if (evidence.verdict === 'crashed') {
      evidence = await withPlace(batch, each, evidence, crashes);
      crashes.push(evidence);
    }
    found[each.id] = batch.locatesCrashes ? await withWarnings(batch.build, evidence) : evidence;
  }
  return found;
}

/** A program that loops everywhere must not cost cases x limit. Gives the evidence that this leaves standing. */
async function tryForLoop(batch: IoBatch): Promise<Found> {
  const hasLooped = batch.before.some(({ shortened }) => shortened);
  const { trial, rest } = splitForTrial(batch.cases, hasLooped ? trialSizes.again : trialSizes.first);
  const [found, shortened]: [Found, Found] = [{}, {}];
  if (rest.length === 0) return found;
  for (const each of trial) {
    found[each.id] = await examineOne(batch, each, false);
    if (found[each.id]?.verdict !== 'time-limit') return found;
  }
  for (const each of rest) {
    shortened[each.id] = await examineOne(batch, each, true);
    if (shortened[each.id]?.verdict !== 'time-limit') return found;
  }
  return { ...found, ...shortened };
}

function examineOne(batch: IoBatch, each: IoCase, shortened: boolean): Promise<CaseEvidence> {
  const { build, pool } = batch;
  return batch.evidence(each, [build.key, shortened], async () => {
    const whole = { ...each.test, limits: raisedTo(each.test.limits, build.toolchain?.limits) };
    const test = shortened ? withShortenedLimits(whole) : whole;
    const { transcript, ...outcome } = await runOn(batch, build, { ...each, test });
    const { verdict, explanation, usage } = outcome;
    if (isRight(verdict) && test.sanitize && build.sanitizer) {
      const sanitized = await requireCleanRun(pool, build.sanitizer, whole);
      if (sanitized.explanation)
        return { ...sanitized, explanation: withGiven(sanitized.explanation, test), usage, located: true };
    }
    if (!explanation) return outcome;
    const shown = await forStudent(batch, { ...each, test }, explanation, transcript);
    const isCutShort = verdict === 'time-limit' && shortened;
    const wasKilled = transcript?.ending.kind === 'crashed' && transcript.ending.signal === 'SIGKILL';
    const told = (one: Explanation): Explanation => (transcript ? withGiven(one, test) : one);
    return {
      ...outcome,
      explanation: {
        ...told(explanation),
        ...(isCutShort && { notes: [...(explanation.notes ?? []), shorteningRule] }),
        ...(shown !== explanation && { forStudent: told(shown) }),
      },
      ...(isCutShort && { shortened }),
      ...((wasKilled || lacksLibrary.test(explanation.summary)) && { key: unsettled }),
    };
  });
}

async function runOn(
  batch: IoBatch,
  build: ProgramBuild,
  { id, test, program: name }: IoCase,
): Promise<CaseOutcome & { transcript?: Transcript }> {
  const program = await build.program();
  if (program.kind === 'failed') return unbuilt(program);
  const run = await runCase(
    batch.row,
    program,
    test,
    new CaseJudge(test, batch.expected[id], batch.modules, batch.host, batch.messages?.[name]),
  );
  const scene = { tree: build.tree, requires: build.toolchain?.requires };
  const explanation = run.explanation && atStudentsLine(run.explanation, run.transcript.stderr, scene);
  return explanation ? { ...run, explanation: withStderr(explanation, run.transcript) } : run;
}

/** No warning explains a slip in wording or spacing. No verdict depends on this, so it may fail. */
async function withWarnings({ inspector }: ProgramBuild, evidence: CaseEvidence): Promise<CaseEvidence> {
  const { verdict, explanation } = evidence;
  const ranWrong = !isRight(verdict) && !isUndecided(verdict) && verdict !== 'build-failed';
  if (!inspector || !ranWrong || !explanation || explanation.cosmetic || explanation.warnings) return evidence;
  const found = await inspector.warnings().catch(() => undefined);
  if (!found) return evidence;
  return { ...evidence, explanation: { ...explanation, warnings: found.slice(0, mostWarnings).map(findingOf) } };
}

/** Only the first crash is located. Like ones are taken for the same mistake, but not for that in another file. */
async function withPlace(
  batch: IoBatch,
  each: IoCase,
  crash: CaseEvidence,
  before: CaseEvidence[],
): Promise<CaseEvidence> {
  const { pool, build, locatesCrashes } = batch;
  const sanitizer = before.length === 0 && locatesCrashes && !crash.located ? build.sanitizer : undefined;
  if (!crash.explanation || (crash === batch.earlier(each) && !sanitizer)) return crash;
  const explanation = sanitizer ? await locateCrash(pool, sanitizer, each.test, crash.explanation) : crash.explanation;
  const located = sanitizer ? true : crash.located;
  const first = before.find((other) => other.located)?.explanation?.cause;
  const stem = `${explanation.cause} in `;
  const own = located && explanation.place && stem + posix.basename(explanation.place.file);
  const cause = own || (first?.startsWith(stem) && first) || explanation.cause;
  return { ...crash, explanation: { ...explanation, cause }, located };
}

/** What a program prints beside staff's files may hold those. */
async function forStudent(
  batch: IoBatch,
  each: IoCase,
  explanation: Explanation,
  run?: Transcript,
): Promise<Explanation> {
  const { tree, exposesStaffFiles, withoutStandIns } = batch.build;
  if (!exposesStaffFiles) return explanation;
  // However it was disguised, a stand-in cannot be in what a program prints without it.
  const shown = withoutStandIns ? (await runOn(batch, withoutStandIns, each)).explanation : explanation;
  if (shown?.summary !== explanation.summary) {
    const files = list(Object.keys(tree).filter((path) => tree[path]?.owner === 'stand-in'));
    return sealed(explanation, `it ran beside staff's ${files}. Once yours does the same, you will see all of it.`);
  }
  const { input, args, files, compare } = each.test;
  const { stdout = '', stderr = '', files: written } = batch.expected[each.id] ?? {};
  const holdsSource = staffSourceIn(tree, [input, ...args, ...Object.values({ ...files, ...written }), stdout, stderr]);
  const compared = run ? [run.stdout, ...Object.values(run.files), compare.stderr ? run.stderr : ''] : [];
  if ([shown.summary, ...compared].some(holdsSource)) return sealed(explanation, "it holds staff's code.");
  return withoutQuotedSource(shown, holdsSource);
}
