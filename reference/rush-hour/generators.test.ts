import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as generators from './generators.ts';

test.each(Object.entries(generators))('%s makes no number that a plain sum would overflow on', (_, generator) => {
  const made = JSON.stringify(fc.sample(generator, { seed: 1, numRuns: 100 }));
  expect(made.match(/ -?\d{9,}/g)).toBeNull();
});
