import type { CompilerMessage } from '../../compiler-messages.ts';
import { change, diffLine, type Failure, type Mend } from '../../repair.ts';
import { isSource } from '../includes.ts';
import { headerOf } from './standard-names.ts';

/** GCC's wording and clang's. */
const unknown = [
  /'(\w+)' (?:was not declared|does not name a|has not been declared|undeclared|is not a member of 'std'|in namespace 'std' does not name)/,
  /'std::(\w+)' has not been declared/,
  /(?:undeclared identifier|unknown type name|no template named|implicit declaration of function|undeclared (?:library )?function|implicitly declaring library function) '(\w+)'/,
  /no (?:member|type) named '(\w+)' in namespace 'std'/,
  /'std::(?:__cxx11::)?(?:basic_)?(\w+)[^']*' has (?:initializer but )?incomplete type/,
  /(?:undefined template|incomplete type) '(?:class )?std::(?:__cxx11::)?(?:basic_)?(\w+)/,
  // Other headers declare an overload of these.
  /no matching function for call to '(copy|count|fill|find|max|min)\b/,
];

const renumber = '#line 1\n';

export function unknownName(error: string): string | undefined {
  return unknown.map((pattern) => pattern.exec(error)?.[1]).find(Boolean);
}

export function missingInclude({ tree, sources, submission }: Failure, error: CompilerMessage): Mend[] {
  const [path, file, name] = [error.file, tree[error.file], unknownName(error.text)];
  const isC = (isSource(path) ? [path] : sources.filter(isSource)).every((each) => each.endsWith('.c'));
  const header = name && headerOf(name, isC);
  if (file?.owner !== 'student' || !header) return [];
  const line = `#include <${header}>`;
  const above = file.prelude?.replace(renumber, '') ?? '';
  if (above.includes(line)) return [];
  // Where a Windows header brought it in, removing that header is the one mistake.
  const cameWithWindows = /^\s*#\s*include\s*["<](windows|stdafx|pch)\.h/im;
  const isWindows = cameWithWindows.test(submission.files[path] ?? '') && !cameWithWindows.test(file.content);
  const sentence = `\`${name}\` needs \`${line}\`, which was added. Your own compiler may do without it, but ours does not. Add it at the top of this file.`;
  return [
    {
      kind: isWindows ? 'windowsOnly' : 'missingInclude',
      files: { [path]: { ...file, prelude: `${above}${line}\n${renumber}` } },
      findings: [change(file, error.line, sentence, [diffLine('+', undefined, line)])],
      adds: { [path]: line },
    },
  ];
}
