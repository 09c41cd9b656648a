// `npm start`: grades the samples of every assignment in this repository.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('..', import.meta.url));
const gradecase = (args, stdio) =>
  spawnSync(process.execPath, ['dist/gradecase.js', ...args], { cwd, stdio, encoding: 'utf8' });

const { backEnds } = JSON.parse(gradecase(['doctor', '--format', 'json'], 'pipe').stdout);
const canIsolate = backEnds.some(({ name, works }) => name === 'isolated' && works);
if (!canIsolate) {
  console.log('Isolation cannot start here, so the samples, which are our own code, run without it.');
  console.log('Before you grade a real class, see `node dist/gradecase.js doctor`.');
}

for (const entry of readdirSync(new URL('../submissions', import.meta.url), { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  console.log(`\n$ gradecase grade ${entry.name}`);
  const { status } = gradecase(
    ['grade', entry.name, ...(canIsolate ? [] : ['--runner', 'direct']), ...process.argv.slice(2)],
    'inherit',
  );
  if (status !== 0) process.exit(status ?? 3);
}
