import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assignment } from '../model/assignment.ts';
import type { Cache } from '../store/cache.ts';
import { buildId } from '../store/package-files.ts';
import { Folder, statOf } from '../yaml/folder.ts';
import { confirmAssignment } from './course.ts';

/** Loading and checking the YAML is a good part of a student's `check`, so it is done again only when a file changes. */
export async function rememberedAssignment(course: string, name: string, cache: Cache): Promise<Assignment> {
  await confirmAssignment(course, name);
  const load = async (): Promise<Assignment> => (await import('./load-assignment.ts')).loadAssignment(course, name);
  const key = digestOfFiles(course, name);
  if (!key) return load();
  // A file may have been saved meanwhile.
  return cache.remember(key, load, () => digestOfFiles(course, name) === key);
}

/** Of all that the loader can read. A file that cannot be read is the loader's to report. */
function digestOfFiles(course: string, name: string): string | undefined {
  const hash = createHash('sha256').update(JSON.stringify(['assignment', buildId(), name]));
  const refuse = (): never => {
    throw new Error('A folder cannot be listed.');
  };
  try {
    const paths = [`cases/${name}`, `reference/${name}`].flatMap((folder) =>
      new Folder(course, folder, refuse).files.map((file) => `${folder}/${file}`),
    );
    for (const path of [...paths, ...(statOf(join(course, 'course.yaml')) ? ['course.yaml'] : [])]) {
      const content = readFileSync(join(course, path));
      hash.update(`${path}\0${content.length}\0`).update(content);
    }
    return hash.digest('hex');
  } catch {
    return undefined;
  }
}
