import { offersOf } from '../languages/needs.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { list } from '../text/words.ts';
import type { PackedFiles } from './packed-files.ts';

/** Jars, and lists of the other libraries. The lists are written afresh: the course's own may hold addresses and tokens. */
export async function libraryFiles(course: string, edition: Assignment, forStudents: boolean): Promise<PackedFiles> {
  const offers = await offersOf(edition, course);
  const unpublished = offers.flatMap((each) => each.unpublished ?? []);
  // By its name alone, another machine would get nothing, or a stranger's package.
  if (unpublished.length > 0) {
    throw new DiagnosticError({
      message: `A bundle could not install ${list(unpublished)}, which did not come from a package registry.`,
      fix: `Install it from one. Or put its source in cases/${edition.name}/, and list it under "provided" in place of "requires".`,
    });
  }
  const files = (await Promise.all(offers.map((each) => each.files(forStudents)))).flatMap(Object.entries);
  return Object.fromEntries(files.map(([path, content]) => [path, { content: Buffer.from(content) }]));
}
