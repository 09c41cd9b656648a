import { isCppFile, type RuleCheck, type RuleFile } from '../model/rule-check.ts';
import type { FileSet } from '../model/text.ts';
import type { Folder } from '../yaml/folder.ts';
import { isGlob, matching } from '../yaml/globs.ts';
import type { Report } from '../yaml/mistakes.ts';
import { quote } from '../yaml/suggest.ts';
import type { BuildTree } from './build-tree.ts';
import { type Reach, readRuleFiles } from './rule-files.ts';
import type { CheckKey, WrittenRule } from './rule-schema.ts';

const reaches: Partial<Record<CheckKey, Reach>> = {
  unchanged: 'given',
  noWarnings: 'any',
  exactNames: 'any',
  named: 'any',
  realZip: 'any',
  oneCopy: 'any',
};

/** The check that `key` writes. Undefined where a mistake, which is reported, leaves none. */
export function readCheck(
  key: CheckKey,
  rule: WrittenRule,
  tree: BuildTree,
  folder: Folder,
  report: Report,
): RuleCheck | undefined {
  const files = readRuleFiles(rule, reaches[key] ?? 'code', tree, report);
  const mistake = (message: string, fix: string): undefined => {
    if (tree.complete && !rule.origin.doubts(key, 'in')) report(rule.origin.place(key), message, fix);
  };
  const ours = (): FileSet => ({ ...folder.sources('starter/'), ...tree.provided });

  switch (key) {
    case 'noGlobals':
      return { kind: 'no-globals', files };
    case 'forbid':
    case 'require': {
      const { name: names = [], call: calls = [], inside = [], outside = [] } = rule[key] ?? {};
      if (names.length + calls.length === 0) return mistake(`There is nothing to ${key}.`, 'Add "name" or "call".');
      return { kind: key, names, calls, inside, outside, files };
    }
    case 'forbidInclude':
      return { kind: 'forbid-include', headers: rule.forbidInclude ?? [], files };
    case 'requireInclude':
      return { kind: 'require-include', headers: rule.requireInclude ?? [], files };
    case 'sameIncludes':
      return { kind: 'same-includes', ...withOriginals(files, ours(), rule, mistake) };
    case 'unchanged':
      return { kind: 'unchanged', ...rule.unchanged, ...withOriginals(files, ours(), rule, mistake) };
    case 'usesClass':
      return { kind: 'uses-class', names: rule.usesClass ?? [], files };
    case 'member': {
      const { class: classes = [], name: names = [], ...traits } = rule.member ?? {};
      return { kind: 'member', classes, names, ...traits, files };
    }
    case 'noExtraMethods': {
      const originals = Object.fromEntries(Object.entries(ours()).filter(([path]) => isCppFile(path)));
      return { kind: 'no-extra-methods', classes: rule.noExtraMethods ?? [], originals, files };
    }
    case 'noWarnings':
      return { kind: 'no-warnings', files };
    case 'headerComment':
      return { kind: 'header-comment', details: [...new Set(rule.headerComment)], files };
    case 'commentContains':
      return { kind: 'comment-contains', texts: rule.commentContains ?? [], files };
    case 'docComments':
      return { kind: 'doc-comments', functions: rule.docComments ?? [], files };
    case 'query': {
      const { forbid, require, message } = rule.query ?? {};
      const query = forbid ?? require;
      if (!query || (forbid && require)) {
        return mistake('A query has exactly one of "forbid" and "require".', query ? 'Make two rules.' : 'Add one.');
      }
      return { kind: 'query', must: forbid ? 'not-match' : 'match', query, ...(message && { message }), files };
    }
    case 'exactNames':
      return { kind: 'exact-names', files };
    case 'named': {
      const { file, zip } = rule.named ?? {};
      if (!file && !zip) return mistake('There is no name here.', 'Add "file" or "zip".');
      if (file && files.length > 1) return mistake(`Only one file can be called ${quote(file)}.`, 'Name it in "in".');
      return { kind: 'named', ...rule.named, files };
    }
    case 'realZip':
      return { kind: 'real-zip', files };
    case 'oneCopy':
      return { kind: 'one-copy', files };
  }
}

/** A file that `in` names must have an original to be compared with. Without `in`, those that have one are chosen. */
function withOriginals(
  named: RuleFile[],
  ours: FileSet,
  { in: written, unchanged }: WrittenRule,
  mistake: (message: string, fix: string) => void,
): { files: RuleFile[]; originals: FileSet } {
  const marker = unchanged?.above;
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
  if (written && stranger) {
    mistake(`There is no starter/${stranger.path} ${what}.`, 'Put it there, or leave this file out of "in".');
  } else if (files.length === 0 && named.length > 0) {
    mistake(`No student's file has one in starter/ ${what}.`, 'Put the files that students start from there.');
  }
  return { files, originals: Object.fromEntries(files.map(({ path }) => [path, ours[path] as string])) };
}
