import type { Declaration, Dialect } from '../../tree/dialect.ts';
import type { Part } from '../../tree/part.ts';

const methods = ['method_declaration', 'constructor_declaration', 'compact_constructor_declaration'];
const classes = ['class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration'];
const functions = [...methods, 'lambda_expression'];
const loops = ['for_statement', 'enhanced_for_statement', 'while_statement', 'do_statement'];
const blocks = [...functions, ...loops, 'block', 'switch_block', 'catch_clause', 'try_with_resources_statement'];
const modulePath = (written: string): string[] => written.replace(/\s|\.\*$/g, '').split('.');

export const dialect: Dialect = {
  names: ['identifier', 'type_identifier'],
  functions,
  loops,
  calls: { object_creation_expression: 'type' },
  memberCalls: ['method_invocation', 'method_reference'],
  wrappers: ['parenthesized_expression', 'generic_type'],
  preamble: /^(import|package)\s/,
  self: /^this$/,
  changers: /^(add|put|remove|push|offer)(All|First|Last)?$|^(set|clear|pop|poll|append|merge)$/,
  builtIns: ['java', 'lang'],
  hasOverloads: true,
  packageRoots: /^(javax?|javafx|jdk|sun|org|com|edu|net)\./,
  emptyStatement: ';',
  advice: { constant: 'make it final', comment: 'one above it', helper: 'Put a helper in another class.' },
  traits: { const: 'final', override: '@Override', pure: 'abstract' },
  member(part) {
    const { type } = part;
    const isPair = ['field_access', 'method_reference', 'scoped_type_identifier'].includes(type);
    const [object, name] = isPair
      ? [part.operands[0], part.children.at(-1)]
      : type === 'method_invocation'
        ? [part.get('object'), part.get('name')]
        : [];
    return object && name && { object, name };
  },
  declarations,
  imports(node) {
    const written = node.type === 'import_declaration' && node.operands[0];
    if (!written) return [];
    const isWildcard = !!node.child('asterisk');
    return [
      {
        node,
        path: modulePath(written.text),
        isWildcard,
        name: isWildcard ? undefined : (written.get('name') ?? written),
      },
    ];
  },
  modulePath,
  isLabel: (name) =>
    /^(labeled|break|continue)_statement$/.test(name.parent?.type ?? '') || !!name.within(['package_declaration']),
  accessOf: ({ modifiers }) =>
    (['public', 'protected', 'private'] as const).find((word) => modifiers?.includes(word)) ?? 'package-private',
};

function declarations(node: Part): Declaration[] {
  const { type, parent } = node;
  if (type === 'identifier' && (parent?.type === 'inferred_parameters' || node.field === 'parameters')) {
    return [{ kind: 'parameter', name: node, node, scope: node.within(functions) }];
  }
  const name = node.get('name');
  if (!name || !parent) return [];
  const whole = type === 'variable_declarator' ? parent : node;
  const isComponent = parent.parent?.type === 'record_declaration' && type === 'formal_parameter';
  const isMember = isComponent || /^(class|interface|enum)_body/.test(whole.parent?.type ?? '');
  const holder = isMember ? whole.within([...classes, 'object_creation_expression', 'enum_constant']) : undefined;
  const modifiers = whole.child('modifiers')?.children.map(({ text }) => text) ?? [];
  if (holder?.type === 'interface_declaration') {
    if (!modifiers.includes('private')) modifiers.push('public');
    modifiers.push(...(methods.includes(type) ? (node.get('body') ? [] : ['abstract']) : ['static', 'final']));
  }
  if (isComponent) modifiers.push('private', 'final');
  if (modifiers.includes('final')) modifiers.push('const');
  const scope = holder ?? (type === 'enhanced_for_statement' ? node : node.within(blocks));
  const common = { name, node, scope, isMember, modifiers };
  if (classes.includes(type)) return [{ kind: 'class', ...common }];
  if (methods.includes(type)) return [{ kind: 'function', ...common }];
  if (
    !/^(variable_declarator|(catch_)?formal_parameter|resource|enhanced_for_statement|instanceof_expression|enum_constant)$/.test(
      type,
    )
  )
    return [];
  const value = type === 'variable_declarator' ? node.get('value') : undefined;
  return [{ kind: 'variable', ...common, value, type: whole.get('type') }];
}
