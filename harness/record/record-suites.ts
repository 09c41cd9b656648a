import { judgeTest } from '../case-kinds/suite/judge.ts';
import { runSession, type Session } from '../case-kinds/suite/run.ts';
import type { Examination } from '../grading/examination.ts';
import { LocalExaminer } from '../grading/local-examiner.ts';
import type { CourseOptions } from '../grading/options.ts';
import { resolveRun } from '../grading/settings.ts';
import { submissionOf } from '../intake/take-files.ts';
import type { ProgramBuild } from '../languages/program-build.ts';
import type { TestResult } from '../languages/tester.ts';
import type { Assignment, Case } from '../model/assignment.ts';
import { type Diagnostic, DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import { grouped } from '../model/grouped.ts';
import { raisedTo } from '../model/limits.ts';
import type { RecordedTest, SuiteTest } from '../model/suite.ts';
import { type RecordedSuites, suiteDigest } from '../store/transcripts/suites-file.ts';
import { draw, quote } from '../text/draw.ts';
import { count, firstFew, list } from '../text/words.ts';
import { isSafeId } from '../yaml/scalars.ts';

type SuiteCase = Case & { test: SuiteTest };

/** For a whole suite at once. */
const generous = { cpuMs: 120_000, wallMs: 300_000 };

/** Finds each suite's tests by running it on the staff solution, twice. It writes nothing. */
export async function recordSuites(
  course: string,
  assignment: Assignment,
  options: CourseOptions,
): Promise<{ suites: RecordedSuites; warnings: Diagnostic[] }> {
  const cases = assignment.cases.filter((each): each is SuiteCase => each.test.kind === 'suite');
  const [suites, warnings]: [RecordedSuites, Diagnostic[]] = [{}, []];
  if (cases.length === 0) return { suites, warnings };
  if (Object.keys(assignment.solution).length === 0) {
    const fix = `Put a right solution in cases/${assignment.name}/solution/.`;
    throw new DiagnosticError({
      place: cases[0]?.place,
      message: "A suite's tests are found by running it on the staff solution, and there is none.",
      fix,
    });
  }
  const plan = { assignment, expected: {}, modules: {} };
  const examiner = await LocalExaminer.open(plan, await resolveRun({ ...options, course }), {
    isolation: 'preferred',
    secret: [course],
  });
  try {
    const examination = examiner.begin(await submissionOf('solution', assignment, assignment.solution));
    for (const [group, own] of grouped(cases, ({ id }) => id.split('/')[0] as string)) {
      // Where some tests are hidden, only they have the whole of the files.
      const one = own.find(({ test }) => !test.isMixed) ?? own[0];
      const tests = await testsOf(one, examination);
      suites[group] = { digest: suiteDigest(one.test, assignment.solution), tests };
      warnings.push(...unscored(tests).map((warning) => ({ ...warning, place: one.place })));
    }
  } finally {
    await examiner.close();
  }
  return { suites, warnings };
}

async function testsOf({ program, test, place }: SuiteCase, { builds, pool }: Examination): Promise<RecordedTest[]> {
  const refuse = (message: string, fix: string): never => {
    throw new DiagnosticError({ place, message, fix });
  };
  const build = builds.get(program) as ProgramBuild;
  const { framework, files, runsSkipped } = test;
  const tester = await build.tester({ framework, files, runsSkipped });
  if (tester.kind === 'failed') {
    const { summary, quoted } = tester.explanation;
    return refuse(
      [`The suite does not build with the staff solution. ${summary}`, ...(quoted?.lines ?? [])].join('\n'),
      'Mend the suite, or the solution.',
    );
  }
  const limits = raisedTo(test.limits, generous);
  const complaint = ({ results, broken, unfinished, ...ended }: Session): string | undefined => {
    const result = results.find(({ status }) => status === 'failed');
    const isCut =
      unfinished !== undefined ||
      ended.transcript.ending.kind !== 'exited' ||
      (results.length === 0 && ended.transcript.ending.status !== 0 && ended.transcript.stderr !== '');
    if (!result && !broken && !isCut) return undefined;
    const name = result?.path.join('.') ?? unfinished ?? 'the suite';
    const { explanation } = judgeTest(
      name,
      { ...test, limits },
      { ...ended, result, broken, hasStarted: unfinished !== undefined },
      { tree: build.tree },
    );
    return [explanation?.summary, ...(explanation?.quoted?.lines ?? [draw(broken?.message ?? '', 400)])]
      .join('\n')
      .trim();
  };
  const first = await runSession(pool, tester, [], limits);
  const failure = complaint(first);
  if (failure)
    refuse(
      `The staff solution fails this suite. ${failure}`,
      'Mend the solution, or the test. List any helper or data file under "files", and any library under "requires".',
    );
  const results = first.results;
  const tests = named(results);
  if (tests.every(({ unscored }) => unscored))
    refuse(
      `${framework} finds no test to run in this suite.`,
      'Check "files", and that the tests are named as the framework expects.',
    );

  // As students will be tested: by key.
  const keys = results.filter(({ status }) => status === 'passed').map(({ key }) => key);
  const second = await runSession(pool, tester, keys, limits, true);
  const again = second.results.filter(({ status }) => status === 'passed').map(({ key }) => key);
  const odd = keys.find((key, index) => !again.includes(key) || keys.indexOf(key) !== index);
  if (odd !== undefined) {
    refuse(
      `This suite is not repeatable: ${quote(odd, 100)} does not pass just once on a second run. ${complaint(second) ?? ''}`.trim(),
      'Give every test a name of its own, and keep chance, the clock and the order of a set out of its name and its result.',
    );
  }
  return tests;
}

/** An id has the file's name in it only where it needs that. */
function named(results: TestResult[]): RecordedTest[] {
  const slug = (parts: string[]): string => {
    const words = parts.map((part) =>
      part
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .replace(/[^\w.-]+/g, '-')
        .replace(/^[-.]+|[-.]+$/g, ''),
    );
    const id = words
      .filter(Boolean)
      .join('.')
      .replace(/^[^A-Za-z\d]+/, '')
      .slice(0, 90)
      .replace(/\.+$/, '');
    return isSafeId(id) ? id : `test-${digestOf(parts).slice(0, 6)}`;
  };
  const namesakes = grouped(results, ({ path }) => slug(path).toLowerCase());
  const isWeighted = results.some(({ weight }) => weight);
  const taken = new Map<string, number>();
  return results.map(({ key, path, title, file, status, weight, hidden, lines }) => {
    const isShared = namesakes.get(slug(path).toLowerCase())?.some((other) => other.file !== file);
    const stem = slug(isShared ? [(file ?? '').replace(/\.\w+$/, ''), ...path] : path);
    const number = (taken.get(stem.toLowerCase()) ?? 0) + 1;
    taken.set(stem.toLowerCase(), number);
    const unscored = status === 'skipped' ? 'skipped' : isWeighted && !((weight ?? 0) > 0) ? 'weightless' : undefined;
    return {
      id: number > 1 ? `${stem}--${number}` : stem,
      key,
      name: draw(title || path.join(' › ')) || stem,
      weight: weight || undefined,
      ...(hidden && { hidden, file, lines }),
      unscored,
    };
  });
}

function unscored(tests: RecordedTest[]): Omit<Diagnostic, 'place'>[] {
  const reasons = [
    ['skipped', 'The suite itself skips or disables', 'To count them, add "runSkipped: true" to "suite".'],
    ['weightless', 'Other tests have a weight, and there is none for', 'To count them, give them one.'],
  ] as const;
  return reasons.flatMap(([reason, opening, fix]) => {
    const ids = tests.filter((each) => each.unscored === reason).map(({ id }) => id);
    return ids.length > 0
      ? {
          message: `${opening} ${count(ids.length, 'test')}, which can earn no points: ${list(firstFew(ids, 30))}.`,
          fix,
        }
      : [];
  });
}
