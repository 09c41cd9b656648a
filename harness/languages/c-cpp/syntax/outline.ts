import type { Access } from '../../code.ts';
import type { Node } from '../../parser.ts';
import type { Extent } from '../../syntax.ts';
import { classTypes, type Declared, declaredBy, isFunction, partsOf, scopesOf } from './declarators.ts';
import { type CppFile, firstFrom } from './file.ts';

/** A function or a variable that is declared outside every function. */
export interface Entity extends Declared, Extent {
  file: CppFile;
  /** The whole declaration or definition. */
  node: Node;
  /** Its full name, such as `Game` and `print`. */
  parts: string[];
  /** For a member declared within its class. */
  access?: Access;
}

export interface ClassDefinition extends Extent {
  file: CppFile;
  node: Node;
  name: Node;
  parts: string[];
  members: Entity[];
}

/** What a file declares outside its functions, each list in the order written. */
export interface Outline {
  entities: Entity[];
  /** The functions that have a body. */
  bodies: Entity[];
  classes: ClassDefinition[];
  /** What stands outside every class and function, and is no declaration that the grammar knows. */
  strays: Node[];
}

const containers = ['namespace_definition', 'linkage_specification', 'declaration_list', 'template_declaration'];
const declarations = ['declaration', 'field_declaration', 'function_definition'];
const outlines = new WeakMap<CppFile, Outline>();

export function outlineOf(file: CppFile): Outline {
  const outline = outlines.get(file) ?? read(file);
  outlines.set(file, outline);
  return outline;
}

/** The function whose definition holds this index. */
export function functionAt(file: CppFile, index: number): Entity | undefined {
  const { bodies } = outlineOf(file);
  const last = bodies[firstFrom(bodies, index + 1) - 1];
  return last && index < last.end ? last : undefined;
}

function read(file: CppFile): Outline {
  const outline: Outline = { entities: [], bodies: [], classes: [], strays: [] };
  type Unread = { node: Node; owner?: { members: Entity[]; access: Access } };
  // A list rather than recursion, which deep enough nesting would overflow.
  const unread: Unread[] = [];
  const enter = (node: Node | null | undefined, owner?: Unread['owner']): void => {
    for (const child of node?.namedChildren.toReversed() ?? []) unread.push({ node: child, owner });
  };
  if (file.root?.isError) outline.strays.push(file.root);
  enter(file.root);
  for (let next = unread.pop(); next; next = unread.pop()) {
    const { node, owner } = next;
    const span = { start: node.startIndex, end: node.endIndex };
    if (node.type === 'access_specifier' && owner) {
      owner.access = node.text as Access;
    } else if (containers.includes(node.type)) {
      enter(node, owner);
    } else if (node.type === 'friend_declaration') {
      enter(node);
    } else if (classTypes.includes(node.type) && node.childForFieldName('body')) {
      const members: Entity[] = [];
      const alias = node.parent?.type === 'type_definition' ? node.parent.childForFieldName('declarator') : null;
      const name = node.childForFieldName('name') ?? alias;
      const parts = name ? [...scopesOf(node), ...partsOf(name)] : [];
      if (name) outline.classes.push({ file, node, name, parts, members, ...span });
      enter(node.childForFieldName('body'), {
        members,
        access: node.type === 'class_specifier' ? 'private' : 'public',
      });
    } else if (declarations.includes(node.type) || node.type === 'type_definition') {
      for (const declared of node.type === 'type_definition' ? [] : declaredBy(node)) {
        const parts = [...scopesOf(node), ...partsOf(declared.name)];
        const entity = { ...declared, ...span, file, node, parts, access: owner?.access };
        outline.entities.push(entity);
        owner?.members.push(entity);
        if (node.type === 'function_definition' && isFunction(entity)) outline.bodies.push(entity);
      }
      const type = node.childForFieldName('type');
      if (type) unread.push({ node: type });
    } else if (!owner && (node.isError || (node.type.endsWith('_statement') && node.text !== ';'))) {
      outline.strays.push(node);
      if (node.isError) enter(node);
    }
  }
  return outline;
}
