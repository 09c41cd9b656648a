import { shown } from '../../intake/upload.ts';
import { grouped } from '../../model/grouped.ts';
import type { Found } from '../downloads/found.ts';
import { entriesIn, type Item, isFile } from '../downloads/items.ts';

/** Reads a Gradescope class export, if this is one. Each member of a group gets the group's submission. */
export async function readGradescope(items: Item[]): Promise<Found | undefined> {
  const metadata = items.filter(isFile).find(({ name, entry }) => name === 'submission_metadata.yml' && !entry.isLink);
  if (!metadata) return undefined;
  const { readGradescopeMetadata } = await import('./metadata.ts');
  const byName = new Map(items.map((item) => [item.name, item]));
  const used = new Set<Item | undefined>([metadata]);
  const notes: string[] = [];

  const handedIn = (await readGradescopeMetadata(metadata.entry)).flatMap(({ key, submitters, at }) => {
    const item = byName.get(key);
    if (submitters.length === 0) notes.push(`${metadata.name} does not say who handed in ${shown(key)}.`);
    else if (!item) notes.push(`${metadata.name} lists ${shown(key)}, which the download lacks.`);
    else if (!at) notes.push(`${metadata.name} gives no time that can be read for ${shown(key)}.`);
    return submitters.flatMap(({ name, sid, email }) => {
      const id = sid ?? email;
      if (id === undefined) {
        notes.push(
          `${shown(name ?? 'Somebody')} in ${shown(key)} has neither a student id nor an e-mail, and was left out.`,
        );
        return [];
      }
      used.add(item);
      const attempt = { at, entries: async () => (item ? entriesIn(item) : []) };
      const group = submitters.length > 1 ? { group: { name: key } } : {};
      return [{ id, name, email, ...group, studentId: sid, source: `${email ?? name ?? id} in ${key}`, attempt }];
    });
  });
  // Two people who were given one sid stay two, and collide, rather than becoming one with two attempts.
  const people = grouped(handedIn, ({ id, email, name }) => `${id} ${email?.toLowerCase() ?? name}`);
  const students = [...people.values()].map((own) => {
    const { attempt: _, ...student } = own[0];
    return { ...student, attempts: own.map(({ attempt }) => attempt) };
  });
  return { students, strays: items.filter((item) => !used.has(item)), notes };
}
