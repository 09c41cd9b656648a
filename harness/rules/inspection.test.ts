import { describe, expect, test } from 'vitest';
import { cMain, inC, inPython, lab } from '../testing/lab.ts';

const cases = [{ input: '3', output: '6' }];
const deduct = { each: 5, atMost: 20 };
const sum = (start) =>
  `int n, i, total${start}; scanf("%d", &n);\nfor (i = 1; i <= n; i++) total += i;\nprintf("%d\\n", total);`;
const checked = async (rule, body, options) =>
  (await lab({ ...inC, rules: rule ? [{ id: 'r', [rule]: true, deduct }] : [] }, cases)).check(
    { 'main.c': cMain(body) },
    options,
  );

describe('a variable that is read before it is set', () => {
  test('is named by check, at no cost, though every case passes', async () => {
    const { earned, notes } = await checked(undefined, sum(''));
    expect(earned).toBe(100);
    expect(notes.join()).toMatch(/main\.c, line [67]: `total` (is|may be) read before it is set/);
    expect((await checked(undefined, sum(' = 0'))).notes.join()).not.toContain('before it is set');
  });

  test.each([
    ['a local', sum(''), 'failed', 95],
    ['the heap', 'int *p = malloc(4); printf("%d\\n", *p + 6);', 'failed', 95],
    ['right work', sum(' = 0'), 'passed', 100],
    [
      'a read that no run shows',
      'int n, x; scanf("%d", &n); if (n > 9) n = rand() + x; printf("%d\\n", 2 * n);',
      'unsure',
      100,
    ],
  ])('noUnsetVariables on %s', async (_, body, verdict, points) => {
    const { rules, earned } = await checked('noUnsetVariables', body);
    expect([rules[0].verdict, earned]).toEqual([verdict, points]);
  });
});

describe('noLeaks', () => {
  const list =
    'void **head = 0; int i; for (i = 0; i < 3; i++) { void **p = malloc(24); *p = head; head = p; } puts("6");';

  test.each([undefined, 'direct'])('charges once for a lost list, with the runner %s', async (runner) => {
    const { rules, earned } = await checked('noLeaks', list, { runner });
    expect(rules[0].findings.map(({ sentence }) => sentence).join()).toContain('72 bytes in 3 blocks');
    expect(earned).toBe(95);
  });

  test.each([
    ['freed', 'char *p = realloc(calloc(2, 4), 99); free(p); puts("6");'],
    ['held by a global', `static void *kept; ${list} kept = head;`],
    ['held by a running function', `${list} exit(0);`],
  ])('passes memory that is %s', async (_, body) => {
    expect((await checked('noLeaks', body)).rules[0].verdict).toBe('passed');
  });

  test('knows new and delete, and passes a run that is stopped while it waits', async () => {
    const programs = {
      main: { cpp: { sources: 'm.cpp', flags: ['-Wall', '-Werror'] }, reference: { run: 'sh ref.sh' } },
    };
    const { record, check } = await lab(
      { files: 'm.cpp', programs, rules: [{ id: 'r', noLeaks: true }] },
      [{ input: '1' }, { input: '0' }],
      { '/reference/lab/ref.sh': 'while echo go && read n && [ $n != 0 ]; do :; done' },
    );
    await record();
    const source = (end) =>
      `#include <iostream>\nint main() { int *n = new int[2]; while (std::cout << "go\\n" && std::cin >> *n) if (!*n) { ${end} break; } }`;
    expect((await check({ 'm.cpp': source('delete[] n;') })).rules[0].verdict).toBe('passed');
    expect((await check({ 'm.cpp': source('') })).rules[0].findings[0].sentence).toMatch(/t\/c1.* 8 bytes in 1 block/);
  });
});

test.each(['noLeaks', 'noUnsetVariables'])('%s is refused where it cannot be checked', async (key) => {
  const rules = [{ id: 'r', [key]: true }];
  const refusal = async (assignment, own) => (await lab({ ...assignment, rules }, own)).check({ 'main.c': '' });
  await expect(refusal(inPython, cases)).rejects.toThrow('needs a "c" or "cpp" build');
  await expect(refusal(inC, [{ ...cases[0], hidden: true }])).rejects.toThrow('needs a public case');
});
