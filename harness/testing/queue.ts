import { once } from 'node:events';
import { createServer } from 'node:net';
import { execa } from 'execa';
import { Redis } from 'ioredis';
import { afterAll, vi } from 'vitest';
import { gradecase } from './course.ts';
import { scratch } from './system.ts';

export const password = 'made/up#s3cret';

const started = [];
afterAll(async () => {
  for (const child of started) child.kill('SIGKILL');
  await Promise.all(started);
});

export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 25 });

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
