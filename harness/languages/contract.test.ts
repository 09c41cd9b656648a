import { describe, expect, it } from 'vitest';
import { lab } from '../testing/lab.ts';
import { lacks } from '../testing/system.ts';

// Each program asks for numbers until the input ends, and doubles them. `step` runs after each read.
const inNode = (heading, type) => (step) =>
  `${heading}\nprocess.stdout.write('Número: ');\ncreateInterface({ input: process.stdin }).on('line', (line${type}) => {\n  let n = Number(line);\n  ${step}\n  process.stdout.write('→ ' + 2 * n + '\\nNúmero: ');\n});\n`;
const inC = (step) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) { int n; while (printf("Número: "), scanf("%d", &n) == 1) {\n${step}\nprintf("→ %d\\n", 2 * n); } }\n`;
const cSteps = {
  crash: 'abort();',
  loop: 'for (volatile int on = 1; on;);',
  hog: 'for (;;) { char *volatile p = (char *)malloc(1 << 20); memset(p, 1, 1 << 20); }',
};
const nodeSteps = {
  crash: 'n = [][0].x;',
  loop: 'for (;;);',
  hog: 'for (const all = []; ; ) all.push(new Array(1e5).fill(n));',
};
const languages = {
  c: { file: 'main.c', tool: 'gcc', program: inC, ...cSteps },
  cpp: { file: 'main.cpp', tool: 'g++', program: inC, ...cSteps },
  python: {
    file: 'main.py',
    tool: 'python3',
    program: (step) =>
      `import sys\nprint("Número: ", end="")\nfor line in sys.stdin:\n    n = int(line)\n    ${step}\n    print("→", 2 * n, end="\\nNúmero: ")\n`,
    crash: 'n = [][0]',
    loop: 'while True: pass',
    hog: 'all = [[n] * 100000 for _ in range(10**9)]',
  },
  java: {
    file: 'Main.java',
    tool: 'javac',
    program: (step) =>
      `import java.util.*;\npublic class Main { public static void main(String[] args) {\nScanner in = new Scanner(System.in); System.out.print("Número: ");\nwhile (in.hasNextInt()) { int n = in.nextInt();\n${step}\nSystem.out.print("→ " + 2 * n + "\\nNúmero: "); } } }\n`,
    crash: 'n = new int[0].clone()[0];',
    loop: 'while (n > 0) {}',
    hog: 'for (var all = new ArrayList<long[]>(); n > 0; ) all.add(new long[100000]);',
  },
  javascript: {
    file: 'main.js',
    tool: 'node',
    program: inNode(`const { createInterface } = require('readline');`, ''),
    ...nodeSteps,
  },
  typescript: {
    file: 'main.ts',
    tool: 'node',
    program: inNode(`import { createInterface } from 'node:readline';`, ': string'),
    ...nodeSteps,
  },
};

describe.each(Object.entries(languages))('%s', (key, { file, tool, program, crash, loop, hog }) => {
  const output = 'Número: → 2\nNúmero: → 42\nNúmero: ';
  const check = async (source, typing = 'turns', limits = { memory: '64MB' }) => {
    const assignment = { files: file, programs: { main: { [key]: { sources: file } } }, limits };
    return (await lab(assignment, [{ input: '1\n21\n', output, typing, verbatim: true }])).check({ [file]: source });
  };
  const test = it.skipIf(lacks(tool));

  test.each(['turns', 'at-once'])(
    'passes right work that reads to the end and prints non-ASCII text: %s',
    async (typing) => {
      expect((await check(program(''), typing)).summaries).toEqual([undefined]);
    },
  );

  test.each([
    ['wrong-output', 'n += 1;'],
    ['build-failed', 'n = = 1;'],
    ['crashed', crash],
    ['memory-limit', hog],
  ])('finds %s', async (verdict, step) => {
    const { verdicts, cases } = await check(program(step));
    expect(verdicts).toEqual([verdict]);
    if (verdict === 'build-failed' || (verdict === 'crashed' && !key.startsWith('c')))
      expect(cases[0].explanation.place).toMatchObject({ file, line: 5 });
  });

  test('stops a loop', async () => {
    expect((await check(program(loop), 'turns', { cpu: '100ms' })).verdicts).toEqual(['time-limit']);
  });

  test('gives the same result in UTF-16 with CRLF', async () => {
    expect((await check(Buffer.from(`\ufeff${program('').replaceAll('\n', '\r\n')}`, 'utf16le'))).earned).toBe(100);
  });
});
