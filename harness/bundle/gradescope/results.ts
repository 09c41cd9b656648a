import * as z from 'zod';
import type { Moment } from '../../model/policy.ts';
import type { CriterionResult, VisibleResult } from '../../model/result.ts';
import { isCharged } from '../../report/rule-wording.ts';
import { renderText } from '../../report/student/text.ts';
import { caseTitle, detailOf, outcomeOf, prose, verdictName } from '../../report/wording.ts';
import { draw } from '../../text/draw.ts';
import type { EarlierAttempt } from './metadata.ts';

export type Visibility = 'visible' | 'after_published';

interface Test {
  name: string;
  score?: number;
  max_score?: number;
  status: 'passed' | 'failed';
  output: string;
  output_format: 'text';
  visibility: Visibility;
}

const memoSchema = z.object({
  formatVersion: z.number(),
  /** A result's status, or `repeated`. */
  status: z.string(),
  /** Absent where the grader did not get as far as reading the earlier attempts. */
  free: z.array(z.string()).optional(),
  /** What was put before the output that is repeated. */
  notice: z.string().optional(),
});

/** What our results tell the run that grades the student's next attempt. */
type Memo = z.output<typeof memoSchema> & { verdicts?: Record<string, string> };

/** results.json. Its `score` overrides the sum of its tests. */
export interface GradescopeResults {
  score: number;
  output: string;
  output_format: 'text';
  visibility: 'visible';
  stdout_visibility: 'hidden';
  execution_time?: number;
  tests: Test[];
  extra_data: { gradecase: Memo };
}

/** `released` is the result with its hidden cases open, for Gradescope to show later. */
export function gradescopeResults(result: VisibleResult, free: Moment[], released?: VisibleResult): GradescopeResults {
  const { status, score, criteria, adjustments, cases, rules } = result;
  if (score.earned === null) return notGraded('The grader could not judge every case.', free);
  const automatic = status === 'graded' ? criteria.filter(({ manual }) => !manual) : [];
  const isClean = status === 'graded' && automatic.every(isFull) && !rules.some(isCharged);
  const tests = [
    test('Report', isClean, reportOf(result)),
    ...automatic.map((each) => ({
      ...test(draw(each.title), isFull(each), [detailOf(each), ...failuresIn(each, result)].join('\n')),
      score: each.earned ?? 0,
      max_score: each.bonus ? 0 : each.max,
    })),
    ...adjustments.map(({ id, title, points, reason }) => ({
      ...test(draw(title ?? id), points >= 0, prose(reason)),
      score: points,
      max_score: 0,
    })),
    ...(released ? [test('Report with the hidden cases', isClean, reportOf(released), 'after_published')] : []),
  ];
  const verdicts = Object.fromEntries(cases.map(({ id, verdict }) => [id, verdict]));
  const output = [outcomeOf(result), ...result.notes.map(prose)].join('\n\n');
  return resultsOf(score.earned, output, tests, { status, free, verdicts });
}

/** Gradescope has no way to say "no score", so the zero is explained. `why` must quote nothing of the assignment. */
export function notGraded(why: string, free?: Moment[]): GradescopeResults {
  const output = `NOT GRADED. ${why} The 0 shown is not your grade, and this attempt does not count against any limit. Hand in again; if the same happens, tell the course staff.`;
  return resultsOf(0, output, [test('Not graded', false, output)], { status: 'ungraded', free });
}

/** An earlier attempt's results again, under a notice. Where Gradescope no longer gives them, its score alone. */
export function repeated({ score, results }: EarlierAttempt, notice: string, free: Moment[]): GradescopeResults {
  const memo = memoOf(results);
  if (!memo) return resultsOf(score, notice, [], { status: 'repeated', free, notice });
  const { output = '', tests = [] } = results as Partial<GradescopeResults>;
  const own = output.slice(memo.notice?.length ?? 0).trim();
  return resultsOf(score, `${notice}\n\n${own}`.trim(), tests, { status: 'repeated', free, notice });
}

export function memoOf(results: EarlierAttempt['results']): Memo | undefined {
  return memoSchema.safeParse((results?.extra_data as { gradecase?: unknown } | undefined)?.gradecase).data;
}

export function reportOf(result: VisibleResult): string {
  const command =
    result.audience === 'staff' ? `gradecase check ${result.assignment} FOLDER --as staff` : './gradecase check';
  const rerun = (caseId: string): string => `${command} --case ${caseId}`;
  return renderText(result, { colour: false, width: 100, all: true, rerun });
}

function resultsOf(score: number, output: string, tests: Test[], memo: Omit<Memo, 'formatVersion'>): GradescopeResults {
  return {
    score,
    output,
    output_format: 'text',
    visibility: 'visible',
    stdout_visibility: 'hidden',
    tests,
    extra_data: { gradecase: { formatVersion: 1, ...memo } },
  };
}

function test(name: string, passed: boolean, output: string, visibility: Visibility = 'visible'): Test {
  return { name, status: passed ? 'passed' : 'failed', output, output_format: 'text', visibility };
}

function isFull({ earned, max }: CriterionResult): boolean {
  return earned === max;
}

function failuresIn(criterion: CriterionResult, { cases, rules }: VisibleResult): string[] {
  return [
    ...cases
      .filter(({ id, verdict }) => verdict !== 'passed' && criterion.cases.includes(id))
      .map((each) => `${caseTitle(each)}: ${verdictName(each.verdict)}`),
    ...rules
      .filter(({ id, verdict }) => verdict === 'failed' && criterion.rules.includes(id))
      .map(({ title }) => `${prose(title)}: rule broken`),
  ];
}
