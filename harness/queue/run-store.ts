import type { Job } from '../grading/examiner.ts';
import type { TestPlan } from '../model/assignment.ts';
import { messageOf } from '../model/diagnostic.ts';
import { type Connection, jobQueue, keyPrefix } from './connection.ts';
import type { Answer, Heartbeat, RunAnnouncement } from './protocol.ts';

const runsKey = `${keyPrefix}:runs`;

// A late write must not bring back a run that has gone, for it would then never expire.
const ifOpen = "if redis.call('exists', KEYS[1]) == 0 then return 0 end";
const ifUnanswered = "if redis.call('hexists', KEYS[1], 'job:' .. ARGV[1]) == 0 then return 0 end";
const scripts = {
  post: `${ifOpen} return redis.call('hset', KEYS[1], ARGV[1], ARGV[2])`,
  attend: `${ifOpen} redis.call('hset', KEYS[2], ARGV[1], ARGV[2])
    return redis.call('pexpire', KEYS[2], redis.call('pttl', KEYS[1]))`,
  countStart: `${ifUnanswered} return redis.call('hincrby', KEYS[1], 'starts:' .. ARGV[1], ARGV[2])`,
  answer: `${ifUnanswered} redis.call('hset', KEYS[1], 'answer:' .. ARGV[1], ARGV[2])
    return redis.call('hdel', KEYS[1], 'job:' .. ARGV[1], 'starts:' .. ARGV[1])`,
};

/**
 * One run's place in Redis. The plan, the submissions and the evidence are all in one hash, which expires unless the
 * run keeps renewing it; BullMQ's own keys cannot expire. Values are JSON, whose escapes keep a Text's stray bytes.
 */
export class RunStore {
  private readonly key: string;
  private readonly workersKey: string;

  static async all(connection: Connection): Promise<RunStore[]> {
    return (await connection.redis.smembers(runsKey)).map((runId) => new RunStore(connection, runId));
  }

  constructor(
    private readonly connection: Connection,
    readonly runId: string,
  ) {
    this.key = `${keyPrefix}:board:${runId}`;
    this.workersKey = `${keyPrefix}:workers:${runId}`;
  }

  async open(call: RunAnnouncement, plan: TestPlan, leaseMs: number): Promise<void> {
    const outcomes = await this.connection.redis
      .multi()
      .hset(this.key, { call: JSON.stringify(call), plan: JSON.stringify(plan) })
      .pexpire(this.key, leaseMs)
      .sadd(runsKey, this.runId)
      .exec();
    for (const [error] of outcomes ?? []) if (error) throw error;
  }

  /** False when the run has gone. */
  async renew(leaseMs: number): Promise<boolean> {
    return (await this.connection.redis.pexpire(this.key, leaseMs)) === 1;
  }

  async remove(): Promise<void> {
    const { redis } = this.connection;
    await redis.del(this.key, this.workersKey);
    const queue = jobQueue(this.connection, this.runId);
    try {
      await queue.obliterate({ force: true });
    } catch (error) {
      // The run and each of its workers clear up, and this is what BullMQ says when another has just done so.
      if (!/non-paused/.test(messageOf(error))) throw error;
    } finally {
      await queue.close();
    }
    await redis.srem(runsKey, this.runId);
  }

  call(): Promise<RunAnnouncement | undefined> {
    return this.read('call');
  }

  plan(): Promise<TestPlan | undefined> {
    return this.read('plan');
  }

  async attend(workerId: string, heartbeat: Heartbeat): Promise<void> {
    await this.run('attend', workerId, JSON.stringify(heartbeat));
  }

  async depart(workerId: string): Promise<void> {
    await this.connection.redis.hdel(this.workersKey, workerId);
  }

  async heartbeats(): Promise<[string, Heartbeat][]> {
    const all = await this.connection.redis.hgetall(this.workersKey);
    return Object.entries(all).map(([id, text]) => [id, JSON.parse(text)]);
  }

  async post(ticket: string, job: Job): Promise<void> {
    await this.run('post', `job:${ticket}`, JSON.stringify(job));
  }

  /** Undefined once it is answered. */
  job(ticket: string): Promise<Job | undefined> {
    return this.read(`job:${ticket}`);
  }

  /** Adds to the number of times that a job was begun and not finished, and gives that number. */
  countStart(ticket: string, change: number): Promise<number> {
    return this.run('countStart', ticket, String(change));
  }

  /** Only a job's first answer is kept. */
  async answer(ticket: string, answer: Answer): Promise<void> {
    await this.run('answer', ticket, JSON.stringify(answer));
  }

  /** Removes and gives the answers that have come. */
  async takeAnswers(tickets: string[]): Promise<[string, Answer][]> {
    if (tickets.length === 0) return [];
    const { redis } = this.connection;
    const texts = await redis.hmget(this.key, ...tickets.map((ticket) => `answer:${ticket}`));
    const found = tickets.flatMap((ticket, at): [string, Answer][] =>
      texts[at] ? [[ticket, JSON.parse(texts[at])]] : [],
    );
    if (found.length > 0) await redis.hdel(this.key, ...found.map(([ticket]) => `answer:${ticket}`));
    return found;
  }

  private async read<Value>(field: string): Promise<Value | undefined> {
    const text = await this.connection.redis.hget(this.key, field);
    return text === null ? undefined : JSON.parse(text);
  }

  private async run(script: keyof typeof scripts, ...values: string[]): Promise<number> {
    return Number(await this.connection.redis.eval(scripts[script], 2, this.key, this.workersKey, ...values));
  }
}
