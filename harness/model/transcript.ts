import type { FileSet, Text } from './text.ts';

/** One run of a program, as a conversation: what it printed, where each line was typed, and how it ended. */
export interface Transcript {
  stdout: Text;
  /** The lines typed one by one, in order. Empty when the input was handed over at once, or turns were not seen. */
  typed: TypedLine[];
  /** Set when the program wanted more input than the case has, and its input was then closed. */
  inputClosed?: InputClosed;
  stderr: Text;
  /** The files that the case asked for. One that was not written is absent. */
  files: FileSet;
  ending: Ending;
}

export interface TypedLine {
  /** How much of `stdout` had been printed, as a string index. */
  at: number;
  /** Without its newline. */
  text: Text;
}

export interface InputClosed {
  /** How much of `stdout` had been printed, as a string index. */
  at: number;
  /** False when the wait was inferred from silence: the program may have been asleep. */
  seen: boolean;
}

export type Ending =
  | { kind: 'exited'; status: number }
  /** It wanted more input than the case has, and was stopped there. */
  | { kind: 'waiting' }
  | { kind: 'crashed'; signal: string }
  | { kind: 'time-limit'; clock: 'cpu' | 'wall' }
  | { kind: 'memory-limit' }
  | { kind: 'output-limit'; stream: 'stdout' | 'stderr' | 'files' }
  | { kind: 'process-limit' };

/** CPU time and peak memory are absent where the back end cannot measure them. */
export interface Usage {
  wallMs: number;
  cpuMs?: number;
  peakMemoryBytes?: number;
}

/** The lines of an input, without their newlines. */
export function inputLines(input: Text): Text[] {
  return input === '' ? [] : input.replace(/\n$/, '').split('\n');
}
