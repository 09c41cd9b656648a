import type { CaseMistake } from '../case-kinds/case-mistakes.ts';
import type { IoTest } from '../model/assignment.ts';
import type { Text } from '../model/text.ts';
import type { Transcript } from '../model/transcript.ts';
import type { IoCase } from './fingerprints.ts';

export const unseenAnswer: CaseMistake = {
  problem: 'The reference answers only when its input ends, so with `typing: turns` wrong answers would pass',
  fix: 'Write "typing: at-once", or end the input with whatever makes the program stop.',
};

/**
 * The cases that stop, waiting, just short of an answer that no case of the program checks. Any beginning of a game is
 * a fair case: its reference goes on asking, or says the same farewell whatever it was given, or ends as in other cases.
 */
export async function casesShortOfAnswer(
  recorded: [IoCase, Transcript][],
  run: (test: IoTest) => Promise<Transcript | undefined>,
): Promise<IoCase[]> {
  const waiting = recorded.filter(([{ test }, { ending }]) => ending.kind === 'waiting' && test.compare.stdout);
  const endings = recorded.flatMap(([, { ending, stdout, typed }]) =>
    ending.kind === 'exited' && typed.length > 0 ? openingOf(stdout.slice(typed.at(-1)?.at)) : [],
  );
  /** Undefined where the reference does not end when its input does. */
  const lastWords = async (test: IoTest, before: Transcript | undefined): Promise<Text | undefined> => {
    const limits = {
      ...test.limits,
      outputBytes: Math.min(test.limits.outputBytes, 4 * (before?.stdout.length ?? 0) + 65_536),
    };
    const after = before && (await run({ ...test, typing: 'at-once', limits }));
    return after?.ending.kind === 'exited' ? after.stdout.slice(before?.stdout.length).trim() : undefined;
  };
  const short: IoCase[] = [];
  let farewell: Text | undefined;
  for (const [one, transcript] of waiting) {
    const { input } = one.test;
    const words = await lastWords({ ...one.test, input: input.replace(/[^\n]$/, '$&\n') }, transcript);
    // One that loops would cost its whole limit on every case.
    if (words === undefined) break;
    if (words === '' || endings.includes(openingOf(words))) continue;
    const unfed = { ...one.test, input: '' };
    farewell ??= (await lastWords(unfed, await run(unfed))) ?? '';
    if (words !== farewell) short.push(one);
  }
  return short;
}

function openingOf(text: Text): string {
  return (/\S+/.exec(text)?.[0] ?? '').replace(/-?\d[\d.]*/g, '#');
}
