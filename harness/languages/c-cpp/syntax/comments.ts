import { quote } from '../../../text/draw.ts';
import { type Breach, breach } from '../../breach.ts';
import { doubtOfOutline } from './classes.ts';
import { isFunction, isNamed } from './declarators.ts';
import { doubtAbout, doubts } from './doubts.ts';
import { type CppFile, firstFrom } from './file.ts';
import { type Entity, outlineOf } from './outline.ts';
import type { CppProgram } from './program.ts';
import type { CppToken } from './tokens.ts';

/** Directives and `using` lines may come first. */
export function leadingComments({ code, comments }: CppFile): CppToken[] {
  let position = 0;
  while (code[position]?.text === 'using') {
    while (position < code.length && code[position++]?.text !== ';');
  }
  return comments.filter(({ start }) => start < (code[position]?.start ?? Number.POSITIVE_INFINITY));
}

/** A comment at any one of a function's declarations will do. */
export function findUndocumented(names: string[], files: CppFile[], program: CppProgram): Breach[] {
  const functionsIn = (some: CppFile[]): Entity[] =>
    some.flatMap((file) => outlineOf(file).entities).filter(isFunction);
  const nameOf = ({ parts }: Entity): string => parts.join('::');
  const done = new Set(
    functionsIn(program.files)
      .filter((each) => isDocumented(each, program))
      .map(nameOf),
  );
  const isWorthOne = ({ node, access, parts }: Entity): boolean =>
    parts.join() !== 'main' &&
    (node.type === 'function_definition' ? node.childForFieldName('body') !== null : access !== undefined);
  const wanted = functionsIn(files).filter((each) =>
    names[0] ? names.some((name) => isNamed(each.parts, name)) : isWorthOne(each),
  );
  const undocumented = wanted.flatMap((each) => {
    if (done.has(nameOf(each))) return [];
    done.add(nameOf(each));
    const sentence = `${quote(nameOf(each))} has no comment. Write one above it that says what it does.`;
    return breach(each.file, each.name.startIndex, sentence, doubtAbout(program, each.file, each.node));
  });
  const absent = names
    .filter((name) => !wanted.some(({ parts }) => isNamed(parts, name)))
    .map((name) => breach(undefined, undefined, `There is no function ${quote(name)}.`, doubtOfOutline(files)));
  const unread = files
    .filter((file) => names.length === 0 && (!file.root || !file.isBalanced))
    .map((file) =>
      breach(file, undefined, 'A function here may have no comment.', file.isBalanced ? doubts.syntax : doubts.braces),
    );
  return [...undocumented, ...absent, ...unread];
}

/** Above it, beside it, or first in its body. */
function isDocumented({ file, node, parts }: Entity, { handout }: CppProgram): boolean {
  const { code, comments, directives, text } = file;
  const between = (from: number, to: number): CppToken[] =>
    comments.slice(firstFrom(comments, from), firstFrom(comments, to));
  const start = (node.parent?.type === 'template_declaration' ? node.parent : node).startIndex;
  const afterCode = code[file.positionAt(start) - 1]?.end ?? 0;
  const afterDirective = directives[firstFrom(directives, start) - 1]?.end ?? 0;
  const above = between(Math.max(afterCode, afterDirective), start).filter(({ opensLine }) => opensLine);

  const body = node.childForFieldName('body');
  const nextCode = (index: number): number => code[file.positionAt(index)]?.start ?? text.length;
  const beside = between(node.endIndex, nextCode(node.endIndex)).filter(({ opensLine }) => !opensLine);
  const within = body
    ? between(code[file.positionAt(body.startIndex) - 1]?.end ?? 0, nextCode(body.startIndex + 1))
    : [];
  const isOneLine = !text.slice(start, node.endIndex).includes('\n');

  const starter = handout.starter[file.path] ?? '';
  const isOurMarker = (comment: string): boolean =>
    starter.includes(comment.trim()) && !starter.includes(parts.at(-1) ?? '');
  const isOldCode = (comment: string): boolean => /^\/\/.*[;{}]\s*$/.test(comment);
  return [...above, ...within, ...(body && !isOneLine ? [] : beside)].some(
    ({ text: comment }) => /\p{L}/u.test(comment) && !isOurMarker(comment) && !isOldCode(comment),
  );
}
