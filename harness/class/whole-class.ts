import { folded } from '../lms/gradebooks/keys.ts';
import { matchRoster } from '../lms/gradebooks/match.ts';
import type { Roster } from '../lms/gradebooks/roster.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Download } from '../model/download.ts';
import type { ClassMarks } from '../model/marks.ts';
import { count, firstFew } from '../text/words.ts';
import type { ClassOptions } from './class-list.ts';
import { withoutPrefix } from './clone-names.ts';
import { type EarlierClass, isCopy, stillMissing, withEarlierWork } from './earlier-work.ts';
import { enrol, type Member, otherIdsOf } from './enrolment.ts';
import { groupFoldersIn, membersOfFolders, withPartners, withRosterGroups } from './groups.ts';

/** Everybody in the class: those in this download, those graded before, their partners, and the rest of the roster. */
export async function wholeClass(
  course: string,
  assignment: Assignment,
  [first, second]: [Download, Download?],
  marks: ClassMarks,
  options: ClassOptions & { graded?: EarlierClass },
): Promise<{ members: Member[]; roster?: string; notes: string[] }> {
  const { system } = first;
  const earlier = { entries: options.graded?.entries ?? [] };
  let kept: string[] = [];
  let prefixNotes: string[] = [];

  const complete = async (downloaded: Member[], roster?: Roster): Promise<Member[]> => {
    const short = withoutPrefix(downloaded, earlier.entries, roster, assignment.name, marks);
    earlier.entries = short.entries;
    prefixNotes = short.notes;
    const present = membersOfFolders(short.members, system, roster);
    // A run without the roster took groups for students.
    const alone = earlier.entries.filter(({ group, attempts }) => !group && attempts.length > 0);
    const mistaken = groupFoldersIn(
      alone.map(({ id, student }) => ({ id, ...student })),
      system,
      roster,
    );
    for (const [id, rows] of mistaken) {
      if (!marks.students.has(id) || rows.some((row) => row.id === id)) continue;
      throw new DiagnosticError({
        message: `marks/${assignment.name}/ has marks or an extension for ${id}, which is a group's folder, and no member's id.`,
        fix: `Give them to a member, such as ${rows[0]?.id}, in extensions.yaml and in the names of files.`,
      });
    }
    const folders = await withEarlierWork(
      [],
      alone.filter(({ id }) => mistaken.has(id)),
      system,
      assignment,
    );
    const ids = new Set(present.map(({ id }) => id));
    present.push(...membersOfFolders(folders.members, system, roster).filter(({ id }) => !ids.has(id)));
    earlier.entries = earlier.entries.filter(({ id }) => !mistaken.has(id));
    // A partner who had the roster's id may now have the download's.
    const otherIds = roster && otherIdsOf(matchRoster(present, system, roster), present);
    earlier.entries = earlier.entries.filter((entry) => !isCopy(entry) || !otherIds?.has(folded(entry.id)));
    const joined = await withEarlierWork(present, earlier.entries, system, assignment);
    kept = joined.kept;
    return joined.members;
  };

  const {
    rows,
    roster,
    otherIds = new Map(),
    ...enrolled
  } = await enrol(course, assignment.name, first, second, options.roster || undefined, complete);
  confirmMarkedIds(assignment.name, marks, otherIds);
  const missing = stillMissing(enrolled.members, earlier).filter(({ id }) => !otherIds.has(folded(id)));
  const everybody = [...enrolled.members, ...missing];
  const isCourseWide = !options.roster && roster === 'marks/roster.csv';
  const { members, notes } = rows
    ? await withRosterGroups(everybody, system, rows, isCourseWide)
    : { members: everybody, notes: [] };
  const keeping = `Kept from earlier downloads: ${count(kept.length, 'student')} (${firstFew(kept, 12).join(', ')}). To take one out, add --drop ID; to grade this download alone, --replace.`;
  return {
    members: withPartners(members),
    roster,
    notes: [...(kept.length > 0 ? [keeping] : []), ...prefixNotes, ...enrolled.notes, ...notes],
  };
}

/** On Brightspace a student has the roster's id until they hand in, and an extension given then must not be lost. */
function confirmMarkedIds(assignment: string, marks: ClassMarks, otherIds: Map<string, string>): void {
  for (const id of marks.students.keys()) {
    const meant = otherIds.get(folded(id));
    if (meant === undefined) continue;
    throw new DiagnosticError({
      message: `marks/${assignment}/ has marks or an extension for ${id}, whose id in this class is ${meant}.`,
      fix: `Write ${meant}, in extensions.yaml and in the names of files.`,
    });
  }
}
