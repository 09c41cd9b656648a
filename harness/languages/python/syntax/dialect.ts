import type { Declaration, Dialect, Import } from '../../tree/dialect.ts';
import { literalOf, type Part } from '../../tree/part.ts';

const functions = ['function_definition', 'lambda'];
const comprehensions = ['list_comprehension', 'set_comprehension', 'dictionary_comprehension', 'generator_expression'];
const modulePath = (written: string): string[] =>
  written
    .replace(/\.py$|\s/g, '')
    .split('.')
    .filter(Boolean);

export const dialect: Dialect = {
  names: ['identifier'],
  functions,
  loops: ['for_statement', 'while_statement'],
  nearLoops: comprehensions,
  calls: { call: 'function' },
  wrappers: ['parenthesized_expression'],
  preamble: /^(import|from)\s/,
  self: /^(self|cls)$/,
  changers: /^(append(left)?|extend|insert|remove|pop(item|left)?|clear|sort|reverse|add|discard|update|setdefault)$/,
  builtIns: ['builtins'],
  emptyStatement: 'pass',
  advice: {
    constant: 'name it in capitals and never change it',
    comment: 'a docstring, first in its body,',
    helper: 'Make a helper an ordinary function, outside the class.',
  },
  traits: {},
  member(part) {
    const isByName = part.type === 'call' && part.get('function')?.text === 'getattr';
    const [object, name] = isByName
      ? (part.get('arguments')?.operands ?? [])
      : part.type === 'attribute'
        ? part.operands
        : [];
    return object && name && (!isByName || literalOf(name)) ? { object, name } : undefined;
  },
  declarations,
  imports,
  modulePath,
  seesMembers: (name) => !name.within(functions),
  isLabel: ({ field, parent }) => field === 'name' && parent?.type === 'keyword_argument',
  isDocumentation: ({ type, operands, text }) =>
    type === 'expression_statement' &&
    (/^__(author|email)s?__\s*=/.test(text) ||
      (operands.every((each) => /string$/.test(each.type)) && !/^r?f/i.test(text))),
};

function declarations(node: Part): Declaration[] {
  const { type } = node;
  const around = (): Part | undefined => node.within([...functions, 'class_definition']);
  const declare = (kind: Declaration['kind'], names: Part[], scope = around(), more = {}): Declaration[] =>
    names.map((name) => ({ kind, name, node, scope, isMember: scope?.type === 'class_definition', ...more }));
  switch (type) {
    case 'function_definition':
    case 'class_definition': {
      const isStatic = node.parent?.children.some(({ text }) => /^@(static|class)method$/.test(text));
      return declare(type === 'class_definition' ? 'class' : 'function', targetsOf(node.get('name')), around(), {
        modifiers: isStatic ? ['static'] : [],
      });
    }
    case 'parameters':
    case 'lambda_parameters':
      return declare(
        'parameter',
        node.operands.flatMap((each) => targetsOf(/parameter$/.test(each.type) ? each.operands[0] : each)),
      );
    case 'global_statement':
      return around() ? declare('outer', node.operands, around(), { target: 'file' }) : [];
    case 'nonlocal_statement':
      return declare('outer', node.operands);
    case 'for_in_clause':
      return declare('variable', targetsOf(node.get('left')), node.parent);
    case 'for_statement':
    case 'named_expression':
    case 'as_pattern_target':
      return declare('variable', targetsOf(node.operands[0]));
    case 'dotted_name':
      return node.operands.length === 1 && /^(case|keyword)_pattern$/.test(node.parent?.type ?? '')
        ? declare('variable', node.operands)
        : [];
    case 'assignment': {
      const [left, right] = [node.get('left'), node.get('right')];
      if (left?.type === 'attribute' && left.get('object')?.text === 'self') {
        return declare('variable', left.operands.slice(1), node.within(['class_definition']), { isMember: true });
      }
      const value = left?.type === 'identifier' ? right : undefined;
      if (value?.type === 'lambda') return declare('function', targetsOf(left), around(), { node: value });
      const isFinal = /\bFinal\b/.test(node.get('type')?.text ?? '');
      // Capitals mark a constant, and a capital a type.
      return declare('variable', targetsOf(left)).map((each) => ({
        ...each,
        value,
        modifiers: isFinal || /^_*\p{Lu}/u.test(each.name.text) ? ['const'] : [],
      }));
    }
    default:
      return [];
  }
}

function targetsOf(target: Part | undefined): Part[] {
  if (target?.type === 'identifier') return [target];
  return target && /pattern|^(tuple|list)$/.test(target.type) ? target.operands.flatMap(targetsOf) : [];
}

function imports(node: Part): Import[] {
  if (node.type === 'call' && /^(__import__|(importlib\.)?import_module)$/.test(node.get('function')?.text ?? '')) {
    const module = literalOf(node.get('arguments')?.operands[0]);
    return [{ node, path: module ? modulePath(module) : undefined, isValue: true }];
  }
  if (!/^(future_)?import_(from_)?statement$/.test(node.type)) return [];
  const from = modulePath(node.get('module_name')?.text ?? (node.type.startsWith('future') ? '__future__' : ''));
  if (node.child('wildcard_import')) return [{ node, path: from, isWildcard: true }];
  return node.children
    .filter(({ field }) => field === 'name')
    .map((each) => {
      const path = [...from, ...modulePath((each.get('name') ?? each).text)];
      const alias = each.get('alias');
      // `import os.path` gives the name `os`.
      return { node, path, name: alias ?? each.operands[0], meaning: alias ? path : path.slice(0, from.length + 1) };
    });
}
