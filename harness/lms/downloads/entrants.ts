import { readUpload } from '../../intake/read-upload.ts';
import { isClutter, shown } from '../../intake/upload.ts';
import type { WantedFile } from '../../model/assignment.ts';
import { DiagnosticError } from '../../model/diagnostic.ts';
import type { Attempt, Entrant } from '../../model/download.ts';
import { grouped } from '../../model/grouped.ts';
import type { Submission } from '../../model/submission.ts';
import { draw } from '../../text/draw.ts';
import { folded } from '../gradebooks/keys.ts';
import type { Lms } from '../lms.ts';
import type { Found, FoundAttempt } from './found.ts';

/** Leaves room for an ending, such as .yaml, within the 255 bytes of a file's name. */
const longestIdBytes = 200;

/** Gives each student a safe id of their own, and attempts that can be read. */
export function entrantsOf(lms: Lms, { students }: Found, wanted: WantedFile[], file: string): Entrant[] {
  const collisions = [...grouped(students, ({ id }) => folded(safeId(id))).values()].flatMap(([first, ...others]) =>
    others.map((other) => ({
      place: { file },
      message: `${shown(first.source)} and ${shown(other.source)} would both have the id ${safeId(first.id)}, letter case aside.`,
      fix:
        lms.advice.sameId ??
        'If they are one student, remove one. If not, rename one (in an unpacked copy, for a zip).',
    })),
  );
  if (collisions.length > 0) throw new DiagnosticError(collisions);

  const entrants = students.map(({ source: _, attempts, ...student }): Entrant => {
    const known = { ...student, id: safeId(student.id), name: student.name && draw(student.name) };
    const oldestFirst = attempts.toSorted((a, b) => timeOf(a) - timeOf(b));
    return { ...known, attempts: oldestFirst.map((attempt) => attemptOf(attempt, known, lms, wanted)) };
  });
  return entrants.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** An id names a folder of reports and a file of marks. */
export function safeId(id: string): string {
  const characters = [...id.replace(/^\.|[/\\\p{Cc}\p{Cs}]/gu, '_')].slice(0, longestIdBytes);
  while (Buffer.byteLength(characters.join('')) > longestIdBytes) characters.pop();
  return characters.join('') || '_';
}

function attemptOf(
  { entries, likelyName, ...arrival }: FoundAttempt,
  { id, studentId }: Omit<Entrant, 'attempts'>,
  { isUnpacked }: Lms,
  wanted: WantedFile[],
): Attempt {
  const read = async (): Promise<Submission> => {
    const files = (await entries()).filter(({ path }) => !path.split('/').some(isClutter));
    const submission = await readUpload(id, wanted, files, isUnpacked ? 'folder' : 'lms');
    const { packaging } = submission;
    if (packaging?.kind === 'archive' && likelyName && likelyName(packaging.name) !== packaging.name) {
      packaging.likelyName = likelyName(packaging.name);
    }
    return studentId === undefined ? submission : { ...submission, studentId };
  };
  return { ...arrival, read };
}

/** Times without a zone are all in one, so any zone orders them. */
function timeOf({ at }: FoundAttempt): number {
  return at === undefined ? 0 : Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(at) ? at : `${at}Z`);
}
