import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { AuthorHost } from '../author-code/author-host.ts';
import { defaultLimits } from '../model/limits.ts';
import { assignmentOf, sumReference } from '../testing/sum-assignment.ts';
import { scratch, writeFiles } from '../testing/system.ts';
import { loadPlan, transcriptFilesFor } from './load-plan.ts';
import { diffRecording, recordTranscripts, saveRecording } from './record.ts';

const host = new AuthorHost({ timeLimitMs: 120_000 });
afterAll(() => host.close());

const main = sumReference.file;
const words = 'reference/sum/words.ts';
const folder = 'cases/sum/transcripts';
const one = `${folder}/basic/one.txt`;
const index = `${folder}/recorded.json`;
const sources = {
  [main]: `import { prompt } from './words.ts';
export default function (io) {
  io.print(prompt);
  io.println(io.int() + io.int());
}\n`,
  [words]: "export const prompt = 'Numbers: ';\n",
};
const tests = { one: { input: '1 2\n' }, two: { input: '3\n4\n' } };

async function record(course, assignment, command) {
  const recording = await recordTranscripts(course, assignment, host, command);
  const changes = await diffRecording(course, assignment, recording);
  await saveRecording(course, assignment, recording);
  return { ...recording, changes };
}

async function recordedCourse(settings = tests) {
  const course = await scratch(sources);
  await record(course, assignmentOf(settings));
  return course;
}

const edit = async (course, file, change) =>
  writeFiles(course, { [file]: change(await readFile(join(course, file), 'utf8')) });
const diagnosticsOf = (promise) =>
  promise.then(
    () => [],
    (error) => error.diagnostics ?? Promise.reject(error),
  );
const messagesOf = async (promise) => (await diagnosticsOf(promise)).map(({ message }) => message);
const faultsOf = async (source, settings = tests, on = host) =>
  diagnosticsOf(recordTranscripts(await scratch({ [main]: source }), assignmentOf(settings), on));

describe('recording', () => {
  test('shows what changed, and writes only that', async () => {
    const course = await recordedCourse({ ...tests, gone: { input: '5\n' } });
    await writeFiles(course, { [`${folder}/notes.txt`]: 'Keep this.' });
    const { ino } = await stat(join(course, folder, 'basic/two.txt'));
    const assignment = assignmentOf({ ...tests, one: { input: '1 5\n' }, fresh: { input: '' } });
    const { changes } = await record(course, assignment);
    expect(changes.map(({ caseId, kind }) => `${kind} ${caseId}`)).toEqual([
      'removed basic/gone',
      'changed basic/one',
      'added basic/fresh',
    ]);
    expect(changes[1].diff.slice(3, 7)).toEqual(['-Numbers: «1 2»', '-3', '+Numbers: «1 5»', '+6']);
    expect((await stat(join(course, folder, 'basic/two.txt'))).ino).toBe(ino);
    expect((await readdir(join(course, folder), { recursive: true })).sort().join(' ')).toBe(
      'basic basic/fresh.txt basic/one.txt basic/two.txt notes.txt recorded.json',
    );
    expect((await record(course, assignment)).changes).toEqual([]);
  });

  test('a throw is named once, at the first case', async () => {
    expect(await faultsOf('export default (io) => {\n  throw new Error(io.word());\n}')).toMatchObject([
      {
        place: { file: 'cases/sum/basic.yaml', line: 1 },
        message: `The reference fails at ${main}:2:9 (cases basic/one, basic/two). It throws Error: 1.`,
      },
    ]);
  });

  test('a loop costs one time limit', async () => {
    const hasty = new AuthorHost({ timeLimitMs: 200 });
    const faults = await faultsOf('export default () => { for (;;); }', tests, hasty).finally(() => hasty.close());
    expect(faults.map(({ message }) => message)).toEqual([
      `The reference ${main} fails: it was still running after 0.2 s (case basic/one). Its other cases were not tried.`,
    ]);
  });

  test.each([
    ['Math.random() < 0.5 ? 1 : 2', 'Math.random'],
    ['new Date().getFullYear()', 'the clock'],
    ['Math.floor(Date.now() / 1e9)', 'the clock'],
  ])('%s is always caught', async (expression, source) => {
    const faults = await faultsOf(`export default (io) => io.print(${expression});`);
    expect(faults).toHaveLength(1);
    expect(faults[0].message).toContain(`two runs (cases basic/one, basic/two). It uses ${source} at ${main}:1:`);
  });

  test('settings that the reference contradicts are all named', async () => {
    const faults = await faultsOf('export default () => 2', { a: { exit: [0] }, b: { compare: { files: ['o'] } } });
    expect(faults.map(({ message }) => message)).toEqual([
      '`exit` asks for status 0, but the reference exits with status 2 (case basic/a).',
      '`compare.files` names o, but the reference does not write it (case basic/b).',
    ]);
  });

  test('unread input is a warning', async () => {
    const { warnings } = await record(await scratch(sources), assignmentOf({ ...tests, long: { input: '1 2\n3\n' } }));
    expect(warnings).toMatchObject([{ message: expect.stringMatching(/basic\/long.*reads 1 of 2 lines/) }]);
  });

  test('a command is recorded, goes stale, and may not crash', async () => {
    const course = await scratch();
    const using = (code) =>
      assignmentOf(tests, { reference: { kind: 'command', build: [], run: ['./a'], files: { 'a.py': code } } });
    let runs = 0;
    const ending = (ending) => async () => ({ stdout: 'x', typed: [], stderr: `run ${runs++}`, files: {}, ending });
    await record(course, using('1'), ending({ kind: 'exited', status: 0 }));
    expect((await loadPlan(course, using('1'))).expected['basic/one']).toMatchObject({ stdout: 'x', stderr: '' });
    await expect(loadPlan(course, using('2'))).rejects.toThrow('reference/sum/a.py has changed');
    expect(await messagesOf(record(course, using('2'), ending({ kind: 'crashed', signal: 'SIGSEGV' })))).toEqual([
      'The reference crashes with SIGSEGV (cases basic/one, basic/two).',
    ]);
  });
});

describe('loading', () => {
  test('gives what was recorded, and what `output` says', async () => {
    const course = await scratch(sources);
    const assignment = assignmentOf({ ...tests, given: { output: 'hi', exit: [2, 3] } });
    await expect(loadPlan(course, assignment)).rejects.toThrow('gradecase record sum');
    const { transcripts } = await record(course, assignment);
    expect((await loadPlan(course, assignment)).expected).toEqual({
      ...transcripts,
      'basic/given': { stdout: 'hi', typed: [], stderr: '', files: {}, ending: { kind: 'exited', status: 2 } },
    });
  });

  test.each([
    [words, (text) => text.replace('Numbers', 'Two'), /words.ts has changed.*cases basic\/one, basic\/two/],
    [one, (text) => text.replace('\n3\n', '\n4\n'), /has been edited.*case basic\/one/],
    [one, (text) => text.slice(0, 60), /is damaged/],
    [one, (text) => text.replace('format 1', 'format 2'), /newer gradecase/],
    [index, (text) => `<<<<<<< HEAD\n${text}`, /is damaged/],
    [index, () => '{ "formatVersion": 1, "references": {}, "cases": { "basic/one": null } }', /is damaged/],
    [index, () => '{ "formatVersion": 2 }', /newer gradecase/],
  ])('an edit to %s is named once (%#)', async (file, change, message) => {
    const course = await recordedCourse();
    const assignment = assignmentOf(tests);
    await edit(course, file, change);
    expect(await diagnosticsOf(loadPlan(course, assignment))).toMatchObject([
      { place: { file }, message: expect.stringMatching(message) },
    ]);
    // Recording again mends it, but never overwrites a newer format.
    const mended = record(course, assignment).then(() => loadPlan(course, assignment));
    expect(await messagesOf(mended)).toEqual(/newer/.test(message) ? [expect.stringMatching(message)] : []);
  });

  test('changed, new and missing cases are named', async () => {
    const course = await recordedCourse({ ...tests, three: {} });
    await rm(join(course, folder, 'basic/three.txt'));
    const changed = assignmentOf({ one: { input: '1 2 \n' }, two: { ...tests.two, args: ['x'] }, three: {}, four: {} });
    expect(await messagesOf(loadPlan(course, changed))).toEqual([
      expect.stringMatching(/stale.*\(cases basic\/one, basic\/two\)/),
      'The transcript is missing (case basic/three).',
      'No transcript has been recorded (case basic/four).',
    ]);
  });

  test('CRLF, a byte-order mark, trimming and new limits change nothing', async () => {
    const spaced = { input: '1 \n2\t\n  \n', files: { 'board.txt': '# \n #\n' } };
    const course = await recordedCourse({ one: spaced });
    const before = await loadPlan(course, assignmentOf({ one: spaced }));
    for (const file of [main, words, one, index]) {
      await edit(course, file, (text) => `\ufeff${text.replaceAll('\n', ' \r\n').trimEnd()}`);
    }
    const trimmed = { input: '1\n2\n', files: { 'board.txt': '#\n #\n' } };
    expect(await loadPlan(course, assignmentOf({ one: trimmed }))).toEqual(before);
    expect(
      (
        await loadPlan(
          course,
          assignmentOf({ one: { ...spaced, limits: { ...defaultLimits, cpuMs: 1, outputBytes: 99 } } }),
        )
      ).expected,
    ).toEqual(before.expected);
    await expect(loadPlan(course, assignmentOf({ one: { ...trimmed, input: '1\n3\n' } }))).rejects.toThrow('stale');
  });

  test('a view is compiled, must exist, and may not import the reference', async () => {
    const course = await recordedCourse();
    const file = 'cases/sum/views.ts';
    const viewing = (name) => assignmentOf({ one: { ...tests.one, compare: { view: { file, name } } } });
    await writeFiles(course, { [file]: 'export const last = (run) => run.output.at(-2);' });
    const { modules } = await loadPlan(course, viewing('last'));
    expect(await host.call(modules[file], 'last', [{ output: '3\n' }])).toEqual({ ok: true, value: '3' });
    await expect(loadPlan(course, viewing('lats'))).rejects.toThrow('no export named `lats`. It exports `last`.');
    await writeFiles(course, { [file]: `export { default as last } from '../../${main}';` });
    await expect(loadPlan(course, viewing('last'))).rejects.toThrow(`imports the reference ${main}`);
  });

  test('a bundle holds only its own cases, and needs no reference', async () => {
    const course = await recordedCourse();
    const forStudents = assignmentOf({ one: tests.one }, {});
    const files = transcriptFilesFor(course, forStudents);
    expect(Object.keys(files)).toEqual([one, index]);
    expect(files[index]).not.toMatch(/two|\.ts/);
    const bundle = await scratch(files);
    expect((await loadPlan(bundle, forStudents)).expected['basic/one'].stdout).toBe('Numbers: 3\n');
    await expect(loadPlan(bundle, assignmentOf({ one: { input: '9\n' } }, {}))).rejects.toThrow('stale');

    const withReference = assignmentOf({ one: tests.one });
    const open = await scratch({ ...sources, ...transcriptFilesFor(course, withReference) });
    expect(await diagnosticsOf(loadPlan(open, withReference))).toEqual([]);
  });
});
