import type { Text } from '../../../model/text.ts';
import { type CppToken, tokenise } from '../syntax/tokens.ts';

/** Without comments, and with each directive as one token. Indices are into the file as it was saved. */
export function codeTokens(content: Text): CppToken[] {
  const plain = content.replace(/\\\r\n/g, ' \\\n').replace(/\r(?!\n)/g, '\n');
  const tokens: CppToken[] = [];
  for (const token of tokenise(plain).filter(({ kind }) => kind !== 'comment')) {
    const last = tokens.at(-1);
    if (last && isDirective(last) && !token.opensLine) {
      last.text += ` ${token.text}`;
      last.end = token.end;
    } else tokens.push({ ...token });
  }
  return tokens;
}

export function isDirective({ text, opensLine }: CppToken): boolean {
  return opensLine && text.startsWith('#');
}

/** The index of the bracket that closes the one at `open`, or -1. */
export function closerOf(tokens: CppToken[], open: number): number {
  const opener = tokens[open]?.text;
  const closer = opener === '(' ? ')' : '}';
  for (let at = open, depth = 0; at < tokens.length; at++) {
    if (tokens[at]?.text === opener) depth++;
    if (tokens[at]?.text === closer && --depth === 0) return at;
  }
  return -1;
}
