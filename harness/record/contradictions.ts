import type { RunTest } from '../model/assignment.ts';
import type { Transcript } from '../model/transcript.ts';
import { describeEnding } from '../store/transcript-format.ts';
import type { Finding } from './findings.ts';

/** Where a case asks of students what its own reference does not do. */
export function contradictions({ exit, compare }: RunTest, { ending, files }: Transcript): Finding[] {
  if (ending.kind !== 'exited' && ending.kind !== 'waiting') {
    return [{ problem: `The reference ${describeEnding(ending)}`, fix: 'Mend the reference, or raise the limits.' }];
  }
  const findings: Finding[] = compare.files
    .filter((path) => !Object.hasOwn(files, path))
    .map((path) => ({
      problem: `\`compare.files\` names ${path}, but the reference does not write it`,
      fix: 'Have the reference write it, or take it out of `compare.files` there.',
    }));
  if (Array.isArray(exit) && ending.kind === 'exited' && !exit.includes(ending.status)) {
    findings.push({
      problem: `\`exit\` asks for status ${exit.join(' or ')}, but the reference ${describeEnding(ending)}`,
      fix: 'Change `exit`, or the status that the reference returns.',
    });
  }
  return findings;
}
