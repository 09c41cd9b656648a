/** `lms` is an LMS's own number; `id` is a plain CSV's, which may be of any kind. */
export const keyKinds = ['lms', 'id', 'username', 'studentId', 'email'] as const;
export type KeyKind = (typeof keyKinds)[number];
export type KeyColumns = Partial<Record<KeyKind, number>>;

/** Ids are alike whatever their letter case. */
export function folded(key: string): string {
  return key.normalize().toLowerCase();
}

/** A name without its order, letter case or punctuation, which each system writes in its own way. */
export function lettersOf(name: string): string {
  return (folded(name.normalize('NFKC')).match(/[\p{L}\p{N}]+/gu) ?? []).sort().join(' ');
}
