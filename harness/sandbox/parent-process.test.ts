// What needs gradecase in a process of its own: being killed, and being another user.
import { randomUUID } from 'node:crypto';
import { chmodSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { builtFile } from '../store/package-files.ts';
import { scratch } from '../testing/system.ts';
import {
  cacheDir,
  canContain,
  canIsolate,
  isRoot,
  limitsWith,
  processesNamed,
  sampleBytes,
  turns,
} from './testing/rig.js';

const home = await scratch({ 'package.json': '{}', 'course/answer': 'MARKER' });
chmodSync(home, 0o755);
cpSync(builtFile('supervisor'), join(home, 'dist/supervisor'), { recursive: true });
await build({
  entryPoints: [fileURLToPath(new URL('testing/parent.js', import.meta.url))],
  outfile: join(home, 'parent.mjs'),
  bundle: true,
  platform: 'node',
  format: 'esm',
  banner: { js: "import { createRequire as from } from 'node:module'; const require = from(import.meta.url);" },
});

function startParent(options, requests, { umask, node = process.execPath, ...spawning } = {}) {
  const input = JSON.stringify({
    options: { cacheDir, tools: [], secret: [join(home, 'course')], ...options },
    sample: sampleBytes.toString('base64'),
    requests: requests.map((request) => ({ ...request, limits: limitsWith(request.limits) })),
    umask,
  });
  return execa(node, [join(home, 'parent.mjs')], { input, reject: false, detached: true, cwd: home, ...spawning });
}

const setUps = [
  { backEnd: 'direct' },
  { backEnd: 'direct', supervisor: false },
  ...(canIsolate ? [{ backEnd: 'isolated' }] : []),
  ...(canContain ? [{ backEnd: 'container' }] : []),
];

describe.each(setUps)('%o', (options) => {
  test.each(['SIGINT', 'SIGKILL'])('nothing is left running after %s', async (signal) => {
    const marker = randomUUID();
    const parent = startParent(options, [{ command: ['SAMPLE', 'children', '2', marker] }], {
      env: { TMPDIR: await scratch() },
    });
    await expect.poll(() => processesNamed(marker), { timeout: 60_000 }).toHaveLength(3);
    // To the whole group, as a terminal sends Ctrl-C.
    process.kill(-parent.pid, signal);
    expect((await parent).signal).toBe(signal);
    await expect.poll(() => processesNamed(marker), { timeout: 15_000 }).toEqual([]);
    await expect.poll(() => processesNamed(`gradecase-run-${parent.pid}-`), { timeout: 15_000 }).toEqual([]);
    for (const name of readdirSync('/tmp').filter((entry) => entry.startsWith(`gradecase-run-${parent.pid}-`)))
      rmSync(join('/tmp', name), { recursive: true });
  });
});

describe.runIf(canIsolate)('as an ordinary user', async () => {
  // Root's own Node may lie where no one else can reach it.
  const node = isRoot ? join(home, 'node') : process.execPath;
  if (isRoot) cpSync(process.execPath, node, { dereference: true });
  const temporary = join(await scratch({ 'with space/kept': '' }), 'with space');
  chmodSync(join(temporary, '..'), 0o755);
  chmodSync(temporary, 0o777);
  const asUser = { node, umask: 0o077, env: { TMPDIR: temporary }, ...(isRoot && { uid: 65534, gid: 65534 }) };

  test('the isolated back end takes turns, hides, limits and wipes', async () => {
    const sh = (script) => ({ command: ['sh', '-c', script] });
    const { stdout, stderr } = await startParent(
      { backEnd: 'isolated', cacheDir: join(temporary, 'cache') },
      [
        { command: ['SAMPLE', 'scanf'], input: turns('1\n') },
        sh(
          `cat "${home}/course/answer" /proc/1/environ; kill -KILL 1; kill -STOP 1; echo x > /proc/1/fd/1; echo alive`,
        ),
        { command: ['SAMPLE', 'children', '20'], limits: { processes: 4 } },
        { command: ['SAMPLE', 'litters', '1500'] },
        sh('touch /a /dev/a /gradecase/a /gradecase/bin/a /tmp/a /dev/shm/a; chmod 0 /tmp /dev/shm .'),
        sh(
          'ls -A; ls -A /tmp; ls -A /dev/shm; ls /a /dev/a /gradecase/a /gradecase/bin/a; touch /tmp/b b && echo clean',
        ),
      ],
      asUser,
    );
    expect(stderr).toBe('');
    const [game, prying, children, , , last] = JSON.parse(stdout);
    expect(game).toMatchObject({ stdout: '> 2\n> ', typed: [{ at: 2, text: '1' }], ending: { kind: 'waiting' } });
    expect([prying.stdout, children.ending.kind, last.stdout]).toEqual(['alive\n', 'process-limit', 'clean\n']);
    expect(readdirSync(temporary).sort()).toEqual(['cache', 'kept']);
  });

  test('the container back end says that it needs root', async () => {
    expect((await startParent({ backEnd: 'container' }, [], asUser)).stderr).toContain('must start as root');
  });
});
