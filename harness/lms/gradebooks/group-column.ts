import { columnOf, textAt } from '../tables/read-table.ts';
import { folded } from './keys.ts';
import type { Enrolled, Roster } from './roster.ts';

export function groupColumn({ table }: Roster): number | undefined {
  return columnOf(table, ['group', 'groupname', 'team', 'teamname']);
}

/** Without the punctuation, letter case and zeros that a file's name, a typist or a spreadsheet may change. */
export function groupKey(name: string): string {
  const plain = folded(name.normalize('NFKC')).replace(/^(\d+)[.,]00?$|^(\D*)0+(?=\d)/, '$1$2');
  return (plain.match(/\p{L}+|\p{N}+/gu) ?? []).join(' ');
}

/** Empty for a student in no group. A formula that failed, as with #REF!, makes no group of its rows. */
export function groupIn({ row }: Enrolled, column: number | undefined): string {
  const name = textAt(row, column);
  const isNone = /^(|n a|na|nan|null|none|no group|no team|solo|individual|tbd|unassigned)$/.test(groupKey(name));
  return isNone || /^#[\p{Lu}/0]+[!?]$|^#(NV|N\/[DB])$/u.test(name) ? '' : name;
}
