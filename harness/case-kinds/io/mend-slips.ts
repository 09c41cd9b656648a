import type { IoTest } from '../../model/assignment.ts';
import type { Text } from '../../model/text.ts';
import type { Transcript } from '../../model/transcript.ts';
import { lineStart } from '../../text/conversation.ts';
import { isBlank, walkTogether, whiteSpaceAside } from '../../text/first-difference.ts';
import { endOfSlip } from '../../text/slip.ts';

/** A stretch of what was printed, and the expected text, ending at `expectedEnd`, that it stands for. */
interface Mend {
  from: number;
  to: number;
  text: Text;
  expectedEnd: number;
}

/** The run as it would be without its slips, as far as its first real mistake. Undefined where it has none. */
export function withoutSlips(
  test: IoTest,
  expected: Transcript,
  actual: Transcript,
  messages: Text[],
): Transcript | undefined {
  const [wanted, printed] = [expected.stdout, actual.stdout];
  if (printed === wanted) return undefined;
  const leeway = whiteSpaceAside(test.compare);
  const given = [test.input, ...test.args, ...Object.values(test.files)].join('\n').toLowerCase();
  // What the program was given is data, even where it reads like a message.
  const fixed = messages.filter((each) => !given.includes(each.toLowerCase())).sort((x, y) => y.length - x.length);
  const mends: Mend[] = [];
  for (let [e, a] = [0, 0]; ; ) {
    // A piece at a time, or a long run with a slip in every turn would be walked again for each.
    const [wantedEnd, printedEnd] = [lineEnd(wanted, e + 300), lineEnd(printed, a + 600)];
    const walk = walkTogether(wanted.slice(e, wantedEnd), printed.slice(a, printedEnd), leeway);
    [e, a] = [e + walk.expectedAt, a + walk.actualAt];
    if ((e === wantedEnd && e < wanted.length) || (a === printedEnd && a < printed.length)) continue;
    if (e === wanted.length && a === printed.length) break;
    const mend = mendAt(expected, e, printed, a, fixed, messages);
    if (!mend || mend.from < (mends.at(-1)?.to ?? 0) || mend.expectedEnd <= (mends.at(-1)?.expectedEnd ?? 0)) break;
    mends.push(mend);
    [e, a] = [mend.expectedEnd, mend.to];
  }
  return mends.length > 0 ? applied(actual, mends) : undefined;
}

/** The two texts part at `e` and `a`: within a message, or just after one. */
function mendAt(
  expected: Transcript,
  e: number,
  printed: Text,
  a: number,
  fixed: Text[],
  all: Text[],
): Mend | undefined {
  const wanted = expected.stdout;
  const before = back(wanted, e, 1);
  const printedAt = (index: number): number =>
    index >= e ? a : back(printed, a, wanted.slice(index, e).replace(/\s/g, '').length);
  for (const at of [e, before]) {
    const found = messageAt(expected, at, fixed);
    if (!found) continue;
    const expectedEnd = found.start + found.text.length;
    const next = /\S/.exec(wanted.slice(expectedEnd, expectedEnd + 80))?.[0] ?? '';
    const from = printedAt(found.start);
    const to = endOfSlip(found.text, printed, from, next, all);
    if (to !== undefined) return { from, to, text: found.text, expectedEnd };
  }
  // The full stop of a sentence that ends in a number.
  const line = wanted.slice(lineStart(wanted, before), before + 1);
  const from = printedAt(before) + 1;
  const [stop, own] = [wanted.slice(before + 1, before + 4), printed.slice(from, from + 4)].map(
    (rest) => /^[.!]?(?=\r?\n|$)/.exec(rest)?.[0],
  );
  const isSentence = /\d$/.test(line) && fixed.some((each) => line.includes(each));
  if (!isSentence || stop === undefined || own === undefined || stop === own) return undefined;
  return { from, to: from + own.length, text: stop, expectedEnd: before + 1 + stop.length };
}

/** The longest message that covers this index. A bare word beside other text is more likely a value. */
function messageAt(
  { stdout, typed, inputClosed }: Transcript,
  at: number,
  fixed: Text[],
): { start: number; text: Text } | undefined {
  const breaks = (index: number): boolean => inputClosed?.at === index || typed.some((line) => line.at === index);
  const isInWord = (index: number): boolean =>
    index > 0 && /^[\p{L}\d]{2}$/u.test(stdout.slice(index - 1, index + 1)) && !breaks(index);
  for (const text of fixed) {
    const from = Math.max(0, at - text.length + 1);
    const start = from + stdout.slice(from, at + text.length).indexOf(text);
    const end = start + text.length;
    if (start < from || isInWord(start) || isInWord(end)) continue;
    const isAlone =
      (start === lineStart(stdout, start) || breaks(start)) &&
      (breaks(end) || breaks(end + 1) || isBlank(stdout.slice(end, lineEnd(stdout, end))));
    if (isAlone || !/^[\p{L}\d_]+$/u.test(text)) return { start, text };
  }
  return undefined;
}

/** The index that lies so many characters before `at`, white space aside. */
function back(text: Text, at: number, count: number): number {
  let index = at;
  for (let left = count; left > 0 && index > 0; ) if (!isBlank(text.charAt(--index))) left--;
  return index;
}

function lineEnd(text: Text, at: number): number {
  return text.indexOf('\n', at) + 1 || text.length;
}

function applied({ stdout, typed, inputClosed, ...rest }: Transcript, mends: Mend[]): Transcript {
  const parts = mends.map(({ from, text }, index) => stdout.slice(mends[index - 1]?.to ?? 0, from) + text);
  let [done, shift] = [0, 0];
  // It is given rising indices.
  const moved = (at: number): number => {
    for (let mend = mends[done]; mend && mend.to <= at; mend = mends[++done])
      shift += mend.text.length - (mend.to - mend.from);
    return at + shift;
  };
  return {
    ...rest,
    stdout: parts.join('') + stdout.slice(mends.at(-1)?.to),
    typed: typed.map((line) => ({ ...line, at: moved(line.at) })),
    ...(inputClosed && { inputClosed: { ...inputClosed, at: moved(inputClosed.at) } }),
  };
}
