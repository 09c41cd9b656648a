import type { Node } from './parser.ts';
import type { Extent } from './syntax.ts';

export interface Highlight extends Extent {
  kind: 'comment' | 'string' | 'directive' | 'number' | 'keyword';
}

/** In the order of the text. It goes by the names that tree-sitter's grammars have in common for their nodes. */
export function highlightsOf(root: Node, source: string): Highlight[] {
  const found: Highlight[] = [];
  const cursor = root.walk();
  const parents: string[] = [];
  for (let isDone = false; !isDone; ) {
    const { nodeType: type, nodeIsNamed, startIndex: start, endIndex: end } = cursor;
    let kind: Highlight['kind'] | undefined = nodeIsNamed
      ? wholeKinds.find(([, types]) => types.test(type))?.[0]
      : undefined;
    if (!kind && cursor.gotoFirstChild()) {
      parents.push(type);
      continue;
    }
    // A string that stands alone documents.
    if (kind === 'string' && parents.at(-1) === 'expression_statement') kind = 'comment';
    if (!kind && !/identifier|_arg$|_text$|^regex|^ERROR$/.test(type)) {
      const text = source.slice(start, end);
      kind = /^#\s*\w+$/.test(text) ? 'directive' : /^[a-z]\w*$/i.test(text) ? 'keyword' : undefined;
    }
    if (kind) found.push({ kind, start, end });
    // The grammar leaves a macro's body unread, with the comment after it.
    const comment = type === 'preproc_arg' && /^(?:"[^"]*"|[^"])*?(?=\/\/)/.exec(source.slice(start, end));
    if (comment) found.push({ kind: 'comment', start: start + comment[0].length, end });
    while (!isDone && !cursor.gotoNextSibling()) isDone = parents.pop() === undefined || !cursor.gotoParent();
  }
  cursor.delete();
  return found;
}

const wholeKinds = [
  ['comment', /comment$/],
  ['string', /^(string|template_string|system_lib_string|(raw_string|string|char|character)_literal)$/],
  ['number', /^(number|integer|float)$|(number|integer|floating_point)_literal$/],
] as const;
