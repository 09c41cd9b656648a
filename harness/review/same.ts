import type { Ruling } from './protocol.ts';

/** Whether two flat records say the same, whatever the order of their keys. An absent key is an undefined one. */
export function isSame(one: object | undefined, other: object | undefined): boolean {
  const spelt = (value: object | undefined) => value && JSON.stringify(value, Object.keys(value).sort());
  return spelt(one) === spelt(other);
}

/** What a decision is about. */
export function subjectOf(decision: Ruling): string {
  if (decision.kind === 'comment') return `comment ${decision.file} ${decision.line}`;
  return 'id' in decision ? `${decision.kind} ${decision.id}` : decision.kind;
}

/** Comments and adjustments are lists, so several may share a subject. */
export function isListed({ kind }: Ruling): boolean {
  return kind === 'comment' || kind === 'adjustment';
}

/** Whether two decisions may be one thing said twice. A line can have many comments, so those must be alike. */
export function isRival(one: Ruling, other: Ruling): boolean {
  return one.kind === 'comment' ? isSame(one, other) : subjectOf(one) === subjectOf(other);
}
