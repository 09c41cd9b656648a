import type { Comparison, IoTest } from '../model/assignment.ts';
import { defaultLimits } from '../model/limits.ts';
import type { Transcript, TypedLine } from '../model/transcript.ts';

// Runs written by hand, for the tests of comparing and reporting.

export const waiting: Partial<Transcript> = { ending: { kind: 'waiting' } };

/** A run from its conversation, with each typed line «like this». It exits with 0 unless `changes` say otherwise. */
export function runOf(conversation: string, changes: Partial<Transcript> = {}): Transcript {
  const typed: TypedLine[] = [];
  let stdout = '';
  for (const [index, part] of conversation.split(/«(.*?)»/).entries()) {
    if (index % 2) typed.push({ at: stdout.length, text: part });
    else stdout += part;
  }
  return { stdout, typed, stderr: '', files: {}, ending: { kind: 'exited', status: 0 }, ...changes };
}

export function testOf(changes: Partial<Omit<IoTest, 'compare'>> & { compare?: Partial<Comparison> } = {}): IoTest {
  return {
    kind: 'run',
    input: '',
    typing: 'turns',
    args: [],
    files: {},
    limits: defaultLimits,
    ownTimeLimit: false,
    patterns: [],
    runs: { least: 1, most: 1, apartMs: 0 },
    sanitize: false,
    ...changes,
    compare: { stdout: true, stderr: false, files: [], ignore: [], ...changes.compare },
  };
}
