// @module-tag sweep
// Whole results, with and without --no-cache, for programs that might tell a fork or a warm compiler from a new one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { backEndWorks, gradecase, repository } from '../harness/testing/course.ts';
import { lab } from '../harness/testing/lab.ts';
import { lacks, scratch } from '../harness/testing/system.ts';

const runner = (await backEndWorks('isolated')) ? 'isolated' : 'direct';

/** By student, from the quick way, once it is seen to be the same. */
async function gradedBothWays(course, name) {
  const graded = async (...flags) => {
    const [out, cache] = [await scratch(), await scratch()];
    const args = ['grade', name, '--runner', runner, '--out', out, '--cache-dir', cache, '--no-locate-crashes'];
    const { exitCode, stderr } = await gradecase([...args, ...flags], { cwd: course });
    expect(exitCode, stderr).toBe(0);
    const resultOf = (id) => {
      const { score, cases, rules } = JSON.parse(readFileSync(join(out, 'students', id, 'result.json'), 'utf8'));
      return [id, { score, rules, cases: cases.map(({ usage, ...rest }) => rest) }];
    };
    return Object.fromEntries(readdirSync(join(out, 'students')).map(resultOf));
  };
  const quick = await graded();
  expect(quick).toEqual(await graded('--no-cache'));
  return quick;
}

const [passed, wrong] = ['passed', 'wrong-output'];

/** Each program is to print twice the number that it reads. By name: its source, and the verdict of every case. */
const classes = {
  python: {
    file: 'main.py',
    students: {
      right: ['print(2 * int(input()))', passed],
      'changes-state': [
        `import builtins, os, sys
builtins.seen = getattr(builtins, "seen", 0) + 1 + len(os.environ.get("SEEN", "")) + os.path.exists("seen")
os.environ["SEEN"] = "x"; open("seen", "w"); os.chdir("/"); os.umask(0o777); sys.setrecursionlimit(50)
print(2 * int(input()) * seen)`,
        passed,
      ],
      'shows-addresses': ['class A: pass\nprint(A(), {A() for _ in range(3)}, hash("a"), input())', wrong],
      'shows-modules': ['import os, sys\nprint(len(sys.modules), sorted(os.environ), sys.stdin.seekable())', wrong],
      exits: ['print(2 * int(input()))\nraise SystemExit(4)', 'wrong-exit'],
      'exits-at-once': ['import os\nprint(2 * int(input()))\nos._exit(0)', passed],
      threads: ['import threading\nthreading.Thread(target=lambda: print(2 * int(input()))).start()', passed],
      forks: ['import os\nn = int(input())\nos.wait() if os.fork() else print(2 * n)', passed],
      'reads-to-the-end': ['import sys\nprint(2 * int(sys.stdin.read()))', passed],
      'prints-at-exit': ['import atexit\natexit.register(print, 2 * int(input()))', passed],
      'prints-when-freed': ['class A:\n  def __del__(self): print(2 * n)\nn = int(input())\na = A()', passed],
      'prints-in-finally': ['def g(n):\n  try: yield\n  finally: print(2 * n)\ni = g(int(input()))\nnext(i)', passed],
      'prints-in-a-callback': [
        'import weakref\nclass A: pass\nn = int(input())\na = A()\nr = weakref.ref(a, lambda _, p=print, n=n: p(2 * n))',
        undefined,
      ],
      'never-flushes': ['out = open(1, "w", closefd=False)\nout.write("%d\\n" % (2 * int(input())))', passed],
      'does-not-parse': ['print(2 * int(input())', 'build-failed'],
      'is-warned-of': ['n = int(input())\nprint(2 * n if n is not 0 else 0)', passed],
      'nests-too-deep': [`n = ${'-'.repeat(100_000)}1`, 'build-failed'],
      raises: ['def f(n): return n // 0\nprint(f(int(input())))', 'crashed'],
      segfaults: ['import os\nos.kill(os.getpid(), 11)', 'crashed'],
      loops: ['while True: pass', 'time-limit'],
      'eats-memory': ['x = []\nwhile True: x.append(b"x" * 2 ** 20)', 'memory-limit'],
    },
  },
  cpp: {
    file: 'main.cpp',
    wrap: (body) =>
      `#include <cstdlib>\n#include <iostream>\n#include <thread>\nint runs;\nint main() { int n; std::cin >> n; ${body} }\n`,
    students: {
      'changes-state': ['std::cout << 2 * n * ++runs << "\\n";', passed],
      'shows-addresses': ['std::cout << &n << new int << (void *)&std::cout << rand() << "\\n";', wrong],
      exits: ['std::cout << 2 * n << "\\n"; exit(4);', 'wrong-exit'],
      threads: ['std::thread([n] { std::cout << 2 * n << "\\n"; }).join();', passed],
      'reads-to-the-end': ['while (std::cin.get() != EOF); std::cout << 2 * n << "\\n";', passed],
      'shows-its-environment': [
        'std::cout << !getenv("LD_BIND_NOW") * !getenv("LD_PRELOAD") * 2 * n << "\\n";',
        passed,
      ],
      aborts: ['throw n;', 'crashed'],
    },
  },
  typescript: {
    file: 'main.ts',
    wrap: (body) => `import { readFileSync } from 'node:fs';\nconst n: number = +readFileSync(0, 'utf8');\n${body}\n`,
    students: {
      right: ['console.log(2 * n);', passed],
      awaits: ['console.log(await Promise.resolve(2 * n));', passed],
      'knows-its-file': ['console.log(import.meta.url ? 2 * n : 0);', passed],
      'has-node-names': ['const __dirname = 2, module = n;\nconsole.log(__dirname * module);', passed],
      exits: ['console.log(2 * n); process.exit(4);', 'wrong-exit'],
      throws: ['const none: any = undefined;\nconsole.log(none.length);', 'crashed'],
      'makes-garbage': [
        'let kept: number[][] = [];\nfor (let i = 0; i < 300; i++) kept[i % 30] = Array(2e5).fill(i);\nconsole.log(2 * n);',
        passed,
      ],
      'eats-memory': ['const all: number[][] = [];\nfor (;;) all.push(Array(1e6).fill(n));', 'memory-limit'],
    },
  },
  java: {
    file: 'Main.java',
    wrap: (body) =>
      `public class Main { public static void main(String[] args) { int n = new java.util.Scanner(System.in).nextInt();\n${body} } }\n`,
    students: {
      ...Object.fromEntries(
        ['a', 'b', 'c'].map((id) => [
          `${id}-has-a-helper`,
          [
            `System.out.println(Helper.twice(n)); } } class Helper { static int twice(int ${id}) { return 2 * ${id};`,
            passed,
          ],
        ]),
      ),
      'd-lacks-the-helper': ['System.out.println(Helper.twice(n));', 'build-failed'],
      'e-has-another': [
        'System.out.println(Helper.twice(n)); } } class Helper { static int twice(int n) { return n;',
        wrong,
      ],
      'f-warns': ['java.util.List raw = new java.util.ArrayList(); raw.add("é"); System.out.println(2 * n);', passed],
      'g-throws': ['System.out.println(n / (n - n));', 'crashed'],
    },
  },
};

describe.each(Object.entries(classes))('%s', (language, { file, wrap = (source) => `${source}\n`, students }) => {
  it.skipIf(language === 'java' && lacks('javac'))(
    'misbehaves in the same way with every shortcut and with none',
    async () => {
      const cases = [1, 2, 3].map((n) => ({ input: [n], output: `${2 * n}`, ...(n === 3 && { typing: 'at-once' }) }));
      const assignment = {
        files: file,
        programs: { main: { [language]: { sources: file } } },
        limits: { cpu: language === 'python' ? '0.5s' : '10s', memory: '128MB' },
        ...(['java', 'python'].includes(language) && { rules: { id: 'warnings', noWarnings: true } }),
      };
      const work = Object.entries(students).map(([id, [source]]) => [`/submissions/lab/${id}/${file}`, wrap(source)]);
      const { course } = await lab(assignment, cases, Object.fromEntries(work));
      const results = await gradedBothWays(course, 'lab');
      for (const [id, [, verdict]] of Object.entries(students))
        if (verdict)
          expect([id, ...results[id].cases.map((each) => each.verdict)]).toEqual([id, ...cases.map(() => verdict)]);
      const warned = { java: 'f-warns', python: 'is-warned-of' }[language];
      if (warned) expect(results[warned].rules[0].findings).not.toEqual([]);
    },
    600_000,
  );
});

it.skipIf(lacks('javac')).each([
  ['languages', 'averages'],
  ['functions', 'toolbox'],
])(
  'gives every sample of examples/%s the same result',
  async (course, name) => {
    const results = await gradedBothWays(join(repository, 'examples', course), name);
    expect(Object.keys(results)).toEqual(readdirSync(join(repository, 'examples', course, 'submissions', name)));
  },
  600_000,
);
