import type { MutationKind } from '../../../model/mutant.ts';
import { neighboursOf, swaps } from '../../mistakes.ts';
import type { Node, TreeParser } from '../../parser.ts';
import type { Mutation } from '../../syntax.ts';
import { preprocess } from './preprocessor.ts';

/** Code that may be disabled is left alone. */
export function mutations(parser: TreeParser, source: string): Mutation[] {
  const { parsable, conditional } = preprocess(source);
  const tree = parser.parse(parsable);
  const edits: Mutation[] = [];
  const unread = tree ? [tree.rootNode] : [];
  for (let node = unread.pop(); node; node = unread.pop()) {
    if (node.type === 'static_assert_declaration') continue;
    edits.push(...editsOf(node));
    for (const child of node.namedChildren) if (child) unread.push(child);
  }
  tree?.delete();
  return edits
    .filter(({ start }) => !conditional.some((span) => span.start <= start && start < span.end))
    .sort((a, b) => a.start - b.start || b.end - a.end);
}

/**
 * By line number, the code without its spacing and comments. Lines with none are left out. Each begins with its depth
 * in braces, so that a stub's `return 0;` is not taken for one within a loop.
 */
export function codeLines(source: string): Map<number, string> {
  const { code, directives } = preprocess(source);
  const tokens = [...code, ...directives.flatMap(({ operands }) => operands)].sort((a, b) => a.start - b.start);
  const lines = new Map<number, string>();
  let [line, at, depth] = [1, 0, 0];
  for (const { start, text } of tokens) {
    for (; at < start; at++) if (source[at] === '\n') line++;
    lines.set(line, `${lines.get(line) ?? depth} ${text}`);
    depth += Number(text === '{') - Number(text === '}');
  }
  return lines;
}

function editsOf(node: Node): Mutation[] {
  const replace = (target: Node, kind: MutationKind, to: string): Mutation => ({
    start: target.startIndex,
    end: target.startIndex + target.text.trimEnd().length,
    kind,
    to,
  });
  const operator = node.childForFieldName('operator');
  switch (node.type) {
    case 'binary_expression':
    case 'assignment_expression':
    case 'update_expression': {
      const swap = operator && swaps[operator.type];
      // Text cannot be subtracted, and finding that out would cost a compilation.
      const joinsText = swap?.[0] === 'sign' && node.namedChildren.some((child) => child?.type === 'string_literal');
      if (!swap || joinsText) return [];
      return [replace(operator, ...swap), ...(swap[0] === 'logic' ? forgottenHalves(node) : [])];
    }
    case 'unary_expression':
      if (operator?.type === '-') return [replace(operator, 'sign', '+')];
      if (operator?.type === '!' || operator?.type === 'not') {
        return [replace(operator, 'boolean', follows(operator, /\w/) ? ' ' : '')];
      }
      return [];
    case 'true':
    case 'false': {
      const opposite = node.type === 'true' ? 'false' : 'true';
      return [replace(node, 'boolean', /^[A-Z]/.test(node.text) ? opposite.toUpperCase() : opposite)];
    }
    case 'number_literal':
    case 'preproc_arg':
      return neighboursOf(node.text.trimEnd()).map((to) => replace(node, 'constant', to));
    case 'char_literal': {
      const next = /^'[0-8a-yA-Y]'$/.test(node.text) && String.fromCharCode(node.text.charCodeAt(1) + 1);
      return next ? [replace(node, 'constant', `'${next}'`)] : [];
    }
    case 'return_statement':
      // Without its last return a function is undefined, which is the compiler's to report.
      return node.parent?.parent?.type === 'function_definition' ? [] : [replace(node, 'statement', ';')];
    case 'expression_statement':
      return node.text === ';' ? [] : [replace(node, 'statement', ';')];
    case 'break_statement':
    case 'continue_statement':
    case 'throw_statement':
      return [replace(node, 'statement', ';')];
    default:
      return [];
  }
}

/** `a && b` without `a`, and without `b`. In a longer chain, each part is dropped once. */
function forgottenHalves(node: Node): Mutation[] {
  const [left, operator, right] = ['left', 'operator', 'right'].map((name) => node.childForFieldName(name));
  if (!left || !right) return [];
  const without = (start: number, end: number): Mutation => ({ start, end, kind: 'condition', to: '' });
  const isChain = left.childForFieldName('operator')?.type === operator?.type;
  return [...(isChain ? [] : [without(left.startIndex, right.startIndex)]), without(left.endIndex, right.endIndex)];
}

/** Whether such a character comes just before the node, as in `return!done`. */
function follows(node: Node, character: RegExp): boolean {
  const { rootNode } = node.tree;
  const before = rootNode.descendantForIndex(Math.max(0, node.startIndex - 1), node.startIndex);
  return before?.endIndex === node.startIndex && character.test(before.text.slice(-1));
}
