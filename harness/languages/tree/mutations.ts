import type { MutationKind } from '../../model/mutant.ts';
import { neighboursOf, swaps } from '../mistakes.ts';
import type { TreeParser } from '../parser.ts';
import type { Mutation } from '../syntax.ts';
import type { Dialect } from './dialect.ts';
import { type Part, partsOf } from './part.ts';

const operations = /^(binary|boolean|comparison)_|^(augmented_)?assignment|^update_expression$/;
const droppable = /^(expression|break|continue|throw|raise|return)_statement$/;
/** What does not run, or only checks the rest. */
const inert = ['type', 'type_annotation', 'type_alias_declaration', 'annotation', 'assert_statement'];

function parse(parser: TreeParser, source: string): Part[] {
  const tree = parser.parse(source);
  const parts = tree ? partsOf(tree.rootNode, source) : [];
  tree?.delete();
  return parts;
}

export function mutations(dialect: Dialect, parser: TreeParser, source: string): Mutation[] {
  return parse(parser, source)
    .filter((part) => part.isNamed && !part.within(inert) && !dialect.isDocumentation?.(part))
    .flatMap((part) => editsOf(part, dialect, source))
    .sort((a, b) => a.start - b.start || b.end - a.end);
}

/** By line number, the code without its spacing and comments. Each begins with its depth in blocks. */
export function codeLines(parser: TreeParser, source: string): Map<number, string> {
  const lines = new Map<number, string>();
  let [line, at] = [1, 0];
  for (const part of parse(parser, source)) {
    if (part.children.length > 0 || part.isComment) continue;
    for (; at < part.start; at++) if (source[at] === '\n') line++;
    let depth = 0;
    for (let outer = part.parent; outer && !lines.has(line); outer = outer.parent)
      if (/(block|body)$/.test(outer.type)) depth++;
    lines.set(line, `${lines.get(line) ?? depth} ${part.text}`);
  }
  return lines;
}

function editsOf(part: Part, dialect: Dialect, source: string): Mutation[] {
  const { type, text, operands, parent } = part;
  const replace = ({ start, end }: Part, kind: MutationKind, to: string): Mutation => ({ start, end, kind, to });
  const signs = part.children.filter(({ isNamed }) => !isNamed);
  if (operations.test(type)) {
    // Text cannot be subtracted, and a script's guard is no part of its work.
    const hasText = operands.some((each) => /string/.test(each.type));
    if (operands[0]?.text === '__name__') return [];
    return signs.flatMap((sign) => {
      const swap = swaps[sign.type];
      if (!swap || (swap[0] === 'sign' && hasText)) return [];
      return [replace(sign, ...swap), ...(swap[0] === 'logic' ? forgottenHalves(part) : [])];
    });
  }
  if (/^(unary_|not_operator)/.test(type) && signs[0]) {
    const [sign] = signs;
    if (sign.type === '-') return [replace(sign, 'sign', '+')];
    const end = operands[0]?.start ?? sign.end;
    const to = /\w/.test(source[sign.start - 1] ?? '') ? ' ' : '';
    return sign.type === '!' || sign.type === 'not' ? [{ start: sign.start, end, kind: 'boolean', to }] : [];
  }
  if (type === 'true' || type === 'false') {
    return [replace(part, 'boolean', { true: 'false', false: 'true', True: 'False' }[text] ?? 'True')];
  }
  if (/^(integer|float|number|decimal_\w+_literal)$/.test(type))
    return neighboursOf(text).map((to) => replace(part, 'constant', to));
  if (type === 'character_literal' && /^'[0-8a-yA-Y]'$/.test(text)) {
    return [replace(part, 'constant', `'${String.fromCharCode(text.charCodeAt(1) + 1)}'`)];
  }
  if (!droppable.test(type) || dialect.preamble.test(text) || operands[0]?.type === 'ellipsis') return [];
  // Any case finds a function with no result.
  const isLastReturn = type === 'return_statement' && dialect.functions.includes(parent?.parent?.type ?? '');
  return isLastReturn ? [] : [replace(part, 'statement', dialect.emptyStatement)];
}

/** `a && b` without `a`, and without `b`. In a longer chain, each part is dropped once. */
function forgottenHalves(part: Part): Mutation[] {
  const [left, operator, right] = ['left', 'operator', 'right'].map((field) => part.get(field));
  if (!left || !right) return [];
  const without = (start: number, end: number): Mutation => ({ start, end, kind: 'condition', to: '' });
  const isChain = left.get('operator')?.type === operator?.type;
  return [...(isChain ? [] : [without(left.start, right.start)]), without(left.end, right.end)];
}
