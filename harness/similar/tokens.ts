import { highlightsOf } from '../languages/highlights.ts';
import { nearestSyntax } from '../languages/languages.ts';
import { loadParser, type Tree } from '../languages/parser.ts';
import { SourceFile } from '../languages/source-file.ts';
import type { RunToken } from '../languages/syntax.ts';
import type { Text } from '../model/text.ts';
import { isBinary } from '../text/file-text.ts';

export interface CodeToken {
  /** Every name is spelt alike, and so is every string. */
  word: string;
  line: number;
}

/** A function or a declaration. No match runs from one into the next, so their order does not matter. */
export interface Piece {
  path: string;
  tokens: CodeToken[];
}

const spellings = { name: 'name', string: '""' };
/** Braces come and go with a writer's style. */
const unheeded = new Set(['{', '}']);

export async function codePiecesOf(path: string, content: Text): Promise<Piece[]> {
  const { text } = new SourceFile(path, content);
  if (isBinary(text)) return [];
  const syntax = nearestSyntax(path);
  const parser = syntax && (await loadParser(syntax.grammar(path)));
  const own = parser && (await syntax.load?.())?.runs?.(parser, text);
  let [line, lineEnd] = [0, -1];
  return (own ?? runsOf(text, parser?.parse(text), syntax?.movable)).flatMap((run) => {
    const tokens = run.flatMap(({ text: word, kind, start }) => {
      for (; lineEnd < start; line++) lineEnd = (text.indexOf('\n', lineEnd + 1) + 1 || Infinity) - 1;
      return unheeded.has(word) ? [] : { word: kind ? spellings[kind] : word, line };
    });
    return tokens.length > 0 ? { path, tokens } : [];
  });
}

/** In a language that has no grammar here, these most often begin a function. */
const openers = new Set(['class', 'def', 'function', 'private', 'protected', 'public', 'static']);

/** Without a tree, word for word. It frees the tree. */
function runsOf(source: string, tree: Tree | undefined, movable: string[] = []): RunToken[][] {
  const highlights = tree ? highlightsOf(tree.rootNode, source) : [];
  const parts = tree?.rootNode.descendantsOfType(movable) ?? [];
  const [starts, ends] = [new Set(parts.map((part) => part.startIndex)), new Set(parts.map((part) => part.endIndex))];
  tree?.delete();
  const runs: RunToken[][] = [[]];
  let at = 0;
  for (const { 0: text, index: start } of source.matchAll(/[\p{L}\p{M}\p{N}_$]+|\S/gu)) {
    while ((highlights[at]?.end ?? Infinity) <= start) at++;
    const kind = (highlights[at]?.start ?? Infinity) <= start ? highlights[at]?.kind : undefined;
    const last = runs.at(-1)?.at(-1);
    if (tree ? starts.has(start) : openers.has(text) && !openers.has(last?.text ?? '')) runs.push([]);
    const isName = tree && !kind && /^[\p{L}_$]/u.test(text);
    if (kind === 'string' && last?.kind !== kind) runs.at(-1)?.push({ text: '', start, kind });
    if (kind !== 'string' && kind !== 'comment') runs.at(-1)?.push({ text, start, kind: isName ? 'name' : undefined });
    if (ends.has(start + text.length)) runs.push([]);
  }
  return runs;
}
