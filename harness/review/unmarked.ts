import type { StudentRow } from './protocol.ts';

/** `scope` is `any`, `attention`, or `criterion:` and an id. */
export function isUnmarkedIn(scope: string, { pending, unmarked, flags, status }: StudentRow): boolean {
  if (scope === 'attention') return flags.length > 0 || status === 'ungraded';
  return scope === 'any' ? pending : unmarked.includes(scope.replace(/^criterion:/, ''));
}

/** A group is marked once, so its first member stands for it. */
export function standsForGroup({ key, group = key }: StudentRow): boolean {
  return key === group;
}

/** Who comes after this student, with one member for each group. Given a `scope`, only the unmarked, going round. */
export function inLine(rows: StudentRow[], after: string | undefined, scope: string | undefined): StudentRow[] {
  const present = rows.find(({ key }) => key === after);
  const own = present?.group ?? after;
  const at = rows.findIndex(({ key }) => key === own);
  if (!scope) return rows.slice(at + 1).filter(standsForGroup);
  // A partner can have something of their own left, such as an adjustment for earlier work.
  const passed = new Set(present && isUnmarkedIn(scope, present) ? [own] : []);
  return [...rows.slice(at + 1), ...rows.slice(0, at + 1)].filter(
    (row) => isUnmarkedIn(scope, row) && !passed.has(row.group ?? row.key) && passed.add(row.group ?? row.key),
  );
}
