// `verify` holds each sample to the score that it declares. This holds those scores in proportion to the harm.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const scoreOf = (sample) =>
  parse(readFileSync(new URL(`../../submissions/rush-hour/${sample}/sample.yaml`, import.meta.url), 'utf8')).score;
const costOf = (sample) => scoreOf('right-four-directions') - scoreOf(sample);

const slips = ['capital-in-prompt', 'no-full-stop', 'white-space-slips', 'several-slips'];
const drivingThrough = ['left', 'right', 'up', 'down'].map((way) => `drives-through-${way}ward`);

test.each(slips)('%s costs 1 to 5 points', (sample) => {
  expect(costOf(sample)).toBeGreaterThanOrEqual(1);
  expect(costOf(sample)).toBeLessThanOrEqual(5);
});

test.each(['jumps-over-cars', ...drivingThrough])('%s costs half as much again as any slip, or more', (sample) => {
  expect(costOf(sample)).toBeGreaterThanOrEqual(1.5 * Math.max(...slips.map(costOf)));
});

test('a slip and a mistake in logic cost more than the slip, and no more than the two apart', () => {
  const [slip, logic, both] = ['capital-in-prompt', 'plays-on-at-100', 'slip-and-plays-on'].map(costOf);
  expect(both).toBeGreaterThan(slip);
  expect(both).toBeLessThanOrEqual(slip + logic);
});

test.each(['leftover-main', 'extra-member-function'])('%s costs 5 to 20 points', (sample) => {
  expect(costOf(sample)).toBeGreaterThanOrEqual(5);
  expect(costOf(sample)).toBeLessThanOrEqual(20);
});
