import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { Declaration, Dialect, Import } from '../../tree/dialect.ts';
import { literalOf, type Part } from '../../tree/part.ts';

const anonymous = ['arrow_function', 'function_expression', 'generator_function'];
const functions = [...anonymous, 'function_declaration', 'generator_function_declaration', 'method_definition'];
const classes = ['class_declaration', 'abstract_class_declaration', 'class'];
const loops = ['for_statement', 'for_in_statement', 'while_statement', 'do_statement'];
const blocks = [...functions, ...loops, 'statement_block', 'switch_body'];

/** JavaScript's and TypeScript's, whose grammar only adds to it. */
export const dialect: Dialect = {
  names: ['identifier', 'type_identifier', 'shorthand_property_identifier'],
  functions,
  loops,
  calls: { call_expression: 'function', new_expression: 'constructor' },
  wrappers: [
    'parenthesized_expression',
    'await_expression',
    'non_null_expression',
    'as_expression',
    'satisfies_expression',
  ],
  preamble: /^(#!|import\s|['"]use strict['"]|(const|let|var)\s[^=]*=\s*require\([^()]*\);?$)/,
  self: /^this$/,
  changers: /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/,
  builtIns: ['globalThis'],
  emptyStatement: ';',
  advice: {
    constant: 'make it const and never change it',
    comment: 'one above it',
    helper: 'Make a helper an ordinary function, outside the class.',
  },
  traits: { const: 'readonly', override: 'override', pure: 'abstract' },
  member(part) {
    if (part.type !== 'member_expression' && part.type !== 'subscript_expression') return undefined;
    const [object, index] = [part.get('object'), part.get('index')];
    const name = literalOf(index) ? index : part.get('property');
    return object && name && { object, name };
  },
  declarations,
  imports,
  modulePath,
  accessOf: ({ name, modifiers }) =>
    name.text.startsWith('#')
      ? 'private'
      : ((['protected', 'private'] as const).find((word) => modifiers?.includes(word)) ?? 'public'),
};

/** A file goes by its bare name, unless one of Node's modules has that. */
function modulePath(written: string): string[] {
  if (!/^[./]|\.[cm]?[jt]s$/.test(written)) return written.replace(/^node:/, '').split('/');
  const { name } = posix.parse(written);
  return [isBuiltin(name) ? `./${name}` : name];
}

function declarations(node: Part): Declaration[] {
  const { type, parent } = node;
  if (node.field === 'parameter' || parent?.type === 'formal_parameters') {
    const scope = node.field === 'parameter' ? parent : parent?.parent;
    const modifiers = modifiersOf(node);
    const parameters = targetsOf(node).map(({ name }): Declaration => ({ kind: 'parameter', name, node, scope }));
    const isProperty = modifiers.some((word) => /^(public|protected|private|readonly)$/.test(word));
    return parameters.flatMap((each) =>
      isProperty
        ? [each, { ...each, kind: 'variable' as const, scope: node.within(classes), isMember: true, modifiers }]
        : each,
    );
  }
  const value = node.get('value') ?? node.get('right');
  /** What is given a function or a class is that function or class. */
  const holding = (name: Part, rest: Pick<Declaration, 'scope'> & Partial<Declaration>): Declaration => {
    const kind = value && anonymous.includes(value.type) ? 'function' : value?.type === 'class' ? 'class' : undefined;
    return kind && value ? { kind, name, node: value, ...rest } : { kind: 'variable', name, node, value, ...rest };
  };
  if (type === 'variable_declarator' || (type === 'for_in_statement' && node.get('kind'))) {
    const isLoop = type === 'for_in_statement';
    const keyword = (isLoop ? node.get('kind') : parent?.children[0])?.text;
    const scope = keyword === 'var' ? node.within(functions) : isLoop ? node : node.within(blocks);
    const modifiers = keyword === 'const' || parent?.parent?.type === 'ambient_declaration' ? ['const'] : [];
    return targetsOf(node.get(isLoop ? 'left' : 'name')).map(({ name, keys }) =>
      keys && !isLoop ? holding(name, { scope, keys, modifiers }) : { kind: 'variable', name, node, scope, modifiers },
    );
  }
  const left = type === 'assignment_expression' ? node.get('left') : undefined;
  const property = left?.get('property');
  if (property && (left?.get('object')?.text === 'this' || anonymous.includes(value?.type ?? ''))) {
    return [holding(property, { scope: node.within(classes) ?? node, isMember: true })];
  }
  const name = node.get('name') ?? node.get('key') ?? (type === 'field_definition' ? node.get('property') : undefined);
  if (!name || name.type === 'computed_property_name') return [];
  if (
    /^(method_definition|(public_)?field_definition|pair|(abstract_)?method_signature|property_signature)$/.test(type)
  ) {
    const scope = parent?.type === 'class_body' ? parent.parent : parent;
    const rest = { scope, isMember: true, modifiers: modifiersOf(node) };
    return [type.includes('method') ? { kind: 'function', name, node, ...rest } : holding(name, rest)];
  }
  const kind = classes.includes(type) ? 'class' : functions.includes(type) ? 'function' : undefined;
  return kind ? [{ kind, name, node, scope: type.endsWith('declaration') ? node.within(blocks) : node }] : [];
}

function modifiersOf({ children }: Part): string[] {
  const words = children.filter(({ type, isNamed }) => !isNamed || type.endsWith('_modifier')).map(({ text }) => text);
  return words.includes('readonly') ? [...words, 'const'] : words;
}

/** The names in a pattern. `keys` lead to each from the value, where members do. */
function targetsOf(pattern: Part | undefined, keys: string[] | null = []): { name: Part; keys?: string[] }[] {
  const further = (key: string): string[] | null => keys && [...keys, key];
  switch (pattern?.type) {
    case 'identifier':
      return [{ name: pattern, keys: keys ?? undefined }];
    case 'shorthand_property_identifier_pattern':
      return [{ name: pattern, keys: further(pattern.text) ?? undefined }];
    case 'pair_pattern':
      return targetsOf(pattern.get('value'), further(literalOf(pattern.get('key')) ?? pattern.get('key')?.text ?? ''));
    case 'assignment_pattern':
    case 'object_assignment_pattern':
    case 'required_parameter':
    case 'optional_parameter':
      return targetsOf(pattern.get('left') ?? pattern.get('pattern'), keys);
    case 'object_pattern':
      return pattern.operands.flatMap((each) => targetsOf(each, keys));
    case 'array_pattern':
    case 'rest_pattern':
      return pattern.operands.flatMap((each) => targetsOf(each, null));
    default:
      return [];
  }
}

function imports(node: Part): Import[] {
  const pathOf = (source: Part | undefined): string[] | undefined => {
    const written = literalOf(source);
    return written ? modulePath(written) : undefined;
  };
  if (
    node.type === 'call_expression' &&
    /^(import|(module\.)?require|process\.getBuiltinModule)$/.test(node.get('function')?.text ?? '')
  ) {
    return [{ node, path: pathOf(node.get('arguments')?.operands[0]), isValue: true }];
  }
  if (node.type !== 'import_statement' && node.type !== 'export_statement') return [];
  const clause = node.child('import_clause') ?? node.child('import_require_clause');
  const path = pathOf(node.get('source') ?? clause?.get('source'));
  if (!path) return [];
  const names = (clause?.operands ?? []).flatMap((each): Import[] => {
    if (each.type !== 'named_imports') return each.field ? [] : [{ node, path, name: each.operands[0] ?? each }];
    return each.operands.map((one) => {
      const taken = one.get('name')?.text ?? '';
      return {
        node,
        path,
        name: one.get('alias') ?? one.get('name'),
        meaning: taken === 'default' ? path : [...path, taken],
      };
    });
  });
  return names.length > 0 ? names : [{ node, path }];
}
