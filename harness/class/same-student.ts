import { folded } from '../lms/gradebooks/keys.ts';
import { lmsCalled } from '../lms/systems.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { DownloadSystem } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import { grouped } from '../model/grouped.ts';

/** A student as one assignment knows them. */
export interface Person extends Pick<Entry, 'id' | 'student'> {
  system: DownloadSystem;
}

/** Finds a student among those of other assignments. A name serves only where there is no lasting id and no address. */
export function finderAmong<Known extends Person>(people: Known[]): (person: Person) => Known | undefined {
  const [byEmail, byId, byName] = [emailOf, lastingId, nameOf].map((keyOf) => {
    const index = grouped(people, keyOf);
    index.delete('');
    return (person: Person): Known[] => index.get(keyOf(person)) ?? [];
  }) as [Find, Find, Find];
  type Find = (person: Person) => Known[];
  return (person) => {
    const onlyNamesTell = (other: Person): boolean =>
      [emailOf, lastingId].every((keyOf) => !keyOf(person) || !keyOf(other));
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
  return [lastingId(person), emailOf(person), lastingId(person) ? '' : nameOf(person)].filter(Boolean);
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
