import type { CheckKey } from '../assignment/rule-schema.ts';
import type { Assignment } from '../model/assignment.ts';
import type { Rule } from '../model/rule.ts';
import type { RuleCheck, RuleFile } from '../model/rule-check.ts';
import { isGlob } from '../yaml/globs.ts';
import { unless } from '../yaml/write-yaml.ts';

export function writtenRule({ id, title, hint, weight, deduct, refuse, check }: Rule, assignment: Assignment): object {
  return {
    id,
    title,
    hint,
    weight: unless(1, weight),
    deduct,
    refuse: unless(false, refuse),
    in: check.files.map((file) => entryFor(file, assignment)),
    ...writtenCheck(check),
  };
}

/** A file that only a glob takes is required once it is named. As a glob that matches it alone, it stays optional. */
function entryFor({ path, optional }: RuleFile, { files, provided }: Assignment): string {
  const isListed = files.some((file) => file.path === path) || Object.hasOwn(provided, path);
  return optional && !isListed && !isGlob(path) ? path.replace(/\w/, '[$&]') : path;
}

function writtenCheck(check: RuleCheck): Partial<Record<CheckKey, unknown>> {
  const namesOrAll = (names: string[]) => (names.length > 0 ? names : true);
  switch (check.kind) {
    case 'no-globals':
      return { noGlobals: true };
    case 'forbid':
    case 'require': {
      const [name, call, inside, outside] = [check.names, check.calls, check.inside, check.outside].map((names) =>
        unless([], names),
      );
      return { [check.kind]: { name, call, inside, outside } };
    }
    case 'forbid-include':
      return { forbidInclude: check.headers };
    case 'require-include':
      return { requireInclude: check.headers };
    case 'same-includes':
      return { sameIncludes: true };
    case 'unchanged':
      return { unchanged: check.above === undefined ? true : { above: check.above } };
    case 'uses-class':
      return { usesClass: namesOrAll(check.names) };
    case 'member': {
      const { classes, names, access, override, pure } = check;
      return { member: { class: classes, name: names, access, const: check.const, override, pure } };
    }
    case 'no-extra-methods':
      return { noExtraMethods: check.classes };
    case 'no-warnings':
      return { noWarnings: true };
    case 'header-comment':
      return { headerComment: check.details };
    case 'comment-contains':
      return { commentContains: check.texts };
    case 'doc-comments':
      return { docComments: namesOrAll(check.functions) };
    case 'query':
      return { query: { [check.must === 'match' ? 'require' : 'forbid']: check.query, message: check.message } };
    case 'exact-names':
      return { exactNames: true };
    case 'named':
      return { named: { file: check.file, zip: check.zip } };
    case 'real-zip':
      return { realZip: true };
    case 'one-copy':
      return { oneCopy: true };
  }
}
