import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { expect, it } from 'vitest';
import { inParallel } from './in-parallel.ts';

it('keeps to a width that may change, and after a failure starts no more and waits for the rest', async () => {
  const limit = pLimit(1);
  const ends = [];
  const work = () => new Promise((resolve, reject) => ends.push({ resolve, reject }));
  let outcome;
  const all = inParallel([1, 2, 3, 4], limit, work).catch((error) => {
    outcome = error.message;
  });
  await setImmediate();
  expect(ends).toHaveLength(1);
  limit.concurrency = 2;
  await setImmediate();
  ends[0].reject(new Error('broken'));
  await setImmediate();
  expect([ends.length, outcome]).toEqual([2, undefined]);
  ends[1].resolve();
  await all;
  expect([ends.length, outcome]).toEqual([2, 'broken']);
});
