import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { execa } from 'execa';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { gradecase, repository } from '../harness/testing/course.ts';
import { lacks, scratch, writeFiles } from '../harness/testing/system.ts';

async function filesIn(folder) {
  const entries = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((each) => each.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name).slice(folder.length + 1));
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, await readFile(join(folder, path), 'utf8')])),
  );
}

describe('a new course', () => {
  let course;
  let made;
  beforeAll(async () => {
    course = join(await scratch(), 'my course');
    made = await gradecase(['init', 'lab-1', '--course', course]);
  });

  it('is sound at once, and says what to do next', async () => {
    expect(made).toMatchObject({ exitCode: 0, stderr: '' });
    expect(made.stdout).toContain(`gradecase verify lab-1 --course '${course}'`);
    const { stdout, exitCode } = await gradecase(['verify'], { cwd: course });
    expect(stdout).toMatch(/staff solution.*starter.*right scores 100.*scores 75.*lab-1 is sound/s);
    expect(exitCode).toBe(0);
    expect(await readFile(join(course, '.gitignore'), 'utf8')).toBe('/reports/\n.venv/\nnode_modules/\n');
  });

  it('has YAML files that each name a schema which accepts them, and rejects a misspelt key', async () => {
    const yamlFiles = Object.entries(await filesIn(course)).filter(([path]) => path.endsWith('.yaml'));
    expect(yamlFiles).toHaveLength(4);
    for (const [path, text] of yamlFiles) {
      const [, schema] = /^# yaml-language-server: \$schema=(.+)/.exec(text);
      const json = JSON.parse(await readFile(join(course, dirname(path), schema), 'utf8'));
      const accepts = new Ajv({ strict: false }).compile(json);
      expect([accepts(parse(text)), accepts({ ...parse(text), tilte: 'x' })], path).toEqual([true, false]);
    }
  });

  it('type-checks references, views and checkers with no node_modules', async () => {
    const tsc = () =>
      execa(join(repository, 'node_modules/.bin/tsc'), ['--skipLibCheck', 'false'], { cwd: course, reject: false });
    await writeFiles(course, {
      'cases/lab-1/views.ts': `import type { Checker, View } from 'gradecase';
        import words from './words.txt';
        export const view: View = ({ ending }) => (ending.kind === 'crashed' ? ending.signal : words);
        export const checker: Checker = (runs) => (console.error(runs), { passed: true });`,
    });
    expect(await tsc()).toMatchObject({ exitCode: 0, stdout: '' });
    await writeFiles(course, {
      'reference/lab-1/wrong.ts':
        "import type { Console } from 'gradecase'; export default (io: Console) => io.integer();",
    });
    expect((await tsc()).stdout).toContain("'integer' does not exist on type 'Console'");
  });
});

describe('--language', () => {
  for (const [language, tool, file] of [
    ['c', 'gcc', 'main.c'],
    ['python', 'python3', 'main.py'],
    ['java', 'javac', 'Main.java'],
    ['javascript', 'node', 'main.js'],
    ['typescript', 'node', 'main.ts'],
  ]) {
    it.skipIf(lacks(tool))(`gives a sound course in ${language}`, async () => {
      const cwd = await scratch();
      const made = await gradecase(['init', 'lab', '--language', language, '--course', '.'], { cwd });
      expect(made.stdout).toContain(`cases/lab/starter/${file}`);
      const { stdout, exitCode } = await gradecase(['verify'], { cwd });
      expect(stdout).toMatch(/staff solution.*starter.*right scores 100.*scores 75.*lab is sound/s);
      expect(exitCode).toBe(0);
    });
  }

  it('lists the languages when it is none of them, and writes nothing', async () => {
    const cwd = await scratch();
    const { stderr, exitCode } = await gradecase(['init', 'lab', '--language', 'c++', '--course', '.'], { cwd });
    expect(stderr).toMatch(/no example in "c\+\+".*c, cpp, python, java, javascript or typescript/s);
    expect([exitCode, await readdir(cwd)]).toEqual([2, []]);
  });
});

describe('a course that exists', () => {
  const before = {
    'cases/old/notes.txt': 'mine',
    'reference/begun/main.ts': 'mine',
    'submissions/lab-2/student-1/main.cpp': 'theirs',
    '.gitignore': '*.o\n',
    'tsconfig.json': '{}',
    '.gradecase/gradecase.d.ts': 'edited',
  };

  it('gains an assignment from anywhere inside it, and no file changes', async () => {
    const course = await scratch(before);
    const { stdout, exitCode } = await gradecase(['init', 'lab-2'], { cwd: join(course, 'cases/old') });
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/^Added lab-2.*no samples were added.*tsconfig.json was already there/s);
    const after = await filesIn(course);
    expect(after).toMatchObject({ ...before, 'reports/.gitignore': '*\n' });
    expect(after).toHaveProperty(['cases/lab-2/transcripts/recorded.json']);
    expect(await readdir(join(course, 'submissions/lab-2'))).toEqual(['student-1']);
  });

  it.each([
    ['OLD', /cases\/old is\s+already\s+there/],
    ['begun', /reference\/begun is\s+already\s+there/],
    ['../out', /cannot name an assignment/],
  ])('refuses the name %s, and writes nothing', async (name, message) => {
    const course = await scratch(before);
    const { stderr, exitCode } = await gradecase(['init', name], { cwd: course });
    expect(stderr).toMatch(message);
    expect(exitCode).toBe(2);
    expect(await filesIn(course)).toEqual(before);
  });
});
