import { readdirSync, readFileSync } from 'node:fs';
import { chmod, mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { unpack } from '../bench/autograder-layout.js';
import { gradecase, lacksBackEnd, repository } from '../harness/testing/course.ts';
import { lab } from '../harness/testing/lab.ts';
import { lacks, onPath, scratch, sweep, writeFiles } from '../harness/testing/system.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const courseOf = (main, more = {}, staff = {}) =>
  lab({ files: '*.*', programs: { main }, ...more }, [{ input: [21], output: '42\n' }], staff);
const inPython = (more) => ({ python: { sources: 'a.py', ...more } });
const usesTwice = { 'a.py': 'import twice\nprint(twice.N * int(input()))\n' };
const nodePackage = (manifest = {}) => ({
  '/node_modules/twice/package.json': JSON.stringify({ version: '1.2.3', ...manifest }),
  '/node_modules/twice/index.js': 'module.exports = 2',
});

/** As pip leaves a package. */
const installed = (name, version, more = '') => ({
  [`${name}.py`]: 'N = 2',
  [`${name}-${version}.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n${more}`,
});

async function fillVenv(course, files, python = '/usr/bin/python3') {
  await execa(python, ['-m', 'venv', '--without-pip', join(course, '.venv')]);
  const { stdout } = await execa(join(course, '.venv/bin/python'), [
    '-c',
    'import site; print(site.getsitepackages()[0])',
  ]);
  await writeFiles(stdout, files);
  return stdout;
}

async function bundled(course, audience = 'students') {
  const root = await scratch();
  const out = join(root, audience === 'students' ? 'source' : 'autograder.zip');
  const { exitCode, stderr } = await gradecase(['bundle', 'lab', '--for', audience, '--out', out], { cwd: course });
  if (exitCode !== 0) throw new Error(stderr.replace(/\s+/g, ' '));
  if (audience !== 'students') await unpack(out, root);
  return join(root, 'source');
}

describe.skipIf(lacks('python3') || lacks('javac') || lacks('unzip'))('a bundle', () => {
  it("lists the required packages at the course's versions, and nothing else of the course's", async () => {
    const { course } = await courseOf(
      inPython({ requires: ['twice'], version: '3.12' }),
      {},
      { '/requirements.txt': 'SECRET' },
    );
    const others = { ...installed('helper', '0.1'), ...installed('answers', '9') };
    const site = await fillVenv(course, { ...installed('twice', '1.5', 'Requires-Dist: helper>=0\n'), ...others });
    const bundle = await bundled(course);
    expect(
      read(bundle, 'requirements.txt')
        .match(/^[^;]+/gm)
        .map((line) => line.trim()),
    ).toEqual(['helper==0.1', 'helper', 'twice==1.5', 'twice']);
    expect(read(bundle, '.gitignore')).toContain('.venv/');
    const { steps } = parse(read(bundle, '.github/workflows/check.yml')).jobs.check;
    expect(steps).toContainEqual({ uses: 'actions/setup-python@v5', with: { 'python-version': '3.12' } });
    expect(steps.at(-2).run).toBe('.venv/bin/python -m pip install -r requirements.txt');
    const { stdout } = await gradecase(['doctor'], { cwd: bundle });
    expect(stdout).toMatch(/requires twice.*python3 -m venv \.venv && .*pip install -r requirements\.txt/);
    expect(stdout).not.toMatch(/C\+\+|g\+\+|javac/);

    await writeFiles(site, { 'twice-1.5.dist-info/direct_url.json': '{ "url": "file:///staff/twice" }' });
    await expect(bundled(course)).rejects.toThrow('twice, which did not come from a package registry');
  });

  it('has a package.json, with esbuild for TypeScript', async () => {
    const main = { typescript: { sources: 'a.ts', requires: ['twice'] } };
    const bundle = await bundled((await courseOf(main, {}, nodePackage())).course);
    expect(JSON.parse(read(bundle, 'package.json')).dependencies).toEqual({
      twice: '1.2.3',
      esbuild: expect.stringMatching(/^\d/),
    });
    await expect(bundled((await courseOf(main, {}, nodePackage({ private: true }))).course)).rejects.toThrow(
      'registry',
    );
  });

  it('has the required jars and those that they use, and finds them from another folder', sweep, async () => {
    const { course } = await courseOf({ java: { sources: '*.java', requires: ['two'] } });
    const cwd = await scratch({
      'p/One.java': 'package p; public class One { public static int get() { return 1; } }',
      'p/Two.java': 'package p; public class Two { public static int get() { return 2 * One.get(); } }',
      'p/TwoSolved.java': 'package p; class TwoSolved {}',
    });
    const script =
      'javac p/*.java && mkdir "$0" && for name in One Two TwoSolved; do jar cf "$0/$name.jar" p/$name.class; done';
    await execa('sh', ['-c', script, join(course, 'lib')], { cwd });
    const bundle = await bundled(course);
    expect(readdirSync(join(bundle, 'lib'))).toEqual(['one.jar', 'two.jar']);
    const body = 'System.out.println(p.Two.get() * new java.util.Scanner(System.in).nextInt());';
    await writeFiles(bundle, { 'work/A.java': `class A { public static void main(String[] a) { ${body} } }` });
    const checked = await gradecase(['check', join(bundle, 'work')], { cwd });
    expect(checked.exitCode, checked.stdout + checked.stderr).toBe(0);
  });

  it.each([
    ['Java', { java: { sources: '*.java' } }, {}, /openjdk-17-jdk-headless/],
    ['Java 21', { java: { sources: '*.java', version: 21 } }, {}, /openjdk-21-jdk-headless/],
    ['commands in Java', { build: 'javac A.java', run: 'java A' }, {}, /openjdk-17-jdk-headless/],
    ['C', { c: { sources: 'a.c' } }, {}, /gcc-12 g\+\+-12[\s\S]*ln -sf \/usr\/bin\/gcc-12 \/usr\/local\/bin\/gcc\n/],
    [
      'g++ 13',
      { cpp: { sources: 'a.cpp' } },
      { compiler: { command: 'g++', version: 13 } },
      /ppa:ubuntu-toolchain-r\/test\n.* g\+\+-13/,
    ],
    ['Python 3.12', inPython({ version: '3.12' }), {}, /ppa:deadsnakes[\s\S]*\npython3\.12 -m venv \.venv/],
    ['Node 24', { typescript: { sources: 'a.ts', version: 24 } }, {}, /"v24\."[\s\S]*SHASUMS256[\s\S]*\nnpm install/],
  ])('for Gradescope sets up %s', async (_, main, more, expected) => {
    const script = join(await bundled((await courseOf(main, more)).course, 'gradescope'), 'setup.sh');
    expect(read(script)).toMatch(expected);
    expect(read(script)).not.toContain('default-jdk');
    await execa('bash', ['-n', script]);
  });
});

it.skipIf(lacks('g++'))('builds with the version of the compiler that is named', async () => {
  const { course } = await courseOf({ cpp: { sources: 'a.cpp' } }, { compiler: { command: 'g++', version: 99 } });
  const bin = await scratch({
    'g++-99': `#!/bin/sh\n[ "$1" = --version ] && exec echo 'g++-99 (Made Up) 99.1.0'\nexec ${onPath('g++')} "$@"\n`,
  });
  await chmod(join(bin, 'g++-99'), 0o755);
  const { stdout } = await gradecase(['doctor', '--format', 'json'], {
    cwd: course,
    env: { PATH: `${process.env.PATH}:${bin}` },
  });
  expect(JSON.parse(stdout).assignments).toMatchObject([{ tools: { 'g++-99': 'g++-99 (Made Up) 99.1.0' }, notes: [] }]);
});

for (const runner of ['isolated', 'container']) {
  const options = runner === 'isolated' ? {} : sweep;
  describe.skipIf((await lacksBackEnd(runner)) || lacks('python3'))(`under ${runner}`, options, () => {
    const expectRight = async (course, work) => {
      const { summaries, verdicts } = await course.check(work, { runner });
      expect(verdicts, summaries.join()).toEqual(['passed']);
    };

    it.each([inPython({ requires: ['twice'] }), { run: 'python3 a.py' }])(
      '%j finds the .venv, and no more',
      async (main) => {
        const course = await courseOf(main);
        await fillVenv(course.course, installed('twice', '1'));
        const looks = `import os\nassert not os.access('${course.course}/cases/lab/t.yaml', os.R_OK)\n`;
        await expectRight(course, { 'a.py': looks + usesTwice['a.py'] });
      },
    );

    it.each([inPython({ requires: ['twice'] }), { run: 'python3 a.py' }])(
      '%j finds what pip --user installed',
      async (main) => {
        const env = { PYTHONUSERBASE: await scratch(), PATH: `/usr/bin:${process.env.PATH}` };
        await writeFiles(
          (await execa('python3', ['-m', 'site', '--user-site'], { env })).stdout,
          installed('twice', '1'),
        );
        const { course } = await courseOf(main);
        const checked = await gradecase(['check', 'lab', await scratch(usesTwice), '--runner', runner], {
          cwd: course,
          env,
        });
        expect(checked.exitCode, checked.stdout + checked.stderr).toBe(0);
      },
    );

    it('runs a .venv whose Python lies in a closed folder', async () => {
      const [course, home] = [await courseOf(inPython({ requires: ['twice'] })), await scratch()];
      await mkdir(join(home, 'python/bin'), { recursive: true });
      await execa('cp', ['-L', '/usr/bin/python3', join(home, 'python/bin')]);
      await symlink('/usr/lib', join(home, 'python/lib'));
      await fillVenv(course.course, installed('twice', '1'), join(home, 'python/bin/python3'));
      await expectRight(course, usesTwice);
    });

    const script = 'import n from "twice"; for await (const line of process.stdin) console.log(n * line);';
    it.each([
      ['a.ts', { typescript: { sources: 'a.ts', requires: ['twice'] } }],
      ['a.mjs', { run: 'node a.mjs' }],
    ])('%s finds node_modules', async (name, main) =>
      expectRight(await courseOf(main, {}, nodePackage()), { [name]: script }),
    );

    it.each(['tsx driver.ts', 'npx --yes tsx driver.ts'])('runs %s', async (run) => {
      const driver =
        'import { Factor } from "./a"; process.stdin.on("data", (line) => console.log(Factor.Two * +line));';
      const course = await courseOf({ run, staffFiles: 'driver.ts' }, {}, { 'driver.ts': driver });
      const work = { 'a.ts': 'export enum Factor { Two = 2 }' };
      if (!onPath('tsx')) await expect(course.check(work, { runner })).rejects.toThrow(/npm install --prefix \. tsx/);
      await mkdir(join(course.course, 'node_modules'));
      const packages = ['tsx', 'esbuild', '@esbuild'].map((name) => join(repository, 'node_modules', name));
      await execa('cp', ['-r', ...packages, join(course.course, 'node_modules')]);
      await expectRight(course, work);
    });
  });
}
