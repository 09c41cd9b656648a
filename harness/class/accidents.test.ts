import { expect, it } from 'vitest';
import { lossBetween } from './accidents.ts';

const work = (names, more = {}) => ({ files: Object.fromEntries(names.map((name) => [name, 'text'])), ...more });

it.each([
  [work([]), "has none of the assignment's files"],
  [work(['main (1).sh']), 'lacks main.sh'],
  [work(['main.sh'], { missing: ['lib.sh'] }), 'lacks lib.sh'],
  [work([], { refusal: 'It is damaged.' }), 'cannot be read'],
  [work(['main.sh']), undefined],
  [work(['main.sh', 'helper.sh']), undefined],
])('tells a slip in handing in from a change of mind: %j', (later, loss) => {
  expect(lossBetween(work(['main.sh', 'lib.sh']), later)).toBe(loss);
});
