import { kindOf } from '../case-kinds/case-kinds.ts';
import type { Case, Criterion } from '../model/assignment.ts';
import { Fraction } from '../model/fraction.ts';
import type { Rule } from '../model/rule.ts';
import { reportCycles } from '../yaml/cycles.ts';
import { reportDuplicates } from '../yaml/duplicates.ts';
import { matching } from '../yaml/globs.ts';
import type { Report } from '../yaml/mistakes.ts';
import { quote, suggest } from '../yaml/suggest.ts';
import type { WrittenAssignment, WrittenCriterion } from './assignment-schema.ts';
import type { CaseList } from './case-files.ts';
import { casesMeant, casesNamed } from './case-ids.ts';

export function readRubric(
  assignment: WrittenAssignment,
  list: CaseList,
  cases: Case[],
  rules: Rule[],
  report: Report,
): Criterion[] {
  const { rubric: written = [], origin, withheld } = assignment;
  const hasHidden = ({ id }: WrittenCriterion) => withheld?.weights?.some(({ name }) => name === id) ?? false;
  const rubric = written.map((one) => ({
    ...criterionOf(one, list, hasHidden(one), report),
    rules: rulesNamed(one, rules, origin.doubts('rules') ? () => {} : report),
  }));
  const ids = written.flatMap(({ id, origin }) => (id === undefined ? [] : [{ value: id, place: origin.place('id') }]));
  reportDuplicates('criterion', ids, report);
  reportCycles(
    written.map(({ id = '', needs, origin }) => ({
      id,
      needs: needs?.criteria.map(({ value }) => value) ?? [],
      place: origin.place('needs'),
    })),
    report,
  );
  for (const [index, { wording, cases: ids }] of rubric.entries()) {
    const own = cases.filter(({ id }) => ids.includes(id));
    if (!wording || withheld || own.length === 0 || own.some(({ test }) => kindOf(test).record?.(test))) continue;
    const message = 'Slips are told by the words in a reference, and none of these cases is recorded from one.';
    report(
      written[index]?.origin.place('wording') ?? origin.place(),
      message,
      'Remove "wording", or use "compare.ignore".',
    );
  }
  if (origin.doubts('rubric')) return rubric;

  const isSureOf = (key: 'id' | 'points' | 'cases' | 'bonus') => !written.some((one) => one.origin.doubts(key));
  if (isSureOf('id')) reportUnknownNeeds(written, report);
  if (isSureOf('points') && isSureOf('bonus') && !origin.doubts('total')) reportWrongTotal(assignment, rubric, report);
  // A case in no criterion may yet be needed by one that could not be read, or that a bundle lacks.
  if (isSureOf('cases') && !withheld && !list.hidesNeeds) reportUncounted(written, rubric, list, cases, report);
  return rubric;
}

function criterionOf(
  written: WrittenCriterion,
  list: CaseList,
  hasHidden: boolean,
  report: Report,
): Omit<Criterion, 'rules'> {
  const { id = '', manual = false, bonus = false, cases = [], rules = [], needs, origin } = written;
  if (manual && cases.length > 0) {
    const fix = 'Remove "cases" or "manual", or make two criteria.';
    report(origin.place('cases'), `${quote(id)} is marked by staff, so it cannot have cases.`, fix);
  } else if (!manual && !hasHidden && cases.length + rules.length === 0 && !origin.doubts('cases', 'rules', 'manual')) {
    report(origin.place(), `The criterion ${quote(id)} has no case.`, 'Give it "cases" or "rules", or "manual: true".');
  }
  const chosen = new Set(cases.flatMap((pattern) => casesNamed(pattern, list, report)));
  const needed = [...new Set(needs?.criteria.map(({ value }) => value))];
  return {
    id,
    title: written.title || id,
    points: written.points ?? 0,
    manual,
    cases: list.ids.filter((one) => chosen.has(one)),
    bonus,
    scoring: written.scoring ?? 'proportional',
    whiteSpace: written.whiteSpace ?? 'counts',
    ...(written.wording === 'ignored' && { wording: written.wording }),
    ...(needed.length > 0 && { needs: { criteria: needed, percent: needs?.percent ?? 0 } }),
    place: origin.place(),
  };
}

function rulesNamed({ rules: patterns = [] }: WrittenCriterion, rules: Rule[], report: Report): string[] {
  const ids = rules.map(({ id }) => id);
  const chosen = patterns.flatMap(({ value, place }) => {
    const found = matching(value, ids);
    if (found.length === 0) report(place, `There is no rule ${quote(value)}.`, suggest(value, ids));
    return found;
  });
  return ids.filter((id) => chosen.includes(id));
}

function reportUnknownNeeds(written: WrittenCriterion[], report: Report): void {
  const ids = written.flatMap(({ id }) => id ?? []);
  for (const { value, place } of written.flatMap(({ needs }) => needs?.criteria ?? [])) {
    if (!ids.includes(value)) report(place, `There is no criterion ${quote(value)}.`, suggest(value, ids));
  }
}

function reportWrongTotal({ total = 100, origin }: WrittenAssignment, rubric: Criterion[], report: Report): void {
  const sum = exactSum(rubric.filter(({ bonus }) => !bonus).map(({ points }) => points));
  if (sum === total) return;
  const gap = exactSum([total, -sum]);
  const fix = `${gap > 0 ? 'Add' : 'Take away'} ${Math.abs(gap)}, or write "total: ${sum}".`;
  report(origin.place('rubric'), `The rubric's points add up to ${sum}, not ${total}.`, fix);
}

/** Adds numbers as the decimals that they were written as. */
function exactSum(numbers: number[]): number {
  return Fraction.sum(numbers).toDecimal();
}

function reportUncounted(
  written: WrittenCriterion[],
  rubric: Criterion[],
  list: CaseList,
  cases: Case[],
  report: Report,
): void {
  const patterns = [...written, ...list.cases.map(({ written, file }) => ({ cases: written.needs ?? file.needs }))]
    .flatMap((one) => one.cases ?? [])
    .map(({ value }) => value);
  const counted = new Set([...rubric.flatMap((one) => one.cases), ...cases.flatMap(({ needs }) => needs)]);
  if (cases.every(({ id }) => counted.has(id))) return;
  // A misspelt id has been reported; the case that it was meant for is no second mistake.
  for (const pattern of new Set(patterns)) {
    if (matching(pattern, list.ids).length === 0) for (const id of casesMeant(pattern, list.ids)) counted.add(id);
  }
  for (const { id, place, test } of cases) {
    if (counted.has(id) || (test.kind === 'suite' && test.key === '')) continue;
    const fix = `Add ${quote(id)} or ${quote(id.replace(/\/.*/, '/*'))} to a criterion's "cases" in assignment.yaml.`;
    report(place, `The case ${quote(id)} is in no criterion, so it would count for nothing.`, fix);
  }
}
