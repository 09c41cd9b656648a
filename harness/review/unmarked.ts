import type { StudentRow } from './protocol.ts';

/** `scope` is `any`, `attention`, or `criterion:` and an id. */
export function isUnmarkedIn(scope: string, { pending, unmarked, flags, status }: StudentRow): boolean {
  if (scope === 'attention') return flags.length > 0 || status === 'ungraded';
  return scope === 'any' ? pending : unmarked.includes(scope.replace(/^criterion:/, ''));
}
