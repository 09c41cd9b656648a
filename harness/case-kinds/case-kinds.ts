import type { AuthorFunction, Test } from '../model/assignment.ts';
import { call } from './call/kind.ts';
import type { CaseKind } from './case-kind.ts';
import { compile } from './compile/kind.ts';
import { io } from './io/kind.ts';
import { suite } from './suite/kind.ts';

/** By a test's `kind`. A test that is missing here does not compile. */
// biome-ignore lint/suspicious/noExplicitAny: each has a schema of its own
const table: Record<Test['kind'], CaseKind<any, any>> = { run: io, compile, call, suite };

export const caseKinds = Object.values(table) as CaseKind[];

export function kindOf({ kind }: Test): CaseKind {
  return table[kind] as CaseKind;
}

/** The author's functions that judge a test. */
export function codeOf(test: Test): AuthorFunction[] {
  const found: AuthorFunction[] = [];
  kindOf(test).mapCode?.(test, (code) => found[found.push(code) - 1] as AuthorFunction);
  return found;
}
