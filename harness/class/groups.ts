import { safeId } from '../lms/downloads/entrants.ts';
import { groupColumn, groupIn, groupKey } from '../lms/gradebooks/group-column.ts';
import { matchRoster } from '../lms/gradebooks/match.ts';
import type { Enrolled, Roster } from '../lms/gradebooks/roster.ts';
import { lmsCalled } from '../lms/systems.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { digestOf } from '../model/digest.ts';
import type { Attempt, DownloadSystem } from '../model/download.ts';
import { grouped } from '../model/grouped.ts';
import { firstFew, list } from '../text/words.ts';
import { isCopy } from './earlier-work.ts';
import type { Member } from './enrolment.ts';

/** The members of those folders that are groups', by id. A group's number must never be taken for a student's. */
export function groupFoldersIn(
  folders: Pick<Member, 'id' | 'name'>[],
  system: DownloadSystem,
  roster: Roster | undefined,
): Map<string, Enrolled[]> {
  const { groupFolders, advice } = lmsCalled(system);
  const found = (roster && groupFolders?.(folders, roster)) ?? new Map<string, Enrolled[]>();
  const lacking = folders.filter(({ id }) => found.get(id)?.length === 0).map(({ id, name = id }) => `"${name}"`);
  if (lacking.length === 0) return found;
  throw new DiagnosticError({
    message: `This is groups' work, and ${roster?.table.file} does not name the members of ${list(firstFew(lacking, 5))}.`,
    fix: advice.groups ?? advice.roster,
  });
}

/** Where the LMS hands out a folder for each group, puts its members in its place. */
export function membersOfFolders(entrants: Member[], system: DownloadSystem, roster: Roster | undefined): Member[] {
  const folders = groupFoldersIn(entrants, system, roster);
  if (folders.size === 0) return entrants;
  // A group may have a folder for each member who handed in. Their times put them in order.
  const keyOf = ({ id, attempts }: Member) => (attempts.every(({ at }) => at) && folders.get(id)?.[0]) || id;
  const members = [...grouped(entrants, keyOf).values()].flatMap((same): Member[] => {
    const [entrant] = same;
    const rows = folders.get(entrant.id);
    if (!rows) return same;
    const attempts = same.flatMap((each) => each.attempts).sort((a, b) => `${a.at}`.localeCompare(`${b.at}`));
    // Another section may have a group of the same name.
    const group = { name: `${entrant.name ?? entrant.id} (${rows.map(({ id }) => id).sort()[0]})` };
    return rows.map(({ id, name }) => ({
      ...entrant,
      id: safeId(id),
      name,
      group,
      attempts,
      feedbackFolder: undefined,
    }));
  });
  for (const [id, [one, other]] of grouped(members, ({ id }) => id)) {
    if (!other) continue;
    throw new DiagnosticError({
      message: `The work of both ${one.group?.name ?? one.name ?? one.id} and ${other.group?.name ?? other.name ?? other.id} would go to ${id}.`,
      fix: 'Download the work and the roster again, so that they agree on the groups. Or remove one of the two.',
    });
  }
  return members;
}

/**
 * Lends what a member handed in to the others of their group in the roster. Such a column may also hold lab groups, or
 * the teams of another assignment, and then members hand in different work.
 */
export async function withRosterGroups(
  members: Member[],
  system: DownloadSystem,
  roster: Roster,
  isCourseWide: boolean,
): Promise<{ members: Member[]; notes: string[] }> {
  const column = groupColumn(roster);
  if (column === undefined) return { members, notes: [] };
  const { rows } = matchRoster(members, system, roster);
  const nameOf = ({ id }: Member): string => {
    const row = rows.get(id);
    return row ? groupIn(row, column) : '';
  };
  // The LMS knows its own groups best.
  const isOpen = ({ id, group }: Member): boolean => rows.has(id) && (!group || group.by !== undefined);
  const all = members.map((each) =>
    isOpen(each) && each.group?.by ? { ...each, group: undefined, attempts: isCopy(each) ? [] : each.attempts } : each,
  );
  const listed = all.filter((each) => isOpen(each) && nameOf(each)).sort((a, b) => (a.id < b.id ? -1 : 1));
  const teams = [];
  for (const team of grouped(listed, (each) => groupKey(nameOf(each))).values()) {
    const by = team.filter(({ attempts }) => attempts.length > 0);
    if (team.length > 1 && by.length > 0) teams.push({ team, by, versions: await versionsOf(by) });
  }
  const split = teams.filter(({ versions }) => versions.length > 1).length;
  if (split > (isCourseWide ? 0 : Math.max(1, teams.length / 2))) {
    const note = `The groups in ${roster.table.file} were not used, since members handed in different work. Each student is graded alone.`;
    return { members: all, notes: [note] };
  }
  const shared = new Map<string, Member>();
  for (const { team, by, versions } of teams) {
    const first = versions[0] as Member;
    const doubt = `Members of the group handed in different work: attempts 1 to ${versions.length}, in the order of their ids.`;
    const attempts = versions.length > 1 ? versions.map((each) => ({ ...lastOf(each), doubt })) : first.attempts;
    // Another section's roster may have a group of the same name.
    const group = { name: `${nameOf(team[0])} (${team[0].id})`, by: by.map(({ id }) => id) };
    for (const each of team)
      shared.set(each.id, { ...each, group, attempts, box: first.box, studentId: first.studentId });
  }
  return { members: all.map((each) => shared.get(each.id) ?? each), notes: [] };
}

/** Tells each member of a group who the others are. */
export function withPartners(members: Member[]): Member[] {
  const groups = grouped(members, ({ group }) => group?.name);
  return members.map((member) => {
    const ids =
      member.group &&
      groups
        .get(member.group.name)
        ?.map(({ id }) => id)
        .sort();
    return member.group ? { ...member, group: { ...member.group, members: ids } } : member;
  });
}

const lastOf = ({ attempts }: Member): Attempt => attempts.at(-1) as Attempt;

/** One member for each different piece of work: of those with the same, whoever handed it in first. */
async function versionsOf(members: Member[]): Promise<Member[]> {
  if (members.length === 1) return members;
  const arrival = (member: Member): string => `${Number(lastOf(member).flaggedLate ?? 0)} ${lastOf(member).at}`;
  const versions = new Map<string, Member>();
  for (const member of members) {
    const work = await lastOf(member)
      .read()
      .catch(() => undefined);
    const key = work ? digestOf(work.files) : member.id;
    const known = versions.get(key);
    if (!known || arrival(member) < arrival(known)) versions.set(key, member);
  }
  return [...versions.values()];
}
