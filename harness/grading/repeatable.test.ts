import { chmod, mkdir, symlink } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { cMain, inC, inPython, inShell, lab } from '../testing/lab.ts';
import { lacks, onPath, scratch, sweep, writeFiles } from '../testing/system.ts';

afterEach(() => vi.unstubAllEnvs());

/** Puts a script ahead of the real command of that name. */
async function standIn(name, script) {
  const bin = await scratch({ [name]: `#!/bin/sh\n${script}\n` });
  await chmod(join(bin, name), 0o755);
  vi.stubEnv('PATH', bin + delimiter + process.env.PATH);
  return bin;
}

describe('what C and C++ leave to chance', () => {
  const dirty = `static void dirty(void) { volatile char a[999]; for (int i = 0; i < 999; i++) a[i] = 7; }
    static int unset(void) { volatile int total[50]; return total[25]; }`;
  const heap = `char *p = malloc(40), *q = malloc(9000); memset(p, 7, 40); memset(q, 7, 9000); free(p); free(q);
    p = malloc(40); q = realloc(malloc(2000), 9000);`;
  const source = {
    'main.c': `${dirty}\n${cMain(`dirty(); int n = unset(); ${heap} printf("%d %d %d\\n", n, p[30], q[8000]);`)}`,
  };
  const withFlags = (flags) => ({ ...inC, programs: { main: { c: { sources: 'main.c', flags } } } });

  it('reads as zero, unless the author says otherwise', async () => {
    expect((await (await lab(inC, [{ output: '0 0 0' }])).check(source)).earned).toBe(100);
    const own = await lab(withFlags('-ftrivial-auto-var-init=uninitialized'), [
      { expect: { matches: '^[1-9]\\d* 7 7$' }, compare: { stdout: false } },
    ]);
    expect((await own.check(source)).earned).toBe(100);
  });

  it.skipIf(lacks('clang++'))('does so in members too, when optimised, under any warning', sweep, async () => {
    const flags = [
      '-O2',
      '-std=c++98',
      '-pedantic-errors',
      '-Wall',
      '-Wextra',
      '-Wold-style-cast',
      '-Wno-uninitialized',
      '-Werror',
    ];
    const course = await lab({ files: 'a.cpp', programs: { main: { cpp: { sources: 'a.cpp', flags } } } }, [
      { output: '0 0' },
    ]);
    const work = {
      'a.cpp': `#include <cstdio>
        struct A { int n[9], m; A() : m(1) {} };
        int main() { A *volatile a = new A; a->n[6] = 7; delete a; a = new A; A b; A *volatile c = &b; std::printf("%d %d\\n", a->n[6], c->n[6]); }\n`,
    };
    for (const compiler of ['g++', 'clang++'])
      expect((await course.check(work, { compiler })).summaries).toEqual([undefined]);
  });

  it('does not count a large block against the memory until it is used', async () => {
    const work = cMain('volatile char *p = realloc(malloc(300 << 20), 400 << 20); printf("%d\\n", p[5]);');
    expect((await (await lab(inC, [{ output: '0' }])).check({ 'main.c': work })).earned).toBe(100);
  });

  it('has a signed char where the machine has not', async () => {
    await standIn('gcc', `exec ${onPath('gcc')} -funsigned-char "$@"`);
    const work = { 'main.c': cMain('char c = -1; printf("%d\\n", c);') };
    expect((await (await lab(inC, [{ output: '-1' }])).check(work)).earned).toBe(100);
    expect((await (await lab(withFlags('-funsigned-char'), [{ output: '255' }])).check(work)).earned).toBe(100);
  });

  it.skipIf(process.platform !== 'linux')('lies at the same addresses in every run', async () => {
    const course = await lab(inC, [{ output: '?' }]);
    const work = { 'main.c': cMain('int n; printf("%p %p\\n", (void *)&n, malloc(1));') };
    const [first, second] = [await course.check(work, { cache: false }), await course.check(work, { cache: false })];
    expect(first.summaries[0]).toContain('0x');
    expect(second.summaries).toEqual(first.summaries);
  });
});

it.skipIf(lacks('python3'))("refuses to record a reference that depends on a set's order", async () => {
  const programs = { main: { run: 'python3 main.py', reference: { run: 'python3 main.py' } } };
  const course = await lab({ ...inPython, programs }, [{}], { '/reference/lab/main.py': 'print(*set("abcdefghij"))' });
  await expect(course.record()).rejects.toThrow('does not do the same on two runs');
});

describe('time', () => {
  const limits = { cpu: '400ms' };
  const casesOf = (inputs) => inputs.map((n) => ({ id: `c${n}`, input: `${n}`, output: 'ok' }));
  const loopsFrom = (n) => ({ 'main.c': cMain(`volatile int n; scanf("%d", &n); while (n >= ${n}) {} puts("ok");`) });
  const limitsMet = ({ cases }) =>
    Object.fromEntries(cases.map(({ id, explanation }) => [id, explanation?.summary.match(/0\.\d+/)?.[0]]));

  it('is cut for the same cases in any order, and only while every case runs out', async () => {
    const inputs = [1, 2, 3, 4, 5, 6, 7];
    const course = await lab({ ...inC, limits }, casesOf(inputs));
    const [forward, backward] = await Promise.all(
      [course, await lab({ ...inC, limits }, casesOf(inputs.toReversed()))].map((each) => each.check(loopsFrom(0))),
    );
    expect(Object.values(limitsMet(forward)).sort()).toEqual(['0.25', '0.25', ...Array(5).fill('0.4')]);
    expect(limitsMet(backward)).toEqual(limitsMet(forward));
    expect(forward.notes.join()).toContain('ran out of time on every case');
    const cut = Number(
      Object.entries(limitsMet(forward))
        .findLast(([, limit]) => limit === '0.25')[0]
        .slice(3),
    );
    const finishesOne = await course.check({
      'main.c': cMain(`volatile int n; scanf("%d", &n); while (n != ${cut}) {} puts("ok");`),
    });
    expect(Object.values(limitsMet(finishesOne)).sort()).toEqual([...Array(6).fill('0.4'), undefined]);
  });

  it.skipIf(process.platform !== 'linux').each([true, false])(
    'does not run while a program waits for a core (supervisor: %s)',
    async (supervisor) => {
      // It shares one core with six loops, so 0.2 s of work takes well over its wall limit.
      const core = (await execa('sh', ['-c', 'grep Cpus_allowed_list /proc/self/status'])).stdout.match(/\d+/)[0];
      const loops = Array.from({ length: 6 }, () =>
        execa('taskset', ['-c', core, 'sh', '-c', 'while :; do :; done'], {
          reject: false,
          detached: true,
          timeout: 120_000,
        }),
      );
      try {
        const course = await lab({ ...inC, limits: { cpu: '1s', wall: '600ms' } }, [{ output: 'ok' }]);
        const pin = `cpu_set_t one; CPU_ZERO(&one); CPU_SET(${core}, &one); sched_setaffinity(0, sizeof one, &one);`;
        const work = `#define _GNU_SOURCE\n#include <sched.h>\n${cMain(`${pin} while (clock() < CLOCKS_PER_SEC / 5) {} puts("ok");`)}`;
        expect((await course.check({ 'main.c': work }, { supervisor, cache: false })).verdicts).toEqual(['passed']);
      } finally {
        for (const loop of loops) loop.kill();
      }
    },
  );

  it('that a build ran out of is tried again', async () => {
    const folder = await scratch({ slow: '' });
    const programs = { main: { build: `test ! -e ${folder}/slow || sleep 600`, run: 'sh main.sh' } };
    const course = await lab({ ...inShell, programs, buildLimits: { wall: '300ms' } }, [{ output: 'ok' }]);
    const checked = async () =>
      (await course.check({ 'main.sh': 'echo ok' }, { runner: 'direct', id: 'same' })).verdicts;
    expect(await checked()).toEqual(['build-failed']);
    await execa('rm', [join(folder, 'slow')]);
    expect(await checked()).toEqual(['passed']);
  });
});

it.skipIf(lacks('python3'))('grades again once a library is installed, or replaced', async () => {
  const home = await scratch({ 'pyvenv.cfg': 'home = /usr/bin\n' });
  await mkdir(join(home, 'bin'));
  await symlink('/usr/bin/python3', join(home, 'bin/python3'));
  vi.stubEnv('PATH', join(home, 'bin') + delimiter + process.env.PATH);
  const { stdout: packages } = await execa('python3', ['-c', 'import site; print(site.getsitepackages()[0])']);
  const course = await lab(inPython, [{ output: '42' }]);
  const earned = async () =>
    (await course.check({ 'main.py': 'import answer\nprint(answer.value)' }, { id: 'same' })).earned;
  expect(await earned()).toBe(0);
  await writeFiles(packages, { 'answer.py': 'value = 4' });
  expect(await earned()).toBe(0);
  await writeFiles(packages, { 'answer.py': 'value = 42' });
  expect(await earned()).toBe(100);
});

describe('a command that is not found', () => {
  it("is the student's failure when the student wrote it", async () => {
    const work = { 'main.sh': 'pritnf "ok\\n"' };
    expect((await (await lab(inShell, [{ output: 'ok' }])).check(work)).earned).toBe(0);
    const built = await lab({ ...inShell, programs: { main: { build: 'sh main.sh', run: './made' } } }, [
      { output: 'ok' },
    ]);
    expect((await built.check(work)).verdicts).toEqual(['build-failed']);
    expect((await built.check({ 'main.sh': 'true' })).earned).toBe(0);
  });

  it("is the machine's when a staff script or Makefile needs it", async () => {
    const ours = { 'go.sh': 'no-such-tool main.sh', Makefile: 'all:\n\tno-such-tool main.sh\n' };
    for (const main of [{ run: 'sh go.sh' }, { build: 'make', run: 'sh main.sh' }]) {
      const course = await lab(
        { ...inShell, provided: Object.keys(ours), programs: { main } },
        [{ output: 'ok' }],
        ours,
      );
      expect((await course.check({ 'main.sh': 'echo ok' })).verdicts).toEqual(['ungraded']);
    }
  });
});

it('grades the language that was meant', async () => {
  const toolchains = [
    { when: 'main.c', c: { sources: 'main.c' } },
    { when: 'main.sh', run: 'sh main.sh' },
  ];
  const files = ['main.c', 'main.sh'].map((path) => ({ path, optional: true }));
  const stub = cMain('/* Your code here. */');
  const course = await lab({ files, programs: { main: { toolchains } } }, [{ output: 'ok' }], {
    'starter/main.c': stub,
  });
  const untouched = await course.check({ 'main.c': stub.replaceAll('\n', '\r\n'), 'main.sh': 'echo no' });
  expect(untouched.summaries[0]).toContain('`no`');
  const abandoned = await course.check({ 'main.c': cMain('puts("hello");'), 'main.sh': 'echo ok' });
  expect([abandoned.earned, abandoned.notes[0]]).toEqual([100, expect.stringContaining('main.sh was graded')]);
  expect((await course.check({ 'main.c': cMain('puts("ok");'), 'main.sh': 'echo no' })).earned).toBe(100);
});

describe("staff's source", () => {
  const files = {
    'driver.sh': '. ./lib.sh\nSECRET_DRIVER=1; . ./main.sh\n',
    'solution/lib.sh': 'twice() { echo $(($1 * 2)); } # SECRET\n',
  };
  const assignment = (standIns) => ({
    files: ['main.sh', 'lib.sh'],
    programs: { main: { run: 'sh driver.sh', staffFiles: 'driver.sh', standIns } },
  });
  const own = { 'lib.sh': 'twice() { echo $(($1 + $1)); }' };

  it.each(['cat driver.sh', 'cat driver.sh >&2; exit 1', 'tr "\\n" " " <driver.sh'])(
    'is not in the report of `%s`',
    async (line) => {
      const course = await lab(assignment([]), [{ output: '8' }], files);
      const work = { ...own, 'main.sh': line };
      expect(JSON.stringify(await course.check(work, { audience: 'staff' }))).toContain('SECRET');
      expect(JSON.stringify(await course.check(work))).not.toContain('SECRET');
    },
  );

  it('is not there in disguise where it is a stand-in, and an honest mistake is shown in full', async () => {
    const course = await lab(assignment('lib.sh'), [{ output: '8' }], files);
    const work = { ...own, 'main.sh': 'tr A-Z a-z <lib.sh' };
    expect(JSON.stringify(await course.check(work, { audience: 'staff' }))).toContain('secret');
    expect(JSON.stringify(await course.check(work))).not.toContain('secret');
    expect((await course.check({ ...own, 'main.sh': 'twice 5' })).summaries[0]).toContain('10 should be 8');
  });
});
