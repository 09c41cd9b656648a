import type { Assignment, Criterion } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Audience } from '../model/result.ts';
import { draw } from '../text/draw.ts';
import { suggest } from '../yaml/suggest.ts';
import { selectCases, withNeeds } from './select-cases.ts';
import { selectByFiles } from './select-files.ts';

/** Asking for any of these makes the result partial, and no grade. What they ask for is added together. */
export interface PartOptions {
  /** Case ids, groups or globs. */
  cases?: string[];
  /** Ids of criteria, for their cases and rules. */
  criteria?: string[];
  /** Names of the student's files, for the cases and rules that need no other. */
  files?: string[];
}

export interface Part {
  /** The assignment as it is to be judged. */
  assignment: Assignment;
  /** Ids of cases and of rules. Absent for the whole. */
  only?: string[];
  onlyRules?: string[];
  notes: string[];
}

export function selectPart(assignment: Assignment, options: PartOptions, audience: Audience): Part {
  const { cases: patterns = [], criteria: criterionIds = [], files = [] } = options;
  if (patterns.length + criterionIds.length + files.length === 0) return { assignment, notes: [] };

  // Where a full run shows only how many hidden cases failed, running a few would show which, and that they exist.
  const isSecret = audience === 'student' && assignment.hiddenCases.show === 'nothing';
  const open = assignment.cases.filter(({ hidden }) => !(hidden && isSecret));
  const isOpen = (id: string): boolean => open.some((each) => each.id === id);
  const criteria = criterionIds.map((id) => criterionNamed(id, assignment));
  const byFiles = selectByFiles(assignment, files);
  const cases = [...criteria.flatMap((each) => each.cases), ...byFiles.cases].filter(isOpen);
  const only = withNeeds(assignment.cases, [...selectCases(open, patterns), ...cases]);

  const wholeRules = criteria.flatMap((each) => each.rules);
  const rules = assignment.rules.flatMap((rule) =>
    wholeRules.includes(rule.id) ? rule : byFiles.rules.filter(({ id }) => id === rule.id),
  );
  if (only.length + rules.length === 0) throw nothingToCheck(criteria, files);
  const rubric = assignment.rubric.map((each) => ({ ...each, cases: each.cases.filter(isOpen) }));
  const leavesOut = open.length < assignment.cases.length && criteria.length + files.length > 0;
  return {
    assignment: { ...assignment, rubric, rules },
    only,
    onlyRules: rules.map(({ id }) => id),
    notes: [...byFiles.notes, ...(leavesOut ? ['Hidden cases count only in a check of the whole.'] : [])],
  };
}

function criterionNamed(word: string, { rubric }: Assignment): Criterion {
  const found =
    rubric.find(({ id }) => id === word) ?? rubric.find(({ title }) => title.toLowerCase() === word.toLowerCase());
  if (found) return found;
  const ids = rubric.map(({ id }) => id);
  throw new DiagnosticError({ message: `There is no criterion ${draw(word)}.`, fix: suggest(word, ids) });
}

function nothingToCheck([criterion]: Criterion[], [file]: string[]): DiagnosticError {
  const why = criterion?.manual ? 'is marked by staff' : 'has no case or rule that can be run by itself';
  return new DiagnosticError({
    message: criterion ? `The criterion ${criterion.id} ${why}.` : `No case or rule can be judged with ${file} alone.`,
    fix: `Leave out ${criterion ? '--criterion' : '--file'}, to check everything.`,
  });
}
