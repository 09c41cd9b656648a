import { posix } from 'node:path';
import type { FileSet, Text } from '../../../model/text.ts';
import { closerOf, codeTokens, isDirective } from '../repairs/code-tokens.ts';

export const missingHook = 'extern "C" int gradecase_missing(const char *, const char *) __attribute__((noreturn));';

/** A line of the suite that does not compile with the student's code. */
export interface Misfit {
  file: string;
  line: number;
  column: number;
  error: string;
  /** What the student's code lacks, where the compiler names it. */
  name: string;
}

const names = [
  /no member named '(.+?)'/,
  /undeclared identifier '(.+?)'/,
  /unknown type name '(.+?)'/,
  /(?:for call to|for initialization of|arguments to function) '(?:[^'(]* )?([^'( ]+)[('"]/,
  /'(?:[^'(]* )?([^'( ]+)(?:\(.*)?' (?:was not declared|has not been declared|does not name a|is not a member|is private|is protected|is a private)/,
];

/** An error inside a macro or a template counts at the suite's line that used it. */
export function misfitsIn(log: Text, files: FileSet): Misfit[] {
  const lines = log.split('\n');
  const errorIn = (line = ''): string | undefined => /^\S[^:]*:\d+:(?:\d+:)? error: (.*)/.exec(line)?.[1];
  return lines.flatMap((text, at) => {
    const [, path = '', line, column, kind] =
      /^(\S[^:]*):(\d+):(\d+): +(error|required from here|note: in (?:expansion|instantiation))/.exec(text) ?? [];
    const file = posix.normalize(path);
    if (!Object.hasOwn(files, file)) return [];
    const nearest =
      kind === 'required from here' ? lines.slice(at).find(errorIn) : lines.slice(0, at + 1).findLast(errorIn);
    const error = errorIn(nearest);
    if (error === undefined) return [];
    const name = names.map((form) => form.exec(error)?.[1]).find(Boolean) ?? '';
    return { file, line: Number(line), column: Number(column), error, name };
  });
}

/**
 * The file with each function or fixture member that holds a misfit replaced by a call that fails whichever test reaches
 * it. Nothing is just removed, since a test might then pass. Every line stays where it was.
 */
export function leaveOut(text: Text, misfits: Misfit[]): Text {
  const lines = text.split('\n');
  const offsetOf = (line: number): number => lines.slice(0, line - 1).join('\n').length + (line > 1 ? 1 : 0);
  let left = text;
  for (const { start, end, isMember } of partsOf(text).reverse()) {
    const misfit = misfits.find(({ line, column }) => {
      const at = Math.min(offsetOf(line) + column - 1, offsetOf(line + 1) - 1);
      return start <= at && at < end;
    });
    if (!misfit) continue;
    const call = `gradecase_missing(${JSON.stringify(misfit.name)}, ${JSON.stringify(misfit.error)});`;
    const breaks = text.slice(start, end).replace(/[^\n]/g, '');
    const code = isMember ? `int gradecase_member_${start} = ${call}` : `{ ${call} }`;
    left = left.slice(0, start) + code + breaks + left.slice(end);
  }
  return left;
}

/** The outermost bodies of functions, which is what tests look like, and the declarations in classes. */
function partsOf(text: Text): { start: number; end: number; isMember: boolean }[] {
  const tokens = codeTokens(text).filter((token) => !isDirective(token));
  const parts: ReturnType<typeof partsOf> = [];
  const isInClass: boolean[] = [];
  let first = 0;
  for (let at = 0; at < tokens.length; at++) {
    const words = tokens.slice(first, at).map((token) => token.text);
    const add = (from: number, isMember: boolean): number =>
      parts.push({ start: tokens[from]?.start ?? 0, end: tokens[at]?.end ?? 0, isMember });
    const word = tokens[at]?.text;
    if (word === '(') at = Math.max(at, closerOf(tokens, at));
    if (word === '{') {
      const isFunction = words.includes(')') && /^(\)|const|override|final|noexcept|\})$/.test(words.at(-1) ?? '');
      const isScope = !isFunction && words.some((each) => /^(class|struct|namespace|extern)$/.test(each));
      const open = at;
      if (isScope) isInClass.push(words.includes('class') || words.includes('struct'));
      else at = Math.max(at, closerOf(tokens, at));
      if (isFunction) add(open, false);
      if (isFunction || isScope) first = at + 1;
    }
    if (word === '}') isInClass.pop();
    if (word === ';' && isInClass.at(-1) && words.length > 0) add(first, true);
    if (word === '}' || word === ';' || (word === ':' && /^(public|protected|private)$/.test(words.join(' '))))
      first = at + 1;
  }
  return parts;
}
