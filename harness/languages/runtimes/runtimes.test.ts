import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lab } from '../../testing/lab.ts';
import { lacks, scratch } from '../../testing/system.ts';

const courseOf = (key, files, { more = {}, staff = {}, one = {}, ...declared } = {}) =>
  lab(
    { files, programs: { main: { [key]: { sources: files, ...declared } } }, ...more },
    [{ input: [21], output: 'é€ 42\n', ...one }],
    staff,
  );
const said = ({ cases: [{ verdict, explanation }] }) =>
  [verdict, explanation?.summary, ...(explanation?.notes ?? []), ...(explanation?.quoted?.lines ?? [])]
    .filter(Boolean)
    .join('\n');
const outcome = async (key, files, work, options) => said(await (await courseOf(key, files, options)).check(work));
const in1252 = (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1');

describe.skipIf(lacks('python3'))('Python', () => {
  const right = 'print("é€", 2 * int(input()))\n';
  it.each([
    ['Windows-1252', { 'a.py': in1252(right) }, /^passed/],
    [
      'an encoding that it names',
      { 'a.py': Buffer.from(`# coding: iso-8859-15\n${right.replace('€', '\xa4')}`, 'latin1') },
      /^passed/,
    ],
    ['exit(), and a scratch file that does not build', { 'main.py': `${right}exit()`, 'a.py': 'def' }, /^passed/],
    [
      'modules and a package',
      { 'a.py': 'N = 2', 'p/__init__.py': '', 'p/b.py': 'from a import N', 'z.py': `from p.b import N\n${right}` },
      /^passed/,
    ],
    ['two programs', { 'a.py': right, 'b.py': right }, /^build-failed\n.*a\.py or b\.py\. Name that one main\.py/],
    [
      'a syntax error in a module',
      { 'main.py': 'import a', 'a.py': 'x = 1\nif x\n  pass' },
      /^build-failed\na\.py .* line 2: a colon is missing/,
    ],
    ['text for a number', { 'a.py': 'print(input() + 1)' }, /Line 1 is: print.*\nText and a number are mixed/],
    [
      'an installed library that is not offered',
      { 'a.py': 'import pip' },
      /^crashed[\s\S]*offers only Python's standard library/,
    ],
  ])('%s', async (_, work, expected) => expect(await outcome('python', ['*.py'], work)).toMatch(expected));

  it("blames the student's deepest line, and not a driver or a library", async () => {
    const staff = { 'driver.py': 'import lab\ndef back(text):\n    return int(text)\nlab.run(back)\n' };
    const work = { 'lab.py': 'def run(back):\n    print(1)\n    back("x")\n' };
    expect(await outcome('python', ['lab.py'], work, { sources: ['driver.py', 'lab.py'], staff })).toMatch(
      /at lab\.py:3 with ValueError.*\nLine 3 is: back\("x"\)/,
    );
  });

  it("offers what is required from the course's .venv, read-only, and nothing else of the course", async () => {
    const lab = await courseOf('python', ['a.py'], { requires: ['twice'] });
    await expect(lab.check({ 'a.py': right })).rejects.toThrow(
      /requires twice[\s\S]*python3 -m venv \.venv && .*pip install twice/,
    );
    execFileSync('python3', ['-m', 'venv', '--without-pip', join(lab.course, '.venv')]);
    const script = `import site\nfor name, text in [('twice', 'from helper import N'), ('helper', 'N = 2'), ('other', '')]: open(site.getsitepackages()[0] + '/' + name + '.py', 'w').write(text)`;
    execFileSync(join(lab.course, '.venv/bin/python'), ['-c', script]);
    const using = (line) =>
      lab.check({ 'a.py': `import os, twice\n${line}\nprint("é€", twice.N * int(input()))` }, { runner: 'isolated' });
    expect(
      said(await using(`assert not os.access(twice.__file__, os.W_OK) and not os.path.exists('${lab.course}/cases')`)),
    ).toBe('passed');
    expect(said(await using('import other'))).toMatch(/^crashed[\s\S]*offers Python's standard library and twice/);
  });

  it('raises limits for one language', async () => {
    const toolchains = [
      { when: 'a.py', python: { sources: 'a.py' }, limits: { memory: '200MB' } },
      { python: { sources: 'b.py' } },
    ];
    const course = await courseOf('python', ['*.py'], {
      more: { programs: { main: { toolchains } }, limits: { memory: '32MB' } },
    });
    const verdictOf = async (name) => (await course.check({ [name]: `big = b"x" * 10**8\n${right}` })).verdicts[0];
    expect([await verdictOf('a.py'), await verdictOf('b.py')]).toEqual(['passed', 'memory-limit']);
  });
});

describe.skipIf(lacks('javac'))('Java', () => {
  const program = (name, body = 'System.out.println("é€ " + 2 * new Scanner(System.in).nextInt());') =>
    `import java.util.*;\npublic class ${name} {\n  public static void main(String[] args) {\n${body}\n} }\n`;
  it.each([
    [
      'a project as an IDE saves it',
      {
        'lab/src/module-info.java': 'module lab {}',
        'lab/src/edu/lab/Doubler.java': `\ufeffpackage edu.lab;\n${program('Doubler', 'System.out.println(edu.lab.text.Util.SIGN + Util.N * new Scanner(System.in).nextInt());')}`,
        'lab/src/edu/lab/Util.java':
          'package edu.lab; class Util { static int N = 2; public static void main(String[] a) {} }',
        'lab/src/edu/lab/text/Util.java': in1252(
          'package edu.lab.text; public class Util { public static String SIGN = "é€ "; }',
        ),
        'lab/test/DoublerTest.java': 'import org.junit.jupiter.api.Test; class DoublerTest { @Test void none() {} }',
      },
      /^passed/,
    ],
    ['a file that was renamed', { 'Main.java': program('Lab1') }, /^passed/],
    [
      'a misspelt method',
      { 'Main.java': program('Main', 'Arrays.srot(args);') },
      /line 4: there is no method srot\(String\[\]\) in class Arrays/,
    ],
    ['no main', { 'Main.java': 'class Main { void mian() {} }' }, /^build-failed\nNo class has a main/],
    [
      'a package that is not offered',
      { 'Main.java': `import com.google.gson.Gson;\n${program('Main')}` },
      /offers only Java's standard library/,
    ],
  ])('%s', async (_, work, expected) => expect(await outcome('java', ['*.java'], work)).toMatch(expected));

  it('names two Scanners as the cause', async () => {
    const work = {
      'Main.java': program('Main', 'new Scanner(System.in).nextInt();\nnew Scanner(System.in).nextInt();'),
    };
    const one = { input: [1, 2], typing: 'at-once' };
    expect(await outcome('java', ['*.java'], work, { one })).toMatch(/at Main\.java:5 [\s\S]*more than one Scanner/);
  });

  it("serves a staff driver, a student's package and the course's jar together", async () => {
    const staff = {
      'Driver.java': program('Driver', 'System.out.println("é€ " + Lab.twice(new Scanner(System.in).nextInt()));'),
    };
    const lab = await courseOf('java', ['Lab.java'], {
      sources: ['Driver.java', 'Lab.java'],
      requires: ['two'],
      staff,
    });
    const work = { 'Lab.java': 'package edu.lab; class Lab { static int twice(int n) { return two.Two.get() * n; } }' };
    await expect(lab.check(work)).rejects.toThrow(/requires two[\s\S]*two\.jar lib\//);
    const cwd = await scratch({
      'two/Two.java': 'package two; public class Two { public static int get() { return 2; } }',
    });
    execFileSync(
      'sh',
      ['-c', 'javac two/Two.java && mkdir "$0" && jar cf "$0/two-1.0.jar" two/Two.class', join(lab.course, 'lib')],
      { cwd },
    );
    expect(said(await lab.check(work))).toBe('passed');
  });
});

describe('Node', () => {
  const twice = {
    '/node_modules/twice/package.json': '{}',
    '/node_modules/twice/index.js': 'module.exports = require("two")',
    '/node_modules/two/index.js': 'module.exports = 2',
  };
  it.each([
    [
      'javascript',
      'CommonJS, reading /dev/stdin',
      {
        'a.js': 'exports.n = require("twice")',
        'b.js': 'console.log("é€", require("./a").n * require("fs").readFileSync("/dev/stdin", "utf8"))',
      },
      /^passed/,
    ],
    [
      'javascript',
      'modules',
      {
        'a.js': 'export { default as n } from "twice"',
        'b.js': 'import { n } from "./a.js"; for await (const line of process.stdin) console.log("é€", n * line)',
      },
      /^passed/,
    ],
    [
      'javascript',
      'a syntax error in a module',
      { 'a.js': 'import fs from "fs";\nif (fs) {\n' },
      /^build-failed\n.*line 2: a closing brace/,
    ],
    ['javascript', 'a package that is not offered', { 'a.js': 'import "two"' }, /offers Node's own modules and twice/],
    [
      'typescript',
      'enums, namespaces and parameter properties',
      {
        'a.ts':
          'import n from "twice"; export enum E { N = 1 } export namespace S { export class C { constructor(public k = n) {} } }',
        'b.ts':
          'import { E, S } from "./a"; const fs = require("fs"); if (require.main === module) console.log("é€", E.N * new S.C().k * fs.readFileSync(0));',
      },
      /^passed/,
    ],
    [
      'typescript',
      'top-level await',
      { 'a.ts': 'export {}; for await (const line of process.stdin) console.log("é€", 2 * (line as any))' },
      /^passed/,
    ],
    [
      'typescript',
      'a crash in a module',
      { 'a.ts': 'type T = 1;\n\nexport const f = (x: any) =>\n  x.y.z;', 'b.ts': 'import { f } from "./a.js"; f({})' },
      /at a\.ts:4 .*\nLine 4 is: x\.y\.z;\nThe value before/,
    ],
  ])('%s: %s', async (key, _, work, expected) =>
    expect(await outcome(key, ['*.js', '*.ts'], work, { requires: ['twice'], staff: twice })).toMatch(expected),
  );

  it('has a rule for type errors', async () => {
    const lab = await courseOf('typescript', ['a.ts'], {
      more: { rules: [{ id: 'types', noWarnings: true, deduct: 10 }] },
    });
    execFileSync('ln', ['-s', join(import.meta.dirname, '../../../node_modules'), lab.course]);
    const work = (type) => ({
      'a.ts': `import fs from 'node:fs';\nconst n: ${type} = Number(fs.readFileSync(0));\nconsole.log('é€', 2 * +n);`,
    });
    const [right, wrong] = [await lab.check(work('number')), await lab.check(work('string'))];
    expect([right.earned, wrong.earned, wrong.rules[0].findings[0].place.line]).toEqual([100, 90, 2]);
  });
});

it('runs a shell script that was saved with CRLF', async () => {
  const course = await lab({ files: 'a.sh', programs: { main: { run: './a.sh' } } }, [{ output: 'hi\n' }]);
  expect((await course.check({ 'a.sh': '#!/bin/sh\r\necho hi\r\n' })).earned).toBe(100);
});
