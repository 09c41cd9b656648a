import { chmod, readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { builtFile } from '../harness/store/package-files.ts';
import { cacheHome, lacksBackEnd, repository } from '../harness/testing/course.ts';
import { scratch, writeFiles } from '../harness/testing/system.ts';

// A block is a file when its path stands above it; `sh` is typed; `text` is part of what the last `sh` printed.
const page = await readFile(join(repository, 'docs/tutorial.md'), 'utf8');
const blocksOf = (part) =>
  [...part.matchAll(/^(?:`([^`\n]+)`:\n\n)?```(\w*)\n(.*?)^```$/gms)].map(([, path, kind, text]) => ({
    path,
    kind,
    text,
  }));
const [grading, hunting] = page.split(/^## 6\. Hunt/m).map(blocksOf);
const blocks = [...grading, ...hunting];
const linesOf = ({ text }) => text.split('\n').filter((line) => line !== '');

it.each([
  [40, 'a graded class', grading],
  [20, 'a generator', hunting],
])('asks for under %i lines for %s, files and commands together', (most, _, part) => {
  const written = part.filter(({ path, kind }) => path || kind === 'sh');
  expect(part.filter((block) => !written.includes(block) && block.kind !== 'text')).toEqual([]);
  expect(written.flatMap(linesOf).length).toBeLessThan(most);
});

it.skipIf(await lacksBackEnd('isolated'))('leads from an empty folder to a graded class', async () => {
  const bin = await scratch({
    gradecase: `#!/bin/sh\nexec "${process.execPath}" "${builtFile('gradecase.js')}" "$@"\n`,
  });
  await chmod(join(bin, 'gradecase'), 0o755);
  const env = { PATH: bin + delimiter + process.env.PATH, XDG_CACHE_HOME: cacheHome, FORCE_COLOR: '0' };
  const cwd = await scratch();

  let printed = '';
  for (const block of blocks) {
    if (block.path) await writeFiles(cwd, { [block.path]: block.text });
    else if (block.kind === 'text') for (const line of linesOf(block)) expect(printed).toContain(line);
    else {
      const { exitCode, stdout, stderr } = await execa('sh', ['-ec', block.text], { cwd, env, reject: false });
      expect(exitCode, block.text + stdout + stderr).toBe(/^gradecase (check|hunt)/.test(block.text) ? 1 : 0);
      printed = stdout;
    }
  }

  expect(await readFile(join(cwd, 'cases/leap-year/basic.yaml'), 'utf8')).toContain('id: found-');
  const report = (path) => readFile(join(cwd, 'reports/leap-year', path), 'utf8');
  expect(await report('grades.csv')).toMatch(/student-1,.*\b100\b.*\r?\nstudent-2,.*\b75\b/);
  expect(await report('index.html')).toContain('student-2');
  expect(await report('students/student-2/report.html')).toContain('400 divides it');
});
