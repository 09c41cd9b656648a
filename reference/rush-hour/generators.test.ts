import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games, mixedCalls, moveCalls } from './generators.ts';

test.each(Object.entries({ games, mixedCalls, moveCalls }))('%s takes steps at both ends of int', (_, generator) => {
  const made = JSON.stringify(fc.sample(generator, { seed: 1, numRuns: 200 }));
  expect(new Set(made.match(/-?\d{10}/g))).toEqual(new Set(['-2147483648', '2147483647']));
});
