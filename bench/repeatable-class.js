// Copies of programs whose result could depend on luck, and a way to grade them under changing conditions.
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { execa } from 'execa';
import { command, seededRandom } from './runaway-class.js';

const cpuMs = 400;

// A case gives a number n and two words. The answer is the sum of 1 to n, and the words.
const words = 'ant bee cat dog eel fox gnu hen ibis jay kiwi lark mole newt owl pig quail rat seal toad'.split(' ');
const cases = Array.from({ length: 10 }, (_, index) => {
  const n = index + 1;
  const pair = words.slice(2 * index, 2 * n).join(' ');
  return `  - { id: to-${n}, input: ${n} ${pair}, output: ${(n * (n + 1)) / 2} ${pair} }\n`;
});

/** Valid as C and as C++. `definitions` has `int sum(int n)`. */
const withMain = (definitions) => `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
${definitions}
int main(void) {
  int n;
  char first[20], second[20];
  if (scanf("%d %19s %19s", &n, first, second) != 3) return 1;
  printf("%d %s %s\\n", sum(n), first, second);
  return 0;
}
`;
const spin = (ms) => `while (clock() < ${ms} * (CLOCKS_PER_SEC / 1000)) {}`;
// Garbage that is never zero would fail every time. One bit of an address passes half of the time, so luck shows.
const litter = (array, count) => `for (int i = 0; i < ${count}; i++) ${array}[i] = (size_t)${array} >> 12 & 1;`;

/** `score` is what every copy must get. A set's order is the interpreter's choice, so any one score will do there. */
export const programs = {
  'unset-local': {
    file: 'main.c',
    score: 100,
    source: withMain(`void litter(void) {
  int old[16], more[16];
  ${litter('old', 16)}
  ${litter('more', 16)}
}
int add(int n) {
  int total;
  for (int i = 1; i <= n; i++) total += i;
  return total;
}
int deeper(int n) {
  int copy = n;
  return add(copy);
}
int sum(int n) {
  litter();
  return deeper(n);
}`),
  },
  'unset-heap': {
    file: 'main.c',
    score: 100,
    source: withMain(`int sum(int n) {
  int *old = malloc(16 * sizeof(int));
  ${litter('old', 16)}
  free(old);
  int *totals = malloc(16 * sizeof(int));
  for (int i = 1; i <= n; i++) totals[8] += i;
  return totals[8];
}`),
  },
  'unset-new': {
    file: 'main.cpp',
    score: 100,
    source: withMain(`struct Sum {
  int spare[8];
  int total;
  Sum() {}
};
void litter(int count) {
  int *old = new int[count];
  ${litter('old', 'count')}
  delete[] old;
}
int sum(int n) {
  litter(n + 16);
  int *odd = new int[n + 16];
  litter(sizeof(Sum) / sizeof(int));
  Sum *even = new Sum;
  for (int i = 1; i <= n; i++) (i % 2 ? odd[8] : even->total) += i;
  return odd[8] + even->total;
}`),
  },
  'set-order': {
    file: 'main.py',
    source: 'n, *words = input().split()\nprint(sum(range(int(n) + 1)), *set(words))\n',
  },
  // Three slow cases show as much as ten would, in less time.
  'near-the-limit': {
    file: 'main.c',
    score: 100,
    source: withMain(`int sum(int n) {
  if (n > 7) ${spin(0.75 * cpuMs)}
  return n * (n + 1) / 2;
}`),
  },
  // Its other cases need more than a shortened limit gives. The loop is bounded, should a limit fail.
  'loops-on-some': {
    file: 'main.c',
    score: 70,
    source: withMain(`int sum(int n) {
  if (n <= 3) ${spin(20_000)}
  ${spin(0.7 * cpuMs)}
  return n * (n + 1) / 2;
}`),
  },
};

function write(course, path, content) {
  mkdirSync(dirname(join(course, path)), { recursive: true });
  writeFileSync(join(course, path), content);
}

export function writeRepeatableCourse(course, copies) {
  write(
    course,
    'cases/luck/assignment.yaml',
    `files:
  - { path: main.c, optional: true }
  - { path: main.cpp, optional: true }
  - { path: main.py, optional: true }
limits: { cpu: ${cpuMs}ms, wall: ${3 * cpuMs}ms }
programs:
  main:
    toolchains:
      - { when: main.c, c: { sources: [main.c] } }
      - { when: main.cpp, cpp: { sources: [main.cpp] } }
      - { when: main.py, run: python3 main.py }
rubric: [{ id: sums, points: 100, cases: sums/* }]
`,
  );
  for (const [name, { file, source }] of Object.entries(programs)) {
    for (let copy = 1; copy <= copies; copy++) {
      // Copies differ, so that none can be given another's result.
      const comment = `${file.endsWith('.py') ? '#' : '//'} Copy ${copy}\n`;
      write(course, `submissions/luck/${name}-${copy}/${file}`, comment + source);
    }
  }
}

function shuffled(items, seed) {
  const random = seededRandom(seed);
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

async function besideBusyLoops(count, work) {
  // Each watches for its parent's end, so that none outlives even a SIGKILL.
  const loop = `require('fs').writeSync(1, '.'); while (process.ppid === ${process.pid});`;
  const loops = Array.from({ length: count }, () => execa(process.execPath, ['-e', loop], { reject: false }));
  try {
    await Promise.all(loops.map((each) => Promise.race([once(each.stdout, 'data'), each])));
    return await work();
  } finally {
    for (const each of loops) each.kill();
    await Promise.all(loops);
  }
}

/** The scores of each program's copies. Without a `seed`, the three cases that loop come first, in a row. */
export async function scoresOfRun(course, { runner, busyLoops = 0, seed }) {
  write(course, 'cases/luck/sums.yaml', `cases:\n${(seed ? shuffled(cases, seed) : cases).join('')}`);
  const out = `reports/${runner}-${busyLoops}-${seed ?? 'as-written'}`;
  const args = ['grade', 'luck', '--no-cache', '--runner', runner, '--out', out, '--cache-dir', 'cache'];
  await besideBusyLoops(busyLoops, () => execa(process.execPath, [command, ...args], { cwd: course }));
  const rows = parse(readFileSync(join(course, out, 'grades.csv')), { columns: true, bom: true });
  const scoresOf = (name) =>
    rows
      .filter(({ id }) => id.startsWith(`${name}-`))
      .map(({ status, earned }) => (status === 'graded' ? Number(earned) : status));
  return Object.fromEntries(Object.keys(programs).map((name) => [name, scoresOf(name)]));
}

/** The different scores that each program got in these runs, lowest first. */
export function distinctScores(runs) {
  const scoresOf = (name) => [...new Set(runs.flatMap((run) => run[name]))].sort((a, b) => a - b);
  return Object.fromEntries(Object.keys(programs).map((name) => [name, scoresOf(name)]));
}
