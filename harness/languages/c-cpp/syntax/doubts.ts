import type { Node } from '../../parser.ts';
import type { Extent } from '../../syntax.ts';
import { type CppFile, firstFrom } from './file.ts';
import type { CppProgram } from './program.ts';

/** Each completes "Staff will decide, because". */
export const doubts = {
  conditional: 'an #if may leave this code out',
  macro: 'a macro may change what this code means',
  syntax: 'the code here could not be read, and may have a syntax error',
  braces: 'the braces in this file do not pair up',
};

/** Why the code at this index may not be compiled as it stands. */
export function doubtAt(program: CppProgram, file: CppFile, index: number): string | undefined {
  if (file.isConditional(index)) return doubts.conditional;
  const calls = macroCalls(program, file);
  return index < (calls[firstFrom(calls, index + 1) - 1]?.end ?? 0) ? doubts.macro : undefined;
}

/** Why the tree may be wrong about this declaration, or about the scope that it is in. */
export function doubtAbout(program: CppProgram, file: CppFile, node: Node): string | undefined {
  if (!file.isBalanced) return doubts.braces;
  let depth = 0;
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (outer.isError) return doubts.syntax;
    if (outer.firstChild?.type === '{') depth++;
  }
  if (depth !== file.depthAt(node.startIndex) || node.previousSibling?.isError || errorOutsideBodies(node)) {
    return doubts.syntax;
  }
  return doubtAt(program, file, node.startIndex);
}

/** A slip within a function's body changes nothing about what is declared around it. */
export function errorOutsideBodies(node: Node): Node | undefined {
  return firstError(node, 'compound_statement');
}

export function firstError(node: Node, skipped?: string): Node | undefined {
  const unread = [node];
  for (let next = unread.pop(); next; next = unread.pop()) {
    if (next.isError || next.isMissing) return next;
    if (next.hasError && next.type !== skipped) for (const child of next.children.toReversed()) unread.push(child);
  }
  return undefined;
}

/** Whether the statement that holds this node failed to parse. */
export function isNearError(file: CppFile, node: Node | undefined): boolean {
  if (!node) return true;
  if (!file.root?.hasError) return false;
  let statement: Node | undefined;
  for (let outer: Node | null = node; outer; outer = outer.parent) {
    if (outer.isError) return true;
    if (/(_statement|^declaration|^field_declaration|_definition)$/.test(outer.type)) statement ??= outer;
  }
  return statement !== undefined && errorOutsideBodies(statement) !== undefined;
}

const knownCalls = new WeakMap<CppFile, Extent[]>();

/** The arguments of macros, which may be dropped or made into a string. */
function macroCalls(program: CppProgram, file: CppFile): Extent[] {
  let calls = knownCalls.get(file);
  if (calls) return calls;
  calls = [];
  const names = new Set(program.macros.filter(({ takesArguments }) => takesArguments).map(({ name }) => name));
  let depth = 0;
  for (const [at, { text, start, end }] of file.code.entries()) {
    if (depth > 0) {
      depth += text === '(' ? 1 : text === ')' ? -1 : 0;
      (calls.at(-1) as Extent).end = end;
    } else if (text === '(' && names.has(file.code[at - 1]?.text ?? '')) {
      depth = 1;
      calls.push({ start, end });
    }
  }
  knownCalls.set(file, calls);
  return calls;
}
