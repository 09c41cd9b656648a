import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import type { Work } from '../check/read-work.ts';
import type { VisibleResult } from '../model/result.ts';
import { type GithubOptions, largestSummary, renderGithub } from '../report/student/github.ts';
import { renderMarkdown } from '../report/student/markdown.ts';

/** Prints the log and the annotations, and adds to the step's summary where there is one. */
export async function reportToGithub(
  result: VisibleResult,
  sources: Work['sources'],
  options: Pick<GithubOptions, 'rerun' | 'all'>,
): Promise<void> {
  const paths = new Map([...sources].map(([name, file]) => [name, pathInRepository(file)] as const).filter(isInside));
  // Not by `print`, which would disarm these commands too.
  process.stdout.write(renderGithub(result, { ...options, paths, token: randomUUID() }));

  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (!summary) return;
  const used = statSync(summary, { throwIfNoEntry: false })?.size ?? 0;
  const gap = used > 0 ? '\n\n' : '';
  const text = renderMarkdown(result, { ...options, maxBytes: largestSummary - used - gap.length });
  if (text) await appendFile(summary, gap + text);
}

/** A repository may be checked out below the workspace, or without git. */
function pathInRepository(file: string): string {
  const workspace = process.env.GITHUB_WORKSPACE;
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    if (folder === workspace || existsSync(join(folder, '.git'))) return relative(folder, file);
  }
  return relative(workspace || '.', file);
}

function isInside([, path]: readonly [string, string]): boolean {
  return !path.startsWith('../');
}
