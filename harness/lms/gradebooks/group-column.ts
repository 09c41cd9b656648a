import { columnOf, textAt } from '../tables/read-table.ts';
import { folded } from './keys.ts';
import type { Enrolled, Roster } from './roster.ts';

export function groupColumn({ table }: Roster): number | undefined {
  return columnOf(table, ['group', 'groupname', 'team', 'teamname']);
}

/** Without the punctuation and letter case that a file's name, or a typist, may change. */
export function groupKey(name: string): string {
  return (folded(name).match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}

/** Empty for a student in no group. */
export function groupIn({ row }: Enrolled, column: number | undefined): string {
  const name = textAt(row, column);
  return /^(|n a|na|none|no group|no team|solo|individual|tbd)$/.test(groupKey(name)) ? '' : name;
}
