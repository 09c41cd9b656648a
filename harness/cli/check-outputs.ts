import { realpathSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Work } from '../check/read-work.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { VisibleResult } from '../model/result.ts';
import type { Rerun } from '../report/cause-wording.ts';
import { withHighlighting } from '../report/highlight.ts';
import type { Screen } from '../report/layout.ts';
import { type FileFormat, formats } from '../report/student/formats.ts';
import type { Output } from './declarations/checking.ts';
import { print, stdoutStyle } from './terminal.ts';

export interface OutputFlags {
  format: FileFormat | 'github';
  output?: Output[];
  all?: boolean;
}

/** Prints one result, and writes it to each file that was asked for. */
export async function deliver(
  result: VisibleResult,
  { sources, submission }: Work,
  rerun: Rerun,
  { format, output = [], all = false }: OutputFlags,
): Promise<void> {
  const render = async (name: FileFormat, screen: Screen): Promise<string> => {
    const renderer = await formats[name]();
    return withHighlighting(() => renderer(result, { ...screen, all, rerun, submission }));
  };
  if (format === 'github') await (await import('./github.ts')).reportToGithub(result, sources, { rerun, all });
  else print(await render(format, stdoutStyle()));
  for (const { format, file } of output) await writeFile(file, await render(format, { colour: false, width: 100 }));
}

/** Finds a wrong path before anything runs, and makes the folders. */
export async function confirmOutputs({ output = [] }: OutputFlags, { sources }: Work): Promise<void> {
  const own = [...sources.values()].map((file) => realpathSync(file));
  const taken = new Set<string>();
  for (const { format, file } of output) {
    const refusal = (why: string): DiagnosticError =>
      new DiagnosticError({
        message: `The ${format} report cannot go to ${file}: ${why}.`,
        fix: 'Give --output another file.',
      });
    await mkdir(dirname(file), { recursive: true }).catch((error) => Promise.reject(refusal(messageOf(error))));
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory() || file.endsWith('/')) throw refusal('that is a folder');
    if (found?.isFile() && own.includes(realpathSync(file))) throw refusal('that is one of the files being checked');
    if (taken.has(resolve(file))) throw refusal('another report goes there');
    taken.add(resolve(file));
  }
}
