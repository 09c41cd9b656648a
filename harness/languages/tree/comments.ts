import { quote } from '../../text/draw.ts';
import { type Breach, breach } from '../breach.ts';
import { doubtOfAbsence, type TreeFile } from './file.ts';
import { type Entity, isNamed } from './outline.ts';
import type { Part } from './part.ts';
import { entitiesIn, type TreeProgram } from './program.ts';

export function commentsOf({ parts, dialect }: TreeFile): Part[] {
  return parts.filter((part) => part.isComment || dialect.isDocumentation?.(part));
}

/** Imports and the like may come first. */
export function leadingComments(file: TreeFile): Part[] {
  const comments = commentsOf(file);
  const isCode = (part: Part): boolean => !comments.includes(part) && !file.dialect.preamble.test(part.text);
  const end = file.parts[0]?.children.find(isCode)?.start ?? Number.POSITIVE_INFINITY;
  return comments.filter(({ start }) => start < end);
}

/** A comment at any one of a function's overloads will do. A function within another needs none. */
export function findUndocumented(names: string[], files: TreeFile[], program: TreeProgram): Breach[] {
  const nameOf = ({ file, path }: Entity): string => [file.path, ...path].join();
  const functions = entitiesIn(files, 'function');
  const comments = new Map(files.map((file) => [file, commentsOf(file)]));
  const done = new Set(
    functions.filter((each) => isDocumented(each, comments.get(each.file) ?? [], program)).map(nameOf),
  );
  const isWorthOne = ({ word, node, file, isMember, owner }: Entity): boolean =>
    word !== 'main' && !node.within(file.dialect.functions) && (!isMember || !!owner);
  const wanted = functions.filter((each) => (names[0] ? names.some((name) => isNamed(each, name)) : isWorthOne(each)));
  const undocumented = wanted.flatMap((each) => {
    if (done.has(nameOf(each))) return [];
    done.add(nameOf(each));
    const { file, name, path, modifiers } = each;
    const inherits =
      !names[0] && modifiers?.includes('@Override')
        ? 'it inherits the comment of the method that it overrides'
        : undefined;
    const sentence = `${quote(path.join('.'))} has no comment. Write ${file.dialect.advice.comment} that says what it does.`;
    return breach(file, name.start, sentence, file.doubtAt(name.start) ?? inherits);
  });
  const absent = names
    .filter((name) => !wanted.some((each) => isNamed(each, name)))
    .map((name) => breach(undefined, undefined, `There is no function ${quote(name)}.`, doubtOfAbsence(files)));
  const unread = files.flatMap((file) =>
    file.unread && !names[0]
      ? breach(file, file.unread.at, 'A function here may have no comment.', file.unread.doubt)
      : [],
  );
  return [...undocumented, ...absent, ...unread];
}

/** Above it, beside it, or first in its body. */
function isDocumented({ file, node, word }: Entity, comments: Part[], { handout }: TreeProgram): boolean {
  const { text } = file;
  let whole = node;
  while (
    /^(decorated|export|variable_decl|lexical_decl|assignment|expression_st|pair)|field_definition$/.test(
      whole.parent?.type ?? '',
    )
  ) {
    whole = whole.parent as Part;
  }
  const lineBefore = (index: number): string => text.slice(text.lastIndexOf('\n', index - 1) + 1, index);
  const above: Part[] = [];
  let top = whole.start;
  for (const comment of comments.filter(({ end }) => end <= whole.start).reverse()) {
    const isDecorators = /^(\s*@.*)*\s*$/.test(text.slice(comment.end, top));
    // The file's own docstring describes no function.
    if (!isDecorators || lineBefore(comment.start).trim() || !comment.isComment) break;
    above.push(comment);
    top = comment.start;
  }
  const body = node.get('body');
  const firstCode = body?.operands.find((part) => !comments.includes(part))?.start ?? whole.end;
  const isOneLine = !whole.text.includes('\n');
  const others = comments.filter(
    ({ start }) =>
      (whole.start <= start && start < firstCode) ||
      ((isOneLine || !body) && start >= whole.end && /^[ \t;,]*$/.test(text.slice(whole.end, start))),
  );
  const starter = handout.starter[file.path] ?? '';
  const isOurMarker = (comment: string): boolean => starter.includes(comment.trim()) && !starter.includes(word);
  const isOldCode = (comment: string): boolean =>
    /^\/\/.*[;{}]\s*$|^#!|^#.*coding[:=]|^#\s*[\w.]+\(.*\)\s*$/.test(comment);
  return [...above, ...others].some(
    ({ text: comment }) => /\p{L}/u.test(comment) && !isOurMarker(comment) && !isOldCode(comment),
  );
}
