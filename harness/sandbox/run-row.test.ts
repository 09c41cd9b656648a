import { afterAll, beforeAll, expect, it } from 'vitest';
import { mebibyte } from '../model/limits.ts';
import { Cores } from './cores.ts';
import { createRunner } from './create-runner.ts';
import { RunRow } from './run-row.ts';
import { SandboxPool } from './sandbox-pool.ts';
import { cacheDir, file, isLinux, limitsWith, turns } from './testing/rig.js';

let [runner, pool] = [];
beforeAll(async () => {
  runner = await createRunner({ backEnd: 'direct', cacheDir, tools: [], secret: [] });
  pool = new SandboxPool(runner, new Cores(1), 1);
});
afterAll(() => runner.close());

const sh =
  (script, { limits, ...more } = {}) =>
  () => ({ command: ['sh', '-c', script], limits: limitsWith(limits), ...more });
async function inRow(...runs) {
  const row = new RunRow(pool);
  const answers = runs.map((prepare) => row.run(prepare));
  return Promise.all(
    answers.map((answer) =>
      answer.then(
        ({ transcript }) => transcript.stdout,
        ({ message }) => message,
      ),
    ),
  );
}

it('answers each run with its own outcome, and leaves it nothing of the one before', async () => {
  const names = Array.from({ length: 70 }, (_, n) => `file-${n}`);
  const printed = await inRow(...names.map((name) => sh('ls; touch left', { files: { [name]: file('') } })));
  expect(printed).toEqual(names.map((name) => `${name}\n`));
});

it.runIf(isLinux).each([
  ['takes long', sh('while :; do :; done', { limits: { cpuMs: 150 } })],
  ['prints much', sh(`head -c ${mebibyte} /dev/zero`, { limits: { outputBytes: 2 * mebibyte } })],
  ['is given much', sh(':', { files: { large: file('x'.repeat(2 * mebibyte)) } })],
])('ends a row after a run that %s, and goes on in the next', async (_, first) => {
  expect(await pool.runSome([first, sh('echo next')])).toHaveLength(1);
  expect((await inRow(first, sh('echo next')))[1]).toBe('next\n');
});

it.runIf(isLinux)('asks the run that waits what to do, wherever it stands', async () => {
  const waits = (answer) => sh('cat; echo closed', { input: turns(`${answer}\n`, answer) });
  const printed = await inRow(sh('echo first'), waits('close'), waits('stop'), sh('echo last'));
  expect(printed).toEqual(['first\n', 'close\nclosed\n', 'stop\n', 'last\n']);
});

it.runIf(isLinux)('gives a fault to the run that had it, and to no other', async () => {
  const input = turns('', 'stop', { whenExhausted: () => Promise.reject(new Error('A broken view.')) });
  const unprepared = () => Promise.reject(new Error('No program.'));
  const printed = await inRow(sh('echo first'), sh('cat', { input }), unprepared, sh('echo last'));
  expect(printed).toEqual(['first\n', 'A broken view.', 'No program.', 'last\n']);
});
