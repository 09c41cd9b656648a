import { posix } from 'node:path';
import picomatch from 'picomatch';
import { languageOf, languages } from '../languages/languages.ts';
import type { Assignment, Toolchain, WantedFile } from '../model/assignment.ts';
import type { RuleFile } from '../model/rule.ts';
import { isGlob } from '../yaml/globs.ts';
import type { Report } from '../yaml/mistakes.ts';
import type { Placed } from '../yaml/shapes.ts';
import { listOf, quote, suggestPath } from '../yaml/suggest.ts';
import type { RuleKind } from './rule-kind.ts';
import type { WrittenRule } from './rule-schema.ts';
import { languagesServing } from './rules.ts';

/** `complete`: no mistake hides any of the files. */
export type RuleTree = Pick<Assignment, 'files' | 'provided'> & {
  toolchains?: Toolchain[];
  complete: boolean;
};

/** The languages that a rule on code can read, as in a sentence, and whether a file is in one. */
export function reachOf(kind: RuleKind): { names: string; reads(path: string): boolean } {
  const serving = languagesServing(kind);
  const names = serving.flatMap(({ name }) => name.split(' or '));
  return { names: listOf(names, 'or'), reads: (path) => serving.some((each) => each === languageOf(path)) };
}

/** The files that a rule's `in` names, or else all that its check can read. */
export function readRuleFiles(
  { in: named, origin }: WrittenRule,
  kind: RuleKind,
  tree: RuleTree,
  report: Report,
): RuleFile[] {
  const { names, reads } = reachOf(kind);
  const provided =
    kind.readsProvided && named ? Object.keys(tree.provided).map((path) => ({ path, optional: true })) : [];
  const readable = [...tree.files, ...provided].filter(({ path }) => !kind.asks || isGlob(path) || reads(path));
  const chosen =
    named?.flatMap((entry) => filesNamed(entry, readable, names, tree, report)) ??
    (kind.asks ? inBuiltLanguages(readable, tree) : readable);
  if (!named && chosen.length === 0 && tree.complete && !origin.doubts('in')) {
    report(origin.place(), `This rule reads ${names || 'files'}, and "files" has none.`, 'Remove the rule.');
  }
  return [...new Map(chosen.map((file) => [file.path, ruleFileOf(file)])).values()];
}

/** A helper script beside a program in another language is no part of the work that a rule is about. */
function inBuiltLanguages(files: WantedFile[], { toolchains = [] }: RuleTree): WantedFile[] {
  const foremost = languages.find((each) => files.some(({ path }) => languageOf(path) === each));
  const built = toolchains.flatMap(({ sources = [], when = '' }) => {
    const named = [...sources, when].flatMap((path) => languageOf(path) ?? []);
    return named.length > 0 ? named : (foremost ?? []);
  });
  const own = files.filter(({ path }) => built.some((each) => each === (languageOf(path) ?? each)));
  return own.length > 0 ? own : files;
}

function filesNamed(
  { value, place }: Placed<string>,
  readable: WantedFile[],
  languages: string,
  tree: RuleTree,
  report: Report,
): WantedFile[] {
  const fits = (path: string): boolean =>
    path === value || picomatch.isMatch(value.includes('/') ? path : posix.basename(path), value);
  const listed = readable.filter(({ path }) => path === value || (!isGlob(path) && fits(path)));
  if (listed.some(({ path }) => path === value) || (listed.length > 0 && !isGlob(value))) return listed;
  // Where `files` has globs, only a submission shows what there is.
  const globs = readable.filter(({ path }) => isGlob(path));
  if (isGlob(value) && globs.length > 0) {
    return [...listed, { path: value.includes('/') ? value : `**/${value}`, optional: true }];
  }
  if (globs.some(({ path }) => picomatch.isMatch(value, path))) return [{ path: value, optional: false }];
  if (listed.length > 0 || !tree.complete) return listed;

  const paths = readable.map(({ path }) => path);
  if (Object.keys(tree.provided).some(fits)) {
    const fix = 'Remove it. Only "unchanged" looks at a student\'s copy of a provided file.';
    report(place, `${quote(value)} is provided, so it is not the student's work.`, fix);
  } else if (tree.files.some(({ path }) => fits(path))) {
    report(place, `${quote(value)} is not ${languages}, which is all that this check reads.`, 'Remove it.');
  } else {
    const message = `${quote(value)} is none of the files that are taken from a student.`;
    report(place, message, suggestPath(value, paths, 'Add it to "files", or remove it here.'));
  }
  return [];
}

function ruleFileOf({ path, match, optional }: WantedFile): RuleFile {
  return { path, ...(match && { name: match }), optional };
}
