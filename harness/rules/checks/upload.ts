import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { RuleFile, UploadCheck } from '../../model/rule-check.ts';
import type { Packaging, Submission } from '../../model/submission.ts';
import { quote } from '../../text/draw.ts';
import { list } from '../../text/words.ts';
import { type Breach, breach, type Outcome } from '../breach.ts';
import type { SourceFile } from '../source-file.ts';

const noId = "The student's id is not known. Give it with --id.";
const noArchive = 'These files came in a plain folder, so how they are handed in is not known.';
const mayBeRenamed = 'the system that it was handed in to may have added the number';

export function checkUpload(
  check: UploadCheck & { files: RuleFile[] },
  files: SourceFile[],
  submission: Submission,
): Outcome {
  const { packaging, studentId, copies } = submission;
  switch (check.kind) {
    case 'exact-names':
      return { breaches: files.flatMap((file) => misnamed(file, check.files, packaging) ?? []) };
    case 'one-copy':
      return {
        breaches: files.flatMap((file) => {
          const paths = [...new Set([file.origin, ...(copies?.[file.path] ?? [])])].map((path) => quote(path, 100));
          return paths[1] ? breach(file, undefined, `This file was handed in as ${list(paths)}. Keep only one.`) : [];
        }),
      };
    case 'real-zip':
      return packaging ? { breaches: notZip(packaging) } : { breaches: [], notApplicable: noArchive };
    case 'named': {
      const { file: fileName, zip } = check;
      const breaches = files.flatMap((file) => wrongName(file, posix.basename(file.origin), fileName, studentId));
      if (zip && packaging) breaches.push(...notZip(packaging));
      if (packaging?.kind === 'archive') {
        const faultsOf = (name: string): Breach[] => wrongName(undefined, name, zip, studentId);
        const isRight = (name: string): boolean => faultsOf(name).length === 0;
        if (![packaging.name, packaging.likelyName ?? packaging.name].some(isRight)) {
          const doubt = isRight(withoutNumber(packaging.name)) ? mayBeRenamed : undefined;
          breaches.push(
            ...faultsOf(packaging.name).map(({ sentence }) => breach(undefined, undefined, sentence, doubt)),
          );
        }
      }
      const lacksId = studentId === undefined && [fileName, zip].some((name) => name?.includes('{id}'));
      return { breaches, notApplicable: lacksId ? noId : zip && !packaging ? noArchive : undefined };
    }
  }
}

function misnamed(file: SourceFile, wanted: RuleFile[], packaging: Packaging | undefined): Breach | undefined {
  const actual = posix.basename(file.origin);
  const glob = wanted.find(({ path }) => path === file.path)?.name;
  const name = glob ?? posix.basename(file.path);
  const isRight = (written: string): boolean => (glob ? picomatch.isMatch(written, glob) : written === name);
  if (isRight(actual)) return undefined;
  const doubt = packaging?.kind === 'loose' && isRight(withoutNumber(actual)) ? mayBeRenamed : undefined;
  return breach(file, undefined, `${quote(actual)} must be called exactly ${quote(name)}.`, doubt);
}

/** An LMS may turn a second upload of `a.zip` into `a(1).zip`. It cannot rename what is inside an archive. */
function withoutNumber(name: string): string {
  return name.replace(/\(\d+\)(?=\.[^.]+$)/, '');
}

function notZip(packaging: Packaging): Breach[] {
  if (packaging.kind === 'archive' && packaging.format === 'zip') return [];
  const sentence =
    packaging.kind === 'loose'
      ? 'The files were handed in as they are. Put them in a zip archive.'
      : `${quote(packaging.name)} is in the ${packaging.format} format, not zip. Renaming does not change that: pack the files again as a zip.`;
  return [{ sentence }];
}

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
