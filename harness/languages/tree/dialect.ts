import type { Access, Trait } from '../code.ts';
import type { Part } from './part.ts';

/** What sets one language's tree apart. The lists are of types of nodes. */
export interface Dialect {
  /** Those that may use a name. */
  names: string[];
  /** With or without a name. */
  functions: string[];
  loops: string[];
  /** Those that some markers would call a loop, and others not. */
  nearLoops?: string[];
  /** The field that holds what is called. */
  calls: Record<string, string>;
  /** Those that name a member and call it too. */
  memberCalls?: string[];
  /** Those that mean what their first operand does. */
  wrappers: string[];
  /** What may come before the comment at the top of a file. */
  preamble: RegExp;
  /** The name of the object within its methods. */
  self: RegExp;
  /** The methods that change a list, a set or a map. */
  changers: RegExp;
  /** The objects whose members need no qualifier. */
  builtIns: string[];
  /** A member needs no `this`, a method may share a variable's name, and parameters tell methods apart. */
  hasOverloads?: true;
  /** The first parts of the full names that can be used with no import. */
  packageRoots?: RegExp;
  /** What `member` can ask, and the modifier that shows it. */
  traits: Partial<Record<Trait, string>>;
  emptyStatement: string;
  advice: { constant: string; comment: string; helper: string };
  member(part: Part): { object: Part; name: Part } | undefined;
  declarations(part: Part): Declaration[];
  imports(part: Part): Import[];
  /** A module as an author writes it, in the form of `Import.path`. */
  modulePath(written: string): string[];
  /** Whether it is a name that stands for nothing in scope, such as a keyword argument's. */
  isLabel?(name: Part): boolean;
  /** Whether a name here can mean a member of the class around it, where elsewhere it cannot. */
  seesMembers?(name: Part): boolean;
  /** Whether it serves as a comment, though it is code. */
  isDocumentation?(part: Part): boolean;
  accessOf?(member: Declaration): Access | 'package-private';
}

export interface Declaration {
  /** `outer` sends a name on to `target`, or to the scopes around. */
  kind: 'variable' | 'parameter' | 'function' | 'class' | 'outer';
  name: Part;
  /** The whole definition. */
  node: Part;
  /** Where the name can be seen. Undefined for the whole file. */
  scope: Part | undefined;
  /** It belongs to a class or an object, which is then its scope. */
  isMember?: boolean;
  value?: Part;
  /** The members of `value` that lead to it, where that is taken apart. */
  keys?: string[];
  type?: Part;
  /** Such as `static`. `const` stands for all that make a constant. */
  modifiers?: string[];
  target?: 'file';
}

export interface Import {
  /** The statement, or the call. */
  node: Part;
  /** The module, and what is taken from it. Undefined where the program works it out. */
  path?: string[];
  /** The name that it gives. */
  name?: Part;
  /** What that name stands for, if it is not all of `path`. */
  meaning?: string[];
  isWildcard?: boolean;
  /** It is an expression, whose value is the module. */
  isValue?: boolean;
}
