import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { record } from '../record/record.ts';
import { doubling } from '../testing/course.ts';
import { numberLists, withGenerator } from '../testing/hunting.ts';
import { scratch } from '../testing/system.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { appendToList } from '../yaml/append-yaml.ts';
import { addCase } from './add-case.ts';
import { saveFinds } from './save.ts';

const find = { generator: 'lists', program: 'main', input: '# 9 \n\n0\n', args: ['007'], files: { 'a.txt': '#\t\n' } };
const courseWith = (files = {}) =>
  scratch({
    'cases/doubling/assignment.yaml': withGenerator(),
    'cases/doubling/basic.yaml': doubling.cases,
    'reference/doubling/double.ts': doubling.reference.replace(
      'io.println(2',
      "if (n === 13) throw 'no';\nio.println(2",
    ),
    'reference/doubling/inputs.ts': numberLists,
    ...files,
  });
const twoCriteria = {
  'cases/doubling/assignment.yaml': withGenerator().replace(
    /^ {2}- \{ id: all.*/m,
    '  - { id: a, points: 50, cases: basic/* }\n  - { id: b, points: 50, cases: more/five } # Kept.',
  ),
  'cases/doubling/more.yaml': 'cases: [{ id: five, input: 5 }]',
};

test.each([
  ['a: [x] # c\n', 'a: [x, "y"] # c\n'],
  ['a: []', 'a: ["y"]'],
  ['a: x # c\n', 'a: [x, "y"] # c\n'],
  ['a:\n- x # c\nb: 1\n', 'a:\n- x # c\n- "y"\nb: 1\n'],
  ['\ufeffa:\r\n    - |\r\n      x\r\n', '\ufeffa:\r\n    - |\r\n      x\r\n    - "y"\r\n'],
  ['a:\n  - x', 'a:\n  - x\n  - "y"\n'],
  ['b: &b [x]\na: *b', undefined],
])('appends to %j', (before, after) => {
  expect(appendToList(Buffer.from(before), ['a'], 'y')?.toString()).toBe(after);
});

test('a UTF-16 file stays so', () => {
  const edited = appendToList(Buffer.from('\ufeffa: [é]', 'utf16le'), ['a'], 'y');
  expect(edited.toString('utf16le')).toBe('\ufeffa: [é, "y"]');
});

test.each([
  ['', 'basic'],
  ['typing: at-once\ncompare: { ignore: letter-case }\nexpect: { contains: x }\n', 'basic'],
  ['exit: any\n', 'found-all'],
  ['files: { other.txt: x }\n', 'found-all'],
])("a find is judged as it was found, whatever the file's defaults: %j", async (defaults, group) => {
  const course = await courseWith({ 'cases/doubling/basic.yaml': defaults + doubling.cases });
  const saved = await addCase(course, 'doubling', find, { hidden: true });
  expect(saved).toMatchObject({ file: `cases/doubling/${group}.yaml`, criteria: ['all'], isNew: true });
  const { cases, generators } = await loadAssignment(course, 'doubling');
  const { input, args, files } = find;
  expect(cases.find(({ id }) => id === saved.id)).toMatchObject({ hidden: true });
  const { ownTimeLimit, ...test } = cases.find(({ id }) => id === saved.id).test;
  expect({ ...test, ownTimeLimit: false }).toEqual({ ...generators.lists.test, input, args, files });
  expect(await addCase(course, 'doubling', find, {})).toEqual({ ...saved, isNew: false });
});

test('a criterion is asked for where it is not evident, and made to list the case', async () => {
  const course = await courseWith(twoCriteria);
  await expect(addCase(course, 'doubling', find, {})).rejects.toThrow(/not evident.*"a" or "b"/s);
  const { id, criteria } = await addCase(course, 'doubling', find, { criterion: 'b' });
  expect(criteria).toEqual(['b']);
  expect(readFileSync(join(course, 'cases/doubling/assignment.yaml'), 'utf8')).toContain(
    `[more/five, "${id}"] } # Kept.`,
  );
});

test('all finds are saved and recorded, or nothing changes', async () => {
  const course = await courseWith();
  await record('doubling', { course });
  const snapshot = () =>
    readdirSync(course, { recursive: true }).map((path) => [
      path,
      /\./.test(path) && readFileSync(join(course, path), 'utf8'),
    ]);
  const before = snapshot();
  const good = { ...find, input: '9\n0\n' };
  await expect(saveFinds(course, 'doubling', [good, { ...find, input: '13\n' }])).rejects.toThrow('reference');
  expect(snapshot()).toEqual(before);
  const [{ id }] = await saveFinds(course, 'doubling', [good]);
  expect((await loadPlan(course, await loadAssignment(course, 'doubling'))).expected[id].stdout).toContain('18');
});
