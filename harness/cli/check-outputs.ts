import { realpathSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Work } from '../grading/check/read-work.ts';
import { DiagnosticError, messageOf } from '../model/diagnostic.ts';
import type { VisibleResult } from '../model/result.ts';
import type { Rerun } from '../report/cause-wording.ts';
import { type HtmlOptions, renderHtml } from '../report/student/html.ts';
import { renderJunit } from '../report/student/junit.ts';
import { renderMarkdown } from '../report/student/markdown.ts';
import { renderText, type TextOptions } from '../report/student/text.ts';
import { defusedJson, defusedMarkup } from '../report/workflow-commands.ts';
import type { FileFormat, Output } from './declarations/checking.ts';
import { reportToGithub } from './github.ts';
import { print, stdoutStyle } from './terminal.ts';

export interface OutputFlags {
  format: FileFormat | 'github';
  output?: Output[];
  all?: boolean;
}

const renderers: Record<FileFormat, (result: VisibleResult, options: TextOptions & HtmlOptions) => string> = {
  text: renderText,
  json: (result) => `${defusedJson(JSON.stringify(result, null, 2))}\n`,
  markdown: renderMarkdown,
  junit: (result, options) => defusedMarkup(renderJunit(result, options)),
  html: (result, options) => defusedMarkup(renderHtml(result, options)),
};

/** Prints one result, and writes it to each file that was asked for. */
export async function deliver(
  result: VisibleResult,
  { sources, submission }: Work,
  rerun: Rerun,
  { format, output = [], all = false }: OutputFlags,
): Promise<void> {
  if (format === 'github') await reportToGithub(result, sources, { rerun, all });
  else print(renderers[format](result, { ...stdoutStyle(), all, rerun, submission }));
  for (const { format, file } of output) {
    await writeFile(file, renderers[format](result, { colour: false, width: 100, all, rerun, submission }));
  }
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
