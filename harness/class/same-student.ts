import { folded, lettersOf } from '../lms/gradebooks/keys.ts';
import { lmsCalled } from '../lms/systems.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { DownloadSystem } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import { grouped } from '../model/grouped.ts';

/** A student as one assignment knows them. */
export interface Person extends Pick<Entry, 'id' | 'student'> {
  system: DownloadSystem;
  /** Brightspace has two kinds of id: its download's number, and the gradebook's for those with no folder of their own. */
  hasRosterId?: boolean;
  username?: string;
}

export function personIn(
  system: DownloadSystem,
  {
    id,
    student,
    feedbackFolder,
    submission,
  }: Pick<Entry, 'id' | 'student' | 'feedbackFolder'> & { submission?: { studentId?: string } },
): Person {
  const { byName } = lmsCalled(system);
  // One student's number in the roster may be another's in the download.
  const username = byName && /\D/.test(submission?.studentId ?? '') ? submission?.studentId : undefined;
  return { id, student, system, hasRosterId: byName && !feedbackFolder, username };
}

/** Finds a student among those of other assignments. A name serves only where there is no lasting id and no address. */
export function finderAmong<Known extends Person>(people: Known[]): (person: Person) => Known | undefined {
  const idOf = (person: Person): string =>
    person.hasRosterId && /^\d+$/.test(person.id) ? `#${person.id}` : lastingId(person);
  const lettersIn = (person: Person): string => lettersOf(nameOf(person));
  const [byEmail, byId, byName] = [emailOf, idOf, lettersIn].map((keyOf) => {
    const index = grouped(people, keyOf);
    index.delete('');
    return (person: Person): Known[] => index.get(keyOf(person)) ?? [];
  }) as [Find, Find, Find];
  type Find = (person: Person) => Known[];
  return (person) => {
    const onlyNamesTell = (other: Person): boolean =>
      (!emailOf(person) || !emailOf(other)) &&
      (!lastingId(person) || !lastingId(other) || !person.hasRosterId !== !other.hasRosterId);
    const [found, rival] =
      [byId(person), byEmail(person), byName(person).filter(onlyNamesTell)].find((some) => some.length > 0) ?? [];
    if (!found || !rival) return found;
    throw new DiagnosticError({
      message: `${person.id} could be either ${found.id} or ${rival.id} of another assignment, so their term cannot be followed.`,
      fix: 'Grade both assignments with a --roster that gives each student an e-mail address of their own.',
    });
  };
}

/** What staff may call a student in a file for the whole course. */
export function keysOf(person: Person): string[] {
  const goesByName = !lastingId(person) || lmsCalled(person.system).byName;
  const keys = [lastingId(person), emailOf(person), folded(person.username ?? ''), goesByName ? nameOf(person) : ''];
  return keys.filter(Boolean);
}

export function lastingId({ id, system }: Person): string {
  return lmsCalled(system).hasPassingIds ? '' : folded(id);
}

function emailOf({ id, student }: Person): string {
  return folded(student?.email ?? (id.includes('@') ? id : ''));
}

function nameOf({ student }: Person): string {
  return folded(student?.name ?? '');
}
