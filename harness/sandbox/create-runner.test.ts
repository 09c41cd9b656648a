import { chmodSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DiagnosticError } from '../model/diagnostic.ts';
import { lacks, onPath, scratch } from '../testing/system.ts';
import { createRunner, RunnerUnavailableError } from './create-runner.ts';
import { findTool } from './find-tool.ts';
import { bubblewrapFailed } from './unavailable.ts';
import { membersByPs } from './unsupervised/process-group.ts';

afterEach(() => vi.unstubAllEnvs());

const start = async (backEnd, cacheDir) =>
  createRunner({ backEnd, cacheDir: cacheDir ?? (await scratch()), tools: [], secret: [] });

async function folderOfCommands(scripts) {
  const folder = await scratch(scripts);
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

describe.runIf(process.platform === 'linux')('starting', () => {
  test('without bubblewrap, it says what to install', async () => {
    vi.stubEnv('PATH', await scratch());
    const error = await start('isolated').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RunnerUnavailableError);
    expect(error).toBeInstanceOf(DiagnosticError);
    expect(error.message).toContain('apt install bubblewrap');
  });

  test('when bubblewrap cannot start, it passes on why', async () => {
    const broken = await folderOfCommands({
      bwrap: '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2\nexit 1',
    });
    vi.stubEnv('PATH', `${broken}:${process.env.PATH}`);
    await expect(start('isolated')).rejects.toThrow(/uid map: Permission denied\n {2}Fix: .*container back end/);
  });

  test("it names Ubuntu's setting only where that is the cause", () => {
    const ubuntu = (name) => (name.includes('apparmor') ? '1' : undefined);
    expect(bubblewrapFailed('no', ubuntu).message).toContain('kernel.apparmor_restrict_unprivileged_userns=0');
    expect(bubblewrapFailed('no', () => undefined).message).not.toContain('sysctl');
  });

  test.skipIf(lacks('bwrap'))('without a C compiler, isolation stops and the direct back end goes on', async () => {
    const folder = await scratch();
    symlinkSync(onPath('bwrap'), join(folder, 'bwrap'));
    vi.stubEnv('PATH', folder);
    await expect(start('isolated')).rejects.toThrow('no C compiler was found');
    const runner = await start('direct');
    await runner.close();
    expect(runner.seesWaits).toBe(false);
  });

  test('a damaged supervisor is rebuilt, and a sound one needs no compiler', async () => {
    const cacheDir = await scratch();
    await (await start('direct', cacheDir)).close();
    const cached = join(cacheDir, readdirSync(cacheDir)[0]);
    writeFileSync(cached, readFileSync(cached).subarray(0, 5000));
    await (await start('direct', cacheDir)).close();
    vi.stubEnv('PATH', '');
    const runner = await start('direct', cacheDir);
    await runner.close();
    expect(runner.seesWaits).toBe(true);
  });
});

test('a tool is found in the order of PATH, with shims last and relative folders never', async () => {
  const root = await folderOfCommands({
    'shims/both': '',
    'shims/only': '',
    'a/both': '',
    'b/both': '',
    'a/folder/x': '',
  });
  vi.stubEnv('PATH', `scripts:${root}/shims:${root}/a:${root}/b`);
  expect(['both', 'only', 'folder', 'build.js'].map(findTool)).toEqual([
    `${root}/a/both`,
    `${root}/shims/only`,
    undefined,
    undefined,
  ]);
});

test('ps tells a busy group from a sleeping one, as it must where there is no /proc', async () => {
  for (const [script, isBusy] of [
    ['setTimeout(() => {}, 30000)', false],
    ['while (performance.now() < 30000);', true],
  ]) {
    const child = execa(process.execPath, ['-e', script], { detached: true, reject: false });
    await expect.poll(() => membersByPs(child.pid), { timeout: 20_000 }).toMatchObject([{ isBusy }]);
    child.kill('SIGKILL');
    await child;
  }
});
