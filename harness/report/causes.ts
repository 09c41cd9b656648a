import { isUndecided } from '../model/evidence.ts';
import { grouped } from '../model/grouped.ts';
import type { CaseResult, CriterionResult, VisibleResult } from '../model/result.ts';
import type { Finding } from '../model/rule.ts';

const mostTopics = 4;

/** Cases that did not pass, for one reason. */
export interface Cause {
  /** The case to show. */
  example: CaseResult;
  /** All of them, the example first. */
  cases: CaseResult[];
  /** Cases that were not counted because they need one of these. */
  skipped: CaseResult[];
  hint?: string;
  /** The compiler's, but for those that an earlier cause has. */
  warnings: Finding[];
  /** Criteria in which these cases lose points. */
  costs: CriterionResult[];
  /** Criteria that hold these cases but pay for them anyway, because only white space differs. */
  excusedIn: CriterionResult[];
}

/** The costliest comes first. What awaits staff follows, and hidden cases with nothing to show make the last group. */
export function groupByCause(result: VisibleResult): Cause[] {
  const failed = new Map(result.cases.filter((each) => each.verdict !== 'passed').map((each) => [each.id, each]));
  const groups = grouped([...failed.values()], (each) => {
    const root = rootOf(each, failed);
    return root.explanation ? `${root.verdict}:${root.explanation.cause}` : root.hidden ? 'hidden' : root.verdict;
  });
  const isRoot = (each: CaseResult): boolean => rootOf(each, failed) === each;
  const isBlocked = (each: CaseResult): boolean => !isRoot(each);
  const causes = [...groups.values()]
    .flatMap((group) => apart(group, (each) => rootOf(each, failed)))
    .map((group) => describe(group.filter(isRoot), group.filter(isBlocked), result.criteria));
  const [last, costs] = [
    (cause: Cause) => Math.max(2, rank(cause)),
    new Map(causes.map((each) => [each, pointsLost(each)])),
  ];
  causes.sort((x, y) => last(x) - last(y) || (costs.get(y) ?? 0) - (costs.get(x) ?? 0) || rank(x) - rank(y));
  const warned = new Set<string>();
  return causes.map((cause) => {
    const warnings = cause.example.explanation?.warnings?.filter((each) => !warned.has(JSON.stringify(each))) ?? [];
    for (const each of warnings) warned.add(JSON.stringify(each));
    return { ...cause, warnings };
  });
}

/**
 * One wrong answer looks like another, whatever the fault behind it. So cases that are about different things, by their
 * hints, are different problems, unless they fail at the very same point or are about nearly everything.
 */
function apart(group: CaseResult[], root: (each: CaseResult) => CaseResult): CaseResult[][] {
  const { verdict, explanation } = root(group[0] as CaseResult);
  const isAnswer =
    verdict === 'wrong-output' && !explanation?.cosmetic && /:(number|drawing|text):/.test(explanation?.cause ?? '');
  const points = new Set(
    group.map(root).map(({ explanation }) => `${explanation?.excerpt?.line} ${explanation?.summary}`),
  );
  if (!isAnswer || points.size === 1) return [group];
  const parts = [...grouped(group, (each) => root(each).hint ?? '').values()];
  return parts.length > mostTopics ? [group] : parts;
}

/** Roughly: a result does not hold the weights of cases. */
function pointsLost({ cases, skipped, costs }: Cause): number {
  const ids = new Set([...cases, ...skipped].map(({ id }) => id));
  const shares = costs.map(({ max, scoring, total, passed, cases: own }) => {
    const sharers = scoring === 'all-or-nothing' ? total - passed : total;
    return (max * own.filter((id) => ids.has(id)).length) / Math.max(1, sharers);
  });
  return shares.reduce((sum, share) => sum + share, 0);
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
  // What goes wrong alike under different hints is not what any one of them is about.
  const fits = cases.every(({ hint, hidden }) => hint === example.hint || (hidden && !hint));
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
    hint: fits && !isUndecided(example.verdict) ? example.hint : undefined,
    warnings: [],
    costs: involved.filter((criterion) => !excusedIn.includes(criterion)),
    excusedIn,
  };
}

function rank({ example }: Cause): number {
  if (!example.explanation) return 4;
  if (isUndecided(example.verdict)) return 3;
  return example.verdict === 'build-failed' ? 0 : example.verdict === 'wrong-format' ? 2 : 1;
}
