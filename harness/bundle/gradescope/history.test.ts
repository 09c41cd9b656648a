import { describe, expect, test } from 'vitest';
import { noMarks } from '../../model/marks.ts';
import { defaultPolicy } from '../../model/policy.ts';
import { latenessOf } from '../../score/lateness.ts';
import { outlastsRelease, policyFor } from './deadline.ts';
import { historyOf } from './history.ts';
import { parseMetadata } from './metadata.ts';
import { notGraded } from './results.ts';

const at = (time) => `2027-04-${time}:00.000000-07:00`;
const zoned = { ...defaultPolicy, timeZone: 'America/Los_Angeles' };

/** Hands in at each time in turn, as Gradescope would: only the latest earlier attempt keeps its results. */
function handInAt(attempts, policy, assignment = {}) {
  const earlier = [];
  return attempts.map((attempt, index) => {
    const [time, mishap] = attempt.split(' ');
    const previous_submissions = earlier.map((each) => ({
      ...each,
      results: each === earlier.at(-1) ? each.results : null,
    }));
    const metadata = parseMetadata(JSON.stringify({ created_at: at(time), assignment, previous_submissions }));
    const { free, instead } = historyOf(metadata, policyFor(policy, metadata).policy);
    const memo = { gradecase: { formatVersion: 1, status: 'graded', free } };
    const graded = { score: mishap === 'zero' ? 0 : index + 1, output: 'Graded.', tests: [], extra_data: memo };
    const failures = { fault: notGraded('', free), 'no-node': notGraded(''), error: { score: 0 } };
    const results = failures[mishap] ?? instead ?? graded;
    earlier.push({ submission_time: at(time), score: results.score, autograder_error: mishap === 'error', results });
    return results;
  });
}

describe('the daily limit', () => {
  const policy = { ...zoned, attempts: { counts: 'latest', perDay: 2 } };
  const scores = (...attempts) => handInAt(attempts, policy).map(({ score }) => score);

  test("repeats the last score, under one notice, and uses none of tomorrow's attempts", () => {
    const times = ['01T10:00', '01T11:00', '01T12:00', '01T23:59', '02T00:00', '02T00:01', '02T00:02'];
    expect(scores(...times)).toEqual([1, 2, 2, 2, 5, 6, 6]);
    const [, , third, fourth] = handInAt(times, policy);
    expect(third.output).toMatch(/^This attempt was not graded, .* score of 2 stands\.\n\nGraded\.$/);
    expect(fourth.output).toBe(third.output);
  });

  test("counts days in the course's time zone", () => {
    const results = handInAt(['01T19:00', '01T20:00', '01T21:00'], { ...policy, timeZone: 'America/New_York' });
    expect(results.map(({ score }) => score)).toEqual([1, 2, 3]);
  });

  test.each(['fault', 'no-node', 'error'])('does not count a failure of the grader (%s), however long ago', (kind) => {
    expect(scores(`01T01:00 ${kind}`, `01T02:00 ${kind}`, '01T03:00', '01T04:00', '01T05:00')).toEqual([0, 0, 3, 4, 4]);
    expect(scores('01T01:00', '01T02:00', `01T03:00 ${kind}`, '01T04:00')).toEqual([1, 2, 0, 2]);
  });

  test("counts a zero that is the student's own", () => {
    expect(scores('01T01:00 zero', '01T02:00 zero', '01T03:00')).toEqual([0, 0, 0]);
  });
});

describe('the deadline', () => {
  const due_date = at('10T23:00');
  const late_due_date = at('12T23:00');
  const charging = { ...zoned, deadline: { due: '2020-01-01T23:59', graceMs: 0, perDay: { points: 5, percent: 0 } } };
  const outcome = (policy, created_at, assignment, users = []) => {
    const found = policyFor(policy, { created_at, assignment, users });
    const { days, refused } = latenessOf(found.policy, { at: created_at }, noMarks);
    return refused ? 'refused' : found.note ? 'noted' : days;
  };

  test("is Gradescope's, where the assignment has none", () => {
    expect(outcome(defaultPolicy, '2027-04-10T23:00:59-07:00', { due_date })).toBe(0);
    expect(outcome(defaultPolicy, at('10T23:01'), { due_date, late_due_date: null })).toBe('refused');
    expect(outcome(defaultPolicy, at('10T23:01'), { due_date, late_due_date })).toBe('noted');
    expect(outcome(defaultPolicy, at('12T23:01'), { due_date, late_due_date })).toBe('refused');
  });

  test("follows the assignment's late policy until Gradescope's late due date", () => {
    expect(outcome(charging, at('10T22:00'), { due_date })).toBe(0);
    expect(outcome(charging, at('12T22:00'), { due_date, late_due_date })).toBe(2);
    expect(outcome(charging, at('13T22:00'), { due_date, late_due_date })).toBe('refused');
    const refusing = { ...zoned, deadline: { due: '2020-01-01T23:59', graceMs: 0 } };
    expect(outcome(refusing, at('11T10:00'), { due_date, late_due_date })).toBe('refused');
  });

  test('is the latest that any member of a group has', () => {
    const users = [{}, { assignment: { due_date: at('20T23:00') } }];
    expect(outcome(charging, at('19T10:00'), { due_date, late_due_date }, users)).toBe(0);
    expect(outcome(defaultPolicy, at('21T10:00'), { due_date, late_due_date }, users)).toBe('refused');
  });

  test('never lets a refused attempt displace an earlier one', () => {
    const scores = (policy) => handInAt(['10T10:00', '11T10:00'], policy, { due_date }).map(({ score }) => score);
    expect(scores(defaultPolicy)).toEqual([1, 1]);
    expect(scores(charging)).toEqual([1, 2]);
    expect(scores({ ...charging, attempts: { counts: 'latest-on-time' } })).toEqual([1, 1]);
  });

  test('releases nothing to a student whose extension is still open after the release', () => {
    const dates = (year) => ({ due_date: `${year}-04-10T23:59:00-07:00` });
    const withOwn = (year) => ({ assignment: dates(2001), users: [{ assignment: dates(year) }] });
    expect(outlastsRelease('2001-04-11T09:00', withOwn(2999), zoned.timeZone)).toBe(true);
    expect(outlastsRelease('2001-04-11T09:00', withOwn(2002), zoned.timeZone)).toBe(false);
    expect(outlastsRelease('3000-01-01T09:00', withOwn(2999), zoned.timeZone)).toBe(false);
    expect(outlastsRelease('2001-04-11T09:00', { assignment: dates(2999) }, zoned.timeZone)).toBe(false);
  });
});
