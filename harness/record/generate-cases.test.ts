import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { AuthorHost } from '../author-code/author-host.ts';
import { compileModule } from '../author-code/compile-module.ts';
import { doubling } from '../testing/course.ts';
import { numberLists, withGenerator } from '../testing/hunting.ts';
import { scratch, writeFiles } from '../testing/system.ts';
import { loadPlan } from '../transcripts/load-plan.ts';
import { record } from './record.ts';

const [casesFile, generatorFile] = ['cases/doubling/basic.yaml', 'reference/doubling/inputs.ts'];
const generating = (generate = 'generator: lists, count: 3, seed: a') =>
  `${doubling.cases}  - { id: made, hidden: true, generate: { ${generate} } }\n`;
const courseWith = (files = {}) =>
  scratch({
    'cases/doubling/assignment.yaml': withGenerator(),
    'reference/doubling/double.ts': doubling.reference,
    [casesFile]: generating(),
    [generatorFile]: numberLists,
    ...files,
  });
const suiteOf = async (course) => loadPlan(course, await loadAssignment(course, 'doubling'));
const madeIn = async (course) =>
  Object.fromEntries(
    (await suiteOf(course)).assignment.cases.flatMap(({ id, test }) => (/made/.test(id) ? [[id, test.input]] : [])),
  );

test('generated cases are stored, and go stale with their count, seed and generator', async () => {
  const course = await courseWith();
  await expect(suiteOf(course)).rejects.toThrow('The inputs of basic/made have not been generated');
  await record('doubling', { course });
  const made = await madeIn(course);
  expect(Object.keys(made)).toEqual(['basic/made-1', 'basic/made-2', 'basic/made-3']);
  expect((await suiteOf(course)).expected['basic/made-2'].typed.length).toBeGreaterThan(5);

  await writeFiles(course, { [casesFile]: generating('generator: lists, count: 3, seed: b') });
  await expect(suiteOf(course)).rejects.toThrow('the seed has changed');
  await writeFiles(course, { [casesFile]: generating('generator: lists, count: 4, seed: a') });
  await expect(suiteOf(course)).rejects.toThrow('the count has changed');
  expect((await record('doubling', { course })).changes).toMatchObject([{ caseId: 'basic/made-4', kind: 'added' }]);
  await writeFiles(course, { [generatorFile]: numberLists.replace('999', '99') });
  await expect(suiteOf(course)).rejects.toThrow(`${generatorFile} has changed`);
});

test('inputs that another release of fast-check made are kept', async () => {
  const course = await courseWith();
  await record('doubling', { course });
  const file = 'cases/doubling/transcripts/generated.json';
  const stored = JSON.parse(readFileSync(join(course, file), 'utf8'));
  stored.sets['basic/made'].inputs[0].input = '41\n0\n';
  await writeFiles(course, { [file]: JSON.stringify(stored) });
  await record('doubling', { course });
  expect((await madeIn(course))['basic/made-1']).toBe('41\n0\n');

  await writeFiles(course, { [file]: JSON.stringify({ formatVersion: 2 }) });
  await expect(record('doubling', { course })).rejects.toThrow('newer gradecase');
});

test('no case is made twice, and lines that the reference never reads are dropped', async () => {
  const few =
    "import { fc } from 'gradecase';\nexport default fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constant(0), fc.nat());";
  const course = await courseWith({ [generatorFile]: few });
  await record('doubling', { course });
  expect(Object.values(await madeIn(course)).sort()).toEqual(['2\n0\n', '3\n0\n', '4\n0\n']);
  await writeFiles(course, { [casesFile]: generating('generator: lists, count: 4, seed: a') });
  await expect(record('doubling', { course })).rejects.toThrow('makes only 3 that no other case has');
});

test.each([
  [{ [casesFile]: generating('generator: list, count: 3, seed: a') }, /no generator "list".*Did you mean "lists"/s],
  [{ [casesFile]: generating().replace('hidden: true, gen', 'input: 1, gen') }, /cannot stand together/],
  [{ 'cases/doubling/assignment.yaml': withGenerator('program: mian') }, /no program "mian"/],
  [{ 'cases/doubling/assignment.yaml': withGenerator('criterion: al') }, /no criterion "al"/],
  [{ 'cases/doubling/assignment.yaml': `${withGenerator()}bundle: { reference: true }` }, /could guess the seed/],
])('a mistake in the YAML is named: %#', async (files, message) => {
  await expect(loadAssignment(await courseWith(files), 'doubling')).rejects.toThrow(message);
});

test('a generator that hangs is stopped', async () => {
  const endless = "import { fc } from 'gradecase';\nexport default fc.nat().filter(() => false);";
  const module = await compileModule(await courseWith({ [generatorFile]: endless }), generatorFile);
  const host = new AuthorHost({ timeLimitMs: 300 });
  const job = { kind: 'drafts', picks: [{ stream: '', index: 0, path: [] }] };
  expect(await host.generate(module, 'default', job).finally(() => host.close())).toMatchObject({ exhausted: true });
});

test('code that does not use fc has no trace of it', async () => {
  const course = await courseWith({ 'plain.ts': "export { inSteps } from 'gradecase';" });
  expect((await compileModule(course, 'plain.ts')).code).not.toContain('fast-check');
});
