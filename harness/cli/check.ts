import type { Audience, VisibleResult } from '../model/result.ts';
import { isCharged } from '../report/rule-wording.ts';
import { renderText } from '../report/text.ts';
import { check } from '../workflow/check.ts';
import type { RunOptions } from '../workflow/options.ts';
import { exitStatus, interruptibly } from './exit-status.ts';
import { commandLine, print, stdoutStyle } from './terminal.ts';

interface CheckFlags extends RunOptions {
  case?: string[];
  all?: boolean;
  format: 'text' | 'json';
  as: Audience;
}

export async function checkCommand(name: string, path: string, flags: CheckFlags): Promise<number> {
  const result = await interruptibly((signal) =>
    check(name, path, { ...flags, cases: flags.case, audience: flags.as, signal }),
  );
  const rerun = (caseId: string): string =>
    commandLine([
      ...['gradecase', 'check', name, ...(path === '.' ? [] : [path])],
      ...(flags.course ? ['--course', flags.course] : []),
      ...(flags.as === 'staff' ? ['--as', 'staff'] : []),
      ...['--case', caseId],
    ]);
  print(
    flags.format === 'json'
      ? JSON.stringify(result, null, 2)
      : renderText(result, { ...stdoutStyle(), all: flags.all ?? false, rerun }),
  );
  return statusOf(result);
}

function statusOf({ status, cases, criteria, rules }: VisibleResult): number {
  if (status === 'ungraded') return exitStatus.fault;
  // The criteria also count the cases that a student is not shown.
  const failed =
    cases.some(({ verdict }) => verdict !== 'passed') ||
    rules.some(isCharged) ||
    criteria.some(({ passed, total }) => passed < total);
  return status !== 'graded' || failed ? exitStatus.failure : exitStatus.done;
}
