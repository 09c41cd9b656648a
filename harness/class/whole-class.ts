import type { Roster } from '../lms/gradebooks/roster.ts';
import { lmsCalled } from '../lms/systems.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Download } from '../model/download.ts';
import type { ClassMarks } from '../model/marks.ts';
import { count, firstFew } from '../text/words.ts';
import type { ClassOptions } from './class-list.ts';
import { type EarlierClass, stillMissing, withEarlierWork } from './earlier-work.ts';
import { enrol, type Member } from './enrolment.ts';
import { membersOfFolders, withPartners, withRosterGroups } from './groups.ts';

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

  const complete = async (downloaded: Member[], roster?: Roster): Promise<Member[]> => {
    const present = membersOfFolders(downloaded, system, roster);
    // A run without the roster took groups for students.
    const alone = earlier.entries.filter(({ group, attempts }) => !group && attempts.length > 0);
    const mistaken =
      roster &&
      lmsCalled(system).groupFolders?.(
        alone.map(({ id, student }) => ({ id, ...student })),
        roster,
      );
    for (const [id, rows] of mistaken ?? []) {
      if (!marks.students.has(id) || rows.some((row) => row.id === id)) continue;
      throw new DiagnosticError({
        message: `marks/${assignment.name}/ has marks or an extension for ${id}, which is a group's number and may be another student's too.`,
        fix: `Give them to a member, such as ${rows[0]?.id}, in extensions.yaml and in the names of files.`,
      });
    }
    const folders = await withEarlierWork(
      [],
      alone.filter(({ id }) => mistaken?.has(id)),
      system,
      assignment,
    );
    const ids = new Set(present.map(({ id }) => id));
    present.push(...membersOfFolders(folders.members, system, roster).filter(({ id }) => !ids.has(id)));
    earlier.entries = earlier.entries.filter(({ id }) => !mistaken?.has(id));
    const joined = await withEarlierWork(present, earlier.entries, system, assignment);
    kept = joined.kept;
    return joined.members;
  };

  const { rows, roster, ...enrolled } = await enrol(
    course,
    assignment.name,
    first,
    second,
    options.roster || undefined,
    complete,
  );
  const everybody = [...enrolled.members, ...stillMissing(enrolled.members, earlier)];
  const isCourseWide = !options.roster && roster === 'marks/roster.csv';
  const { members, notes } = rows
    ? await withRosterGroups(everybody, system, rows, isCourseWide)
    : { members: everybody, notes: [] };
  const keeping = `Kept from earlier downloads: ${count(kept.length, 'student')} (${firstFew(kept, 12).join(', ')}). To take one out, add --drop ID; to grade this download alone, --replace.`;
  return {
    members: withPartners(members),
    roster,
    notes: [...(kept.length > 0 ? [keeping] : []), ...enrolled.notes, ...notes],
  };
}
