import type { StudentRow } from '../protocol.ts';
import { standsForGroup } from '../unmarked.ts';
import { state } from './state.ts';

/** A row for each piece of work. A group's has all that any of its members awaits. */
export function listed(): StudentRow[] {
  const all = state.group?.students ?? [];
  const rows = new Map(all.filter(standsForGroup).map((row) => [row.key, { ...row }]));
  for (const partner of all) {
    const row = !standsForGroup(partner) && rows.get(partner.group ?? '');
    if (!row) continue;
    row.label += `, ${partner.label}`;
    row.id &&= [row.id, partner.id].filter(Boolean).join(', ');
    row.pending ||= partner.pending;
    row.unmarked = [...new Set([...row.unmarked, ...partner.unmarked])];
    row.flags = [...new Set([...row.flags, ...partner.flags])];
  }
  return [...rows.values()];
}

export function partnersOf({ key, group }: StudentRow): StudentRow[] {
  return state.group?.students.filter((each) => group && each.group === group && each.key !== key) ?? [];
}
