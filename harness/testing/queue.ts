import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { Redis } from 'ioredis';
import { afterAll, expect, vi } from 'vitest';
import { doubling, gradecase } from './course.ts';
import { scratch } from './system.ts';

export const password = 'made/up#s3cret';

const started = [];
afterAll(async () => {
  for (const child of started) child.kill('SIGKILL');
  await Promise.all(started);
});

export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 25 });

const heldName = `held-${randomBytes(4).toString('hex')}`;

/** A right solution that stands still when it reads 1, until `releasing` signals it. No file reaches into a sandbox. */
export const heldSolution = `#define _GNU_SOURCE
#include <signal.h>
#include <sys/prctl.h>
static void hold(void) {
  sigset_t release;
  sigemptyset(&release);
  sigaddset(&release, SIGUSR1);
  sigprocmask(SIG_BLOCK, &release, 0);
  prctl(PR_SET_NAME, "${heldName}");
  while (sigwaitinfo(&release, 0) < 0) {}
}
${doubling.solution('if (n == 1) hold(); printf("%d\\n", 2 * n);')}`;

const heldPids = async () => (await execa('pgrep', ['-x', heldName], { lines: true, reject: false })).stdout;

/** Waits until a run of `heldSolution` stands still. */
export const held = () => eventually(async () => expect(await heldPids()).not.toEqual([]));

/** Lets every run of `heldSolution` go on, until the promise is settled. */
export async function releasing(promise) {
  const settled = Promise.allSettled([promise]).then(() => true);
  while (!(await Promise.race([settled, setTimeout(200, false)]))) {
    const pids = await heldPids();
    if (pids.length > 0) await execa('kill', ['-USR1', ...pids], { reject: false });
  }
  return promise;
}

/** A process that ends with the test file. `says` waits until it has printed the text. */
export function watched(child) {
  started.push(child);
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (said += chunk));
  const says = (text) =>
    eventually(() => {
      if (!said.includes(text)) throw new Error(`"${text}" is not in: ${said}`);
    });
  const stop = (signal) => {
    child.kill(signal);
    return child;
  };
  return { child, says, stop };
}

/** A Redis server on loopback, with a password. `ask` sends it a command. */
export async function startRedis(port) {
  port ??= await freePort();
  const settings = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', password];
  const server = watched(execa('redis-server', settings, { cwd: await scratch(), reject: false }));
  await server.says('Ready to accept connections');
  const client = new Redis({ host: '127.0.0.1', port, password, retryStrategy: () => null }).on('error', () => {});
  const ask = (...command) => client.call(...command);
  return { ...server, port, ask, address: `redis://127.0.0.1:${port}` };
}

/** A worker in an empty folder, with one core. Its cache is its own unless `cacheDir` is given. */
export async function startWorker({ address }, { flags = [], env = {}, cacheDir = 'cache' } = {}) {
  const worker = watched(
    gradecase(['worker', '--queue', address, '--jobs', '1', '--cache-dir', cacheDir, ...flags], {
      cwd: await scratch(),
      forceKillAfterDelay: false,
      // A killed worker leaves its sandboxes' folder behind.
      env: { GRADECASE_QUEUE_PASSWORD: password, TMPDIR: await scratch(), ...env },
    }),
  );
  await worker.says('Ready for work');
  return worker;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}
