import type { MutationKind } from '../model/mutant.ts';

import type { Code, CodeSources, Question, Questions, Trait } from './code.ts';
import type { TreeParser } from './parser.ts';

/** What rules, highlighting, similarity and mutants know of a language. Highlighting needs only the grammar. */
export interface Syntax {
  /** The tree-sitter grammar for a file: the name of a wasm file in dist/, without its ending. */
  grammar(path: string): string;
  /** Extensions of kindred languages, whose files it reads well enough to show and compare. */
  alsoReads?: string[];
  /** Types of the nodes, such as functions, that a copier can reorder. */
  movable?: string[];
  /** What `openCode` can tell. A rule that asks anything else is refused for this language. */
  answers?: Question[];
  /** What starts a comment, if not `//`. */
  lineComment?: string;
  /** The keys of `member` that mean nothing in a file. */
  lacksTraits?(path: string): (Trait | 'access')[];
  /** Kept apart, so that a run that needs none of it does not load it. */
  load?(): Promise<SyntaxTools>;
}

export interface SyntaxTools {
  openCode?(parser: TreeParser, sources: CodeSources): Code & Partial<Questions>;
  /** Without comments. By default a file's tokens are its words and signs. */
  tokens?(source: string): Lexeme[];
  /** Where the lines that turn warnings off start. */
  silencers?(source: string): number[];
  /** For `similar`, where the tree's tokens will not do: a run for each movable part. */
  runs?(parser: TreeParser, source: string): RunToken[][];
  /** Every small mistake that can be made, in the order of the text. */
  mutations?(parser: TreeParser, source: string): Mutation[];
  /** By line number, the code in a form that is equal where a line is the starter's. */
  codeLines?(source: string, parser: TreeParser): Map<number, string>;
}

/** Indices into a source. */
export interface Extent {
  start: number;
  end: number;
}

export interface Lexeme {
  text: string;
  start: number;
}

export interface RunToken extends Lexeme {
  /** `similar` spells every name alike, and every string. */
  kind?: 'name' | 'string';
}

export interface Mutation extends Extent {
  kind: MutationKind;
  to: string;
}
