import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { packageRoot } from '../store/package-files.ts';
import { assignmentOf, sumReference } from '../testing/sum-assignment.ts';
import { lacks, scratch } from '../testing/system.ts';
import { playReference } from './play-reference.ts';

// Playing takes over a process's own stdin and stdout, so these tests call it from a small program.
const course = await scratch({
  'package.json': '{}',
  'reference/sum/main.ts': `export default function (io) {
  let sum = 0;
  for (io.print('? '); io.more(); io.print('? ')) sum += io.int();
  io.writeFile('sum.txt', io.args[0] + io.readFile('unit.txt'));
  io.println(sum);
  return 4;
}
export const loops = (io) => { io.println('looping'); for (;;); };`,
});
for (const name of ['dist', 'node_modules']) await symlink(join(packageRoot, name), join(course, name));
await build({
  stdin: {
    contents: `import { playReference } from './play-reference.ts';
process.exitCode = await playReference('.', JSON.parse(process.argv[2]), 'main', { args: ['a'], files: { 'unit.txt': 'b' } });`,
    resolveDir: import.meta.dirname,
  },
  outfile: join(course, 'play.mjs'),
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
const argsFor = (assignment) => ['play.mjs', JSON.stringify(assignment)];
const piped = (assignment, input) =>
  spawnSync(process.execPath, argsFor(assignment), { cwd: course, input, encoding: 'utf8' });

test('the end of the input ends a game cleanly', () => {
  expect(piped(assignmentOf({ one: {} }), '1\n2\n')).toMatchObject({ stdout: '? ? ? ', stderr: '', status: 0 });
});

test('a filter reads to the end, and gives its status and files', () => {
  expect(piped(assignmentOf({ one: { typing: 'at-once' } }), '1\n2')).toMatchObject({
    stdout: '? ? ? 3\n',
    stderr: '\nThe reference wrote sum.txt:\nab',
    status: 4,
  });
});

describe.skipIf(process.platform !== 'linux' || lacks('script'))('at a terminal', () => {
  test('each prompt comes before its answer, and Ctrl-D ends it', async () => {
    const env = { ...process.env, NODE: process.execPath, ASSIGNMENT: JSON.stringify(assignmentOf({ one: {} })) };
    const child = spawn('script', ['-qec', '"$NODE" play.mjs "$ASSIGNMENT"', '/dev/null'], { cwd: course, env });
    const keys = ['7\n', '\x04'];
    let screen = '';
    child.stdout.on('data', (chunk) => {
      screen += chunk;
      if (screen.endsWith('? ')) child.stdin.write(keys.shift());
    });
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(screen).toBe('? 7\r\n? \r\n');
  });
});

test('a looping host does not outlive a parent that is killed', async () => {
  const assignment = assignmentOf({}, { reference: { ...sumReference, name: 'loops' } });
  const child = spawn(process.execPath, argsFor(assignment), { cwd: course, stdio: ['ignore', 'pipe', 'ignore'] });
  await once(child.stdout, 'data');
  child.kill('SIGKILL');
  // The host holds the same stdout, which therefore closes only when the host has gone too.
  expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
});

test('what cannot be played is named', async () => {
  await expect(playReference(course, assignmentOf({}), 'other')).rejects.toThrow('Choose one of: main.');
  await expect(playReference(course, assignmentOf({}, {}), 'main')).rejects.toThrow('has no reference');
});
