import { execa } from 'execa';
import { toTranscript } from './conversation.ts';
import { decodeReports, encodeAnswer, encodeRequests, encodeSettings, type SupervisorSettings } from './protocol.ts';
import type { RunOutcome, Sandbox } from './runner.ts';

/** What runs a sandbox's programs, one at a time. Requests come checked, and with their whole environment. */
export interface Engine {
  runSome: Sandbox['runSome'];
  /** Ends all that is running. A run in progress throws. */
  close(): Promise<void>;
}

export interface Launch {
  command: string[];
  /** `pid` is that of the process started, which no other live sandbox has. */
  settings(pid: number): SupervisorSettings;
}

export async function startSupervisor(launch: Launch, seesWaits: boolean): Promise<Engine & { hasLandlock: boolean }> {
  const { pid, exchange, close } = connect(launch.command);
  const greeting = await exchange(encodeSettings(launch.settings(pid)));
  return {
    hasLandlock: greeting[0] === 1,
    close,
    async runSome(requests) {
      const [outcomes, faults]: [RunOutcome[], unknown[]] = [[], []];
      for (let message: Buffer | undefined = encodeRequests(requests, seesWaits); message; ) {
        const reports = decodeReports(await exchange(message));
        message = undefined;
        for (const { isFinal, conversation, collected, usage } of reports) {
          const input = requests[outcomes.length]?.input;
          const transcript = toTranscript(conversation, input);
          if (isFinal || input?.typing !== 'turns') outcomes.push({ transcript, collected, usage });
          // Answered even if the caller throws, so that the sandbox is fit for the next run.
          else
            message = encodeAnswer(
              (await input.whenExhausted(transcript).catch((fault) => void faults.push(fault))) ?? 'stop',
            );
        }
      }
      if (faults.length > 0) throw faults[0];
      return outcomes;
    },
  };
}

function connect([file = '', ...args]: string[]) {
  // Detached, so that Ctrl-C cannot kill it before it has cleared up. The end of its stdin tells it that we are gone.
  const child = execa(file, args, {
    env: {},
    extendEnv: false,
    cwd: '/',
    detached: true,
    buffer: false,
    reject: false,
  });
  let complaint = '';
  child.stderr.on('data', (chunk: Buffer) => {
    complaint += chunk.toString();
  });
  child.stdin.on('error', () => {});

  let awaited: { resolve(reply: Buffer): void; reject(error: Error): void } | undefined;
  let failure: Error | undefined;
  child.stdout.on(
    'data',
    replyReader((reply) => awaited?.resolve(reply)),
  );
  const ended = child.then((result) => {
    const reason = complaint.trim() || result.originalMessage || result.signal || `status ${result.exitCode}`;
    failure ??= new Error(`The supervisor ended: ${reason}`, { cause: reason });
    awaited?.reject(failure);
  });

  return {
    pid: child.pid ?? 0,
    exchange: (message: Buffer) =>
      new Promise<Buffer>((resolve, reject) => {
        if (failure) return reject(failure);
        awaited = { resolve, reject };
        child.stdin.write(message);
      }),
    async close() {
      failure ??= new Error('The sandbox was closed.');
      child.stdin.end();
      // Without a sandbox, a program can have stopped its supervisor.
      child.kill('SIGCONT');
      await ended;
    },
  };
}

function replyReader(onReply: (reply: Buffer) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let received = 0;
  let expected: number | undefined;
  return (chunk) => {
    chunks.push(chunk);
    received += chunk.length;
    if (received >= 8) expected ??= 8 + Number(Buffer.concat(chunks, 8).readBigInt64LE());
    if (expected === undefined || received < expected) return;
    const reply = Buffer.concat(chunks).subarray(8);
    [chunks, received, expected] = [[], 0, undefined];
    onReply(reply);
  };
}
