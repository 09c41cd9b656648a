import type { Dialect, ExceptionKind } from '../../languages/caller.ts';
import { builders } from '../../languages/languages.ts';

/** The types that a student of this language may throw for the one that a case names. None where any will do. */
export function typesFor(written: string, { exceptions }: Dialect): string[] {
  const type = written.replace(/.*[.:]/, '');
  if (stemOf(type) === '') return [];
  if (Object.values(exceptions).flat().includes(type)) return [type];
  const dialects = builders.flatMap(({ keys, dialect }) =>
    Object.keys(keys).flatMap((kind) => dialect?.({ kind }) ?? []),
  );
  const kinds = (Object.keys(exceptions) as ExceptionKind[]).filter((kind) =>
    dialects.some((each) => each.exceptions[kind].includes(type)),
  );
  return kinds.length > 0 ? [...new Set(kinds.flatMap((kind) => exceptions[kind]))] : [type];
}

/** `StackFullError`, `StackFullException` and `stack_full` are one type. */
export function isOneOf(thrown: string[], wanted: string[]): boolean {
  return wanted.length === 0 || thrown.some((type) => wanted.some((each) => stemOf(each) === stemOf(type)));
}

function stemOf(type: string): string {
  return type
    .replace(/.*[.:$]|_/g, '')
    .toLowerCase()
    .replace(/(error|exception)$/, '');
}
