import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, describe, expect, it } from 'vitest';
import { cacheHome, doubling, doublingCourse, gradecase, lacksBackEnd } from '../harness/testing/course.ts';
import { hunted, huntingCourse, numberLists, withGenerator, wrongWhen } from '../harness/testing/hunting.ts';
import { scratch, sweep, writeFiles } from '../harness/testing/system.ts';

let course;
beforeAll(async () => {
  course = await huntingCourse();
});

describe('hunt', () => {
  it('shrinks to the one number that goes wrong, and prints a command that does the same', async () => {
    const work = await scratch({ 'main.c': wrongWhen('n >= 900') });
    const { stdout, exitCode } = await gradecase(['hunt', 'doubling', work, '--time', '1min'], { cwd: course });
    expect(exitCode).toBe(1);
    expect(stdout).toContain('Your program goes wrong on this one number:\n\n  │ 900\n  │ 0\n');
    expect(stdout).toContain('1800');
    const [, ...repeat] = stdout.split('\n').at(-1).trim().split(' ');
    expect((await gradecase([...repeat, '--jobs', '1'], { cwd: course })).stdout).toBe(stdout);
  });

  it('keeps the steps that a mistake needs, though they lie apart', sweep, async () => {
    const source = doubling.solution('static int seen; seen |= n > 800; printf("%d\\n", seen && n < 50 ? 0 : 2 * n);');
    expect(await hunted(course, source)).toMatchObject({ found: true, input: '801\n1\n0\n', steps: { count: 2 } });
  });

  it('finds nothing in a right program', async () => {
    const result = await hunted(course, doubling.solution(), '--runs', '40');
    expect(result).toMatchObject({ found: false, tried: 40, stoppedBy: 'runs', exitCode: 0 });
  });

  it('says that a program does not build', async () => {
    const { unbuilt, ...rest } = await hunted(course, 'int main(void) { return }');
    expect(rest).toMatchObject({ found: false, tried: 0, exitCode: 1 });
    expect(unbuilt).toMatchObject([{ programs: ['main'], explanation: { place: { file: 'main.c', line: 1 } } }]);
  });

  it('shrinks an endless loop', sweep, async () => {
    const quick = await huntingCourse({ 'cases/doubling/assignment.yaml': withGenerator('limits: { cpu: 50ms }') });
    const result = await hunted(quick, wrongWhen('n > 900', 'for (;;);'));
    expect(result).toMatchObject({ verdict: 'time-limit', steps: { count: 1 } });
  });

  it(
    'reports white space only where the rubric charges for it, and nothing that a view cannot decide',
    sweep,
    async () => {
      const spaced = wrongWhen('1', 'printf("%d \\n", 2 * n);');
      expect(await hunted(course, spaced)).toMatchObject({ verdict: 'wrong-format' });
      const lenient = await huntingCourse({
        'cases/doubling/assignment.yaml': withGenerator('compare: { view: view.ts }').replace(
          'basic/* }',
          'basic/*, whiteSpace: ignored }',
        ),
        'cases/doubling/view.ts': `export default ({ output }) => output.includes('?') ? { unsure: 'Eh?' } : output;`,
      });
      expect(await hunted(lenient, spaced, '--runs', '5')).toMatchObject({ found: false, undecided: 0, exitCode: 0 });
      const puzzling = await hunted(lenient, wrongWhen('1', 'puts("?");'), '--runs', '5');
      expect(puzzling).toMatchObject({ found: false, undecided: 5, exitCode: 0 });
    },
  );

  it('never shrinks to a selection that the author refuses or the reference fails on', sweep, async () => {
    const strict = await huntingCourse({
      'reference/doubling/double.ts': doubling.reference.replace(
        'io.println(2',
        "if (n === 555) throw 'no';\nio.println(2",
      ),
      'reference/doubling/inputs.ts': `import { fc, inSteps } from 'gradecase';
export default fc.constant(inSteps([1, 2, 3, 4, 950], (kept) =>
  kept.length < 2 ? undefined : kept.length < 3 ? [...kept, 555, 0] : [...kept, 0]));`,
    });
    expect((await hunted(strict, wrongWhen('n > 900'))).input).toMatch(/^[1-4]\n[1-4]\n950\n0\n$/);
  });

  it('gives arguments and files, and asks a reference that is a command', async () => {
    const copying = await doublingCourse({
      'cases/doubling/assignment.yaml': withGenerator().replace('double.ts', '{ run: sh show.sh }'),
      'cases/doubling/basic.yaml': 'cases: [{ id: one, args: [a], files: { in.txt: b } }]',
      'reference/doubling/show.sh': 'echo "$1"; cat in.txt',
      'reference/doubling/inputs.ts': `import { fc } from 'gradecase';
export default fc.tuple(fc.nat(99), fc.nat(99)).map(([a, b]) => ({ args: [a], files: { 'in.txt': b + '\\n' } }));`,
    });
    const source = `#include <stdio.h>
int main(int c, char **v) { int n; fscanf(fopen("in.txt", "r"), "%d", &n); printf("%s\\n%d\\n", v[1], n % 50); }`;
    expect(await hunted(copying, source)).toMatchObject({ input: '', args: ['0'], files: { 'in.txt': '50\n' } });
  });

  it.each([
    [
      "fc.nat().map(() => { throw new Error('oh') })",
      /inputs\.ts:2:\d+: error The generator lists fails\. It throws Error: oh/,
    ],
    ['fc.nat().map(() => Math.random())', /lists fails\. It uses Math\.random/],
    ['() => 1', /not a fast-check arbitrary/],
    ['fc.constant({ lines: [1] })', /the key `lines`/],
    ["fc.constant({ files: { '../x': '' } })", /a file called '\.\.\/x'/],
    ['fc.constant([13, 0])', /double\.ts:\d+:\d+: error The reference fails.*unlucky.*had made the input "13\\n0\\n"/],
  ])("names the author's mistake in %s", sweep, async (generator, message) => {
    faulty ??= await huntingCourse({
      'reference/doubling/double.ts': doubling.reference.replace(
        'io.println(2',
        "if (n === 13) throw new Error('unlucky');\nio.println(2",
      ),
    });
    const code = `import { fc } from 'gradecase';\nexport default ${generator};`;
    await writeFiles(faulty, { 'reference/doubling/inputs.ts': code });
    expect(await hunted(faulty, doubling.solution())).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(message),
    });
  });
  let faulty;
});

describe.skipIf(await lacksBackEnd('isolated'))('hunt --class --save', () => {
  it('groups the bugs that the cases miss, and saves cases that catch them', async () => {
    const yaml = `# Kept.\n${doubling.cases}# So is this.\n`;
    const cwd = await huntingCourse({
      'cases/doubling/basic.yaml': yaml,
      'class/right/main.c': doubling.solution(),
      'class/fails-a-case/main.c': wrongWhen('n == 1'),
      'class/large-a/main.c': wrongWhen('n >= 900 && n < 1000'),
      'class/large-b/main.c': wrongWhen('n >= 800 && n < 1000'),
      'class/middling/main.c': wrongWhen('n >= 400 && n < 500'),
    });
    const args = ['hunt', 'doubling', 'class', '--class', '--seed', '1', '--runs', '20', '--format', 'json'];
    const { stdout, exitCode } = await gradecase([...args, '--save'], { cwd });
    const { bugs, ...rest } = JSON.parse(stdout);
    expect({ ...rest, exitCode }).toMatchObject({ students: 5, hunted: 4, clear: [{ id: 'right' }], exitCode: 1 });
    expect(bugs.map(({ students }) => students.toSorted())).toEqual([['large-a', 'large-b'], ['middling']]);
    expect(bugs[0].saved).toMatchObject({ file: 'cases/doubling/basic.yaml', criteria: ['all'], isNew: true });
    expect(readFileSync(join(cwd, bugs[0].saved.file), 'utf8')).toMatch(/^# Kept.*found-.*# So is this.\n$/s);
    expect(existsSync(join(cwd, 'reports'))).toBe(false);

    expect(JSON.parse((await gradecase(args, { cwd })).stdout)).toMatchObject({ hunted: 1, found: false });
    expect((await gradecase(['verify'], { cwd })).stdout).toContain('doubling is sound.');
  });
});

describe('in a bundle', () => {
  const generating = `${doubling.cases}  - { id: made, hidden: true, generate: { generator: lists, count: 2, seed: not-to-be-guessed } }\n`;
  const huntInBundle = async (assignment) => {
    const files = { 'cases/doubling/assignment.yaml': assignment, 'cases/doubling/basic.yaml': generating };
    const out = join(await scratch(), 'bundle');
    const bundled = await gradecase(['bundle', 'doubling', '--out', out], { cwd: await huntingCourse(files) });
    expect(bundled.exitCode, bundled.stderr).toBe(0);
    await writeFiles(out, { 'work/main.c': wrongWhen('n >= 900') });
    const options = { cwd: out, reject: false, env: { XDG_CACHE_HOME: cacheHome } };
    expect((await execa('grep', ['-rlE', 'not-to-be-guessed|basic/made', '.'], options)).stdout).toBe('');
    return { out, ...(await execa('sh', ['gradecase', 'hunt'], options)) };
  };

  it('works where the reference is shipped, and holds no seed', async () => {
    const { out, stdout } = await huntInBundle(`${withGenerator()}bundle: { reference: true }\n`);
    expect(stdout).toMatch(/│ 900\n.*\.\/gradecase hunt doubling work --seed/s);
    expect(readFileSync(join(out, 'reference/doubling/inputs.ts.cjs')).length).toBeLessThan(10 * numberLists.length);
  });

  it('otherwise says why not, and weighs no more', async () => {
    const { out, stderr, exitCode } = await huntInBundle(withGenerator());
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Hunting needs the reference')]);
    expect(['reference', '.gradecase/dist/fast-check.cjs'].filter((path) => existsSync(join(out, path)))).toEqual([]);
  });
});
