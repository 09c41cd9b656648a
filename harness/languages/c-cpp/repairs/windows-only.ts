import type { Text } from '../../../model/text.ts';
import { studentPathsIn, type TreeFile } from '../../build-tree.ts';
import type { CompilerMessage } from '../../compiler-messages.ts';
import { type Edit, edited, type Failure, type Mend, together } from '../../repair.ts';
import { includeNotFound } from '../errors.ts';
import { closerOf, codeTokens, isDirective } from './code-tokens.ts';
import { unknownName } from './missing-include.ts';

const windowsHeader = /^(windows|conio|stdafx|pch|tchar)\.h$/i;
const pauses = ['getch', '_getch', 'getche', '_getche', 'Sleep'];

export function windowsOnly({ log, tree }: Failure, error: CompilerMessage | undefined): Mend[] {
  const mend = (path: string, find: (content: Text) => Edit[], sentence: string): Mend[] => {
    const file = tree[path] as TreeFile;
    const edits = find(file.content);
    return edits.length > 0 ? [edited('windowsOnly', path, file, edits, sentence)] : [];
  };
  const paths = studentPathsIn(tree).filter((path) => !error || path === error.file);
  const header = error && includeNotFound(error.text);
  if (header && windowsHeader.test(header)) {
    const sentence = `${header} exists only on Windows, so this line was removed. Delete it from your file.`;
    return paths.flatMap((path) => mend(path, (content) => includesOf(header, content), sentence));
  }
  // C lets a function be called undeclared, and only the linker misses it.
  const name = error ? unknownName(error.text) : /undefined (?:reference to [`']|symbol: )(\w+)(?:'|$)/m.exec(log)?.[1];
  if (!name || !pauses.includes(name)) return [];
  const sentence = `\`${name}\` exists only on Windows, so this pause was removed. Delete it from your file.`;
  return together(paths.flatMap((path) => mend(path, (content) => pausesBy(name, content), sentence)));
}

function includesOf(header: string, content: Text): Edit[] {
  return codeTokens(content)
    .filter((token) => isDirective(token) && token.text.replace(/[ "<>]/g, '') === `#include${header}`)
    .map(({ start, end }) => ({ start, end }));
}

/** Only calls that are a whole statement: where the key is used, it is the program's input. */
function pausesBy(name: string, content: Text): Edit[] {
  const tokens = codeTokens(content).filter((token) => !isDirective(token));
  return tokens.flatMap(({ text, start, end }, at): Edit[] => {
    if (text !== name || tokens[at + 1]?.text !== '(') return [];
    const close = closerOf(tokens, at + 1);
    const [before = '', after] = [tokens[at - 1]?.text, tokens[close + 1]];
    if (close < 0 || after?.text !== ';' || !/^([;{}):]|else|do)$/.test(before)) return [];
    // An argument may do something, or be all that uses a variable.
    if (tokens.slice(at + 2, close).some(({ kind }) => kind === 'word')) return [{ start, end, text: '(void)' }];
    if (tokens[at - 2]?.text === 'void') return [{ start, end: after.start, text: '0' }];
    return [{ start, end: after.end, text: /[;{}]/.test(before) ? '' : '{}' }];
  });
}
