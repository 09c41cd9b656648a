import type { Text } from '../../../model/text.ts';
import type { Node, Tree, TreeParser } from '../../parser.ts';
import { SourceFile } from '../../source-file.ts';
import type { Extent } from '../../syntax.ts';
import { type Directive, type Preprocessed, preprocess } from './preprocessor.ts';
import type { CppToken } from './tokens.ts';

/** A C or C++ file: its tokens, which are always right, and its tree, which is parsed when first asked for. */
export class CppFile extends SourceFile {
  readonly code: CppToken[];
  readonly comments: CppToken[];
  readonly directives: Directive[];
  /** Every `{` has its `}`. Where not, the tree may be wrong far from any error. */
  readonly isBalanced: boolean;
  private readonly preprocessed: Preprocessed;
  private readonly parser: TreeParser;
  private readonly words = new Map<string, CppToken[]>();
  private readonly depths: number[];
  private parsed?: { tree: Tree | undefined };

  constructor(parser: TreeParser, path: string, content: Text, origin?: string) {
    super(path, content, origin);
    this.parser = parser;
    this.preprocessed = preprocess(this.text);
    ({ code: this.code, comments: this.comments, directives: this.directives } = this.preprocessed);
    let depth = 0;
    this.depths = this.code.map(({ text }) => (text === '{' ? ++depth : text === '}' ? --depth : depth));
    this.isBalanced = depth === 0 && this.depths.every((each) => each >= 0);
    for (const token of this.code) {
      if (token.kind !== 'word') continue;
      if (!this.words.get(token.text)?.push(token)) this.words.set(token.text, [token]);
    }
  }

  /** Undefined where the file is beyond parsing. */
  get root(): Node | undefined {
    this.parsed ??= { tree: this.parser.parse(this.preprocessed.parsable) };
    return this.parsed.tree?.rootNode;
  }

  /** Where a name or a keyword stands in the code. */
  occurrences(word: string): CppToken[] {
    return this.words.get(word) ?? [];
  }

  nodeOf({ start, end }: Extent): Node | undefined {
    return this.root?.descendantForIndex(start, end) ?? undefined;
  }

  /** The position in `code` of the first token that starts at or after this index. */
  positionAt(index: number): number {
    return firstFrom(this.code, index);
  }

  tokensOf(node: Node): CppToken[] {
    return this.code.slice(this.positionAt(node.startIndex), this.positionAt(node.endIndex));
  }

  /** How many braces are open just before this index. */
  depthAt(index: number): number {
    return this.depths[this.positionAt(index) - 1] ?? 0;
  }

  isConditional(index: number): boolean {
    const { conditional } = this.preprocessed;
    return index < (conditional[firstFrom(conditional, index + 1) - 1]?.end ?? 0);
  }

  free(): void {
    this.parsed?.tree?.delete();
    this.parsed = undefined;
  }
}

/** Among spans in order, the position of the first that starts at or after this index. */
export function firstFrom(spans: Extent[], index: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle] as Extent).start < index) low = middle + 1;
    else high = middle;
  }
  return low;
}
