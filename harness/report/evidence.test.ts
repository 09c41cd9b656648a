import { describe, expect, test } from 'vitest';
import { cMain, inC, inShell, lab } from '../testing/lab.ts';
import { isDrawing } from '../text/words.ts';
import { groupByCause } from './causes.ts';
import { classCauses } from './class/causes.ts';
import { renderClassPage } from './class/page.ts';
import { renderGithub } from './student/github.ts';
import { renderHtml } from './student/html.ts';
import { renderJunit } from './student/junit.ts';
import { renderMarkdown } from './student/markdown.ts';
import { renderText } from './student/text.ts';

const options = { colour: false, width: 120, all: true, rerun: (id) => id, token: 't', paths: new Map() };
const formats = (result) =>
  [renderText, renderHtml, renderMarkdown, renderJunit, renderGithub].map((render) => render(result, options));
const shell = async (cases, script, assignment = {}) =>
  (await lab({ ...inShell, ...assignment }, cases)).check({ 'main.sh': script });

describe('a failure', () => {
  test('shows the answer beside the expected one, and other answers are other causes in a class', async () => {
    const { check } = await lab(inShell, [{ input: '21', output: '42' }]);
    const results = [];
    for (const answer of [8653, 8653, 7]) results.push(await check({ 'main.sh': `read n; echo ${answer}` }));
    expect(results[0].summaries).toEqual(['The number 8653 should be 42.']);
    for (const report of formats(results[0])) expect(report).toMatch(/«21»[\s\S]*8653/);
    expect(classCauses(results).map(({ students }) => students.length)).toEqual([2, 1]);
    expect(renderClassPage(results)).toContain('8653');
  });

  test('shows arguments, input, files and stderr in every format, and none of a hidden case', async () => {
    const given = (word) => ({ args: [`arg${word}`], input: `in${word}`, files: { 'd.txt': `file${word}` } });
    const result = await shell(
      [
        { ...given('Open'), typing: 'at-once', output: 'yes' },
        { ...given('Secret'), output: 'yes', hidden: true },
      ],
      'echo "cannot$1" >&2; echo no',
    );
    for (const report of formats(result)) {
      for (const text of ['inOpen', 'fileOpen', 'Arguments', 'cannotargOpen']) expect(report).toContain(text);
      expect(report).not.toContain('Secret');
    }
    expect(JSON.stringify(result)).not.toContain('Secret');
  });

  test('names a missing prompt or label', async () => {
    const cases = ['Enter a number: 42', 'Double: 42'].map((output) => ({ input: '21', output }));
    expect((await shell(cases, 'read n; echo 42')).summaries).toEqual([
      'The prompt `Enter a number:` is missing before `42`.',
      '`Double:` is missing before `42`.',
    ]);
  });

  test("names a reference's missing prompt, and keeps a file's name as it is", async () => {
    const programs = { main: { run: 'sh main.sh', reference: { run: 'sh ref.sh' } } };
    const { record, check } = await lab({ ...inShell, programs }, [{ input: '21', compare: { files: ['out.txt'] } }], {
      '/reference/lab/ref.sh': 'printf "Number: "; read n; echo 42; echo done >out.txt',
    });
    await record();
    expect((await check({ 'main.sh': 'read n; echo 42' })).summaries).toEqual(['The prompt `Number:` is missing.']);
    expect((await check({ 'main.sh': 'printf "Number: "; read n; echo 42; : >out.txt' })).summaries).toEqual([
      '`out.txt` is empty: it should start with `done`.',
    ]);
  });

  test('takes no list of values or move for a drawing', () => {
    expect(['[1, 2, 3]', "['a', 'b']", '(3,4)', '[7]', 'a1 -> b2', 'x = 3'].filter(isDrawing)).toEqual([]);
    expect(['| . 1 1 . |', '+---+', '#..#', '. . R .'].every(isDrawing)).toBe(true);
  });

  test('has the warning that explains it, once, at its line', async () => {
    const { check } = await lab(inC, [
      { input: '1', output: 'other' },
      { input: '2', output: 'two words' },
    ]);
    const source = cMain('int n, unused; scanf("%d", &n);\nif (n = 3) puts("three");\n');
    const result = await check({ 'main.c': source }, { locateCrashes: true });
    expect(groupByCause(result).map(({ warnings }) => warnings.map(({ place }) => place.line))).toEqual([[6], []]);
    for (const report of formats(result)) expect(report).toMatch(/This may be why[\s\S]*assignment/);
  });
});

test('two faults are two problems, each under its own hint, and the costlier is first', async () => {
  const cases = [
    { id: 'negative', input: '-1', output: '1', hint: 'Mind the sign.' },
    { id: 'large', input: '900', output: '900', hint: 'Mind the size.' },
  ];
  const rubric = [
    { id: 'sign', points: 10, cases: 't/negative' },
    { id: 'size', points: 90, cases: 't/large' },
  ];
  const causes = groupByCause(await shell(cases, 'read n; echo $((n % 256))', { rubric }));
  expect(causes.map(({ example, hint }) => [example.id, hint])).toEqual([
    ['t/large', 'Mind the size.'],
    ['t/negative', 'Mind the sign.'],
  ]);
  const silent = groupByCause(await shell(cases, 'exit', { rubric }));
  expect(silent.map(({ hint }) => hint)).toEqual([undefined]);
});
