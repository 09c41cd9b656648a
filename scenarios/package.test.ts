// @module-tag sweep

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, it } from 'vitest';
import { cacheHome, doubling, repository } from '../harness/testing/course.ts';
import { installedProject } from '../harness/testing/installed.ts';
import { lacks, scratch, writeFiles } from '../harness/testing/system.ts';

let project;
const env = { XDG_CACHE_HOME: cacheHome };

beforeAll(async () => {
  project = await installedProject();
});

it('records and grades a course that has no node_modules, from the command and from a script', async () => {
  const course = await scratch({
    'cases/doubling/assignment.yaml': doubling.assignment,
    'cases/doubling/basic.yaml': doubling.cases,
    'reference/doubling/double.ts': doubling.reference,
    'submissions/doubling/right/main.c': doubling.solution(),
  });
  const command = join(project, 'node_modules/.bin/gradecase');
  await execa(command, ['record', 'doubling'], { cwd: course, env });
  const { stdout } = await execa(command, ['grade', 'doubling', '--runner', 'direct'], { cwd: course, env });
  expect(stdout).toMatch(/right +100/);

  const script = `import { check } from 'gradecase';
    const [course] = process.argv.slice(1);
    console.log((await check('doubling', course + '/submissions/doubling/right', { course })).score.earned);`;
  const ran = await execa(process.execPath, ['--input-type=module', '-e', script, course], {
    cwd: project,
    env: { ...env, FORCE_COLOR: '0' },
  });
  expect(ran.stdout).toBe('100');
});

it('makes a course, with the types for its editor', async () => {
  const course = await scratch();
  await execa(join(project, 'node_modules/.bin/gradecase'), ['init', 'lab-1'], { cwd: course, env });
  const checked = await execa(join(repository, 'node_modules/.bin/tsc'), { cwd: course, reject: false });
  expect(checked).toMatchObject({ exitCode: 0, stdout: '' });
});

const debian = { numpy: '/usr/lib/python3/dist-packages/numpy', gson: '/usr/share/java/gson.jar' };
const withLibraries = {
  python: {
    library: 'numpy',
    install: `/usr/bin/python3 -m venv .venv && cp -rL ${debian.numpy}* .venv/lib/python3*/site-packages/`,
    file: 'main.py',
    using: (source) =>
      `import numpy\nassert '/usr/' not in numpy.__file__\n${source.replace(', total)', ', numpy.sum([total]))')}`,
    other: (source) => `import pip\n${source}`,
  },
  java: {
    library: 'gson',
    install: `mkdir lib && cp ${debian.gson} lib/gson-2.jar`,
    file: 'Main.java',
    using: (source) => source.replace('+ total)', '+ new com.google.gson.Gson().toJson(total))'),
    other: (source) => `import com.google.common.base.Joiner;\n${source}`,
  },
};

it
  .skipIf(Object.entries(debian).some(([name, path]) => lacks(name, existsSync(path))))
  .each(Object.entries(withLibraries))(
  'goes from init to a graded class in %s, with a library of the course',
  async (language, { library, install, file, using, other }) => {
    const cwd = await scratch();
    const run = (...args) => execa(join(project, 'node_modules/.bin/gradecase'), args, { cwd, env });
    const read = (path) => readFile(join(cwd, path), 'utf8');
    await run('init', 'lab', '--language', language);
    const assignment = (await read('cases/lab/assignment.yaml')).replace(
      /sources: \[.*?\]/,
      `$&, requires: [${library}]`,
    );
    expect(assignment.split('\n').length).toBeLessThan(40);
    const solution = await read(`cases/lab/solution/${file}`);
    await writeFiles(cwd, {
      'cases/lab/assignment.yaml': assignment,
      [`class/uses/${file}`]: using(solution),
      [`class/other/${file}`]: other(solution),
    });
    await execa('sh', ['-c', install], { cwd });
    expect((await run('doctor')).stdout).toMatch(RegExp(`lab: has all that it needs[^]*${library}`));
    const { stdout } = await run('grade', 'lab', 'class');
    expect(stdout).toMatch(/other +0\b[\s\S]*uses +100/);
    expect(JSON.parse(await read('reports/lab/students/uses/result.json')).provenance.backEnd).toBe('isolated');
  },
);

it('has types that accept a reference and reject a misuse of it', async () => {
  const options = [
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--types',
    'node',
    '--typeRoots',
    join(repository, 'node_modules/@types'),
  ];
  const typeCheck = (file) =>
    execa(join(repository, 'node_modules/.bin/tsc'), [...options, file], { cwd: project, reject: false });
  await writeFiles(project, {
    'right.ts': doubling.reference,
    'wrong.ts': doubling.reference.replace('io.int()', 'io.integer()'),
  });
  expect(await typeCheck('right.ts')).toMatchObject({ exitCode: 0, stdout: '' });
  expect((await typeCheck('wrong.ts')).stdout).toContain("'integer' does not exist");
});
