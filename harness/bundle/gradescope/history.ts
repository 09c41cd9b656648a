import { noMarks } from '../../model/marks.ts';
import type { Moment, Policy } from '../../model/policy.ts';
import { chooseAttempt, overDailyLimit } from '../../score/attempts.ts';
import { instantOf } from '../../score/lateness.ts';
import { count } from '../../text/words.ts';
import type { EarlierAttempt, Metadata } from './metadata.ts';
import { type GradescopeResults, memoOf, repeated } from './results.ts';

export interface History {
  /** When the earlier attempts were made that the grader failed on. They count for nothing. */
  free: Moment[];
  /** What to report in place of grading, where this attempt does not count. */
  instead?: GradescopeResults;
  note?: string;
}

/** Where this attempt stands among the student's others. Only the metadata's times are used, never the clock. */
export function historyOf(metadata: Metadata, policy: Policy): History {
  const now = metadata.created_at;
  const earlier = (metadata.previous_submissions ?? [])
    .filter(({ submission_time }) => +instantOf(submission_time) < +instantOf(now))
    .sort((a, b) => +instantOf(a.submission_time) - +instantOf(b.submission_time));
  const faults = faultsAmong(earlier);
  const free = faults.map(({ submission_time }) => submission_time);
  const counted = earlier.filter((each) => !faults.includes(each));
  const attempts = [...counted.map(({ submission_time }) => submission_time), now].map((at) => ({ at }));

  const { attempts: limit, timeZone } = policy;
  const allowance = `${count(limit.perDay ?? 0, 'attempt')} a day, from midnight in ${timeZone}`;
  const previous = counted.at(-1);
  if (previous && chooseAttempt(attempts, policy, noMarks).index < counted.length) {
    const why = overDailyLimit(attempts, policy).at(-1) ? `you may make ${allowance}` : 'it is late';
    const notice = `This attempt was not graded, because ${why}. Your earlier score of ${previous.score} stands.`;
    return { free, instead: repeated(previous, notice, free) };
  }
  const day = (at: Moment) => instantOf(at, timeZone).toISODate();
  const used = attempts.filter(({ at }) => day(at) === day(now)).length;
  return { free, ...(limit.perDay && { note: `This is attempt ${used} today. You may make ${allowance}.` }) };
}

/**
 * Gradescope flags only the failures that it saw, and gives back only the latest results. So ours carry the list along.
 * Where that chain is broken, a zero may have been our failure, and the doubt goes to the student.
 */
function faultsAmong(earlier: EarlierAttempt[]): EarlierAttempt[] {
  const last = earlier.at(-1);
  const listed = memoOf(last?.results)?.free;
  const isBroken = !listed && (last?.autograder_error || memoOf(last?.results)?.status === 'ungraded');
  return earlier.filter(
    ({ autograder_error, results, submission_time, score }) =>
      autograder_error ||
      memoOf(results)?.status === 'ungraded' ||
      (score === 0 && (isBroken || listed?.includes(submission_time))),
  );
}
