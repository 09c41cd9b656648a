import type { Node, TreeParser } from '../../parser.ts';
import type { RunToken } from '../../syntax.ts';
import { CppFile } from './file.ts';

const keywords = new Set(
  `auto bool break case catch char class const const_cast constexpr continue decltype default delete do double
  dynamic_cast else enum explicit extern false final float for friend goto if inline int long mutable namespace new
  noexcept NULL nullptr operator override private protected public reinterpret_cast return short signed sizeof static
  static_assert static_cast struct switch template this throw true try typedef typename union unsigned using virtual
  void volatile while`.split(/\s+/),
);

/** The words come from the lexer, which broken code cannot mislead, and the cuts from the tree. */
export function runs(parser: TreeParser, source: string): RunToken[][] {
  const file = new CppFile(parser, '', source);
  const ends = declarationsIn(file.root).flatMap(({ startIndex, endIndex }) => [startIndex, endIndex]);
  const cuts = new Set(ends.map((index) => file.positionAt(index)));
  file.free();
  const { code } = file;
  const found: RunToken[][] = [[]];
  let skipUntil = 0;
  for (const [at, { kind, text, start }] of code.entries()) {
    if (at < skipUntil) continue;
    if (cuts.has(at)) found.push([]);
    const qualifier = text === 'std' ? '::' : text === 'this' ? '->' : undefined;
    const isName = kind === 'word' && !keywords.has(text);
    if (qualifier && `${code[at + 1]?.text}${code[at + 2]?.text}` === qualifier) skipUntil = at + 3;
    else found.at(-1)?.push({ text, start, kind: kind === 'literal' ? 'string' : isName ? 'name' : undefined });
  }
  return found;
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
