import { expect, test } from 'vitest';
import { clustersOf } from './clusters.ts';

const work = (seed, length = 50) => Uint32Array.from({ length }, (_, at) => seed * 1000 + at);
const pair = (first, second, likeness) => ({ members: [first, second], likeness });

test('copies and close pairs join into one cluster, and a distant pair does not', () => {
  const all = [work(1), work(1).reverse(), work(2), work(3), work(4)];
  const pairs = [pair(1, 2, 90), pair(2, 3, 70), pair(3, 4, 69)];
  expect(clustersOf(all, pairs, 5)).toEqual([{ members: [0, 1, 2, 3], same: [0, 1] }]);
});

test("two alone, short programs and earlier years' copies of each other are no cluster", () => {
  expect(clustersOf([work(1), work(1)], [], 2)).toEqual([]);
  expect(clustersOf(Array(5).fill(work(1, 10)), [], 5)).toEqual([]);
  expect(clustersOf([work(2), work(1), work(1), work(1)], [], 1)).toEqual([]);
});
