import { CheckSession } from '../check/check.ts';
import { findWork, type Target } from '../check/find-work.ts';
import type { Work } from '../check/read-work.ts';
import { type Watcher, watch } from '../check/watch.ts';
import type { RunOptions } from '../grading/options.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Audience, VisibleResult } from '../model/result.ts';
import type { Rerun } from '../report/cause-wording.ts';
import { heading } from '../report/layout.ts';
import { isCharged } from '../report/rule-wording.ts';
import { commandLine } from '../report/shell.ts';
import { renderRetried } from '../report/student/retried.ts';
import { defused } from '../report/workflow-commands.ts';
import { type MinScore, pointsNeeded, reaches } from '../score/min-score.ts';
import { count } from '../text/words.ts';
import { confirmOutputs, deliver, type OutputFlags } from './check-outputs.ts';
import { exitStatus, interruptibly } from './exit-status.ts';
import { ownName } from './own-name.ts';
import { print, stdoutStyle } from './terminal.ts';

interface CheckFlags extends RunOptions, OutputFlags {
  id?: string;
  case?: string[];
  criterion?: string[];
  file?: string[];
  watch?: boolean;
  minScore?: MinScore;
  as: Audience;
}

export async function checkCommand(
  first: string | undefined,
  second: string | undefined,
  flags: CheckFlags,
): Promise<number> {
  confirmFlags(flags);
  return interruptibly(async (signal) => {
    const target = await findWork(first, second, flags);
    const part = { cases: flags.case, criteria: flags.criterion, files: flags.file };
    const options = { ...flags, ...part, course: target.course, audience: flags.as };
    const session = await CheckSession.open(target.name, target.path, options);
    const work = await session.read();
    await confirmOutputs(flags, work);
    const report = (result: VisibleResult, checked: Work): Promise<void> =>
      deliver(withMinimum(result, flags.minScore), checked, rerunFor(target, flags), flags);
    if (flags.watch) return watch(session, watcherFor(report), signal);

    const result = await session.check(work.submission, signal);
    await report(result, work);
    return statusOf(result, flags.minScore);
  }).catch((error) => {
    // A system's error quotes the student's paths, and is printed as it is.
    if (error instanceof Error)
      Object.assign(error, { message: defused(error.message), stack: defused(`${error.stack}`) });
    throw error;
  });
}

function confirmFlags(flags: CheckFlags): void {
  const part = (['case', 'criterion', 'file'] as const).find((name) => flags[name]);
  if (flags.minScore && part) {
    throw new DiagnosticError({
      message: `With --${part} there is no score for --min-score to judge.`,
      fix: 'Leave out one of them.',
    });
  }
  if (flags.watch && flags.format !== 'text') {
    throw new DiagnosticError({
      message: '--watch prints only text.',
      fix: 'Leave out --format. To keep a file up to date, add one such as --output html=report.html.',
    });
  }
}

function watcherFor(report: Watcher['onResult']): Watcher {
  return {
    onStart() {
      const clear = process.stdout.isTTY ? '\x1b[2J\x1b[H' : '';
      print(`${clear}${heading(`Checking at ${new Date().toTimeString().slice(0, 8)}`, stdoutStyle())}\n\n`);
    },
    onRetried: (now, before) => print(`${renderRetried(now, before, stdoutStyle())}\n\n`),
    async onResult(result, work) {
      await report(result, work);
      print('\nSave a file to check again, or press Ctrl-C to stop.\n\n');
    },
  };
}

function rerunFor({ name, path, course }: Target, flags: CheckFlags): Rerun {
  return (caseId) =>
    commandLine([
      ...[ownName(), 'check', name, ...(path === '.' ? [] : [path])],
      ...(course ? ['--course', course] : []),
      ...(flags.as === 'staff' ? ['--as', 'staff'] : []),
      ...['--case', caseId],
    ]);
}

function withMinimum(result: VisibleResult, minimum: MinScore | undefined): VisibleResult {
  if (!minimum || result.status !== 'graded') return result;
  const share = minimum.unit === 'percent' ? ` (${minimum.amount}% of what this check can give)` : '';
  const outcome = reaches(result, minimum) ? 'reaches' : 'is below';
  const note = `The score ${outcome} the minimum of ${count(pointsNeeded(result, minimum), 'point')}${share}.`;
  return { ...result, notes: [...result.notes, note] };
}

function statusOf(result: VisibleResult, minimum: MinScore | undefined): number {
  const { status, cases, criteria, rules } = result;
  if (status === 'ungraded') return exitStatus.fault;
  if (minimum) return reaches(result, minimum) ? exitStatus.done : exitStatus.failure;
  // The criteria also count the cases that a student is not shown.
  const failed =
    cases.some(({ verdict }) => verdict !== 'passed') ||
    rules.some(isCharged) ||
    criteria.some(({ passed, total }) => passed < total);
  return status !== 'graded' || failed ? exitStatus.failure : exitStatus.done;
}
