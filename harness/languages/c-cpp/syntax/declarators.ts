import type { Node } from '../../parser.ts';
import type { CppFile } from './file.ts';
import type { CppToken } from './tokens.ts';

/** One of the things that a declaration declares. */
export interface Declared {
  /** Perhaps qualified. */
  name: Node;
  /** Its pointer, reference and function declarators, from the name outward: the first says what it is. */
  layers: Node[];
  hasValue: boolean;
}

const layerTypes = ['pointer_declarator', 'reference_declarator', 'function_declarator'];
const wrapperTypes = ['init_declarator', 'array_declarator', 'parenthesized_declarator', 'attributed_declarator'];
export const classTypes = ['class_specifier', 'struct_specifier', 'union_specifier'];

export function declaredBy(declaration: Node): Declared[] {
  return declaration.childrenForFieldName('declarator').map((outermost) => {
    const layers: Node[] = [];
    let name = outermost;
    while (layerTypes.includes(name.type) || wrapperTypes.includes(name.type)) {
      if (layerTypes.includes(name.type)) layers.unshift(name);
      const inner = name.childForFieldName('declarator') ?? name.namedChildren.find(({ isExtra }) => !isExtra);
      if (!inner) break;
      name = inner;
    }
    return { name, layers, hasValue: outermost.type === 'init_declarator' };
  });
}

export function isFunction({ name, layers }: Declared): boolean {
  return layers[0]?.type === 'function_declarator' || name.type === 'operator_cast';
}

export function parametersOf({ layers }: Declared): Node[] {
  const parameters = layers[0]?.childForFieldName('parameters')?.namedChildren ?? [];
  return parameters.filter(({ isExtra, text }) => !isExtra && text !== 'void');
}

/** Whether a keyword such as `const` or `static` is written directly on this node. */
export function has(node: Node | undefined, keyword: string): boolean {
  return node?.children.some((child) => child.childCount <= 1 && child.text === keyword) ?? false;
}

/** `Stack<T>::push` is `Stack` and `push`. */
export function partsOf(name: Node): string[] {
  const parts: string[] = [];
  const plain = (node: Node): string =>
    ((node.type.startsWith('template_') && node.childForFieldName('name')) || node).text.replaceAll(' ', '');
  let rest: Node | null = name;
  for (; rest?.type === 'qualified_identifier'; rest = rest.childForFieldName('name')) {
    const scope = rest.childForFieldName('scope');
    if (scope) parts.push(plain(scope));
  }
  return rest ? [...parts, plain(rest)] : parts;
}

/** The names of the classes and namespaces around a node, outermost first. */
export function scopesOf(node: Node): string[] {
  const scopes: string[] = [];
  for (let outer = node.parent; outer; outer = outer.parent) {
    const isScope = classTypes.includes(outer.type) || outer.type === 'namespace_definition';
    const name = isScope && outer.childForFieldName('name');
    if (name) scopes.unshift(...partsOf(name));
  }
  return scopes;
}

/** Whether an author's `print` or `Game::print` means this. */
export function isNamed(parts: string[], written: string): boolean {
  return `::${parts.join('::')}`.endsWith(`::${written.replaceAll('.', '::')}`);
}

export interface Declaration {
  kind: 'type' | 'function' | 'value';
  /** The whole declaration. */
  node: Node;
}

/** What is declared, if this is the place where a name is declared rather than used. */
export function declarationAt(file: CppFile, token: CppToken): Declaration | undefined {
  let node = file.nodeOf(token);
  let isCallable: boolean | undefined;
  for (let outer = node?.parent; node && outer; node = outer, outer = outer.parent) {
    const { id } = node;
    const isIts = (field: string): boolean => outer?.childrenForFieldName(field).some((one) => one.id === id) ?? false;
    const { type } = outer;
    if (['destructor_name', 'structured_binding_declarator', 'parenthesized_declarator'].includes(type)) continue;
    if (['qualified_identifier', 'template_function'].includes(type) && isIts('name')) continue;
    if (type === 'reference_declarator' || (type.endsWith('_declarator') && isIts('declarator'))) {
      if (layerTypes.includes(type)) isCallable ??= type === 'function_declarator';
      continue;
    }
    if (isIts('declarator')) {
      return { kind: type === 'type_definition' ? 'type' : isCallable ? 'function' : 'value', node: outer };
    }
    if (type === 'type_parameter_declaration' && node.isNamed) return { kind: 'type', node: outer };
    if (!isIts('name')) return undefined;
    if (type === 'enumerator') return { kind: 'value', node: outer };
    const isDefinition = type.endsWith('_specifier') && outer.childForFieldName('body') !== null;
    const isForward = type.endsWith('_specifier') && outer.nextSibling?.type === ';';
    return isDefinition || isForward || type === 'alias_declaration' ? { kind: 'type', node: outer } : undefined;
  }
  return undefined;
}

const knownDeclarations = new WeakMap<CppToken[], Declaration[]>();

export function declarationsOf(files: CppFile[], word: string): Declaration[] {
  return files.flatMap((file) => {
    const tokens = file.occurrences(word);
    const found = knownDeclarations.get(tokens) ?? tokens.flatMap((token) => declarationAt(file, token) ?? []);
    knownDeclarations.set(tokens, found);
    return found;
  });
}
