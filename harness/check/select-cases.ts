import { closest } from 'fastest-levenshtein';
import picomatch from 'picomatch';
import type { Case } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';

/** The ids of the cases that these ids, globs or group names ask for. */
export function selectCases(cases: Case[], patterns: string[]): string[] {
  const selected = new Set<string>();
  for (const pattern of patterns) {
    const isMatch = pattern === '' ? () => false : picomatch([pattern, `${pattern}/*`]);
    const matches = cases.filter(({ id }) => isMatch(id) || id.endsWith(`/${pattern}`));
    if (matches.length === 0) {
      const shown = cases.filter(({ hidden }) => !hidden).map(({ id }) => id);
      const fix = shown.length > 0 ? `Did you mean ${closest(pattern, shown)}?` : 'Leave out --case.';
      throw new DiagnosticError({ message: `There is no case ${pattern}.`, fix });
    }
    for (const { id } of matches) selected.add(id);
  }
  return [...selected];
}

/** These ids, and those of the cases that they need. */
export function withNeeds(cases: Case[], ids: string[]): string[] {
  const selected = new Set(ids);
  for (const id of selected) for (const need of cases.find((each) => each.id === id)?.needs ?? []) selected.add(need);
  return [...selected];
}
