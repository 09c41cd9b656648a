import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Fraction } from '../model/fraction.ts';
import { assignmentOf, evidenceOf } from '../testing/model.ts';
import { score } from './score.ts';

const ids = (count, prefix = 'c') => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

function scoreOf(verdicts, criterion = {}) {
  const all = ids(verdicts.length);
  const assignment = assignmentOf(
    all.map((id) => ({ id })),
    [{ id: 'only', points: 20, cases: all, ...criterion }],
  );
  return score(assignment, evidenceOf(Object.fromEntries(all.map((id, index) => [id, verdicts[index]]))));
}

describe('arithmetic', () => {
  it.each([3, 7, 1000])('gives exactly 20 for 20 points over %i passed cases', (count) => {
    expect(scoreOf(Array(count).fill('passed')).score.earned).toBe(20);
  });

  it('rounds shares of 3 and 7 to hundredths', () => {
    expect(scoreOf(['passed', 'passed', 'crashed']).score.earned).toBe(13.33);
    expect(scoreOf(['passed', ...Array(6).fill('crashed')]).score.earned).toBe(2.86);
  });

  it('never rounds one failure in 1,000 up to full marks', () => {
    const { score: total, criteria } = scoreOf([...Array(999).fill('passed'), 'wrong-output'], { points: 1 });
    expect([total.earned, criteria[0].earned]).toEqual([0.99, 0.99]);
  });

  it('rounds the total once, not each criterion first', () => {
    const rubric = ['a', 'b', 'c'].map((id) => ({ id, points: 1, cases: ids(3) }));
    const result = score(
      assignmentOf(
        ids(3).map((id) => ({ id })),
        rubric,
      ),
      evidenceOf({ c0: 'passed', c1: 'crashed', c2: 'crashed' }),
    );
    expect(result.score.earned).toBe(1);
  });

  it('takes decimals as written', () => {
    expect(Fraction.of(0.1).plus(0.2).isAbove(0.3)).toBe(false);
    expect([1.005, -1.005, 1e-7, 1500].map((value) => Fraction.of(value).rounded())).toEqual([1.01, -1.01, 0, 1500]);
  });
});

describe('criteria', () => {
  it('weighs cases', () => {
    const assignment = assignmentOf(
      [{ id: 'a', weight: 3 }, { id: 'b' }],
      [{ id: 'only', points: 10, cases: ['a', 'b'] }],
    );
    expect(score(assignment, evidenceOf({ a: 'passed', b: 'crashed' })).score.earned).toBe(7.5);
  });

  it('pays for wrong-format only where white space is ignored', () => {
    expect(scoreOf(['wrong-format']).score.earned).toBe(0);
    expect(scoreOf(['wrong-format'], { whiteSpace: 'ignored' }).score.earned).toBe(20);
  });

  it('gives all or nothing', () => {
    expect(scoreOf(['passed', 'wrong-exit'], { scoring: 'all-or-nothing' }).score.earned).toBe(0);
  });

  it('shows a manual criterion as pending', () => {
    const rubric = [
      { id: 'runs', points: 90, cases: ['a'] },
      { id: 'style', points: 10, manual: true },
    ];
    const result = score(assignmentOf([{ id: 'a' }], rubric), evidenceOf({ a: 'passed' }));
    expect(result.score).toEqual({ earned: 90, automatic: 90, pending: 10, max: 100 });
    expect(result.criteria[1].earned).toBeNull();
  });

  it('makes a fault of ours neither a pass nor a zero', () => {
    expect(scoreOf(['passed', 'ungraded'])).toMatchObject({ status: 'ungraded', score: { earned: null } });
  });

  it("holds an unsure case's share for staff", () => {
    expect(scoreOf(['passed', 'unsure']).score).toMatchObject({ earned: 10, pending: 10 });
  });
});

describe('needs', () => {
  const cases = [{ id: 'a' }, { id: 'b', needs: ['a'] }, { id: 'c', needs: ['b'] }];
  const chain = assignmentOf(cases, [{ id: 'only', points: 9, cases: ['a', 'b', 'c'] }]);

  it('skips dependants, and names the case at the root', () => {
    const result = score(chain, evidenceOf({ a: 'crashed', b: 'passed', c: 'passed' }));
    expect(result.cases.map(({ verdict, blockedBy }) => [verdict, blockedBy])).toEqual([
      ['crashed', undefined],
      ['skipped', 'a'],
      ['skipped', 'a'],
    ]);
    expect(result.score.earned).toBe(0);
  });

  it.each([
    [33, []],
    [31.5, [expect.stringContaining('1.5 points short of the gate before style, worth 45 points')]],
    [29, []],
  ])('asks staff to look at work just under a gate: %d of 33', (weight, expected) => {
    const assignment = assignmentOf(
      [
        { id: 'a', weight },
        { id: 'b', weight: 55 - weight },
      ],
      [
        { id: 'runs', points: 55, cases: ['a', 'b'] },
        { id: 'style', points: 45, manual: true, needs: { criteria: ['runs'], percent: 60 } },
      ],
    );
    const { attention } = score(assignment, evidenceOf({ a: 'passed', b: 'crashed' }));
    expect(attention.map(({ message }) => message)).toEqual(expected);
  });

  it.each([
    [['passed', 'passed', 'passed', 'crashed', 'crashed'], { earned: 30, pending: 50 }],
    [['passed', 'passed', 'crashed', 'crashed', 'crashed'], { earned: 20, pending: 0 }],
    [['passed', 'passed', 'unsure', 'crashed', 'crashed'], { earned: 20, pending: 60 }],
  ])('opens a gate at exactly its share, and waits for staff: %j', (verdicts, expected) => {
    const rubric = [
      { id: 'runs', points: 50, cases: ids(5) },
      { id: 'style', points: 50, manual: true, needs: { criteria: ['runs'], percent: 60 } },
    ];
    const evidence = evidenceOf(Object.fromEntries(verdicts.map((verdict, index) => [`c${index}`, verdict])));
    expect(
      score(
        assignmentOf(
          ids(5).map((id) => ({ id })),
          rubric,
        ),
        evidence,
      ).score,
    ).toMatchObject(expected);
  });
});

it('never lowers a score when a verdict improves, and gives full marks only when all is right', () => {
  const ladder = ['crashed', 'wrong-output', 'unsure', 'wrong-format', 'passed'];
  const all = ids(8);
  const criterion = fc.record({
    points: fc.integer({ min: 1, max: 5000 }).map((hundredths) => hundredths / 100),
    cases: fc.subarray(all, { minLength: 1 }),
    scoring: fc.constantFrom('proportional', 'all-or-nothing'),
    whiteSpace: fc.constantFrom('counts', 'ignored'),
    percent: fc.option(fc.constantFrom(0, 60, 100)),
  });
  const eight = (arbitrary) => fc.array(arbitrary, { minLength: 8, maxLength: 8 });
  const setting = eight(fc.record({ weight: fc.constantFrom(0.5, 1, 1000), chained: fc.boolean(), rung: fc.nat(4) }));
  fc.assert(
    fc.property(
      setting,
      fc.array(criterion, { minLength: 1, maxLength: 4 }),
      fc.nat(7),
      fc.nat(4),
      (cases, criteria, which, step) => {
        const assignment = assignmentOf(
          cases.map(({ weight, chained }, index) => ({
            id: all[index],
            weight,
            needs: chained && index > 0 ? [all[index - 1]] : [],
          })),
          criteria.map(({ percent, ...rest }, index) => ({
            ...rest,
            id: `k${index}`,
            needs: percent !== null && index > 0 ? { criteria: [`k${index - 1}`], percent } : undefined,
          })),
        );
        const at = (rungs) =>
          score(assignment, evidenceOf(Object.fromEntries(rungs.map((rung, index) => [all[index], ladder[rung]]))));
        const before = at(cases.map(({ rung }) => rung));
        const after = at(cases.map(({ rung }, index) => (index === which ? Math.min(4, rung + step) : rung)));
        expect(after.score.earned).toBeGreaterThanOrEqual(before.score.earned);
        expect(after.score.earned === after.score.max).toBe(
          after.criteria.every(({ passed, total }) => passed === total),
        );
      },
    ),
    { seed: 2, numRuns: 1500 },
  );
});
