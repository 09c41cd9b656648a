// The child process in which authors' code runs. It never returns to the event loop, so a timer or a promise that one
// call leaves behind cannot run during another.

import { Buffer } from 'node:buffer';
import { inspect } from 'node:util';
import { Worker } from 'node:worker_threads';
import { CaseDevice } from '../author-api/case-device.ts';
import { Misuse, refusePromise } from '../author-api/misuse.ts';
import { type Device, outOfInput, runOnDevice } from '../author-api/run-on-device.ts';
import type { Reference } from '../author-api/types.ts';
import { mebibyte } from '../model/limits.ts';
import type { Ending } from '../model/transcript.ts';
import { drawText } from '../store/transcripts/escapes.ts';
import { answerCalls } from './answer-calls.ts';
import { lineReader, writeAll } from './blocking-io.ts';
import { generate } from './generating.ts';
import { guardGlobals, refuseChance, rigChance } from './host-guards.ts';
import type { HostFailure, HostReply, Request } from './host-protocol.ts';
import { fastCheck, HostedModule } from './hosted-module.ts';
import { terminalDevice } from './terminal-device.ts';

const channel = 3;
const longestValue = 32 * mebibyte;
const longestMessage = 400;
const modules = new Map<string, HostedModule>();

Error.stackTraceLimit = 30;
dieWithParent(Number(process.argv[2]));
send('{}');
const nextRequest = lineReader(channel);
for (let line = nextRequest(); line; line = nextRequest()) serve(JSON.parse(line.toString()));
die();

function serve({ moduleId, module: compiled, exportName, task }: Request): void {
  if (compiled) modules.set(moduleId, new HostedModule(compiled));
  const module = modules.get(moduleId) as HostedModule;
  const conduct = guardGlobals(task.kind !== 'call' && task.kind !== 'generate');

  function answer(work: () => HostReply['outcome'], last?: boolean): void {
    let reply: string;
    try {
      reply = JSON.stringify({ outcome: work(), last });
      if (conduct.misuse) throw conduct.misuse;
    } catch (error) {
      reply = JSON.stringify({ outcome: failureOf(conduct.misuse ?? error, module), last });
    }
    send(reply);
  }

  function runOn(device: Device, outcomeOf: (ending: Ending) => HostReply['outcome']): void {
    device.abandon = (reason) => {
      answer(() => (reason === outOfInput ? outcomeOf({ kind: 'waiting' }) : failureOf(reason, module)), true);
      die();
    };
    const reference = (): Reference =>
      task.kind === 'reference' && task.isCalled
        ? answerCalls(module.exports(), task.given.input)
        : (module.exported(exportName) as Reference);
    answer(() => outcomeOf(runOnDevice(reference(), device)));
  }

  if (task.kind === 'call') {
    answer(() => ({ ok: true, value: checked(module.exported(exportName)(...task.args)) }));
  } else if (task.kind === 'generate') {
    answer(() => {
      // It notes the real clock and Math.random as it loads.
      fastCheck();
      refuseChance(conduct);
      const value = generate(`${moduleId}#${exportName}`, () => module.value(exportName), task.job);
      return { ok: true, value };
    });
  } else if (task.kind === 'play') {
    const device = terminalDevice(task.args, task.files, task.readsToEnd);
    runOn(device, (ending) => ({ ok: true, value: { ending, written: [...device.written] } }));
  } else {
    rigChance(conduct, task.contrary);
    const device = new CaseDevice(task.given, task.limits);
    runOn(device, (ending) => ({
      ok: true,
      transcript: device.transcript(ending, task.compared),
      chance: conduct.chance && { source: conduct.chance.source, place: module.placeOf(conduct.chance.error) },
    }));
  }
}

function checked(value: unknown): unknown {
  refusePromise(value);
  let json: string | undefined;
  try {
    json = JSON.stringify(value);
  } catch {
    throw new Misuse('The function returns a value that is not JSON.', 'Return strings, numbers and plain objects.');
  }
  if ((json?.length ?? 0) <= longestValue) return value;
  throw new Misuse(`The function returns more than ${longestValue / mebibyte} MB.`, 'Return only what matters.');
}

function failureOf(error: unknown, module: HostedModule): HostFailure {
  const place = module.placeOf(error);
  if (error instanceof Misuse) return { ok: false, message: drawText(error.message), fix: error.fix, place };
  const thrown = error instanceof Error ? `${error.name}: ${error.message}` : inspect(error);
  const message = `It throws ${drawText(thrown.replace(/\s*\n\s*/g, ' ').slice(0, longestMessage))}`;
  return { ok: false, message, fix: 'Mend the code, or the input that it was given.', place };
}

function send(json: string): void {
  writeAll(channel, Buffer.from(`${json}\n`));
}

function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

/** The main thread may be stuck in an author's loop when the parent is killed, so another thread keeps watch. */
function dieWithParent(parent: number): void {
  const watch = `setInterval(() => process.ppid === ${parent} || process.kill(process.pid, 'SIGKILL'), 200)`;
  // Without `stdout` and `stderr`, Node would open ours, and make them non-blocking.
  new Worker(watch, { eval: true, stdout: true, stderr: true });
}
