import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratch, writeFiles } from '../testing/system.ts';
import { createRunner, RunnerUnavailableError } from './create-runner.ts';
import { cacheDir, canContain, canIsolate, file, isRoot, limitsWith, sampleBytes } from './testing/rig.js';

afterEach(() => vi.unstubAllEnvs());

async function open(options) {
  const runner = await createRunner({ cacheDir, tools: [], secret: [], ...options });
  onTestFinished(() => runner.close());
  const sandbox = await runner.open();
  const sh = async (script, args = [], more = {}) =>
    (await sandbox.run({ command: ['sh', '-c', script, 'sh', ...args], limits: limitsWith(), ...more })).transcript;
  return { runner, sandbox, sh };
}

/** Open to every user, so that only the back end can be what keeps a program out. */
async function openScratch(files) {
  const folder = await scratch(files);
  chmodSync(folder, 0o755);
  return folder;
}

async function connects(options) {
  const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  onTestFinished(() => listener.close());
  const { sandbox, sh } = await open(options);
  const { stdout } = await sh('"$1" connect "$2"; echo $?', [
    await sandbox.install('s', sampleBytes),
    `${listener.address().port}`,
  ]);
  return { '0\n': true, '1\n': false }[stdout];
}

test('without isolation, the listener can be reached', async () =>
  expect(await connects({ backEnd: 'direct' })).toBe(true));

describe.each([...(canIsolate ? ['isolated'] : []), ...(canContain ? ['container'] : [])])('%s', (backEnd) => {
  test('there is no network', async () => expect(await connects({ backEnd })).toBe(false));

  test('a staff file cannot be read, included, linked to or changed', async () => {
    const course = await openScratch({ 'answers.h': 'MARKER' });
    const { sh } = await open({ backEnd, secret: [course], tools: ['cc'] });
    const files = { 'a.c': file(`#include "${course}/answers.h"`) };
    const result = await sh(
      'cat "$1"; ln -s "$1" soft; ln "$1" hard; cat soft hard; cc -E a.c; touch "$1.new"; echo ran',
      [join(course, 'answers.h')],
      { files },
    );
    expect(result.stdout).toMatch(/ran\n$/);
    expect(JSON.stringify(result)).not.toContain('MARKER');
    expect(existsSync(join(course, 'answers.h.new'))).toBe(false);
  });

  test.runIf(isRoot)('a secret folder under /usr is hidden, and its neighbours are not', async () => {
    const folder = mkdtempSync('/usr/local/gradecase-test-');
    onTestFinished(() => rmSync(folder, { recursive: true }));
    chmodSync(folder, 0o755);
    await writeFiles(folder, { 'course/answer': 'MARKER', 'class.zip': 'MARKER', neighbour: 'open' });
    const { sh } = await open({
      backEnd,
      secret: ['course', 'class.zip', 'reports'].map((name) => join(folder, name)),
    });
    await writeFiles(folder, { 'reports/grades.csv': 'MARKER' });
    expect((await sh('cd "$1"; cat course/answer class.zip reports/grades.csv neighbour', [folder])).stdout).toBe(
      'open',
    );
  });

  test('a tool installed elsewhere works, and the rest of that home stays hidden', async () => {
    const home = await openScratch({
      '.tools/v 1/lib/data': 'tool data',
      '.tools/v 1/course/a': 'MARKER',
      diary: 'MARKER',
    });
    const prefix = join(home, '.tools/v 1');
    for (const [folder, name, text] of [
      [prefix, 'far', `cat "${prefix}/lib/data"`],
      [home, 'near', 'echo near'],
    ]) {
      mkdirSync(join(folder, 'bin'));
      writeFileSync(join(folder, 'bin', name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
    }
    vi.stubEnv('HOME', home);
    vi.stubEnv('PATH', `${prefix}/bin:${home}/bin:${process.env.PATH}`);
    const { sh } = await open({ backEnd, tools: ['far', 'near'], secret: [join(prefix, 'course')] });
    for (const _ of ['before a wipe', 'after it'])
      expect((await sh('near; far; cat "$1/diary" "$2/course/a"', [home, prefix])).stdout).toBe('near\ntool data');
  });

  test('shared folders and installed programs can be read and not changed, under umask 077 too', async () => {
    const before = process.umask(0o077);
    onTestFinished(() => void process.umask(before));
    const cache = await scratch({ 'my headers/old': 'old ', evidence: 'MARKER' });
    const { sandbox, sh } = await open({ backEnd, secret: [cache], shared: { headers: join(cache, 'my headers') } });
    const paths = [sandbox.sharedPath('headers'), await sandbox.install('sub/p', Buffer.from('program'))];
    await writeFiles(cache, { 'my headers/later/new': 'new ' });
    await sh('chmod 777 "$1/old" "$2"; echo x > "$1/old"; echo x > "$2"; rm -f "$1/old" "$2"', paths);
    expect((await sh('cat "$1/old" "$1/later/new" "$2" "$1/../evidence"', paths)).stdout).toBe('old new program');
  });

  test('programs are not root, see nothing of our environment, and cannot end their supervisor', async () => {
    vi.stubEnv('GRADECASE_TEST_TOKEN', 'MARKER');
    const { sh } = await open({ backEnd });
    const { stdout, ending } = await sh(
      'id -u; env; cat /proc/$PPID/environ /proc/$PPID/cmdline; kill -KILL $PPID; ls /proc/$PPID/fd/1/ || true',
    );
    expect(stdout).toMatch(/^[1-9]\d*\n/);
    expect([stdout.includes('MARKER'), ending]).toEqual([false, { kind: 'exited', status: 0 }]);
    expect((await sh('echo still here')).stdout).toBe('still here\n');
  });

  test("a program cannot read another sandbox's files, nor what an earlier run left in /tmp", async () => {
    const [first, second] = [await open({ backEnd }), await open({ backEnd })];
    const theirs = await second.sandbox.install('theirs', Buffer.from('MARKER'));
    const name = `gradecase-test-${randomUUID()}`;
    const litter = [`/tmp/${name}`, `/dev/shm/${name}`];
    expect((await first.sh('for f; do mkdir $f && echo ok > $f/a && cat $f/a; chmod 0 $f; done', litter)).stdout).toBe(
      'ok\nok\n',
    );
    expect((await first.sh('cat "$1"; ls -d "$2" "$3"', [theirs, ...litter])).stdout).toBe('');
    expect(litter.filter(existsSync)).toEqual([]);
  });
});

test.runIf(canContain)('a container without Landlock starts only once the secret folders are closed', async () => {
  const course = await openScratch({ answer: 'MARKER' });
  const options = { backEnd: 'container', secret: [course], without: ['landlock'] };
  const refusal = await open(options).catch((error) => error);
  expect(refusal).toBeInstanceOf(RunnerUnavailableError);
  expect(refusal.message).toContain(`chmod o-rwx '${course}'`);
  chmodSync(course, 0o750);
  const { sh } = await open(options);
  expect((await sh('cat "$1/answer"; echo ran', [course])).stdout).toBe('ran\n');
});

test.runIf(canContain)('a container refuses a tool that its programs could not run', async () => {
  const closed = await scratch();
  writeFileSync(join(closed, 'tool'), '#!/bin/sh\n', { mode: 0o755 });
  await expect(open({ backEnd: 'container', tools: [join(closed, 'tool')] })).rejects.toThrow(
    `cannot run ${closed}/tool`,
  );
});
