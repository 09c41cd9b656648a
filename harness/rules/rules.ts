import type { Language } from '../languages/language.ts';
import { languages } from '../languages/languages.ts';
import type { RuleCheck } from '../model/rule.ts';
import { commentContains } from './checks/comment-contains.ts';
import { docComments } from './checks/doc-comments.ts';
import { exactNames } from './checks/exact-names.ts';
import { forbidInclude } from './checks/forbid-include.ts';
import { headerComment } from './checks/header-comment.ts';
import { member } from './checks/member.ts';
import { named } from './checks/named.ts';
import { nameRule } from './checks/names.ts';
import { noExtraMethods } from './checks/no-extra-methods.ts';
import { noGlobals } from './checks/no-globals.ts';
import { noLeaks } from './checks/no-leaks.ts';
import { noUnsetVariables } from './checks/no-unset-variables.ts';
import { noWarnings } from './checks/no-warnings.ts';
import { oneCopy } from './checks/one-copy.ts';
import { query } from './checks/query.ts';
import { realZip } from './checks/real-zip.ts';
import { requireInclude } from './checks/require-include.ts';
import { sameIncludes } from './checks/same-includes.ts';
import { unchanged } from './checks/unchanged.ts';
import { usesClass } from './checks/uses-class.ts';
import type { Holding, RuleKind } from './rule-kind.ts';

/** By the key in YAML. */
export const ruleKinds = {
  noGlobals,
  forbid: nameRule('forbid'),
  require: nameRule('require'),
  forbidInclude,
  requireInclude,
  sameIncludes,
  unchanged,
  usesClass,
  member,
  noExtraMethods,
  noWarnings,
  noUnsetVariables,
  noLeaks,
  headerComment,
  commentContains,
  docComments,
  query,
  exactNames,
  named,
  realZip,
  oneCopy,
};

export type CheckKey = keyof typeof ruleKinds;
export const checkKeys = Object.keys(ruleKinds) as CheckKey[];

/** A loaded check's `kind` is its key with hyphens. */
export const hyphenated = (key: CheckKey): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
export const checkKeyOf = ({ kind }: RuleCheck) => checkKeys.find((key) => hyphenated(key) === kind) as CheckKey;
export const ruleKindOf = (check: RuleCheck) => ruleKinds[checkKeyOf(check)] as RuleKind;

export function holdingOf(check: RuleCheck): Holding | undefined {
  const { holds } = ruleKindOf(check);
  return typeof holds === 'function' ? holds(check) : holds;
}

export function languagesServing({ asks }: RuleKind): Language[] {
  return languages.filter(({ syntax }) => asks && syntax?.answers?.includes(asks));
}
