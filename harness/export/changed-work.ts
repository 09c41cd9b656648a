import type { Rescored } from '../class/saved-class.ts';
import { shortDigestLength } from '../model/marks.ts';
import { firstFew } from '../text/words.ts';

const mostExplained = 12;

/** The ways to keep or change what was decided for other work, and then what each of these students has. */
export function howToSettle(assignment: string, students: Rescored[]): string {
  const each = students.map(({ entry, result: { attention, provenance } }) => {
    const said = attention.filter(({ kind }) => kind === 'changed').map(({ message }) => message);
    return `  ${entry.id} (digest: ${provenance.submissionDigest.slice(0, shortDigestLength)}): ${said.join(' ')}`;
  });
  return [
    `Keep or change each decision. "gradecase review ${assignment}" shows what changed, and v keeps them.`,
    `Points can also be given again in a sheet, from "gradecase sheet export ${assignment}".`,
    `Or in marks/${assignment}/students/<id>.yaml, give each the new "digest", and each comment its new line:`,
    ...firstFew(each, mostExplained),
  ].join('\n');
}
