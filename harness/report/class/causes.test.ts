import { describe, expect, test } from 'vitest';
import { resultOf } from '../../testing/page-results.ts';
import { forAudience } from '../audience.ts';
import { CauseExamples, classCauses, forStaff } from './causes.ts';
import { scoreBands } from './figures.ts';
import { renderSummary } from './summary.ts';

const classOf = (...groups) =>
  groups
    .flatMap(([size, printed]) => Array(size).fill(printed))
    .map((printed, n) => forAudience(resultOf(`s${n}`, { printed }), 'staff', { show: 'verdict' }));
const says = (text) => ({ 'play/second': `Move: «2»${text}\n` });
const failing = (verdict, cause, ...ids) =>
  Object.fromEntries(ids.map((id) => [id, { verdict, explanation: { summary: `${cause}.`, cause } }]));
const unbuilt = failing('build-failed', 'build', 'play/first', 'play/second', 'play/secret');
const suspectsOf = (...groups) => classCauses(classOf(...groups)).flatMap(({ suspects }) => suspects);

describe('a case is suspect', () => {
  test('from 80% of ten programs that ran it', () => {
    expect(suspectsOf([8, says('You won!')], [2, {}])).toEqual([{ id: 'play/second', students: 8, ran: 10 }]);
    expect(suspectsOf([8, says('You won!')], [3, {}])).toEqual([]);
    expect(suspectsOf([9, says('You won!')])).toEqual([]);
  });

  test('not when all fail it in different ways', () => {
    expect(suspectsOf([10, says('You won!')], [10, says('You lose!')])).toEqual([]);
  });

  test('whatever fails to build', () => {
    expect(suspectsOf([30, unbuilt], [3, says('You won!')])).toEqual([]);
    expect(suspectsOf([30, unbuilt], [10, says('You won!')])).toEqual([{ id: 'play/second', students: 10, ran: 10 }]);
  });

  test('once, though its failures first show in different cases', () => {
    const [late, early] = [['play/second'], ['play/first', 'play/second']].map((ids) =>
      failing('crashed', 'SIGSEGV', ...ids),
    );
    expect(suspectsOf([6, late], [5, early])).toEqual([{ id: 'play/second', students: 11, ran: 11 }]);
  });
});

test('one wrong line is one cause in any case, and a crash is one for each case where it starts', () => {
  const sizes = (...groups) => classCauses(classOf(...groups)).map(({ students }) => students.length);
  const [first, second] = [{ 'play/first': 'Mvoe: «1»#.1#\n#..#\n' }, { 'play/second': 'Mvoe: «2»You win!\n' }];
  expect(sizes([2, first], [3, { ...first, ...second }], [1, second])).toEqual([6]);
  const crashes = (id) => failing('crashed', 'SIGSEGV', id);
  expect(sizes([2, crashes('play/first')], [3, crashes('play/second')])).toEqual([3, 2]);
  expect(sizes([2, failing('unsure', 'unreadable', 'play/first')])).toEqual([]);
});

test('the example is of a public case, in whatever order students finish', () => {
  const typo = { 'play/second': 'Mvoe: «2»You win!\n' };
  const results = classOf([1, { 'play/secret': 'Mvoe: «3»Draw\n' }], [3, typo]);
  const bare = JSON.parse(JSON.stringify(results, (key, value) => (key === 'excerpt' ? undefined : value)));
  for (const order of [results, results.toReversed()]) {
    const examples = new CauseExamples();
    for (const result of order) examples.add(result);
    expect(classCauses(bare, examples)[0].example).toEqual({ student: 's1', failure: results[1].cases[1] });
  }
});

test('examples are bounded, and a cause that recurs still gets one', () => {
  const [examples, base] = [new CauseExamples(), resultOf('s')];
  const add = (cause) =>
    examples.add({ ...base, cases: [{ id: 'a', verdict: 'wrong-output', explanation: { summary: '', cause } }] });
  for (let n = 0; n < 3000; n++) add(`${n}`);
  expect(examples.get('wrong-output:2999')).toBeUndefined();
  add('2999');
  expect(examples.get('wrong-output:2999')).toBeDefined();
});

test('staff read of the program, and quotations stay as they were', () => {
  expect(forStaff('After you were given `1 2`, your program printed `your move`.')).toBe(
    'The program printed `your move`.',
  );
});

test('a score is banded by the points that are decided', () => {
  const bands = scoreBands(classOf([2, {}], [1, says('No')])).filter(({ students }) => students.length > 0);
  expect(bands.map(({ title, students }) => [title, students.length])).toEqual([
    ['70-79%', 1],
    ['100%', 2],
  ]);
});

test('the summary gives the commonest failures, the suspect cases and what needs a person', () => {
  const summary = renderSummary(classOf([61, says('You lose!')], [2, unbuilt], [1, says('?')]), {
    colour: false,
    width: 120,
  });
  expect(summary).toMatch(
    /Commonest failures\n {2}61 students: The program printed `You lose!`.*\n {3}2 students: build\.\n\n/,
  );
  expect(summary).toMatch(/Suspect cases.*\n {2}- play\/second \(61 of 62\)/);
  expect(summary).toContain('Needs a person: points pending (64).');
});
