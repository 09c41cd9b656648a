import type { Assignment, Criterion } from '../model/assignment.ts';
import { isUndecided, type Judgement, pays } from '../model/evidence.ts';
import { Fraction } from '../model/fraction.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { CaseResult, CriterionResult, RuleResult } from '../model/result.ts';
import { list } from '../text/words.ts';

/** What a criterion has earned for certain, and the most that it can still come to. */
export interface Tally extends Pick<CriterionResult, 'passed' | 'reason' | 'mark' | 'gate'> {
  criterion: Criterion;
  certain: Fraction;
  possible: Fraction;
  /** What hidden cases that a bundle lacks would add to both. */
  withheld?: Fraction;
  /** By how many points its gate is closed, where that is few and staff have not decided. */
  nearMiss?: number;
}

/** A case or a rule, as a criterion counts it. */
interface Item {
  weight: number;
  state: 'earned' | 'undecided' | 'lost';
  /** The part of its weight that a lost one earns all the same. */
  share?: Fraction;
  /** `absent`: it is a hidden case that a bundle lacks. `dependent`: it needs one. */
  unseen?: 'absent' | 'dependent';
}

/** An unmarked bonus awaits a person only where `claimsBonus`; otherwise a whole class would wait for zeros. */
export function tallyCriteria(
  assignment: Assignment,
  results: { cases: CaseResult[]; rules: RuleResult[] },
  marks: StudentMarks,
  claimsBonus: boolean,
): Tally[] {
  const itemsOf = itemFinder(assignment, results);
  const best = tallyAll(assignment, itemsOf, marks, claimsBonus);
  if (!assignment.withheld) return best;
  // What hangs on the hidden cases is the difference between their all passing and their all failing.
  const failing = (item: Item): Item => (item.unseen ? { ...item, state: 'lost', share: undefined } : item);
  const worst = tallyAll(assignment, (criterion) => itemsOf(criterion).map(failing), marks, claimsBonus);
  return best.map((tally, index) => withholding(tally, worst[index] as Tally));
}

function withholding(best: Tally, worst: Tally): Tally {
  const withheld = best.certain.minus(worst.certain);
  const tally = { ...best, certain: worst.certain, possible: best.possible.minus(withheld), withheld };
  if (worst.gate?.state !== 'closed' || best.gate?.state === 'closed') return tally;
  return { ...tally, gate: { state: 'waiting' }, reason: `${worst.reason} Hidden cases will decide that.` };
}

function tallyAll(
  assignment: Assignment,
  itemsOf: (criterion: Criterion) => Item[],
  marks: StudentMarks,
  claimsBonus: boolean,
): Tally[] {
  const given = new Map(Object.entries(marks.criteria));
  const gates = new Map(Object.entries(marks.gates));
  const tallies = new Map<string, Tally>();

  function tallyOf(criterion: Criterion): Tally {
    let tally = tallies.get(criterion.id);
    if (tally) return tally;
    const unmarked = criterion.bonus && !claimsBonus ? Fraction.zero : Fraction.of(criterion.points);
    tally = criterion.manual
      ? { criterion, certain: Fraction.zero, possible: unmarked, passed: 0 }
      : tallyItems(criterion, itemsOf(criterion));
    const mark = given.get(criterion.id);
    if (mark) {
      const { points, by, why } = mark;
      tally = { ...tally, certain: Fraction.of(points), possible: Fraction.of(points), mark: { points, by, why } };
    } else if (marks.setAside?.includes(criterion.id)) {
      const reason = 'Its points were set for an earlier upload, and not yet for this one.';
      tally = { ...tally, certain: Fraction.zero, possible: Fraction.of(criterion.points), reason };
    }
    // An override of what the machine decided is the last word; an ordinary mark still has to pass the gate.
    if (criterion.manual || !mark) {
      const needed = assignment.rubric.filter(({ id }) => criterion.needs?.criteria.includes(id)).map(tallyOf);
      tally = behindGate(tally, needed, assignment.rubric, gates.get(criterion.id));
    }
    tallies.set(criterion.id, tally);
    return tally;
  }
  return assignment.rubric.map(tallyOf);
}

function itemFinder(
  assignment: Assignment,
  { cases, rules }: { cases: CaseResult[]; rules: RuleResult[] },
): (criterion: Criterion) => Item[] {
  const caseWeights = new Map(assignment.cases.map(({ id, weight }) => [id, weight]));
  const judgements = new Map(cases.map((each) => [each.id, each]));
  const hiddenWeights = new Map(Object.entries(assignment.withheld?.weights ?? {}));
  return (criterion) => [
    ...criterion.cases.map((id): Item => {
      const judgement: Judgement = judgements.get(id) ?? { verdict: 'ungraded' };
      return {
        weight: caseWeights.get(id) ?? 1,
        state: pays(criterion, judgement) ? 'earned' : isUndecided(judgement.verdict) ? 'undecided' : 'lost',
        share: judgement.credit && Fraction.of(judgement.credit.score).over(judgement.credit.of),
        ...(assignment.withheld?.neededBy.includes(id) && { unseen: 'dependent' }),
      };
    }),
    ...(hiddenWeights.get(criterion.id) ?? []).map((weight): Item => ({ weight, state: 'earned', unseen: 'absent' })),
    // A rule that is unsure or does not apply costs nothing.
    ...criterion.rules.map(
      (id): Item => ({
        weight: assignment.rules.find((rule) => rule.id === id)?.weight ?? 1,
        state: rules.find((rule) => rule.id === id)?.verdict === 'failed' ? 'lost' : 'earned',
      }),
    ),
  ];
}

function tallyItems(criterion: Criterion, items: Item[]): Tally {
  const points = Fraction.of(criterion.points);
  const weightOf = (some: Item[]): Fraction => Fraction.sum(some.map(({ weight }) => weight));
  const inPart = Fraction.sum(items.map(({ weight, share }) => share?.times(weight) ?? 0));
  const pointsFor = (some: Item[]): Fraction => {
    if (some.length === items.length) return points;
    if (criterion.scoring === 'all-or-nothing') return Fraction.zero;
    return points.times(weightOf(some).plus(inPart)).over(weightOf(items));
  };
  const earned = items.filter(({ state }) => state === 'earned');
  const possible = pointsFor(items.filter(({ state }) => state !== 'lost'));
  const passed = earned.filter(({ unseen }) => unseen !== 'absent').length;
  return { criterion, certain: pointsFor(earned), possible, passed };
}

/** A gate is a cliff, so a person looks at whoever misses it by no more than this share. */
const nearShare = 0.1;

function behindGate(
  tally: Tally,
  needed: Tally[],
  rubric: Criterion[],
  decided: StudentMarks['gates'][string] | undefined,
): Tally {
  const gate = tally.criterion.needs;
  if (!gate) return tally;
  const threshold = Fraction.sum(needed.map(({ criterion }) => criterion.points))
    .times(gate.percent)
    .over(100);
  const opens = (points: Fraction): boolean => (gate.percent === 0 ? points.isAbove(0) : !points.isBelow(threshold));
  const decision = decided && { by: decided.by, why: decided.why };
  if (decided?.open ?? opens(Fraction.sum(needed.map(({ certain }) => certain)))) {
    return { ...tally, gate: { state: 'open', decision } };
  }

  const demand = gate.percent === 0 ? 'some points' : `${threshold.rounded()} points (${gate.percent}%)`;
  const rule = `It counts only with ${demand} from ${sourcesOf(needed, rubric)}.`;
  if (!decided && opens(Fraction.sum(needed.map(({ possible }) => possible)))) {
    return {
      ...tally,
      certain: Fraction.zero,
      reason: `${rule} Some of those await staff.`,
      gate: { state: 'waiting' },
    };
  }
  const reason = decided ? `Staff decided that it does not count${decided.why ? `: ${decided.why}` : '.'}` : rule;
  const short = threshold.minus(Fraction.sum(needed.map(({ possible }) => possible)));
  const isNear =
    !decided && gate.percent > 0 && tally.possible.isAbove(0) && !short.isAbove(threshold.times(nearShare));
  const closed = {
    certain: Fraction.zero,
    possible: Fraction.zero,
    reason,
    gate: { state: 'closed', decision },
  } as const;
  return { ...tally, ...closed, ...(isNear && { nearMiss: short.rounded() }) };
}

/** A run of many criteria is named by its ends, since this is said beside each criterion behind the gate. */
function sourcesOf(needed: Tally[], rubric: Criterion[]): string {
  const titles = needed.map(({ criterion }) => `"${criterion.title}"`);
  const places = needed.map(({ criterion }) => rubric.indexOf(criterion));
  const isRun = needed.length > 3 && Math.max(...places) - Math.min(...places) === needed.length - 1;
  return isRun ? `the ${needed.length} criteria from ${titles[0]} to ${titles.at(-1)}` : list(titles);
}
