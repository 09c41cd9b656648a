import { expect, it } from 'vitest';
import { stakesOf } from './stakes.ts';

const costsPoints = stakesOf({
  cases: Object.entries({ strict: ['gate'], lenient: [], free: [], gate: ['outer'], outer: [] }).map(([id, needs]) => ({
    id,
    needs,
  })),
  rubric: [
    { points: 5, whiteSpace: 'counts', cases: ['strict'] },
    { points: 5, whiteSpace: 'ignored', cases: ['lenient'] },
    { points: 0, whiteSpace: 'counts', cases: ['free'] },
  ],
});

it.each([
  ['strict', 'passed', false],
  ['strict', 'unsure', false],
  ['strict', 'wrong-format', true],
  ['lenient', 'wrong-format', false],
  ['lenient', 'time-limit', true],
  ['free', 'crashed', false],
  ['outer', 'wrong-output', true],
  ['gate', 'wrong-format', false],
])('knows whether the case %s costs points when %s', (id, verdict, costs) => {
  expect(costsPoints(id, { verdict })).toBe(costs);
});
