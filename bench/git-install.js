// Installs the last commit from a git URL, locally, globally and globally again, in a temporary folder, and has each
// copy make and verify a course. It needs the npm registry, and takes a minute or two.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const repository = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'gradecase-git-install-'));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });

try {
  const source = join(folder, 'source');
  run(folder, 'git', 'init', '--quiet', '--bare', '--initial-branch=main', source);
  run(repository, 'git', 'push', '--quiet', source, 'HEAD:refs/heads/main');
  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');

  const prefix = join(folder, 'global');
  const global = [['--global', '--prefix', prefix], join(prefix, 'bin/gradecase')];
  const ways = { local: [[], join(project, 'node_modules/.bin/gradecase')], global, 'global, over itself': global };
  for (const [way, [flags, command]] of Object.entries(ways)) {
    run(
      project,
      'npm',
      'install',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
      ...flags,
      `git+${pathToFileURL(source)}`,
    );
    const course = mkdtempSync(join(folder, 'course-'));
    run(course, command, 'init', 'lab-1', '--course', '.');
    run(course, command, 'verify');
    console.log(`ok  ${way}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
