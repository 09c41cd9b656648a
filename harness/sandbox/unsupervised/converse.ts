import { setImmediate, setTimeout } from 'node:timers/promises';
import { encodeText } from '../../model/text.ts';
import { type Ending, inputLines } from '../../model/transcript.ts';
import { BusyMachineError, patienceMs } from '../busy-machine.ts';
import { type Conversation, inputBytes, toTranscript } from '../conversation.ts';
import type { RunRequest } from '../runner.ts';
import type { Pipes } from './pipes.ts';
import { killGroup, membersOf } from './process-group.ts';

export interface RunningProgram {
  group: number;
  /** Set once its first process has ended. */
  ending?: Ending;
  wroteTooMuch(): boolean;
}

/** How long the whole group must be asleep and silent. A program that takes turns may sleep to animate. */
const silenceMs = { beforeLine: 10, atEnd: 40, atEndOfTurns: 1000 };

/** Carries a program's input and output until it ends, where its waits can only be guessed at. */
export async function converse(program: RunningProgram, pipes: Pipes, { input, limits }: RunRequest) {
  const { keyboard, stdout, stderr } = pipes;
  const turns = input?.typing === 'turns' ? input : undefined;
  const lines = turns?.needsTurns ? inputLines(turns.text) : [];
  const finalSilence = Math.min(turns?.needsTurns ? silenceMs.atEndOfTurns : silenceMs.atEnd, limits.wallMs / 2);
  if (turns && !turns.needsTurns) keyboard?.type(inputBytes(turns));

  const typedAt: number[] = [];
  let closed: Conversation['closed'];
  const soFar = (ending: Ending) => ({ stdout: stdout.bytes(), stderr: stderr.bytes(), typedAt, closed, ending });
  const drain = () => [stdout.drain(), stderr.drain()].includes(true);
  const overflow = (): Ending | undefined => {
    if (stdout.isOverLimit) return { kind: 'output-limit', stream: 'stdout' };
    return stderr.isOverLimit ? { kind: 'output-limit', stream: 'stderr' } : undefined;
  };

  const strangers = new Set<string>();
  let started = performance.now();
  let nextLook = started + 5;
  let calm: number[] = [];
  // Time in which it was ready to run, and did not, is the machine's.
  const spent = { untilMs: 0, readyMs: 0, cpuMs: 0 };
  let ending: Ending | undefined;
  while (!ending) {
    const isFlowing = [keyboard?.feed(), drain()].includes(true);
    if (isFlowing) calm = [];
    await (isFlowing ? setImmediate() : setTimeout(calm.length < 12 ? 1 : 10));
    ending = overflow() ?? program.ending;
    if (ending || performance.now() < nextLook) continue;

    const lookedAt = performance.now();
    const members = await membersOf(program.group, strangers);
    if (members.some(({ isBusy }) => isBusy)) spent.readyMs += lookedAt - started - spent.untilMs;
    spent.untilMs = lookedAt - started;
    spent.cpuMs = Math.max(
      spent.cpuMs,
      members.reduce((sum, { cpuMs }) => sum + cpuMs, 0),
    );
    const starvedMs = Math.max(0, spent.readyMs - spent.cpuMs);
    if (starvedMs > patienceMs(limits.wallMs)) throw new BusyMachineError();
    ending = excess(members, program, limits, spent.untilMs - starvedMs);
    const isListening = keyboard !== undefined && !closed;
    nextLook = performance.now() + (isListening && calm.length < 12 ? 5 : 25);
    // With no members it has just ended, and we are about to hear how.
    const isIdle = members.length > 0 && !members.some(({ isBusy }) => isBusy);
    calm = !drain() && isIdle && keyboard?.isAllWritten ? [...calm, lookedAt] : [];
    if (ending || program.ending || !turns || !isListening || calm.length < 3) continue;

    const silence = lookedAt - (calm[0] as number);
    const line = lines[typedAt.length];
    if (line !== undefined && silence >= silenceMs.beforeLine) {
      typedAt.push(stdout.length);
      keyboard.type(encodeText(`${line}\n`));
      calm = [];
    } else if (line === undefined && silence >= finalSilence) {
      const asked = performance.now();
      const answer = await turns.whenExhausted(toTranscript(soFar({ kind: 'waiting' }), input));
      started += performance.now() - asked;
      if (answer === 'stop') {
        ending = { kind: 'waiting' };
      } else {
        closed = { at: stdout.length, seen: false };
        stdout.limit = Math.min(stdout.limit, stdout.length + turns.bytesAfterClose);
        keyboard.end();
      }
    }
  }

  const wallMs = Math.round(performance.now() - started);
  killGroup(program.group);
  if (ending.kind !== 'waiting') drain();
  if (['exited', 'crashed', 'waiting'].includes(ending.kind))
    ending = overflow() ?? (program.wroteTooMuch() ? { kind: 'output-limit', stream: 'files' } : ending);
  return { transcript: toTranscript(soFar(ending), input), usage: { wallMs } };
}

function excess(
  members: { memoryBytes: number }[],
  program: RunningProgram,
  limits: RunRequest['limits'],
  elapsedMs: number,
): Ending | undefined {
  if (members.length > limits.processes) return { kind: 'process-limit' };
  // Each process alone, since a sum would count again and again the pages that a parent shares with its children.
  if (members.some(({ memoryBytes }) => memoryBytes > limits.memoryBytes)) return { kind: 'memory-limit' };
  if (program.wroteTooMuch()) return { kind: 'output-limit', stream: 'files' };
  return elapsedMs > limits.wallMs && members.length > 0 ? { kind: 'time-limit', clock: 'wall' } : undefined;
}
