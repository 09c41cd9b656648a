import type { RuleFile } from '../model/rule.ts';
import type { FileSet } from '../model/text.ts';
import { isGlob, matching } from '../yaml/globs.ts';
import { quote } from '../yaml/suggest.ts';
import type { RuleContext } from './rule-kind.ts';

/** A file that `in` names must have an original to be compared with. Without `in`, those that have one are chosen. */
export function withOriginals(context: RuleContext, marker?: string): { files: RuleFile[]; originals: FileSet } {
  const { files: named, isNamed, mistake } = context;
  const ours = context.ours();
  const squeezed = (text: string): string => text.replace(/\s/g, '');
  const hasOriginal = (path: string): boolean =>
    ours[path] !== undefined && squeezed(ours[path]).includes(squeezed(marker ?? ''));
  const all = named.flatMap((file) =>
    isGlob(file.path)
      ? matching(file.path, Object.keys(ours)).map((path) => ({ path, optional: file.optional }))
      : file,
  );
  const files = all.filter(({ path }) => hasOriginal(path));
  const what = marker ? `with a line that says ${quote(marker)}` : 'to compare it with';
  const stranger = all.find(({ path }) => !hasOriginal(path));
  if (isNamed && stranger) {
    mistake(`There is no starter/${stranger.path} ${what}.`, 'Put it there, or leave this file out of "in".');
  } else if (files.length === 0 && named.length > 0) {
    mistake(`No student's file has one in starter/ ${what}.`, 'Put the files that students start from there.');
  }
  return { files, originals: Object.fromEntries(files.map(({ path }) => [path, ours[path] as string])) };
}
