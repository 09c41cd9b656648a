import { posix } from 'node:path';
import * as z from 'zod';
import { type Breach, breach } from '../../languages/breach.ts';
import type { SourceFile } from '../../languages/source-file.ts';
import { quote } from '../../text/draw.ts';
import { anyScalar, scalar } from '../../yaml/scalars.ts';
import { optional, refuse } from '../../yaml/shapes.ts';
import { quote as quoteKey } from '../../yaml/suggest.ts';
import { mayBeRenamed, noArchive, notZip, withoutNumber } from '../packaging.ts';
import { ruleKind } from '../rule-kind.ts';

const noId = "The student's id is not known. Give it with --id.";

const uploadName = scalar('a file name', anyScalar, (written, context) =>
  /^[^{}/\\]+$/.test(written.replaceAll('{id}', 'id'))
    ? written
    : refuse(
        context,
        `${quoteKey(written)} cannot name a file.`,
        'Give a name with no folder. Only {id} is filled in.',
      ),
);

export const named = ruleKind({
  schema: z.union([
    uploadName.transform((file): { file?: string; zip?: string } => ({ file })),
    z.strictObject({
      file: optional(uploadName, "The file's name, such as {id}Prog5.cpp."),
      zip: optional(uploadName, 'The name of the zip that holds it, which must be a real zip.'),
    }),
  ]),
  description: "A name in which {id} is the student's id, or { file, zip }.",
  read(written, { files, mistake }) {
    const { file, zip } = written;
    if (!file && !zip) return mistake('There is no name here.', 'Add "file" or "zip".');
    return file && files[1] ? mistake(`Only one file can be called ${quoteKey(file)}.`, 'Name it in "in".') : written;
  },
  write: ({ file, zip }) => ({ file, zip }),
  title: ({ file, zip }) => `Handed in as ${[file, zip].filter(Boolean).join(' in ').replaceAll('{id}', '<your id>')}`,
  readsUpload: true,
  check({ file: fileName, zip }, { files, submission: { packaging, studentId } }) {
    const breaches = files.flatMap((file) => wrongName(file, posix.basename(file.origin), fileName, studentId));
    if (zip && packaging) breaches.push(...notZip(packaging));
    if (packaging?.kind === 'archive') {
      const faultsOf = (name: string): Breach[] => wrongName(undefined, name, zip, studentId);
      const isRight = (name: string): boolean => faultsOf(name).length === 0;
      if (![packaging.name, packaging.likelyName ?? packaging.name].some(isRight)) {
        const doubt = isRight(withoutNumber(packaging.name)) ? mayBeRenamed : undefined;
        breaches.push(...faultsOf(packaging.name).map(({ sentence }) => breach(undefined, undefined, sentence, doubt)));
      }
    }
    const lacksId = studentId === undefined && [fileName, zip].some((name) => name?.includes('{id}'));
    return { breaches, notApplicable: lacksId ? noId : zip && !packaging ? noArchive : undefined };
  },
});

/** Systems change the letter case of ids, so in the id alone it does not count. */
function wrongName(
  file: SourceFile | undefined,
  actual: string,
  template: string | undefined,
  id: string | undefined,
): Breach[] {
  if (template === undefined || (id === undefined && template.includes('{id}'))) return [];
  const parts = template.split('{id}');
  const idAsWritten = actual.slice(parts[0]?.length).slice(0, id?.length);
  if (actual === parts.join(idAsWritten.toLowerCase() === id?.toLowerCase() ? idAsWritten : id)) return [];
  return [breach(file, undefined, `${quote(actual)} must be called ${quote(parts.join(id))}.`)];
}
