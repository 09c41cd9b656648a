import type { IoTest } from '../model/assignment.ts';
import type { Transcript } from '../model/transcript.ts';
import type { Run } from './types.ts';

/** A transcript as views and checkers see it. */
export function runOf(transcript: Transcript, test: IoTest): Run {
  const { stdout, typed, inputClosed, stderr, files, ending } = transcript;
  const output = stdout.slice(0, inputClosed?.at);
  return {
    output,
    afterInputClosed: stdout.slice(output.length),
    wantedMore: inputClosed !== undefined || ending.kind === 'waiting',
    turns: [
      { output: output.slice(0, typed[0]?.at) },
      ...typed.map(({ at, text }, index) => ({ typed: text, output: output.slice(at, typed[index + 1]?.at) })),
    ],
    stderr,
    written: files,
    ending,
    given: { input: test.input, args: test.args, files: test.files },
  };
}
