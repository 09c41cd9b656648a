import { diffArrays } from 'diff';
import { type CppParser, loadCppParser } from '../languages/c-cpp/syntax/parser.ts';
import { type Preprocessed, preprocess } from '../languages/c-cpp/syntax/preprocessor.ts';
import type { Mutant } from '../model/mutant.ts';
import type { Submission } from '../model/submission.ts';
import type { Text } from '../model/text.ts';
import { editsIn } from './operators.ts';

export interface Planted {
  mutant: Mutant;
  /** The solution, with this one mistake. */
  submission: Submission;
}

/** Every mutant of a solution's C and C++ files, by file and then by place. `folder` is where the solution lies. */
export async function plant(solution: Submission, starter: Submission, folder: string): Promise<Planted[]> {
  const parser = await loadCppParser();
  const paths = Object.keys(solution.files).filter((path) => /\.([ch]|cc|hh|[cht]pp|[ch]xx|[ch]\+\+)$/i.test(path));
  return paths.sort().flatMap((path) =>
    mutantsOf(parser, solution.files[path] as Text, starter.files[path]).map(({ text, ...mutant }) => ({
      mutant: { file: `${folder}/${solution.origins[path] ?? path}`, ...mutant },
      submission: { ...solution, files: { ...solution.files, [path]: text } },
    })),
  );
}

/** Code that may be disabled is left alone, and so are the lines that students are given. */
export function mutantsOf(parser: CppParser, source: Text, starter = ''): (Omit<Mutant, 'file'> & { text: Text })[] {
  const preprocessed = preprocess(source);
  const tree = parser.parse(preprocessed.parsable);
  if (!tree) return [];
  const edits = editsIn(tree.rootNode);
  tree.delete();
  const written = writtenLines(codeLines(source, preprocessed), codeLines(starter, preprocess(starter)));
  return edits.flatMap(({ start, end, kind, to }) => {
    const above = source.slice(0, start).split('\n');
    const from = source.slice(start, end);
    const isWritten = from.split('\n').some((_, offset) => written.has(above.length + offset));
    if (!isWritten || preprocessed.conditional.some((span) => span.start <= start && start < span.end)) return [];
    const before = above.at(-1) as Text;
    // `a+-1` must not become `a--1`.
    const touches = /[+-]$/.test(to) && source[end] === to.at(-1) ? ' ' : '';
    const spaced = `${/^[+-]/.test(to) && before.endsWith(to.charAt(0)) ? ' ' : ''}${to}${touches}`;
    const text = source.slice(0, start) + spaced + source.slice(end);
    const becomes = (text.split('\n')[above.length - 1] as Text).trim();
    return { line: above.length, column: [...before].length + 1, kind, from, to, becomes, text };
  });
}

/**
 * By line number, the code without its spacing and comments. Lines with none are left out. Each begins with its depth
 * in braces, so that a stub's `return 0;` is not taken for one within a loop.
 */
function codeLines(source: Text, { code, directives }: Preprocessed): Map<number, string> {
  const tokens = [...code, ...directives.flatMap(({ operands }) => operands)].sort((a, b) => a.start - b.start);
  const lines = new Map<number, string>();
  let [line, at, depth] = [1, 0, 0];
  for (const { start, text } of tokens) {
    for (; at < start; at++) if (source[at] === '\n') line++;
    lines.set(line, `${lines.get(line) ?? depth} ${text}`);
    depth += Number(text === '{') - Number(text === '}');
  }
  return lines;
}

function writtenLines(solution: Map<number, string>, starter: Map<number, string>): Set<number> {
  const numbers = [...solution.keys()];
  const written = new Set<number>();
  for (const { added, removed, count } of diffArrays([...starter.values()], [...solution.values()])) {
    if (removed) continue;
    for (const line of numbers.splice(0, count)) if (added) written.add(line);
  }
  return written;
}
