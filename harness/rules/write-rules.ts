import type { Assignment } from '../model/assignment.ts';
import type { Rule, RuleFile } from '../model/rule.ts';
import { isGlob } from '../yaml/globs.ts';
import { unless } from '../yaml/write-yaml.ts';
import { checkKeyOf, ruleKindOf } from './rules.ts';

export function writtenRule({ id, title, hint, weight, deduct, refuse, check }: Rule, assignment: Assignment): object {
  return {
    id,
    title,
    hint,
    weight: unless(1, weight),
    deduct,
    refuse: unless(false, refuse),
    in: check.files.map((file) => entryFor(file, assignment)),
    [checkKeyOf(check)]: ruleKindOf(check).write?.(check) ?? true,
  };
}

/** A file that only a glob takes is required once it is named. As a glob that matches it alone, it stays optional. */
function entryFor({ path, optional }: RuleFile, { files, provided }: Assignment): string {
  const isListed = files.some((file) => file.path === path) || Object.hasOwn(provided, path);
  return optional && !isListed && !isGlob(path) ? path.replace(/\w/, '[$&]') : path;
}
