import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { cacheHome, doubling, doublingCourse, gradecase, repository } from '../harness/testing/course.ts';
import { obeyedIn, readMarkdown, readXml } from '../harness/testing/readers.ts';
import { lacks, scratch, sweep, writeFiles } from '../harness/testing/system.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const action = parse(read(repository, 'action.yml'));
const scripts = action.runs.steps.filter(({ run }) => run);
const wrongOnOne = doubling.solution('printf("%d\\n", n == 1 ? 3 : 2 * n);');
const environment = { XDG_CACHE_HOME: cacheHome, FORCE_COLOR: '0' };

async function copyOf(names, into) {
  for (const name of names) await cp(join(repository, name), join(into, name), { recursive: true });
}

/** Runs the action's steps as GitHub does, but never lets them change this machine. */
async function runAction(workspace, actionPath, given) {
  const temporary = await scratch({ summary: '' });
  const values = Object.fromEntries(
    Object.entries(action.inputs).map(([name, input]) => [`inputs.${name}`, given[name] ?? input.default]),
  );
  values['inputs.set-up-sandbox'] = 'false';
  const filled = (text) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => values[name] ?? '');
  let [log, exitCode] = ['', 0];
  for (const { id, run, env, shell } of scripts) {
    if (exitCode !== 0) break;
    await writeFiles(temporary, { 'step.sh': run, output: '' });
    const step = await execa(shell, ['--noprofile', '--norc', '-eo', 'pipefail', join(temporary, 'step.sh')], {
      ...{ cwd: workspace, reject: false, all: true },
      env: {
        ...environment,
        ...{ GITHUB_ACTIONS: 'true', GITHUB_ACTION_PATH: actionPath, GITHUB_WORKSPACE: workspace },
        ...{ GITHUB_OUTPUT: join(temporary, 'output'), GITHUB_STEP_SUMMARY: join(temporary, 'summary') },
        RUNNER_TEMP: temporary,
        ...Object.fromEntries(Object.entries(env).map(([name, text]) => [name, filled(text)])),
      },
    });
    [log, exitCode] = [`${log}${step.all}\n`, step.exitCode];
    for (const [, name, value] of read(temporary, 'output').matchAll(/^(\w+)=(.*)$/gm)) {
      values[`steps.${id}.outputs.${name}`] = value;
    }
  }
  return { log, exitCode, score: filled(action.outputs.score.value), summary: read(temporary, 'summary') };
}

let course;
let bundle;
beforeAll(async () => {
  course = await doublingCourse({ 'cases/doubling/starter/main.c': 'int main(void) {}\n' });
  bundle = join(await scratch(), 'bundle');
  await gradecase(['bundle', 'doubling', '--out', bundle], { cwd: course, reject: true });
});

/** A student's repository in which the cases have been edited to pass. */
async function pullRequest() {
  const workspace = await scratch({ 'work/main.c': wrongOnOne });
  await cp(join(course, 'cases'), join(workspace, 'cases'), { recursive: true });
  await writeFiles(workspace, {
    'cases/doubling/basic.yaml': 'cases: [{ id: easy, input: [0], output: "Number: Bye\\n" }]',
  });
  return workspace;
}

it('gives the shell its inputs through the environment alone', () => {
  for (const { run } of scripts) expect(run).not.toContain('${{');
});

it("runs a pinned bundle's own gradecase and cases, as the example for students does", async () => {
  const workspace = await pullRequest();
  const inputs = parse(read(repository, 'examples/ci/github/student.yml')).jobs.check.steps.at(-1).with;
  await cp(bundle, join(workspace, inputs.course), { recursive: true });
  const { exitCode, score, summary, log } = await runAction(workspace, await scratch(), inputs);
  expect({ exitCode, score }, log).toEqual({ exitCode: 1, score: '50' });
  expect(log).toContain('is below the minimum of 60 points');
  expect(obeyedIn(log).map(({ name }) => name)).toEqual(['error', 'notice']);
  expect(readMarkdown(summary).texts).toEqual(expect.arrayContaining(['50 / 100', expect.stringContaining('Yours')]));
  expect(readXml(read(workspace, inputs.junit)).attributes.failures).toBe('1');
});

it("builds itself for an instructor's course, to check or to verify", sweep, async () => {
  const checkout = await scratch();
  await copyOf(['harness', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json'], checkout);
  await symlink(join(repository, 'node_modules'), join(checkout, 'node_modules'));
  const submission = '--my $(touch ran) work';
  await writeFiles(course, { [`${submission}/main.c`]: wrongOnOne });
  const checked = await runAction(course, checkout, { assignment: 'doubling', submission, 'min-score': '75' });
  expect(checked, checked.log).toMatchObject({ exitCode: 0, score: '75' });
  expect(existsSync(join(course, 'ran'))).toBe(false);
  const verified = await runAction(course, checkout, { command: 'verify' });
  expect(verified).toMatchObject({ exitCode: 0, log: expect.stringContaining('doubling is sound.') });
});

it.skipIf(lacks('git'))("runs the script of GitLab's example for students", async () => {
  const git = (...args) => execa('git', args, { cwd: bundle });
  await git('init');
  await git('add', '.');
  await git('-c', 'user.name=Staff', '-c', 'user.email=staff@example.edu', 'commit', '--no-gpg-sign', '-m', 'Bundle');
  const { script, artifacts } = parse(read(repository, 'examples/ci/gitlab/student.yml')).gradecase;
  const pin = { BUNDLE_URL: bundle, BUNDLE_COMMIT: (await git('rev-parse', 'HEAD')).stdout };
  const [cwd, env] = [await pullRequest(), { ...environment, ...pin, TMPDIR: await scratch() }];
  const { exitCode, all } = await execa('bash', ['-ec', script.join('\n')], { cwd, env, reject: false, all: true });
  expect([exitCode, all]).toEqual([1, expect.stringContaining('50 of 100')]);
  expect(readXml(read(cwd, artifacts.reports.junit)).attributes.failures).toBe('1');
});

it.skipIf(lacks('actionlint'))(
  'has workflows that pass actionlint, and that give the action only its inputs',
  async () => {
    const folder = await scratch({ '.git/HEAD': '', 'action.yml': read(repository, 'action.yml') });
    for (const from of ['.github/workflows', 'examples/ci/github']) {
      for (const name of readdirSync(join(repository, from))) {
        const workflow = read(repository, from, name);
        await writeFiles(folder, {
          [`.github/workflows/${name}`]: workflow,
          [`.github/workflows/local-${name}`]: workflow.replace(/\S+\/gradecase@\S+/, './'),
        });
      }
    }
    expect(await execa('actionlint', { cwd: folder, reject: false })).toMatchObject({ exitCode: 0, stdout: '' });
  },
);
