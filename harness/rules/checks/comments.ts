import { isFunction, isNamed } from '../../languages/c-cpp/syntax/declarators.ts';
import { doubtAbout, doubts } from '../../languages/c-cpp/syntax/doubts.ts';
import { type CppFile, firstFrom } from '../../languages/c-cpp/syntax/file.ts';
import { type Entity, outlineOf } from '../../languages/c-cpp/syntax/outline.ts';
import type { CppProgram } from '../../languages/c-cpp/syntax/program.ts';
import type { Token } from '../../languages/c-cpp/syntax/tokens.ts';
import { quote } from '../../text/draw.ts';
import { type Breach, breach } from '../breach.ts';
import { doubtOfOutline } from './classes.ts';

/** Only the words are compared, so a text may be wrapped, decorated or spread over several `//` lines. */
export function findLackingComments(texts: string[], files: CppFile[]): Breach[] {
  const written = files.map(({ comments }) => comments.map(({ text }) => text).join('\n'));
  const wordsOf = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
  const isWritten = (text: string): boolean =>
    written.some((all) => (wordsOf(text) ? wordsOf(all).includes(wordsOf(text)) : all.includes(text.trim())));
  return texts
    .filter((text) => !isWritten(text))
    .map((text) => {
      const lacking = text.split('\n').find((line) => !isWritten(line)) ?? text.replaceAll('\n', ' ');
      return breach(
        files.length === 1 ? files[0] : undefined,
        undefined,
        `No comment says ${quote(lacking.trim(), 120)}.`,
      );
    });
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
function isDocumented({ file, node, parts }: Entity, { given }: CppProgram): boolean {
  const { code, comments, directives, text } = file;
  const between = (from: number, to: number): Token[] =>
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

  const starter = given.starter[file.path] ?? '';
  const isOurMarker = (comment: string): boolean =>
    starter.includes(comment.trim()) && !starter.includes(parts.at(-1) ?? '');
  const isOldCode = (comment: string): boolean => /^\/\/.*[;{}]\s*$/.test(comment);
  return [...above, ...within, ...(body && !isOneLine ? [] : beside)].some(
    ({ text: comment }) => /\p{L}/u.test(comment) && !isOurMarker(comment) && !isOldCode(comment),
  );
}
