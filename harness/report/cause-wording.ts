import type { CaseResult } from '../model/result.ts';
import { draw } from '../text/draw.ts';
import { count, firstFew, list } from '../text/words.ts';
import type { Cause } from './causes.ts';
import { causeLabel, isConcealed } from './wording.ts';

// What every format says of the cases that share a cause. All that is returned here is drawn.

/** The command that runs one case again. */
export type Rerun = (caseId: string) => string;

const casesListed = 30;

export function problemTitle(cause: Cause, causes: Cause[]): string {
  return `Problem ${causes.indexOf(cause) + 1} of ${causes.length}: ${causeLabel(cause)}`;
}

/** Said in place of a list, when one broken build fails several cases. */
export function unbuiltOf({ example, cases }: Cause): string | undefined {
  if (example.verdict !== 'build-failed' || cases.length === 1) return undefined;
  return `${cases.length} cases could not be run, in ${list([...new Set(cases.map(groupOf))])}.`;
}

/** The other cases that fail alike, and those that wait on them. */
export function caseLists(cause: Cause, all: boolean): { title: string; ids: string }[] {
  const others = isConcealed(cause) || unbuiltOf(cause) ? [] : cause.cases.slice(1);
  return [
    { title: `The same happens in ${count(others.length, 'other case')}:`, ids: idsOf(others, all) },
    { title: `Skipped until this is fixed (${count(cause.skipped.length, 'case')}):`, ids: idsOf(cause.skipped, all) },
  ].filter(({ ids }) => ids !== '');
}

export function groupOf({ id }: CaseResult): string {
  return draw(id.split('/')[0] ?? id);
}

function idsOf(cases: CaseResult[], all: boolean): string {
  const ids = cases.map(({ id }) => draw(id));
  return (all ? ids : firstFew(ids, casesListed)).join(', ');
}

export const warningsTitle = 'This may be why:';
