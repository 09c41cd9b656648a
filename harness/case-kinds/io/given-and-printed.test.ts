import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundle, check } from '../../index.ts';
import { cacheDir, cMain, inC, inShell, lab } from '../../testing/lab.ts';
import { scratch } from '../../testing/system.ts';

const pair = (input, output, settings) =>
  lab(inShell, { pairs: 'p', ...settings }, { 'p/1.in': input, 'p/1.out': output });
const earnedBy = async (course, ...scripts) => {
  const earned = [];
  for (const script of scripts) earned.push((await course.check({ 'main.sh': script })).earned);
  return earned;
};
const count = 'echo $(($(wc -c)))';

describe('input from a file that is handed over at once', () => {
  it.each([
    ['with no last newline', 'ab', '2\n'],
    ['with carriage returns that its output counts', 'ab\r\n', '4\n'],
    ['from Windows', '\ufeffab\r\n', '3\r\n'],
  ])('arrives as meant %s', async (_, input, output) => {
    expect(await earnedBy(await pair(input, output), count)).toEqual([100]);
    const named = [{ typing: 'at-once', input: { file: 'in.txt' }, output: { file: 'out.txt' } }];
    expect(await earnedBy(await lab(inShell, named, { 'in.txt': input, 'out.txt': output }), count)).toEqual([100]);
  });

  it.each([true, false])('can be read twice, as a file can (supervisor: %s)', async (supervisor) => {
    const course = await lab(inC, { pairs: 'p' }, { 'p/1.in': 'a', 'p/1.out': 'aaa' });
    const work = cMain(
      'putchar(getchar()); rewind(stdin); putchar(getchar()); putchar(getc(fopen("/dev/stdin", "r")));',
    );
    expect((await course.check({ 'main.c': work }, { supervisor })).earned).toBe(100);
  });
});

describe('output from a file', () => {
  it('may have a last newline that the file lacks, unless it is verbatim', async () => {
    const scripts = ['echo 8', 'printf 8', 'echo 8; echo'];
    expect(await earnedBy(await pair('', '8'), ...scripts)).toEqual([100, 100, 0]);
    expect(await earnedBy(await pair('', '8\n'), ...scripts)).toEqual([100, 0, 0]);
    expect(await earnedBy(await pair('', '8', { verbatim: true }), ...scripts)).toEqual([0, 100, 0]);
  });

  it('may end its lines either way where the file has CRLF, unless it is verbatim', async () => {
    const scripts = ["printf 'a,b\\r\\n'", 'echo a,b'];
    expect(await earnedBy(await pair('', 'a,b\r\n'), ...scripts)).toEqual([100, 100]);
    expect(await earnedBy(await pair('', 'a,b\n'), ...scripts)).toEqual([0, 100]);
    expect(await earnedBy(await pair('', 'a,b\r\n', { verbatim: true }), ...scripts)).toEqual([100, 0]);
  });

  it('raises the usual limit when it is large, and refuses one that is set too low', async () => {
    const large = '123456789\n'.repeat(130_000);
    expect(await earnedBy(await pair('', large), 'yes 123456789 | head -n 130000')).toEqual([100]);
    await expect(earnedBy(await pair('', large, { limits: { output: '1MB' } }), '')).rejects.toThrow(
      'Raise "limits.output"',
    );
  });

  it('means the same in a bundle', async () => {
    const out = await scratch();
    await bundle('lab', { course: (await pair('ab', '2')).course, out });
    expect((await check('lab', await scratch({ 'main.sh': count }), { course: out, cacheDir })).score.earned).toBe(100);
  });
});

describe('a reference that is left waiting', () => {
  const withReference = (body, cases) =>
    lab({ ...inShell, programs: { main: { run: 'sh main.sh', reference: 'main.ts' } } }, cases, {
      '/reference/lab/main.ts': `export default function (io) { ${body} }`,
    });
  const sums = `io.print('Numbers: '); let sum = 0; for (let n; (n = io.int()); ) sum += n; io.println('Sum: ', sum);`;

  it('is refused where it answers only at the end of its input', async () => {
    await expect((await withReference(sums, [{ input: [1, 2] }])).record()).rejects.toThrow('typing: at-once');
    const programs = { main: { run: 'sh main.sh', reference: { run: 'echo Words:; wc -w' } } };
    await expect((await lab({ ...inShell, programs }, [{ input: 'a b' }])).record()).rejects.toThrow('typing: at-once');
  });

  it('is recorded where another case sees the answer, or its last words are always the same', async () => {
    expect((await (await withReference(sums, [{ input: [1, 2] }, { input: [1, 0] }])).record()).total).toBe(2);
    const echoes = `while (io.more()) io.println(io.word()); io.println('Bye');`;
    expect((await (await withReference(echoes, [{ input: 'a' }])).record()).total).toBe(1);
  });

  it('lets a program begin its next answer, and print nothing else', async () => {
    const course = await withReference(`for (;;) io.println('Twice: ', 2 * io.int());`, [{ input: [4] }]);
    await course.record();
    const scripts = [
      'while read n; do echo Twice: $((2 * n)); done',
      'while printf "Twice: "; read n; do echo $((2 * n)); done',
    ];
    expect(await earnedBy(course, ...scripts, 'while read n; do echo Twice: $((2 * n)); echo debug; done')).toEqual([
      100, 100, 0,
    ]);
  });

  it('is not graded against once the limit is below what it printed', async () => {
    const course = await withReference(`io.println('x'.repeat(3000));`, [{}]);
    await course.record();
    const file = join(course.course, 'cases/lab/t.yaml');
    await writeFile(file, (await readFile(file, 'utf8')).replace('{', '{ "limits": { "output": "1KB" },'));
    await expect(earnedBy(course, '')).rejects.toThrow('more than `limits.output` allows');
  });
});
