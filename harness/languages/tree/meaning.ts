import type { Import } from './dialect.ts';
import type { TreeFile } from './file.ts';
import { type Entity, isEntity, type Reference, wordOf } from './outline.ts';
import type { Part } from './part.ts';

/** What a name stands for, as far as the file shows. */
export interface Meaning {
  /** The full names that it may have. One that begins with `?` is a member of something unknown. */
  paths: string[][];
  /** What the file declares it as, where it needs no object. */
  entities?: Entity[];
  /** It is an object of the class in `paths`, or a member of one, and so may be of a kindred class. */
  isInstance?: boolean;
  /** It was reached through a variable. */
  isCopy?: boolean;
}

const unknown: Meaning = { paths: [['?']] };
const longestChain = 30;

export function meaningOf({ file, name, word, object }: Omit<Reference, 'whole'>, depth = 0): Meaning {
  if (object) return memberOf(evaluate(object, file, depth + 1), [word], file);
  const { outline, dialect } = file;
  const bindings = outline.lookUp(name);
  const entities = bindings.filter(isEntity);
  const [first] = entities;
  // In `sum = sum(xs)`, the name is not yet the script's own.
  const isEarly =
    first?.kind === 'variable' &&
    !first.scope &&
    !isInFunction(name, file) &&
    (first.value?.holds(name) || name.start < first.node.start) &&
    !name.within(dialect.loops);
  const imports = bindings.filter((each): each is Import => !isEntity(each));
  if (imports.length > 0) return { paths: imports.map(({ path = ['?'], meaning = path }) => meaning) };
  if (!first || isEarly) {
    const wildcards = outline.imports.filter(({ isWildcard }) => isWildcard).map(({ path = [] }) => path);
    return { paths: [[], dialect.builtIns, ...wildcards].map((path) => [...path, word]) };
  }
  if (first.kind === 'function' || first.kind === 'class') return { paths: [first.path], entities };
  if (first.type && first.type.text !== 'var') {
    return { paths: evaluate(first.type, file, depth + 1).paths, entities, isInstance: true, isCopy: true };
  }
  const value = entities.length === 1 && first.value ? evaluate(first.value, file, depth + 1) : unknown;
  return { ...memberOf(value, first.keys ?? [], file), entities, isCopy: !first.keys?.length };
}

function memberOf({ paths, isInstance }: Meaning, keys: string[], { dialect }: TreeFile): Meaning {
  const isPlain = (key: string): boolean => !['prototype', 'default', 'globalThis', 'global', 'window'].includes(key);
  const more = dialect.hasOverloads ? keys : keys.filter(isPlain);
  return { paths: paths.map((path) => [...path, ...more]), isInstance };
}

function evaluate(part: Part, file: TreeFile, depth: number): Meaning {
  const { dialect, outline } = file;
  if (depth > longestChain) return unknown;
  const [inner] = part.operands;
  if (inner && dialect.wrappers.includes(part.type)) return evaluate(inner, file, depth + 1);
  if (part.children.length === 0 && dialect.self.test(part.text)) {
    return { paths: [outline.ownerOf(part, 'class')?.path ?? ['?']], isInstance: true };
  }
  if (/^super(\(\))?$/.test(part.text)) return { paths: [['super']] };
  if (dialect.names.includes(part.type)) return meaningOf({ file, name: part, word: part.text }, depth + 1);
  if (dialect.memberCalls?.includes(part.type)) return unknown;
  const member = dialect.member(part);
  if (member) {
    const meaning = meaningOf({ file, ...member, word: wordOf(member.name) }, depth + 1);
    return meaning.isInstance ? { paths: [['?', wordOf(member.name)]] } : meaning;
  }
  const [loaded] = dialect.imports(part);
  if (loaded) return { paths: [loaded.path ?? ['?']] };
  const callee = part.get(dialect.calls[part.type] ?? '');
  const classes =
    callee && evaluate(callee, file, depth + 1).paths.filter((path) => /^\p{Lu}/u.test(path.at(-1) ?? ''));
  return classes?.length ? { paths: classes, isInstance: true } : unknown;
}

const isInFunction = (part: Part, { dialect }: TreeFile): boolean => !!part.within(dialect.functions);

/** The call of what this reference names, if it is called here. */
export function callOf({ whole, file: { dialect } }: Reference): Part | undefined {
  if (dialect.memberCalls?.includes(whole.type)) return whole;
  for (let part = whole; part.parent; part = part.parent) {
    const { parent } = part;
    if (part.field && dialect.calls[parent.type] === part.field) return parent;
    const member = dialect.member(parent);
    if (member?.name.text === 'new') return parent;
    const passesOn = member?.object === part && !dialect.hasOverloads && /^(call|apply|bind)$/.test(member.name.text);
    if (!passesOn && !dialect.wrappers.includes(parent.type)) break;
  }
  return undefined;
}

/** Whether it is handed to a function, which may call it. */
export const isPassed = ({ whole }: Reference): boolean => /argument/.test(whole.parent?.type ?? '');
