import { diffArrays } from 'diff';
import { languageOf } from '../languages/languages.ts';
import { loadParser, type TreeParser } from '../languages/parser.ts';
import type { SyntaxTools } from '../languages/syntax.ts';
import type { Mutant, Planted } from '../model/mutant.ts';
import type { Submission } from '../model/submission.ts';
import type { Text } from '../model/text.ts';

/** Every mutant of a solution, by file and then by place. `folder` is where the solution lies. */
export async function plant(solution: Submission, starter: Submission, folder: string): Promise<Planted[]> {
  const planted: Planted[] = [];
  for (const path of Object.keys(solution.files).sort()) {
    const syntax = languageOf(path)?.syntax;
    const tools = await syntax?.load?.();
    if (!syntax || !tools?.mutations) continue;
    const parser = await loadParser(syntax.grammar(path));
    for (const { text, ...mutant } of mutantsOf(tools, parser, solution.files[path] as Text, starter.files[path])) {
      planted.push({
        mutant: { file: `${folder}/${solution.origins[path] ?? path}`, ...mutant },
        submission: { ...solution, files: { ...solution.files, [path]: text } },
      });
    }
  }
  return planted;
}

type MutatedFile = Omit<Mutant, 'file'> & { text: Text };

/** The lines that students are given are left alone. */
export function mutantsOf(tools: SyntaxTools, parser: TreeParser, source: Text, starter = ''): MutatedFile[] {
  const written = tools.codeLines && writtenLines(tools.codeLines(source, parser), tools.codeLines(starter, parser));
  return (tools.mutations?.(parser, source) ?? []).flatMap(({ start, end, kind, to }) => {
    const above = source.slice(0, start).split('\n');
    const from = source.slice(start, end);
    if (written && !from.split('\n').some((_, offset) => written.has(above.length + offset))) return [];
    const before = above.at(-1) as Text;
    // `a+-1` must not become `a--1`.
    const touches = /[+-]$/.test(to) && source[end] === to.at(-1) ? ' ' : '';
    const spaced = `${/^[+-]/.test(to) && before.endsWith(to.charAt(0)) ? ' ' : ''}${to}${touches}`;
    const text = source.slice(0, start) + spaced + source.slice(end);
    const becomes = (text.split('\n')[above.length - 1] as Text).trim();
    return { line: above.length, column: [...before].length + 1, kind, from, to, becomes, text };
  });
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
