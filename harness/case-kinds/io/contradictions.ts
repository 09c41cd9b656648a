import type { IoTest } from '../../model/assignment.ts';
import { encodeText } from '../../model/text.ts';
import type { Transcript } from '../../model/transcript.ts';
import { describeEnding } from '../../store/transcripts/format.ts';
import type { CaseMistake } from '../case-mistakes.ts';

/** Where a case asks of students what its own reference does not do. */
export function contradictions(
  { exit, compare, limits, files: given }: IoTest,
  { ending, files, stdout, stderr }: Transcript,
): CaseMistake[] {
  if (ending.kind !== 'exited' && ending.kind !== 'waiting') {
    return [{ problem: `The reference ${describeEnding(ending)}`, fix: 'Mend the reference, or raise the limits.' }];
  }
  const findings: CaseMistake[] = compare.files
    .filter((path) => !Object.hasOwn(files, path))
    .map((path) => ({
      problem: `\`compare.files\` names ${path}, but the reference does not write it`,
      fix: 'Have the reference write it, or take it out of `compare.files` there.',
    }));
  const sizeOf = (text: string): number => encodeText(text).length;
  const sizes = [
    ['output', Math.max(sizeOf(stdout), compare.stderr ? sizeOf(stderr) : 0), limits.outputBytes],
    [
      'files',
      Object.entries(files).reduce((sum, [path, text]) => sum + (path in given ? 0 : sizeOf(text)), 0),
      limits.fileBytes,
    ],
  ] as const;
  for (const [key, size, most] of sizes) {
    if (size <= most) continue;
    const problem = `The reference writes more than \`limits.${key}\` allows`;
    findings.push({ problem, detail: `It writes ${size} bytes, and the limit is ${most}.`, fix: 'Raise the limit.' });
  }
  if (Array.isArray(exit) && ending.kind === 'exited' && !exit.includes(ending.status)) {
    findings.push({
      problem: `\`exit\` asks for status ${exit.join(' or ')}, but the reference ${describeEnding(ending)}`,
      fix: 'Change `exit`, or the status that the reference returns.',
    });
  }
  return findings;
}
