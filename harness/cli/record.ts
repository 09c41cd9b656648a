import { Chalk } from 'chalk';
import { type RecordOptions, record } from '../record/record.ts';
import { count, list } from '../text/words.ts';
import { exitStatus } from './exit-status.ts';
import { print, printDiagnostics, stdoutStyle } from './terminal.ts';

/** A changed prompt changes every transcript in the same way, and a few diffs show that. */
const diffsShown = 5;

export async function recordCommand(name: string, flags: RecordOptions): Promise<number> {
  const { total, tests, changes, warnings } = await record(name, flags);
  const chalk = new Chalk({ level: stdoutStyle().colour ? 1 : 0 });
  const withDiff = new Set(changes.filter(({ kind }) => kind === 'changed').slice(0, diffsShown));
  for (const change of changes) {
    print(`${change.kind.padEnd(8)}${change.caseId}`);
    for (const line of withDiff.has(change) ? change.diff : []) {
      print(`    ${line.startsWith('+') ? chalk.green(line) : line.startsWith('-') ? chalk.red(line) : line}`);
    }
  }
  if (warnings.length > 0) printDiagnostics(warnings, 'warning');

  const counts = ['added', 'changed', 'removed']
    .map((kind) => [changes.filter((change) => change.kind === kind).length, kind])
    .filter(([amount]) => amount !== 0)
    .map((pair) => pair.join(' '));
  const amounts = [
    ...(total > 0 || !tests ? [count(total, 'transcript')] : []),
    ...(tests ? [count(tests, 'test')] : []),
  ];
  const summary = `${list(amounts)}: ${counts.join(', ') || 'none changed'}.`;
  const next = flags.dryRun ? 'Nothing was written.' : `Read them in cases/${name}/transcripts/.`;
  print(changes.length > 0 ? `\n${summary} ${next}` : summary);
  return exitStatus.done;
}
