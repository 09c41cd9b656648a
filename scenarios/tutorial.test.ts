import { chmod, readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { builtFile } from '../harness/store/package-files.ts';
import { cacheHome, lacksBackEnd, repository } from '../harness/testing/course.ts';
import { scratch, writeFiles } from '../harness/testing/system.ts';

// A block is a file when its path stands above it; `sh` is typed; `text` is part of what the last `sh` printed.
const page = await readFile(join(repository, 'docs/tutorial.md'), 'utf8');
const blocks = [...page.matchAll(/^(?:`([^`\n]+)`:\n\n)?```(\w*)\n(.*?)^```$/gms)].map(([, path, kind, text]) => ({
  path,
  kind,
  text,
}));
const linesOf = ({ text }) => text.split('\n').filter((line) => line !== '');

it('asks for under 40 lines, files and commands together', () => {
  const written = blocks.filter(({ path, kind }) => path || kind === 'sh');
  expect(blocks.filter((block) => !written.includes(block) && block.kind !== 'text')).toEqual([]);
  expect(written.flatMap(linesOf).length).toBeLessThan(40);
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
      expect(exitCode, block.text + stdout + stderr).toBe(block.text.startsWith('gradecase check') ? 1 : 0);
      printed = stdout;
    }
  }

  const report = (path) => readFile(join(cwd, 'reports/leap-year', path), 'utf8');
  expect(await report('grades.csv')).toMatch(/student-1,.*\b100\b.*\r?\nstudent-2,.*\b75\b/);
  expect(await report('index.html')).toContain('student-2');
  expect(await report('students/student-2/report.html')).toContain('400 divides it');
});
