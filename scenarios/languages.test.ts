import { cp, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { checked, gradecase, lacksBackEnd, repository } from '../harness/testing/course.ts';
import { lab } from '../harness/testing/lab.ts';
import { lacks, scratch, sweep } from '../harness/testing/system.ts';

const course = join(repository, 'examples/languages');
const samples = join(course, 'submissions/averages');
const absent = [lacks('python3') && 'python', lacks('javac') && 'java'];
const runnable = (await readdir(samples)).filter((id) => !absent.includes(id.split('-')[0]));

const firstProblems = {
  'c-stops-at-zero': /^After you were given `0`, your program printed `No marks`/,
  'python-divides-by-zero': /^After you were given `-1`, your program crashed at main.py:7 with ZeroDivisionError/,
  'python-missing-colon': /^main.py .* line 4: a colon is missing/,
  'java-divides-by-zero': /^After you were given `-1`, .* at Main.java:15 with java.lang.ArithmeticException/,
  'java-missing-semicolon': /^Main.java does not compile at line 13/,
  'javascript-reduces-nothing': /^After you were given `-1`, your program crashed at main.js:12 with TypeError/,
  'typescript-reduces-nothing': /^After you were given `-1`, your program crashed at main.ts:11 with TypeError/,
};

// Away from isolation, the samples that fail one case show both that the language runs and that turns are seen.
for (const [runner, ids, options] of [
  ['isolated', runnable, {}],
  ['container', runnable.filter((id) => /zero|nothing/.test(id)), sweep],
  ['direct', runnable.filter((id) => /zero|nothing/.test(id)), sweep],
]) {
  it.skipIf(await lacksBackEnd(runner))(`grades and explains each language: ${runner}`, options, async () => {
    const [uploads, out] = [await scratch(), await scratch()];
    for (const id of ids) await cp(join(samples, id), join(uploads, id), { recursive: true });
    const graded = await gradecase(['grade', 'averages', uploads, '--out', out, '--runner', runner], { cwd: course });
    expect(graded.exitCode, graded.stderr).toBe(0);
    for (const id of ids) {
      const { score, cases } = JSON.parse(await readFile(join(out, 'students', id, 'result.json'), 'utf8'));
      expect(score.earned, id).toBe(parse(await readFile(join(samples, id, 'sample.yaml'), 'utf8')).score);
      if (score.earned === 100) continue;
      expect(cases.find(({ verdict }) => verdict !== 'passed').explanation.summary).toMatch(firstProblems[id]);
    }
  });
}

describe('a toolchain that is not installed', () => {
  it('leaves its submissions ungraded, whether it builds or runs', async () => {
    const cwd = await scratch({
      'cases/a/assignment.yaml': `files: [main.x]
programs:
  built: { build: no-such-compiler *.x, run: ./main }
  run: { run: no-such-interpreter main.x }
rubric: [{ id: all, points: 100, cases: "**" }]`,
      'cases/a/b.yaml': 'cases: [{ id: built, program: built, output: hi }, { id: run, program: run, output: hi }]',
      'work/main.x': 'hi',
    });
    expect(await checked(['a', 'work'], { cwd })).toMatchObject({
      exitCode: 3,
      score: { earned: null },
      verdicts: { 'b/built': 'ungraded', 'b/run': 'ungraded' },
    });
  });
});

describe('programs with commands of their own', () => {
  const checkOf = async (main, work) =>
    (await lab({ files: Object.keys(work), programs: { main } }, [{ input: [21], output: '42\n' }])).check(work);
  const inJava = { build: 'javac -J-XX:+UseSerialGC *.java', run: 'java -XX:+UseSerialGC -Xmx128m Main' };
  const firstProblem = ({ cases }) => cases.find(({ verdict }) => verdict !== 'passed').explanation;

  it('get a line at a time where waits cannot be seen, since a reader may drop the rest', async () => {
    const source = `const lines = require('node:readline/promises').createInterface({ input: process.stdin });
      (async () => { console.log(await lines.question(''), await lines.question('')); process.exit(0); })();`;
    const cwd = await scratch({
      'cases/a/assignment.yaml':
        'files: main.js\nprograms: { main: { run: node main.js } }\nrubric: { id: a, points: 100, cases: "**" }',
      'cases/a/b.yaml': 'cases: { id: two, input: [a, b], output: a b }',
      'work/main.js': source,
    });
    expect((await checked(['a', 'work', '--no-supervisor'], { cwd })).verdicts).toEqual({ 'b/two': 'passed' });
  });

  it("place a syntax error in JavaScript, without Node's own frames", async () => {
    const { place, quoted } = firstProblem(await checkOf({ run: 'node main.js' }, { 'main.js': '\nlet let = 1;\n' }));
    expect(place).toEqual({ file: 'main.js', line: 2 });
    expect(quoted.lines.join()).toMatch(/^(?!.*node:).*SyntaxError/);
  });

  it.skipIf(absent.includes('java'))('run what their build left', async () => {
    const body = 'System.out.println(2 * new java.util.Scanner(System.in).nextInt());';
    const work = { 'Main.java': `class Main { public static void main(String[] args) { ${body} } }` };
    expect((await checkOf(inJava, work)).verdicts).toEqual(['passed']);
  });

  it.skipIf(absent.includes('java'))('show why Java could not start a program', async () => {
    const { quoted } = firstProblem(
      await checkOf(inJava, { 'Main.java': 'class Main { void main(String[] args) {} }' }),
    );
    expect(quoted.lines.join()).toMatch(/main method/i);
  });
});
