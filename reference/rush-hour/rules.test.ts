import { beforeAll, expect, test } from 'vitest';
import { loadAssignment } from '../../harness/assignment/load-assignment.ts';
import { RuleChecker } from '../../harness/rules/rule-checker.ts';
import { submissionOf } from '../../harness/rules/rules.fixture.js';
import { repository } from '../../harness/testing/course.ts';

let assignment;
beforeAll(async () => {
  assignment = await loadAssignment(repository, 'rush-hour');
});

const inMember = (name, statement) => (source) =>
  source.replace(new RegExp(`RushHour::${name}\\(.*\\{`), (start) => `${start} ${statement}`);
const withHelper = (helper, caller) => (source) =>
  (caller ? inMember(caller, 'help();')(source) : source).replace('const int SIZE', `${helper}\nconst int SIZE`);

test.each([
  ['a debugging function that nothing calls', withHelper('void help() { cout << 1; cin.get(); }'), {}],
  ['a helper that prints for print()', withHelper('void help() { cout << 1; }', 'print'), {}],
  ['a stream over a string', inMember('moveCar', 'istringstream in("a"); string s; getline(in, s);'), {}],
  ['cerr, sprintf and a static local', inMember('moveCar', 'static char b[9]; sprintf(b, "cout"); cerr << b;'), {}],
  ['a struct of its own', withHelper('struct Car { int row; bool isUp() { return row < 4; } };'), {}],
  [
    'a helper that prints for moveCar',
    withHelper('void help() { puts(""); }', 'moveCar'),
    { 'class-no-output': 'unsure' },
  ],
  ['printf in the constructor', inMember('RushHour', 'printf("made");'), { 'class-no-output': 'failed' }],
  ['scanf in moveCar', inMember('moveCar', 'scanf("%d", &step);'), { 'class-no-input': 'failed' }],
  ['no include', (source) => source.replace('#include "RushHour.h"', ''), { 'class-includes-header': 'failed' }],
])('a class with %s', async (_, change, expected) => {
  const ids = assignment.rules.map(({ id }) => id).filter((id) => /^class-(?!no-warnings)/.test(id));
  const source = change(assignment.solution['RushHour.cpp']);
  expect(source).not.toBe(assignment.solution['RushHour.cpp']);
  const found = await new RuleChecker(assignment).check(submissionOf({ 'RushHour.cpp': source }), { key: '' }, {}, ids);
  const verdicts = Object.entries(found).map(([id, { verdict }]) => [id, verdict]);
  expect(Object.fromEntries(verdicts.filter(([, verdict]) => verdict !== 'passed'))).toEqual(expected);
});

test('a finding names the one function that it is in', async () => {
  const source = inMember('isSolved', 'cout << 1;')(assignment.solution['RushHour.cpp']);
  const only = ['class-no-output'];
  const found = await new RuleChecker(assignment).check(
    submissionOf({ 'RushHour.cpp': source }),
    { key: '' },
    {},
    only,
  );
  expect(found['class-no-output'].findings).toMatchObject([{ sentence: '`cout` must not be used in `isSolved()`.' }]);
});
