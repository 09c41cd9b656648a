// Made-up classes in each language, for console cases, call cases and suites. No two students' files are alike.
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import { command } from '../runaway-class.js';
import { repository } from './suite.js';

const esbuild = join(repository, 'node_modules/.bin/esbuild');
const inNode = (type) => ({
  functions: (id) => `export function twice(n${type}) { return 2 * n + ${id} * 0; }\n`,
  main: `import { readFileSync } from 'node:fs';\nfor (const n of readFileSync(0, 'utf8').trim().split('\\n')) console.log(twice(+n));\n`,
});

/** `main` makes a program of the functions. `build` and `run` are what a script would use. */
export const languages = {
  python: {
    file: 'lab.py',
    functions: (id) => `def twice(n):\n    return 2 * n + ${id} * 0\n`,
    main: 'import sys\nfor line in sys.stdin:\n    print(twice(int(line)))\n',
    build: ':',
    run: '/usr/bin/python3 lab.py',
  },
  java: {
    file: 'Lab.java',
    functions: (id) => `class Lab { static int twice(int n) { return 2 * n + ${id} * 0; } }\n`,
    main: 'class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in); while (in.hasNextInt()) System.out.println(Lab.twice(in.nextInt())); } }\n',
    build: 'javac Lab.java',
    run: 'java Main',
  },
  javascript: { file: 'lab.mjs', ...inNode(''), build: ':', run: 'node lab.mjs' },
  typescript: {
    file: 'lab.ts',
    ...inNode(': number'),
    build: `'${esbuild}' lab.ts --outfile=lab.mjs`,
    run: 'node lab.mjs',
  },
  cpp: {
    file: 'lab.cpp',
    functions: (id) => `#include <iostream>\nint twice(int n) { return 2 * n + ${id} * 0; }\n`,
    main: 'int main() { for (int n; std::cin >> n; ) std::cout << twice(n) << "\\n"; }\n',
    build: 'g++ lab.cpp -o lab',
    run: './lab',
  },
};

const numbers = (count) => Array.from({ length: count }, (_, n) => n);
const junitJars = '$(ls /usr/share/java/junit4.jar /usr/share/java/hamcrest.jar | paste -sd:)';

export const suites = {
  pytest: {
    language: 'python',
    files: {
      'test_lab.py': `from lab import twice\n${numbers(24)
        .map((n) => `def test_${n}(): assert twice(${n}) == ${2 * n}\n`)
        .join('')}`,
    },
    script: '/usr/bin/python3 -m pytest -q',
  },
  junit: {
    language: 'java',
    files: {
      'LabTest.java': `public class LabTest {\n${numbers(24)
        .map(
          (n) =>
            `@org.junit.Test public void test${n}() { org.junit.Assert.assertEquals(${2 * n}, Lab.twice(${n})); }\n`,
        )
        .join('')}}\n`,
    },
    script: `jars=${junitJars}; javac -cp $jars *.java && java -cp $jars:. org.junit.runner.JUnitCore LabTest`,
  },
};

function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

function writeClass(folder, size, file, sourceOf) {
  rmSync(folder, { recursive: true, force: true });
  write(folder, Object.fromEntries(numbers(size).map((id) => [`class/student-${id}/${file}`, sourceOf(id)])));
}

const isolated = ['--runner', 'isolated', '--cache-dir', 'cache'];

/** With the Python that the script uses. */
function gradecase(course, ...args) {
  return execa(process.execPath, [command, ...args], { cwd: course, env: { PATH: `/usr/bin:${process.env.PATH}` } });
}

/** Seconds to grade, isolated and from an empty cache. It fails unless everybody gets full marks. */
async function ours(course, language, size, caseFile, more = {}) {
  const { file } = languages[language];
  const assignment = {
    files: file,
    programs: { main: { [language]: { sources: file } } },
    rubric: [{ id: 'all', points: 100, cases: '**' }],
  };
  write(join(course, 'cases/lab'), {
    'assignment.yaml': JSON.stringify(assignment),
    'all.yaml': JSON.stringify(caseFile),
    ...more,
  });
  await gradecase(course, 'record', 'lab', '--cache-dir', 'recording');
  const { durationMs } = await gradecase(course, 'grade', 'lab', 'class', ...isolated);
  for (const id of numbers(size)) {
    const { score } = JSON.parse(readFileSync(join(course, `reports/lab/students/student-${id}/result.json`), 'utf8'));
    if (score.earned !== 100) throw new Error(`student-${id} got ${score.earned} in ${course}.`);
  }
  return durationMs / 1000;
}

/** Seconds to run these lines in a copy of each student's folder, on all cores. It fails if any of them does. */
async function theirs(course, lines, files = {}) {
  write(course, {
    'student.sh': [
      'set -e',
      'work=$(mktemp -d)',
      'cp -r "$1"/. script/. "$work"',
      'cd "$work"',
      ...lines,
      'rm -rf "$work"',
    ].join('\n'),
  });
  write(join(course, 'script'), { '.keep': '', ...files });
  const { durationMs } = await execa(
    'sh',
    ['-c', `ls -d class/* | xargs -n 1 -P ${availableParallelism()} sh student.sh`],
    { cwd: course },
  );
  return durationMs / 1000;
}

function eachCase(course, language, count) {
  const { build, run } = languages[language];
  const files = Object.fromEntries(
    numbers(count).flatMap((n) => [
      [`${n}.in`, `${n}\n`],
      [`${n}.out`, `${2 * n}\n`],
    ]),
  );
  return theirs(
    course,
    [build, ...numbers(count).map((n) => `timeout 10 ${run} < ${n}.in | diff -q - ${n}.out`)],
    files,
  );
}

export async function consoleClass(course, language, size) {
  const { file, functions, main } = languages[language];
  writeClass(course, size, file, (id) => functions(id) + main);
  const cases = numbers(24).map((n) => ({ id: `c${n}`, input: [n], output: String(2 * n) }));
  return { theirs: await eachCase(course, language, 24), ours: await ours(course, language, size, { cases }) };
}

/** From saving a Python file to the last line of its report, beside the script for that one student. */
export async function watchedSaves(course, rounds) {
  await consoleClass(course, 'python', 1);
  const watching = gradecase(course, 'check', 'lab', 'class/student-0', '--watch', ...isolated);
  const times = [];
  let saved;
  let hasPassed = false;
  for await (const line of createInterface(watching.stdout)) {
    hasPassed ||= line === '100 of 100 points.';
    if (!line.startsWith('Save a file')) continue;
    const seconds = (performance.now() - saved) / 1000;
    const { durationMs } = await execa('sh', ['student.sh', 'class/student-0'], { cwd: course });
    if (!hasPassed) throw new Error(`The check in ${course} did not give full marks.`);
    hasPassed = false;
    if (saved) times.push({ ours: seconds, theirs: durationMs / 1000 });
    if (times.length === rounds) break;
    saved = performance.now();
    appendFileSync(join(course, 'class/student-0/lab.py'), `edit = ${times.length}\n`);
  }
  watching.kill('SIGINT');
  await watching.catch((error) => (times.length === rounds ? undefined : Promise.reject(error)));
  return times;
}

/** `plain` is gradecase's own time for one build and one start, and `bare` the script's. */
export async function callClass(course, language, size) {
  const { file, functions, main } = languages[language];
  writeClass(course, size, file, (id) => functions(id) + main);
  const [bare, everyCase] = [await eachCase(course, language, 1), await eachCase(course, language, 50)];
  const plain = await ours(course, language, size, { cases: [{ id: 'one', input: [1], output: '2' }] });
  writeClass(course, size, file, functions);
  const cases = numbers(50).map((n) => ({ id: `c${n}`, calls: [{ call: `twice(${n})`, returns: 2 * n }] }));
  return { bare, plain, theirs: everyCase, ours: await ours(course, language, size, { cases }) };
}

export async function suiteClass(course, framework, size) {
  const { language, files, script } = suites[framework];
  const { file, functions } = languages[language];
  writeClass(course, size, file, functions);
  const caseFile = { suite: { framework, files: Object.keys(files) } };
  return {
    theirs: await theirs(course, [script], files),
    ours: await ours(course, language, size, caseFile, { ...files, [`solution/${file}`]: functions(-1) }),
  };
}
