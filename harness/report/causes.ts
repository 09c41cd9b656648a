import { isUndecided } from '../model/evidence.ts';
import { grouped } from '../model/grouped.ts';
import type { CaseResult, CriterionResult, VisibleResult } from '../model/result.ts';

/** Cases that did not pass, for one reason. */
export interface Cause {
  /** The case to show. */
  example: CaseResult;
  /** All of them, the example first. */
  cases: CaseResult[];
  /** Cases that were not counted because they need one of these. */
  skipped: CaseResult[];
  hint?: string;
  /** Criteria in which these cases lose points. */
  costs: CriterionResult[];
  /** Criteria that hold these cases but pay for them anyway, because only white space differs. */
  excusedIn: CriterionResult[];
}

/** Build failures come first and spacing after real mistakes; hidden cases with nothing to show make the last group. */
export function groupByCause(result: VisibleResult): Cause[] {
  const failed = new Map(result.cases.filter((each) => each.verdict !== 'passed').map((each) => [each.id, each]));
  const groups = grouped([...failed.values()], (each) => {
    const root = rootOf(each, failed);
    return root.explanation ? `${root.verdict}:${root.explanation.cause}` : root.hidden ? 'hidden' : root.verdict;
  });
  const isRoot = (each: CaseResult): boolean => rootOf(each, failed) === each;
  const isBlocked = (each: CaseResult): boolean => !isRoot(each);
  return [...groups.values()]
    .map((group) => describe(group.filter(isRoot), group.filter(isBlocked), result.criteria))
    .sort((one, other) => rank(one) - rank(other));
}

function rootOf(start: CaseResult, failed: Map<string, CaseResult>): CaseResult {
  const blocker = start.verdict === 'skipped' ? failed.get(start.blockedBy ?? '') : undefined;
  return blocker ? rootOf(blocker, failed) : start;
}

function describe(found: CaseResult[], skipped: CaseResult[], criteria: CriterionResult[]): Cause {
  // The public case that goes wrong soonest is the easiest to follow.
  const depth = ({ explanation }: CaseResult): number => {
    const { subject = 'output', line, folded = 0, foldedInput = [] } = explanation?.excerpt ?? {};
    // A line of a view or of a file says nothing of how long the run was.
    return subject === 'output' ? (line ?? folded) : foldedInput.length;
  };
  const example = found.toSorted((x, y) => Number(x.hidden) - Number(y.hidden) || depth(x) - depth(y))[0] as CaseResult;
  const cases = [example, ...found.filter((each) => each !== example)];
  // What goes wrong alike in very many cases is not what any one of their hints is about.
  const isUnrelated = example.explanation?.cosmetic || example.verdict === 'build-failed' || cases.length > 10;
  const decided = [...cases, ...skipped].filter(
    (each) => !isUndecided(each.verdict) && !(each.verdict === 'skipped' && isUndecided(example.verdict)),
  );
  const inCriterion = (criterion: CriterionResult) => decided.filter((each) => criterion.cases.includes(each.id));
  const involved = criteria.filter((criterion) => !criterion.mark && inCriterion(criterion).length > 0);
  const excusedIn = involved.filter(
    (criterion) =>
      criterion.whiteSpace === 'ignored' && inCriterion(criterion).every((each) => each.verdict === 'wrong-format'),
  );
  return {
    example,
    cases,
    skipped,
    hint:
      isUndecided(example.verdict) || (isUnrelated && cases.some((each) => each.hint !== example.hint))
        ? undefined
        : example.hint,
    costs: involved.filter((criterion) => !excusedIn.includes(criterion)),
    excusedIn,
  };
}

function rank({ example }: Cause): number {
  if (!example.explanation) return 4;
  if (isUndecided(example.verdict)) return 3;
  return example.verdict === 'build-failed' ? 0 : example.verdict === 'wrong-format' ? 2 : 1;
}
