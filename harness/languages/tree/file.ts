import type { Text } from '../../model/text.ts';
import type { Node, Tree, TreeParser } from '../parser.ts';
import { SourceFile } from '../source-file.ts';
import type { Dialect } from './dialect.ts';
import { Outline } from './outline.ts';
import { type Part, partsOf } from './part.ts';

export const unreadable = 'the code here could not be read, and may have a syntax error';

/** A file with its tree, which is parsed when first asked for. */
export class TreeFile extends SourceFile {
  private parsed?: { tree: Tree | undefined; parts: Part[]; errors: Part[] };
  private outlined?: Outline;

  constructor(
    readonly dialect: Dialect,
    readonly parser: TreeParser,
    path: string,
    content: Text,
    origin?: string,
  ) {
    super(path, content, origin);
  }

  /** Undefined where the file is beyond parsing. */
  get root(): Node | undefined {
    return this.parse().tree?.rootNode;
  }

  get parts(): Part[] {
    return this.parse().parts;
  }

  get outline(): Outline {
    this.outlined ??= new Outline(this);
    return this.outlined;
  }

  /** Where a syntax error may hide something, if there is one. */
  get unread(): { at?: number; doubt: string } | undefined {
    const { tree, parts, errors } = this.parse();
    return parts[0] && !tree?.rootNode.hasError ? undefined : { at: errors[0]?.start, doubt: unreadable };
  }

  /** After a syntax error, text may be taken for code, and one function for part of another. */
  doubtAt(index: number): string | undefined {
    const { unread, text } = this;
    return unread && text.lastIndexOf('\n', unread.at ?? 0) <= index ? unreadable : undefined;
  }

  free(): void {
    this.parsed?.tree?.delete();
    this.parsed = undefined;
  }

  private parse() {
    if (this.parsed) return this.parsed;
    const tree = this.parser.parse(this.text);
    const parts = tree ? partsOf(tree.rootNode, this.text) : [];
    this.parsed = { tree, parts, errors: parts.filter(({ type }) => type === 'ERROR') };
    return this.parsed;
  }
}

/** Why something that was found in none of these files may be there. */
export function doubtOfAbsence(files: TreeFile[]): string | undefined {
  return files.some(({ unread }) => unread) ? 'some of the code could not be read' : undefined;
}
