import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { noMarks } from '../model/marks.ts';
import { defaultPolicy } from '../model/policy.ts';
import { assignmentOf, evidenceOf } from '../testing/model.ts';
import { chooseAttempt } from './attempts.ts';
import { latenessOf } from './lateness.ts';
import { score } from './score.ts';

const rule = (id, more) => ({ id, title: id, weight: 1, refuse: false, ...more });
const broken = (places = 1, finding = {}) => ({
  verdict: 'failed',
  findings: Array.from({ length: places }, () => ({ sentence: 'Broken.', ...finding })),
});
const marks = (more) => ({ ...noMarks, ...more });
const signed = { by: 'Marker One', why: 'a reason' };
const lines = ({ adjustments }) => adjustments.map(({ id, points }) => `${id} ${points}`);

/** Ten cases, of which the first `passes` pass, and the rest get `otherwise`. */
function scored({ passes = 10, otherwise = 'wrong-output', points = 100, rubric = [], found, ...rest } = {}) {
  const { rules = [], policy = {}, ...circumstances } = rest;
  const ids = Array.from({ length: 10 }, (_, index) => `c${index}`);
  const assignment = assignmentOf(
    ids.map((id) => ({ id })),
    [{ id: 'runs', points, cases: ids }, ...rubric],
    { rules, policy: { ...defaultPolicy, ...policy } },
  );
  const verdicts = Object.fromEntries(ids.map((id, index) => [id, index < passes ? 'passed' : otherwise]));
  return score(assignment, evidenceOf(verdicts, found), circumstances);
}

describe('rules', () => {
  it('earn a criterion by weight, and cost nothing when unsure or not applicable', () => {
    const rules = [rule('a', { weight: 3 }), rule('b'), rule('c')];
    const found = { a: broken(), b: { verdict: 'unsure', findings: [], reason: 'A macro.' } };
    const result = scored({ points: 90, rules, found, rubric: [{ id: 'r', points: 10, rules: ['a', 'b', 'c'] }] });
    expect(result.score).toEqual({ earned: 94, automatic: 100, pending: 0, max: 100 });
    expect(result.rules.map(({ verdict }) => verdict)).toEqual(['failed', 'unsure', 'not-applicable']);
    expect(result.attention).toEqual([{ kind: 'unsure', message: 'The rule b: A macro.' }]);
  });

  it.each([
    [broken(2), ['a -4']],
    [broken(9), ['a -5']],
    [{ ...broken(1), more: 1 }, ['a -4']],
    [broken(1, { missing: true }), []],
    [{ ...broken(2, { unsure: true }), verdict: 'unsure' }, []],
  ])('cost a capped deduction for what is sure: %j', (a, expected) => {
    expect(lines(scored({ rules: [rule('a', { deduct: { each: 2, atMost: 5 } })], found: { a } }))).toEqual(expected);
  });

  it('only warn where they have no effect', () => {
    const result = scored({ rules: [rule('a')], found: { a: broken() } });
    expect([result.score.earned, result.rules[0].effect]).toEqual([100, 'warning']);
  });

  it('can be confirmed and waived by staff', () => {
    const rules = [rule('a', { deduct: { each: 2, atMost: 5 } }), rule('b', { refuse: true })];
    const found = { a: { ...broken(2, { unsure: true }), verdict: 'unsure' }, b: broken() };
    expect(scored({ rules, found })).toMatchObject({ status: 'refused', reason: 'Broken.', score: { earned: 0 } });
    const decided = marks({ rules: { a: { verdict: 'failed', ...signed }, b: { verdict: 'passed', ...signed } } });
    expect(scored({ rules, found, marks: decided })).toMatchObject({
      status: 'graded',
      score: { earned: 96 },
      attention: [],
    });
  });
});

describe('bonuses, deductions and the floor', () => {
  const bonus = { id: 'extra', points: 10, manual: true, bonus: true };
  const deduction = { id: 'untidy', points: -5, ...signed };
  const given = { extra: { points: 10, ...signed } };

  it('give 105 of 100 for a bonus of 10 with a deduction of 5', () => {
    const result = scored({ rubric: [bonus], marks: marks({ criteria: given, adjustments: [deduction] }) });
    expect(result.score).toMatchObject({ earned: 105, max: 100, pending: 0 });
    expect(result.criteria[1]).toMatchObject({ earned: 10, bonus: true });
    expect(result.adjustments).toEqual([{ id: 'untidy', points: -5, reason: 'a reason', by: 'Marker One' }]);
  });

  it('give 0 of 100 for a score of 3 with a deduction of 5', () => {
    const result = scored({ marks: marks({ criteria: { runs: { points: 3, ...signed } }, adjustments: [deduction] }) });
    expect([result.score.earned, result.score.max, lines(result)]).toEqual([0, 100, ['untidy -5', 'floor 2']]);
  });

  it('await a bonus only from the second box, where cases may be left to staff', () => {
    expect(scored({ rubric: [bonus] }).score.pending).toBe(0);
    expect(scored({ rubric: [bonus], arrival: { box: 'second' } }).score).toMatchObject({ earned: 100, pending: 10 });
    const policy = { secondBox: { run: false, exclusive: true } };
    expect(scored({ rubric: [bonus], policy, arrival: { box: 'second' } }).score).toMatchObject({
      earned: 0,
      pending: 110,
    });
  });

  it('forfeit a bonus once for handing in to both boxes', () => {
    const policy = { secondBox: { run: false, exclusive: true } };
    const twice = marks({ criteria: given, adjustments: [{ id: 'again', forfeit: ['extra'], ...signed }] });
    const result = scored({ rubric: [bonus], policy, arrival: { box: 'both' }, marks: twice });
    expect([result.score.earned, lines(result)]).toEqual([100, ['both-boxes -10', 'again 0']]);
    expect(scored({ rubric: [bonus], policy, arrival: { box: 'both' } }).score.pending).toBe(0);
  });

  it('forfeit everything, and then await no mark', () => {
    const adjustments = [{ id: 'plagiarism', forfeit: 'all', ...signed }, deduction];
    const result = scored({
      points: 90,
      rubric: [{ id: 'style', points: 10, manual: true }],
      marks: marks({ adjustments }),
    });
    expect([result.score.earned, result.score.pending, lines(result)]).toEqual([0, 0, ['untidy -5', 'plagiarism -85']]);
  });

  it('charge a reusable comment once, however often it is used', () => {
    const comment = { text: 'A magic number.', use: 'magic', deduct: 2, by: 'Marker One' };
    expect(lines(scored({ marks: marks({ comments: [comment, { ...comment, line: 9 }] }) }))).toEqual([
      'comment-magic -2',
    ]);
  });

  it('always add up to the score, which is never negative', () => {
    const amounts = fc.array(fc.integer({ min: -60, max: 20 }), { maxLength: 4 });
    const property = fc.property(fc.nat(10), amounts, (passes, all) => {
      const result = scored({ passes, marks: marks({ adjustments: all.map((points) => ({ ...deduction, points })) }) });
      const shown = result.adjustments.reduce((sum, { points }) => sum + points, result.criteria[0].earned);
      expect(result.score.earned).toBe(shown);
      expect(shown).toBeGreaterThanOrEqual(0);
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });
});

describe('marks', () => {
  const style = { id: 'style', points: 45, manual: true, needs: { criteria: ['runs'], percent: 60 } };
  const marked = { criteria: { style: { points: 40, by: 'Marker One', digest: 'abcdef12' } } };
  const styleOf = (more) => scored({ points: 55, rubric: [style], marks: marks(marked), ...more });

  it('count from exactly 60% of execution, unless staff open or close the gate', () => {
    expect(styleOf({ passes: 6 }).score.earned).toBe(73);
    expect(styleOf({ passes: 5 }).score).toMatchObject({ earned: 27.5, pending: 0 });
    const gate = (open) => marks({ ...marked, gates: { style: { open, ...signed } } });
    expect(styleOf({ passes: 5, marks: gate(true) }).score.earned).toBe(67.5);
    expect(styleOf({ marks: gate(false) }).score).toMatchObject({ earned: 55, pending: 0 });
  });

  it('wait behind the gate for cases that staff must decide, which an override does', () => {
    expect(styleOf({ passes: 2, otherwise: 'unsure' }).score).toMatchObject({ earned: 11, pending: 84 });
    const overridden = marks({ criteria: { ...marked.criteria, runs: { points: 50, ...signed } } });
    for (const otherwise of ['unsure', 'ungraded']) {
      const result = styleOf({ passes: 2, otherwise, marks: overridden });
      expect(result).toMatchObject({ status: 'graded', score: { earned: 90, pending: 0 }, attention: [] });
    }
  });

  it('are set aside, and flagged, when the submission has changed', () => {
    expect(styleOf({ digest: 'abcdef1234' }).attention).toEqual([]);
    expect(styleOf({ digest: '0123456789' })).toMatchObject({
      score: { earned: 55, pending: 45 },
      attention: [{ kind: 'changed' }],
    });
  });
});

describe('deadlines', () => {
  const policyOf = (due, more) => ({
    ...defaultPolicy,
    timeZone: 'America/Chicago',
    deadline: { due, graceMs: 0, perDay: { points: 5, percent: 0 }, ...more },
  });

  // In Chicago the clocks go forward on 14 March 2027, and back on 7 November.
  it.each([
    ['2027-03-13T23:59', '2027-03-13T23:59:59', 0],
    ['2027-03-13T23:59', '2027-03-14T00:00:00', 1],
    ['2027-03-13T23:59', '2027-03-14T05:59:59Z', 0],
    ['2027-03-13T23:59', '2027-03-15T04:59:59Z', 1],
    ['2027-03-13T23:59', '2027-03-15T05:00:00Z', 2],
    ['2027-11-06T23:59', '2027-11-08T05:59:59Z', 1],
    ['2027-11-06T23:59', '2027-11-08T06:00:00Z', 2],
    ['2027-11-07T01:30', '2027-11-07T07:30:00Z', 0],
    ['2027-11-07T01:30', '2027-11-07T07:31:00Z', 1],
    ['2027-03-13T23:00:00', '2027-03-13T23:00:01', 1],
    ['2027-01-01T23:59', '2027-12-31T23:59:00', 364],
  ])('due %s, work at %s is %i days late', (due, at, days) => {
    expect(latenessOf(policyOf(due), { at }, noMarks).days).toBe(days);
  });

  const due = '2027-03-13T23:59';
  const late = (at, more, decided) => scored({ policy: policyOf(due, more), arrival: { at }, marks: marks(decided) });

  it('charge by the day after the grace period, up to the last day', () => {
    expect(lines(late('2027-03-14T00:14:59', { graceMs: 900_000 }))).toEqual([]);
    expect(late('2027-03-14T00:15:00', { graceMs: 900_000 }).adjustments).toMatchObject([
      { points: -5, reason: '1 day late' },
    ]);
    expect(lines(late('2027-03-15T12:00', { perDay: { points: 0, percent: 12.5 }, lastDay: 2 }))).toEqual(['late -25']);
    const refused = late('2027-03-16T12:00', { lastDay: 2 });
    expect([refused.status, refused.attention[0].message]).toEqual([
      'refused',
      expect.stringContaining('it has 100 points'),
    ]);
  });

  it('refuse late work, saying when it was due, unless extended or waived', () => {
    const [at, refuse] = ['2027-03-15T08:00', { perDay: undefined }];
    expect(late(at, refuse).reason).toContain('due Sat 13 Mar 2027, 23:59 (America/Chicago)');
    for (const decided of [
      { extension: { days: 2 } },
      { extension: { due: '2027-03-15T08:00' } },
      { handedIn: '2027-03-13T10:00' },
      { rules: { deadline: { verdict: 'passed', ...signed } } },
    ]) {
      expect(late(at, refuse, decided).score.earned).toBe(100);
    }
    expect(late(at, refuse, { extension: { days: 1 } }).status).toBe('refused');
  });

  it('cost nothing where the time is unknown, and go to staff where the LMS only says "late"', () => {
    expect(late(undefined).rules).toMatchObject([{ id: 'deadline', verdict: 'not-applicable' }]);
    const flagged = scored({ policy: policyOf(due), arrival: { flaggedLate: true } });
    expect(flagged).toMatchObject({
      score: { earned: 100 },
      rules: [{ verdict: 'unsure' }],
      attention: [{ kind: 'unsure' }],
    });
  });

  const attempts = ['13T09:00', '13T10:00', '13T23:00', '14T09:00'].map((time) => ({ at: `2027-03-${time}` }));
  it.each([
    [{ counts: 'latest' }, {}, {}, 3, 'it is the latest'],
    [{ counts: 'latest-on-time' }, {}, {}, 2, 'on time'],
    [{ counts: 'latest' }, { perDay: undefined }, {}, 2, 'on time'],
    [{ counts: 'latest-on-time' }, {}, { extension: { days: 1 } }, 3, 'it is the latest'],
    [{ counts: 'latest-on-time', perDay: 2 }, {}, {}, 1, 'on time'],
    [{ counts: 'latest' }, {}, { attempt: 1 }, 0, 'staff chose it'],
  ])('choose among attempts: %j %j %j', (chosen, deadline, decided, index, why) => {
    const policy = { ...policyOf(due, deadline), attempts: chosen };
    expect(chooseAttempt(attempts, policy, marks(decided))).toEqual({ index, note: expect.stringContaining(why) });
  });

  it("count a day's attempts in the course's time zone", () => {
    const policy = { ...defaultPolicy, timeZone: 'America/Chicago', attempts: { counts: 'latest', perDay: 1 } };
    const at = (...times) =>
      chooseAttempt(
        times.map((at) => ({ at })),
        policy,
        noMarks,
      );
    expect(at('2027-01-05T23:00Z', '2027-01-06T05:00Z')).toEqual({
      index: 0,
      note: expect.stringContaining('1 attempt a day'),
    });
    expect(at('2027-01-06T05:00Z', '2027-01-06T06:00Z').index).toBe(1);
  });
});
