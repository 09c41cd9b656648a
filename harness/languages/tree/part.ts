import type { Node } from '../parser.ts';

/** A node of a tree, copied out of wasm memory, so that it is quick to climb from and can be a key. */
export class Part {
  readonly children: Part[] = [];

  constructor(
    readonly type: string,
    readonly start: number,
    readonly end: number,
    /** Its role in its parent. */
    readonly field: string | null,
    /** False for a keyword or a sign. */
    readonly isNamed: boolean,
    readonly parent: Part | undefined,
    private readonly source: string,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get isComment(): boolean {
    return this.type.endsWith('comment');
  }

  /** Its children, without keywords, signs and comments. */
  get operands(): Part[] {
    return this.children.filter((child) => child.isNamed && !child.isComment);
  }

  get(field: string): Part | undefined {
    return this.children.find((child) => child.field === field);
  }

  child(type: string): Part | undefined {
    return this.children.find((child) => child.type === type);
  }

  /** The nearest part around it of one of these types. */
  within(types: string[]): Part | undefined {
    let outer = this.parent;
    while (outer && !types.includes(outer.type)) outer = outer.parent;
    return outer;
  }

  holds({ start, end }: Part): boolean {
    return this.start <= start && end <= this.end;
  }
}

/** Every name is looked up by climbing, so a much deeper tree would take minutes. */
const deepest = 1000;

/** All of a tree, in the order of the text, so the root is first. None, if it is too deep. */
export function partsOf(root: Node, source: string): Part[] {
  const parts: Part[] = [];
  const cursor = root.walk();
  let parent: Part | undefined;
  let depth = 0;
  do {
    const { nodeType, nodeIsMissing, startIndex, endIndex, currentFieldName, nodeIsNamed } = cursor;
    const type = nodeIsMissing ? 'ERROR' : nodeType;
    const part: Part = new Part(type, startIndex, endIndex, currentFieldName, nodeIsNamed, parent, source);
    parts.push(part);
    parent?.children.push(part);
    if (cursor.gotoFirstChild()) [parent, depth] = [part, depth + 1];
    else
      while (parent && !cursor.gotoNextSibling() && cursor.gotoParent()) [parent, depth] = [parent.parent, depth - 1];
  } while (parent && depth <= deepest);
  cursor.delete();
  return parent ? [] : parts;
}

/** What a string says, if it is written out in full. */
export function literalOf(part: Part | undefined): string | undefined {
  const pieces = part && /string/.test(part.type) && part.operands.filter(({ type }) => !/_(start|end)$/.test(type));
  return pieces && pieces.length === 1 && /^string_/.test(pieces[0]?.type ?? '') ? pieces[0]?.text : undefined;
}
