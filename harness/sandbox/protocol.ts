// The messages that pass to and from the supervisor, in the order that supervisor/main.c and run.c take them.

import { constants } from 'node:os';
import { posix } from 'node:path';
import { decodeText, encodeText } from '../model/text.ts';
import type { Ending, Usage } from '../model/transcript.ts';
import { BusyMachineError } from './busy-machine.ts';
import { type Conversation, inputBytes } from './conversation.ts';
import type { RunRequest, WorkFile } from './runner.ts';

/** See `Settings` in supervisor/supervisor.h. */
export interface SupervisorSettings {
  guarded: boolean;
  countsAlone: boolean;
  uid: number;
  ownFolder: string;
  places: string[];
  commonPlaces: string[];
  readable: string[];
  writable: string[];
}

export interface RunReport {
  /** Otherwise the program wants more input, and the supervisor awaits an answer. */
  isFinal: boolean;
  conversation: Conversation;
  usage: Usage;
  collected: Record<string, WorkFile>;
}

type Value = number | boolean | string | Uint8Array | string[];

export function encodeSettings(settings: SupervisorSettings): Buffer {
  const { guarded, countsAlone, uid, ownFolder, places, commonPlaces, readable, writable } = settings;
  return encodeMessage([guarded, countsAlone, uid, ownFolder, places, commonPlaces, readable, writable]);
}

/** Each `env` must be the whole environment. */
export function encodeRequests(requests: RunRequest[], seesWaits: boolean): Buffer {
  return encodeMessage(requests.flatMap((request) => valuesOf(request, seesWaits)));
}

function valuesOf(request: RunRequest, seesWaits: boolean): Value[] {
  const { limits, input, collect = [] } = request;
  const turns = input?.typing === 'turns' ? input : undefined;
  const files = Object.entries(request.files ?? {});
  const asFile = input?.typing === 'at-once' && input.asFile === true;
  return [
    request.command,
    Object.entries(request.env ?? {}).map(([name, value]) => `${name}=${value}`),
    request.forkPoint && !request.varied ? JSON.stringify([request.command, request.env, limits, asFile]) : '',
    ...[limits.cpuMs, limits.wallMs, limits.memoryBytes, limits.outputBytes, limits.fileBytes, limits.processes],
    request.varied ?? false,
    asFile,
    turns !== undefined,
    turns?.needsTurns ?? false,
    seesWaits,
    request.stays ?? false,
    turns?.bytesAfterClose ?? 0,
    collect === 'all',
    collect === 'all' ? [] : collect.map((path) => posix.normalize(path)),
    inputBytes(input),
    files.length,
    ...files.flatMap(([path, file]) => [path, file.executable ?? false, file.content]),
  ];
}

export function encodeAnswer(answer: 'stop' | 'close'): Buffer {
  return encode([answer === 'close']);
}

export function encodeMessage(values: Value[]): Buffer {
  return encode([encode(values)]);
}

function encode(values: Value[]): Buffer {
  const parts: (number | Uint8Array)[] = [];
  const add = (value: Value): void => {
    if (Array.isArray(value)) for (const each of [value.length, ...value]) add(each);
    else if (typeof value === 'string') add(encodeText(value));
    else if (typeof value === 'object') parts.push(value.length, value);
    // The cap stands for "no limit", and leaves room to turn milliseconds into microseconds.
    else parts.push(Math.min(Math.ceil(Number(value)), 2 ** 47 - 1));
  };
  values.forEach(add);
  const sizeOf = (part: number | Uint8Array): number => (typeof part === 'number' ? 8 : part.length);
  const encoded = Buffer.alloc(parts.reduce<number>((sum, part) => sum + sizeOf(part), 0));
  let at = 0;
  for (const part of parts) {
    if (typeof part === 'number') encoded.writeUIntLE(part, at, 6);
    else encoded.set(part, at);
    at += sizeOf(part);
  }
  return encoded;
}

/** Takes a stream in chunks, and gives each message whole. */
export function messageReader(onMessage: (message: Buffer) => void): (chunk: Buffer) => void {
  const length = Buffer.alloc(8);
  // Filled as chunks come, so that a precompiled header is not held twice.
  let [filling, filled] = [length, 0];
  return (chunk) => {
    for (let at = 0; at < chunk.length || filled === filling.length; ) {
      const copied = chunk.copy(filling, filled, at);
      at += copied;
      filled += copied;
      if (filled < filling.length) return;
      const whole = filling;
      [filling, filled] = [whole === length ? Buffer.allocUnsafeSlow(length.readUIntLE(0, 6)) : length, 0];
      if (whole !== length) onMessage(whole);
    }
  };
}

/** Only the last may not be final. */
export function decodeReports(reply: Buffer): RunReport[] {
  let at = 0;
  const number = () => {
    at += 8;
    return reply.readIntLE(at - 8, 6);
  };
  const field = () => {
    const length = number();
    at += length;
    return reply.subarray(at - length, at);
  };

  const reports: RunReport[] = [];
  while (at < reply.length) {
    const isFinal = number() === 1;
    const ending = decodeEnding(number(), number());
    const usage = {
      wallMs: Math.round(number() / 1000),
      cpuMs: Math.round(number() / 1000),
      peakMemoryBytes: number(),
    };
    const closed = { at: number(), seen: number() === 1 };
    const [stdout, stderr] = [field(), field()];
    const typedAt: number[] = [];
    for (let left = number() / 8; left > 0; left--) typedAt.push(number());
    const files: [string, WorkFile][] = [];
    const filesBytes = isFinal ? number() : 0;
    for (const end = at + filesBytes; at < end; )
      files.push([decodeText(field()), { executable: number() === 1, content: field() }]);
    reports.push({
      isFinal,
      conversation: { stdout, stderr, typedAt, closed: closed.at < 0 ? undefined : closed, ending },
      usage,
      collected: Object.fromEntries(files.sort(([a], [b]) => (a < b ? -1 : 1))),
    });
  }
  return reports;
}

/** Where a number has two names, the first. */
const signalNames = new Map(
  Object.entries(constants.signals)
    .map(([name, number]) => [number, name] as const)
    .reverse(),
);

function decodeEnding(code: number, detail: number): Ending {
  const signal = signalNames.get(detail) ?? `signal ${detail}`;
  const endings: Ending[] = [
    { kind: 'exited', status: detail },
    { kind: 'crashed', signal },
    { kind: 'waiting' },
    { kind: 'time-limit', clock: 'cpu' },
    { kind: 'time-limit', clock: 'wall' },
    { kind: 'memory-limit' },
    { kind: 'output-limit', stream: 'stdout' },
    { kind: 'output-limit', stream: 'stderr' },
    { kind: 'output-limit', stream: 'files' },
    { kind: 'process-limit' },
  ];
  if (code === endings.length + 1) throw new BusyMachineError();
  const ending = endings[code - 1];
  if (!ending) throw new Error(`The supervisor reported an unknown ending (${code}).`);
  return ending;
}
