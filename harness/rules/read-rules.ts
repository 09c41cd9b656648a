import { policyRuleIds, type Rule, type RuleCheck } from '../model/rule.ts';
import { reportDuplicates } from '../yaml/duplicates.ts';
import type { Folder } from '../yaml/folder.ts';
import type { Report } from '../yaml/mistakes.ts';
import { listOf, quote } from '../yaml/suggest.ts';
import { type RuleTree, readRuleFiles } from './rule-files.ts';
import type { RuleKind } from './rule-kind.ts';
import type { WrittenRule } from './rule-schema.ts';
import { type CheckKey, checkKeys, hyphenated, ruleKindOf, ruleKinds } from './rules.ts';

/** Stands in for a check whose mistake has been reported, so that criteria can still find its rule. */
const makeshift: RuleCheck = { kind: 'no-warnings', files: [] };

/** Where a rule looks at a student's copy of a provided file, that is added to `tree.files`. No build uses it. */
export function readRules(written: WrittenRule[] | undefined, tree: RuleTree, folder: Folder, report: Report): Rule[] {
  const rules = (written ?? []).map((one) => ({ one, rule: ruleOf(one, tree, folder, report) }));
  const named = rules.filter(({ one }) => one.id !== undefined);
  const ids = named.map(({ one, rule }) => ({ value: rule.id, place: one.origin.place('id') }));
  reportDuplicates('rule', ids, report);
  for (const { value, place } of ids) {
    if (!policyRuleIds.includes(value.toLowerCase())) continue;
    report(place, `The id ${quote(value)} is kept for the policy's own check.`, 'Choose another.');
  }
  const inspected = new Set(rules.flatMap(({ rule }) => rule.check.files.map(({ path }) => path)));
  for (const path of Object.keys(tree.provided)) if (inspected.has(path)) tree.files.push({ path, optional: true });
  return named.map(({ rule }) => rule);
}

function ruleOf(written: WrittenRule, tree: RuleTree, folder: Folder, report: Report): Rule {
  const { id = '', hint, weight = 1, deduct, refuse = false, origin } = written;
  const [key, second] = checkKeys.filter((one) => written[one] !== undefined);
  if (key && second) {
    const message = `A rule checks one thing, but this has both ${quote(key)} and ${quote(second)}.`;
    report(origin.place(second), message, 'Make each a rule of its own.');
  } else if (!key && !origin.doubts(...checkKeys)) {
    report(origin.place(), 'This rule checks nothing.', `Add one of ${listOf(checkKeys.map(quote), 'or')}.`);
  }
  if (deduct && deduct.atMost < deduct.each) {
    report(origin.place('deduct'), '"atMost" is less than "each".', 'Raise it, or give one number alone.');
  }
  const check = (key && readCheck(key, written, tree, folder, report)) ?? makeshift;
  const named = written.in?.map(({ value }) => value) ?? [];
  return {
    id,
    title: written.title || ruleKindOf(check).title(check, named[0] ? ` in ${listOf(named, 'and')}` : '', named),
    ...(hint && { hint }),
    weight,
    ...(deduct && { deduct }),
    refuse,
    check,
    place: origin.place(),
  };
}

/** Undefined where a mistake, which is reported, leaves no check. */
function readCheck(
  key: CheckKey,
  rule: WrittenRule,
  tree: RuleTree,
  folder: Folder,
  report: Report,
): RuleCheck | undefined {
  const kind = ruleKinds[key] as RuleKind;
  const files = readRuleFiles(rule, kind, tree, report);
  const mistake = (message: string, fix: string): undefined => {
    if (tree.complete && !rule.origin.doubts(key, 'in')) report(rule.origin.place(key), message, fix);
  };
  const ours = () => ({ ...folder.sources('starter/'), ...tree.provided });
  const fields: Partial<RuleCheck> | undefined = kind.read
    ? kind.read(rule[key], { files, isNamed: !!rule.in, ours, mistake })
    : {};
  return fields && { kind: hyphenated(key), ...fields, files: fields.files ?? files };
}
