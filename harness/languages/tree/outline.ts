import type { Declaration, Import } from './dialect.ts';
import type { TreeFile } from './file.ts';
import { literalOf, type Part } from './part.ts';

export interface Entity extends Declaration {
  file: TreeFile;
  word: string;
  /** The function or class that it is declared in. */
  owner?: Entity;
  /** Its full name, such as `Game` and `print`. */
  path: string[];
}

/** A place where a name is used. */
export interface Reference {
  file: TreeFile;
  name: Part;
  word: string;
  /** What it is a member of. */
  object?: Part;
  /** The name with its object. */
  whole: Part;
}

type Binding = Entity | Import;

/** What a file declares, imports and uses, each in the order written. */
export class Outline {
  readonly entities: Entity[] = [];
  readonly imports: Import[] = [];
  readonly references: Reference[] = [];
  private readonly scopes = new Map<Part | undefined, Map<string, Binding[]>>();
  private readonly definitions = new Map<Part, Entity>();

  constructor(private readonly file: TreeFile) {
    const { dialect, parts } = file;
    const taken = new Set<Part>();
    for (const part of parts) {
      if (!part.isNamed) continue;
      if (part.parent && taken.has(part.parent)) taken.add(part);
      for (const each of dialect.imports(part)) {
        this.imports.push(each);
        if (each.name) this.bind(undefined, each.name.text, each);
        if (!each.isValue) taken.add(part);
      }
      for (const declaration of dialect.declarations(part)) {
        this.declare(declaration);
        taken.add(declaration.name);
      }
      const member = dialect.member(part);
      if (member && !taken.has(part) && !taken.has(member.name)) {
        this.references.push({ file, ...member, word: wordOf(member.name), whole: part });
        taken.add(member.name);
      }
      if (dialect.names.includes(part.type) && !taken.has(part) && !dialect.isLabel?.(part)) {
        const isCalledHere = part.field === 'name' && dialect.memberCalls?.includes(part.parent?.type ?? '');
        this.references.push({ file, name: part, word: part.text, whole: (isCalledHere && part.parent) || part });
      }
    }
    this.references.sort((a, b) => a.name.start - b.name.start);
  }

  /** The innermost function with a name, or class, around a part. */
  ownerOf(part: Part, kind?: 'function' | 'class'): Entity | undefined {
    for (let outer = part.parent; outer; outer = outer.parent) {
      const entity = this.definitions.get(outer);
      if (entity && (kind ?? entity.kind) === entity.kind) return entity;
    }
    return undefined;
  }

  /** All that give this name a meaning, in the nearest scope that has any. */
  lookUp(name: Part): Binding[] {
    const { hasOverloads, memberCalls, seesMembers } = this.file.dialect;
    const isMethod = name.field === 'name' && !!memberCalls?.includes(name.parent?.type ?? '');
    const isSeen = (each: Binding): boolean =>
      !isEntity(each) ||
      (hasOverloads ? isMethod === (each.kind === 'function') : !each.isMember || !!seesMembers?.(name));
    for (let scope = name.parent; ; scope = scope.parent) {
      const found = this.bound(scope, name.text).filter(isSeen);
      const outer = found.filter(isEntity).find(({ kind }) => kind === 'outer');
      if (outer?.target) return this.bound(undefined, name.text);
      if (!scope || (found.length > 0 && !outer)) return found;
    }
  }

  private bound(scope: Part | undefined, word: string): Binding[] {
    return this.scopes.get(scope)?.get(word) ?? [];
  }

  private bind(scope: Part | undefined, word: string, binding: Binding): void {
    const names = this.scopes.get(scope) ?? new Map<string, Binding[]>();
    this.scopes.set(scope, names);
    if (!names.get(word)?.push(binding)) names.set(word, [binding]);
  }

  private declare(declaration: Declaration): void {
    const { kind, name, node, isMember } = declaration;
    const word = wordOf(name);
    const [first] = this.bound(declaration.scope, word);
    const isGlobal = first && isEntity(first) && first.target;
    const scope = isGlobal ? undefined : declaration.scope;
    const around = this.ownerOf(kind === 'parameter' ? name : node, isMember ? 'class' : undefined);
    const owner = isGlobal || (isMember && around?.node !== scope) ? undefined : around;
    const entity = { ...declaration, scope, file: this.file, word, owner, path: [...(owner?.path ?? []), word] };
    this.bind(scope, word, entity);
    if (kind !== 'outer') this.entities.push(entity);
    if (kind === 'function' || kind === 'class') this.definitions.set(node, entity);
  }
}

export const isEntity = (binding: Binding): binding is Entity => 'kind' in binding;

export const wordOf = (name: Part): string => (literalOf(name) ?? name.text).replace(/^#/, '');

/** A name as an author writes it. */
export const pathOf = (written: string): string[] => written.split(/::|\./).filter((word) => word !== 'prototype');

export const endsWith = (path: string[], end: string[]): boolean => `.${path.join('.')}`.endsWith(`.${end.join('.')}`);

export const isNamed = ({ path }: Entity, written: string): boolean => endsWith(path, pathOf(written));
