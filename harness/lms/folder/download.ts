import { isArchiveName, withoutArchiveEnding } from '../../intake/formats.ts';
import { hasNearName, isWanted } from '../../intake/names.ts';
import type { WantedFile } from '../../model/assignment.ts';
import type { Found } from '../downloads/found.ts';
import { entriesIn, type FolderItem, type Item, isFile } from '../downloads/items.ts';

/** Reads a class in which each folder or archive is one student's, and is named for them. */
export function readFolders(items: Item[]): Found {
  const students = items.filter(isSubmission).map((item) => {
    const id = isFile(item) ? withoutArchiveEnding(item.name) : item.name;
    const clone = isFile(item) ? undefined : item.clone;
    return {
      id,
      studentId: id,
      source: item.name,
      attempts: [{ ...(clone && { clone }), entries: () => entriesIn(item) }],
    };
  });
  const isBareExport = students.length > 0 && students.every(({ id }) => /^submission_\d{5,}$/.test(id));
  const notes = isBareExport
    ? ["This looks like Gradescope's export without its submission_metadata.yml, so the ids are not the students' own."]
    : [];
  return { students, strays: items.filter((item) => !isSubmission(item)), notes };
}

/** Whether a zip's only folder holds the class, rather than being the one student in it. */
export async function holdsClass(folder: FolderItem, wanted: WantedFile[]): Promise<boolean> {
  const items = await folder.items();
  if (items.some((item) => isFile(item) && isWanted(wanted, item.name))) return false;
  const submissions = await Promise.all(items.filter(isSubmission).map(entriesIn));
  const having = (file: WantedFile): number =>
    submissions.filter((entries) => entries.some(({ path }) => isArchiveName(path) || hasNearName(file, path))).length;
  return wanted.some((file) => having(file) > 1);
}

function isSubmission(item: Item): boolean {
  return !isFile(item) || isArchiveName(item.name);
}
