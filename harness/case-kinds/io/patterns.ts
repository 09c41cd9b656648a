import type { IoTest, Pattern } from '../../model/assignment.ts';
import type { Judgement } from '../../model/evidence.ts';
import type { Text } from '../../model/text.ts';
import type { Transcript } from '../../model/transcript.ts';
import { afterInput, endOfRun } from '../../text/conversation.ts';
import { draw, quote } from '../../text/draw.ts';
import { terminalEscape } from '../../text/first-difference.ts';

/** The first pattern that the output breaks. Where turns were not seen, a turn's pattern is tried on the whole run. */
export function judgePatterns(test: IoTest, run: Pick<Transcript, 'stdout' | 'typed'>): Judgement | undefined {
  let doubt: Judgement | undefined;
  for (const pattern of test.patterns) {
    const isUnplaced = pattern.turn !== undefined && run.typed.length === 0 && test.input !== '';
    const turn = isUnplaced ? undefined : pattern.turn === 'last' ? run.typed.length : pattern.turn;
    const start = turn ? (run.typed[turn - 1]?.at ?? run.stdout.length) : 0;
    const end = turn === undefined ? run.stdout.length : (run.typed[turn]?.at ?? run.stdout.length);
    const text = tidied(run.stdout.slice(start, end), test);
    const match = regexOf(pattern).exec(text);
    if ((match !== null) === (pattern.must === 'appear')) continue;

    const clause = match
      ? `your program printed ${quote(match[0])}, which it should not`
      : `your program should have printed ${pattern.regex ? 'something that matches ' : ''}${quote(pattern.text)}${turn === 0 ? ' before reading any input' : ''}`;
    const shownTo = match
      ? Math.min(end, run.stdout.indexOf('\n', start + match.index + match[0].length) + 1 || end)
      : end;
    const typed = run.typed.slice(0, turn).filter((line) => line.at < shownTo || !match);
    const explanation = {
      summary: pattern.message
        ? draw(pattern.message.trim().replace(/\s+/g, ' '), 600)
        : afterInput(turn ? run.typed[turn - 1]?.text : undefined, clause),
      cause: `pattern:${pattern.must}:${pattern.text}`,
      excerpt: endOfRun({ stdout: run.stdout.slice(0, shownTo), typed }),
    };
    if (!(isUnplaced && match)) return { verdict: 'wrong-output', explanation };
    const notes = ['It matters when this was printed, and that could not be seen on this system.'];
    doubt ??= { verdict: 'unsure', explanation: { ...explanation, notes } };
  }
  return doubt;
}

function regexOf({ text, regex, ignoreCase }: Pattern): RegExp {
  return new RegExp(regex ? text : text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'), ignoreCase ? 'imu' : 'mu');
}

function tidied(text: Text, { compare: { ignore } }: IoTest): Text {
  const plain = ignore.includes('terminal-escapes') ? text.replace(terminalEscape, '') : text;
  return ignore.includes('line-endings') ? plain.replaceAll('\r\n', '\n') : plain;
}
