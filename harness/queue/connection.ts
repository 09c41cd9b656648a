import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { DiagnosticError } from '../model/diagnostic.ts';
import { passwordVariable, type QueueAddress } from './address.ts';

export interface Connection {
  address: QueueAddress;
  /** While the server is away its commands fail at once, so nothing waits on it for ever. */
  redis: Redis;
  bullmq: typeof import('bullmq');
}

export const keyPrefix = 'gradecase';
/** How long Redis may take over one command. */
const timeoutMs = 30_000;

/** The first attempt must succeed. After that, a connection that is `lasting` comes back whenever it is lost. */
export async function connect(address: QueueAddress, lasting: boolean): Promise<Connection> {
  const [bullmq, { Redis }] = await loadLibraries();
  let reconnects = false;
  let firstError: unknown;
  const redis = new Redis({
    ...address.clientOptions(),
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    connectTimeout: timeoutMs,
    commandTimeout: timeoutMs,
    disconnectTimeout: 100,
    retryStrategy: () => (reconnects ? 1000 : null),
  });
  redis.on('error', (error) => {
    firstError ??= error;
  });
  try {
    await redis.connect();
    // A database that does not exist is only reported as an event.
    if (firstError) throw firstError;
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw unreachable(address, address.describe(firstError ?? error));
  }
  reconnects = lasting;
  return { address, redis, bullmq };
}

/** The BullMQ queue of one run. Its jobs are bare numbers: what they stand for is on the run's board. */
export function jobQueue({ bullmq, redis }: Connection, runId: string): Queue {
  const queue = new bullmq.Queue(runId, { connection: redis, prefix: keyPrefix });
  // The commands that an error concerns fail too.
  return queue.on('error', () => {});
}

function unreachable({ shown }: QueueAddress, reason: string): DiagnosticError {
  if (/NOAUTH|WRONGPASS|invalid password/.test(reason)) {
    return new DiagnosticError({
      message: `The queue at ${shown} ${/NOAUTH/.test(reason) ? 'needs a password' : 'refused the password'}.`,
      fix: `Put the right one in the environment variable ${passwordVariable}, and none in the address.`,
    });
  }
  return new DiagnosticError({
    message: `The queue at ${shown} cannot be reached: ${reason}.`,
    fix: 'Check that Redis is running there, and that this machine may connect to it.',
  });
}

async function loadLibraries(): Promise<[Connection['bullmq'], { Redis: typeof Redis }]> {
  // ioredis reads this as it loads, and would then log every command, with the password and students' work.
  const { DEBUG } = process.env;
  delete process.env.DEBUG;
  try {
    return [await import('bullmq'), await import('ioredis')];
  } catch (error) {
    if (!/MODULE_NOT_FOUND/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
    throw new DiagnosticError({
      message: 'A queue needs the optional packages bullmq and ioredis, which are not installed.',
      fix: 'Run `npm install bullmq@6 ioredis@6` where you installed gradecase, with -g if you installed it so.',
    });
  } finally {
    if (DEBUG !== undefined) process.env.DEBUG = DEBUG;
  }
}
