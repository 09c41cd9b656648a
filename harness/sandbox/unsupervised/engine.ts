import { closeSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import type { Ending } from '../../model/transcript.ts';
import { inputBytes } from '../conversation.ts';
import { isExecutable } from '../find-tool.ts';
import type { RunOutcome, RunRequest } from '../runner.ts';
import type { Engine } from '../supervisor-process.ts';
import { converse, type RunningProgram } from './converse.ts';
import { makePipes } from './pipes.ts';
import { killGroup } from './process-group.ts';
import { bytesIn, collectFiles, layFiles, wipeFolders } from './work-folder.ts';

/** Is told each process group as it starts, and kills the last when its stdin ends, as it does however we die. */
const watchdogScript = 'while read -r next; do group=$next; done; test -z "$group" || kill -s KILL -- "-$group"';
const launchScript =
  'umask 077; ulimit -c 0; { ulimit -S -t "$1"; ulimit -H -t "$(($1 + 1))"; ulimit -f "$2"; } 2>&-; shift 2; exec "$@"';

/** Runs programs with execa alone, where the supervisor cannot run. */
export function startUnsupervised(box: string): Engine {
  const watchdog = execa('/bin/sh', ['-c', watchdogScript], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    reject: false,
  });
  watchdog.stdin.on('error', () => {});
  let isClosed = false;
  let running: Promise<unknown> = Promise.resolve();
  const guard = (group?: number) => {
    if (!isClosed) watchdog.stdin.write(`${group ?? ''}\n`);
    else if (group) killGroup(group);
  };
  return {
    async runSome([request]) {
      const outcome = runIn(box, request as RunRequest, guard);
      running = outcome.catch(() => {});
      await running;
      if (isClosed) throw new Error('The sandbox was closed.');
      return [await outcome];
    },
    async close() {
      isClosed = true;
      watchdog.stdin.end();
      await Promise.all([watchdog, running]);
    },
  };
}

async function runIn(box: string, request: RunRequest, guard: (group?: number) => void): Promise<RunOutcome> {
  const folders = ['work', 'tmp', 'pipes'].map((name) => join(box, name));
  const [work, temporary, pipeFolder] = folders as [string, string, string];
  const { command, input, limits, env = {} } = request;
  try {
    for (const folder of folders) mkdirSync(folder, { recursive: true });
    layFiles(work, request.files ?? {});
    if (!canStart(command[0] as string, work, env.PATH ?? '')) return notStarted(command[0] as string);
    const room = bytesIn([work]) + limits.fileBytes;
    const pipes = await makePipes(
      pipeFolder,
      input?.typing === 'turns' ? undefined : inputBytes(input),
      limits.outputBytes,
    );
    const ceilings = [Math.ceil(limits.cpuMs / 1000), Math.floor(room / 512) + 1].map(String);
    const child = execa('/bin/sh', ['-c', launchScript, 'sh', ...ceilings, ...command], {
      cwd: work,
      env,
      extendEnv: false,
      // execa takes any descriptor, though its types list only the first few.
      stdio: pipes.programsEnds as [0, 1, 2],
      detached: true,
      reject: false,
    });
    try {
      if (child.pid === undefined) throw new Error(`A process could not be started: ${(await child).originalMessage}`);
      guard(child.pid);
      const program: RunningProgram = { group: child.pid, wroteTooMuch: () => bytesIn([work, temporary]) > room };
      child.once('exit', (status, signal) => {
        program.ending = endingOf(status, signal);
      });
      return { ...(await converse(program, pipes, request)), collected: collectFiles(work, request.collect, room) };
    } finally {
      if (child.pid !== undefined) killGroup(child.pid);
      guard();
      await child;
      for (const fd of pipes.programsEnds) closeSync(fd);
      for (const pipe of [pipes.keyboard, pipes.stdout, pipes.stderr]) pipe?.close();
    }
  } finally {
    await wipeFolders(folders);
  }
}

function endingOf(status: number | null, signal: string | null): Ending {
  if (signal === 'SIGXCPU') return { kind: 'time-limit', clock: 'cpu' };
  if (signal === 'SIGXFSZ') return { kind: 'output-limit', stream: 'files' };
  return status === null ? { kind: 'crashed', signal: signal || 'an unnamed signal' } : { kind: 'exited', status };
}

function canStart(name: string, work: string, path: string): boolean {
  return (name.includes('/') ? [''] : path.split(':')).some((folder) => isExecutable(resolve(work, folder, name)));
}

function notStarted(name: string): RunOutcome {
  const stderr = `${name}: cannot be started: there is no such program\n`;
  return {
    transcript: { stdout: '', typed: [], stderr, files: {}, ending: { kind: 'exited', status: 127 } },
    collected: {},
    usage: { wallMs: 0 },
  };
}
