// @module-tag sweep
import { lstat, mkdir, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { beforeAll, describe, expect, it } from 'vitest';
import { cacheHome, repository } from '../harness/testing/course.ts';
import { lacks, scratch } from '../harness/testing/system.ts';

// The settings of the npm that runs the tests would reach the one under test.
const inherited = /^npm_config_(global_prefix|local_prefix|prefix)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
const npm = (cwd, ...args) =>
  execa('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], { cwd, env, extendEnv: false });

async function expectToWork(command) {
  const options = { cwd: await scratch(), env: { XDG_CACHE_HOME: cacheHome } };
  await execa(command, ['init', 'lab-1', '--course', '.'], options);
  expect((await execa(command, ['verify'], options)).stdout).toContain('lab-1 is sound.');
}

describe.skipIf(lacks('git'))('from a git URL', { timeout: 600_000 }, () => {
  let url;
  // The files as they are now, committed or not.
  beforeAll(async () => {
    const source = await scratch();
    const git = (...args) => execa('git', ['--git-dir', source, '--work-tree', '.', ...args], { cwd: repository });
    await execa('git', ['init', '--bare', source]);
    await git('add', '.');
    await git('-c', 'user.name=Staff', '-c', 'user.email=staff@example.edu', 'commit', '--no-gpg-sign', '-m', 'All');
    url = `git+${pathToFileURL(source)}`;
  });

  it('installs into a project', async () => {
    const project = await scratch({ 'package.json': '{}' });
    await npm(project, 'install', url);
    await expectToWork(join(project, 'node_modules/.bin/gradecase'));
  });

  it('installs globally, and then over itself', async () => {
    const prefix = await scratch();
    for (let times = 0; times < 2; times++) {
      await npm(await scratch(), 'install', '--global', '--prefix', prefix, url);
      await expectToWork(join(prefix, 'bin/gradecase'));
    }
  });
});

it('leaves alone a global link to a checkout', async () => {
  const [prefix, cache] = [await scratch(), await scratch()];
  const checkout = await scratch({
    'package.json': '{ "type": "module" }',
    'scripts/set-up.js': await readFile(join(repository, 'scripts/set-up.js')),
  });
  const link = join(prefix, 'lib/node_modules/gradecase');
  await mkdir(join(link, '..'), { recursive: true });
  await symlink(checkout, link);
  await execa(process.execPath, ['scripts/set-up.js'], {
    cwd: checkout,
    env: { npm_config_global_prefix: prefix, npm_config_cache: cache },
  });
  expect((await lstat(link)).isSymbolicLink()).toBe(true);
});
