import type { Expected } from '../model/call.ts';
import type { Transcript } from '../model/transcript.ts';
import { javascriptNotation, showValue } from './notation.ts';
import { parseValue } from './parse.ts';

// In a transcript each call is a typed line, and what the reference did follows it.

export function writeAnswer({ prints, throws, returns }: Expected): string {
  const shown = (value: typeof returns = ''): string => showValue(value, javascriptNotation);
  return [
    prints ? `prints ${shown(prints)}\n` : '',
    throws ? `throws ${throws.type} ${shown(throws.message)}\n` : '',
    returns === undefined ? '' : `returns ${shown(returns)}\n`,
  ].join('');
}

/** By step. */
export function readAnswers({ stdout, typed }: Transcript): Expected[] {
  return typed.map(({ at }, index) => {
    const answer: Expected = { prints: '' };
    for (const [, word, type, text = ''] of stdout
      .slice(at, typed[index + 1]?.at)
      .matchAll(/^(prints|returns|throws (\S+)) (.*)$/gm)) {
      const value = parseValue(text);
      if (word === 'returns') answer.returns = value;
      else if (word === 'prints') answer.prints = value as string;
      else answer.throws = { type, message: value as string };
    }
    return answer;
  });
}
