import { resolve } from 'node:path';
import { DiagnosticError } from '../model/diagnostic.ts';
import { commandLine } from '../report/shell.ts';
import { ReportFolder } from '../store/report-folder.ts';
import type { ClassOptions } from './class-list.ts';

/**
 * A regrade that forgot the second box or the roster would change grades. So those of the last run into `out` are used
 * again for the same download; for another, the user must say.
 */
export async function withEarlierOptions(
  name: string,
  download: string,
  out: string,
  options: ClassOptions,
): Promise<{ options: ClassOptions; notes: string[] }> {
  const { record } = await ReportFolder.open(out, name);
  const forgotten = [
    { key: 'secondBox', flag: 'second-box', path: record?.sources[1] } as const,
    { key: 'roster', flag: 'roster', path: record?.roster } as const,
  ].flatMap(({ key, flag, path }) =>
    path && options[key] === undefined ? { key, flag, path, words: commandLine([`--${flag}`, path]) } : [],
  );
  if (forgotten.length > 0 && record?.sources[0] !== resolve(download)) {
    throw new DiagnosticError(
      forgotten.map(({ flag, words }) => ({
        message: `The last run had ${words}, and this one, of another download, has no --${flag}.`,
        fix: `Give --${flag} again, or --no-${flag} to go without.`,
      })),
    );
  }
  return {
    options: { ...options, ...Object.fromEntries(forgotten.map(({ key, path }) => [key, path])) },
    notes: forgotten.map(({ flag, words }) => `As in the last run: ${words}. Add --no-${flag} to go without.`),
  };
}
