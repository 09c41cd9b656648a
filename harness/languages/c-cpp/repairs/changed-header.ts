import { posix } from 'node:path';
import type { Text } from '../../../model/text.ts';
import type { TreeFile } from '../../build-tree.ts';
import { change, diffLine, type Failure, linesOf, type Mend } from '../../repair.ts';
import { isSource } from '../includes.ts';
import type { CppToken } from '../syntax/tokens.ts';
import { codeTokens, isDirective } from './code-tokens.ts';

/** A declaration, a statement, a brace or a directive. */
interface Part {
  /** What it says, in which scope, and with which access. */
  meaning: string;
  tokens: CppToken[];
}

/** Each provided header of which the student has a copy that only adds to ours. */
export function changedHeader({ tree, submission }: Failure): Mend[] {
  return Object.entries(tree).flatMap(([path, ours]) => {
    const content = submission.files[path];
    if (ours.owner !== 'provided' || isSource(path) || content === undefined) return [];
    const added = additions(ours.content, content);
    if (!added?.length) return [];
    const file: TreeFile = { content, owner: 'student', origin: submission.origins[path] ?? path };
    const lineOf = ({ start }: CppToken): number => linesOf(content.slice(0, start)).length;
    const [numbers, lines] = [[...new Set(added.map(lineOf))], linesOf(content)];
    const name = posix.basename(path);
    const sentence = `Your code needs what you added to ${name}, so your copy was used in place of ours. Make your code work with ${name} as it was given: a helper can be an ordinary function in your own source file.`;
    const diff = numbers.map((number) => diffLine('+', number, lines[number - 1]));
    return {
      kind: 'changedHeader' as const,
      files: { [path]: file },
      findings: [change(file, numbers[0] ?? 1, sentence, diff)],
      declares: added.filter(({ kind }) => kind === 'word').map(({ text }) => text),
    };
  });
}

/** Undefined where anything of ours is changed or gone, or could be by the preprocessor. */
export function additions(ours: Text, theirs: Text): CppToken[] | undefined {
  const wanted = partsOf(ours).map(({ meaning }) => meaning);
  const added = partsOf(theirs)
    .filter(({ meaning }) => {
      const at = wanted.indexOf(meaning);
      if (at >= 0) wanted.splice(at, 1);
      return at < 0;
    })
    .flatMap(({ tokens }) => tokens);
  const ourWords = new Set(ours.match(/\w+/g));
  const isHarmless = ({ text }: CppToken): boolean => {
    const constant = /^# define ([A-Z][A-Z\d_]*) (- )?[\d'"]\S*$/.exec(text)?.[1];
    return constant ? !ourWords.has(constant) : /^# (include <|pragma once$)/.test(text);
  };
  return wanted.length === 0 && added.filter(isDirective).every(isHarmless) ? added : undefined;
}

function partsOf(content: Text): Part[] {
  const parts: Part[] = [];
  const scopes = [{ head: '', access: '' }];
  let tokens: CppToken[] = [];
  for (const token of codeTokens(content)) {
    if (isDirective(token)) {
      parts.push({ meaning: token.text, tokens: [token] });
      continue;
    }
    tokens.push(token);
    if (!/^[;{}]$/.test(token.text) && (token.text !== ':' || tokens.length !== 2)) continue;
    const text = tokens.map((each) => each.text).join(' ');
    const scope = scopes.at(-1);
    if (token.text === ':') {
      if (!scope || !/^(public|protected|private) :$/.test(text)) continue;
      scope.access = text;
    } else {
      // A class's closing brace belongs to no section.
      if (scope && text === '}') scope.access = '';
      parts.push({ meaning: JSON.stringify([scopes, text]), tokens });
      if (token.text === '{') scopes.push({ head: text, access: /\bclass\b/.test(text) ? 'private :' : 'public :' });
      if (token.text === '}') scopes.pop();
    }
    tokens = [];
  }
  return tokens.length > 0 ? [...parts, { meaning: tokens.map(({ text }) => text).join(' '), tokens }] : parts;
}
