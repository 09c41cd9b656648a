import { CppFile } from '../languages/c-cpp/syntax/file.ts';
import { loadCppParser, type Node } from '../languages/c-cpp/syntax/parser.ts';
import type { Text } from '../model/text.ts';
import { highlight } from '../report/highlight.ts';
import { SourceFile } from '../rules/source-file.ts';
import { isBinary } from '../text/file-text.ts';

export interface Token {
  /** Every name is spelt alike, and so is every string. */
  word: string;
  line: number;
}

/** A function or a declaration. No match runs from one into the next, so their order does not matter. */
export interface Piece {
  path: string;
  tokens: Token[];
}

/** `patterns` knows a language's comments, strings and keywords. `words` knows nothing. */
export type Reading = 'grammar' | 'patterns' | 'words';

const anyName = 'name';
const anyString = '""';
/** Braces come and go with a writer's style. */
const unheeded = new Set(['{', '}']);

export async function piecesOf(path: string, content: Text): Promise<Piece[]> {
  const { text } = new SourceFile(path, content);
  if (isBinary(text)) return [];
  const reading = readingOf(path);
  const runs = reading === 'grammar' ? await cppRuns(path, text) : plainRuns(path, text, reading);
  return runs.filter((tokens) => tokens.length > 0).map((tokens) => ({ path, tokens }));
}

export function readingOf(path: string): Reading {
  if (/\.(?:[ch](?:pp|xx|\+\+)?|cc|hh|[it]pp|ino|cu)$/i.test(path)) return 'grammar';
  return isKeyword(path, 'return') ? 'patterns' : 'words';
}

function isKeyword(path: string, word: string): boolean {
  return highlight(path, word)[0]?.[0]?.kind === 'keyword';
}

/** The words come from the lexer, which broken code cannot mislead, and the cuts from the tree. */
async function cppRuns(path: string, text: Text): Promise<Token[][]> {
  const file = new CppFile(await loadCppParser(), path, text);
  const cuts = new Set<number>();
  try {
    for (const { startIndex, endIndex } of declarationsIn(file.root)) {
      cuts.add(file.positionAt(startIndex)).add(file.positionAt(endIndex));
    }
  } finally {
    file.free();
  }
  const { code } = file;
  const spellings = new Map<string, string>();
  const runs: Token[][] = [[]];
  let [line, lineEnd] = [0, -1];
  let skipUntil = 0;
  for (const [at, { kind, text: word, start }] of code.entries()) {
    if (at < skipUntil) continue;
    if (cuts.has(at)) runs.push([]);
    for (; lineEnd < start; line++) lineEnd = (file.text.indexOf('\n', lineEnd + 1) + 1 || Infinity) - 1;
    const qualifier = word === 'std' ? '::' : word === 'this' ? '->' : undefined;
    if (qualifier && `${code[at + 1]?.text}${code[at + 2]?.text}` === qualifier) {
      skipUntil = at + 3;
    } else if (!unheeded.has(word)) {
      if (kind === 'word' && !spellings.has(word)) spellings.set(word, isKeyword(path, word) ? word : anyName);
      runs.at(-1)?.push({ word: kind === 'literal' ? anyString : (spellings.get(word) ?? word), line });
    }
  }
  return runs;
}

const bodies = new Set(['declaration_list', 'field_declaration_list']);
const holdsBody =
  /^(?:(?:class|struct|union)_specifier|namespace_definition|linkage_specification|template_declaration)$/;

/** Those of the file, and of its namespaces and classes. */
function declarationsIn(root: Node | undefined): Node[] {
  const found: Node[] = [];
  const open = root ? [root] : [];
  for (const parent of open) {
    const isBody = parent === root || bodies.has(parent.type);
    for (const child of parent.namedChildren) {
      const { type } = child;
      if (isBody && type !== 'comment') found.push(child);
      if (bodies.has(type) || holdsBody.test(type)) open.push(child);
    }
  }
  return found;
}

const opensPiece = new Set(['class', 'def', 'function', 'private', 'protected', 'public', 'static']);
const wordOrSign = /[\p{L}\p{M}\p{N}_$]+|\S/gu;

function plainRuns(path: string, text: Text, reading: Reading): Token[][] {
  const runs: Token[][] = [[]];
  let last = '';
  for (const [index, spans] of highlight(path, text).entries()) {
    for (const { kind, text: span } of spans) {
      if (kind === 'comment' || kind === 'control') continue;
      // A string may run over many lines, and one in triple quotes is most often a comment.
      if (kind === 'string' && (last === anyString || /^("""|''')/.test(span))) {
        last = anyString;
        continue;
      }
      for (const word of kind === 'string' ? [anyString] : (span.match(wordOrSign) ?? [])) {
        if (opensPiece.has(word) && !opensPiece.has(last)) runs.push([]);
        last = word;
        const isName = reading === 'patterns' && kind === undefined && /^[\p{L}_$]/u.test(word);
        if (!unheeded.has(word)) runs.at(-1)?.push({ word: isName ? anyName : word, line: index + 1 });
      }
    }
  }
  return runs;
}
