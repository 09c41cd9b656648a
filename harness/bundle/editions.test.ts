import { expect, test } from 'vitest';
import { score } from '../score/score.ts';
import { assignmentOf, evidenceOf } from '../testing/model.ts';
import { studentEdition } from './editions.ts';

const cases = [
  { id: 'a', weight: 3 },
  { id: 'h', hidden: true, needs: ['a'] },
  { id: 'b', needs: ['h'] },
  { id: 'c', needs: ['b'] },
];

function scored(rubric, a = 'passed') {
  const result = score(studentEdition(assignmentOf(cases, rubric)), evidenceOf({ a, b: 'passed', c: 'passed' }));
  const { earned, withheld = 0, pending } = result.score;
  return { ...result, split: [earned, withheld, pending] };
}

test('public cases keep their true worth', () => {
  const rubric = [{ id: 'x', points: 20, cases: ['a', 'h'] }];
  expect(scored(rubric).split).toEqual([15, 5, 0]);
  expect(scored(rubric).criteria[0]).toMatchObject({ passed: 1, total: 1 });
  expect(scored(rubric, 'crashed').split).toEqual([0, 5, 0]);
  expect(scored(rubric, 'unsure').split).toEqual([0, 5, 15]);
});

test('all or nothing hangs wholly on a hidden case, until a public one fails', () => {
  const rubric = [{ id: 'x', points: 20, cases: ['a', 'h'], scoring: 'all-or-nothing' }];
  expect(scored(rubric).split).toEqual([0, 20, 0]);
  expect(scored(rubric, 'crashed').split).toEqual([0, 0, 0]);
});

test('a case that needs a hidden one hangs on it, and on what that needs', () => {
  const rubric = [{ id: 'x', points: 10, cases: ['a', 'b', 'c'] }];
  expect(scored(rubric).split).toEqual([6, 4, 0]);
  expect(scored(rubric).criteria[0]).toMatchObject({ passed: 3, total: 3 });
  expect(scored(rubric, 'crashed').cases.map(({ verdict }) => verdict)).toEqual(['crashed', 'skipped', 'skipped']);
});

test('a gate is open, closed, or waits for the hidden cases', () => {
  const gated = (percent) => [
    { id: 'x', points: 20, cases: ['a', 'h'] },
    { id: 'y', points: 7, cases: ['a'], needs: { criteria: ['x'], percent } },
    { id: 'style', points: 10, manual: true, needs: { criteria: ['x'], percent } },
  ];
  expect(scored(gated(75)).split).toEqual([22, 5, 10]);
  expect(scored(gated(80)).split).toEqual([15, 12, 10]);
  expect(scored(gated(80)).criteria[2].reason).toContain('Hidden cases will decide');
  expect(scored(gated(80), 'crashed').split).toEqual([0, 5, 0]);
});
