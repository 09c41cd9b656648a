import { grouped } from '../../model/grouped.ts';
import type { Attention, VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { capitalise, count, list } from '../../text/words.ts';
import { groupByCause } from '../causes.ts';
import { isCharged, ruleLabel } from '../rule-wording.ts';
import { automaticPoints, headlineOf, prose } from '../wording.ts';
import { forStaff } from './causes.ts';

// What the class page and the terminal both say of a class.

interface Group {
  title: string;
  students: VisibleResult[];
}

/** Students who need a person for one kind of reason. */
export interface Need extends Group {
  kind: Attention['kind'] | 'ungraded' | 'pending';
  reasons: Group[];
}

const needTitles: Record<Need['kind'], string> = {
  ungraded: 'Not graded',
  waiting: 'Waiting for staff',
  refused: 'Refused',
  unsure: 'Unsure',
  'late-days': 'Late days not settled',
  commits: 'Work outside the graded commit',
  'near-gate': 'Close to a gate',
  changed: 'Changed since marked',
  repaired: 'Repaired',
  'both-boxes': 'In both boxes',
  'marks-unused': 'Marks not counted',
  pending: 'Points pending',
};

/** The gravest kind first. */
export function classNeeds(results: VisibleResult[]): Need[] {
  return (Object.keys(needTitles) as Need['kind'][])
    .map((kind) => ({
      kind,
      title: needTitles[kind],
      students: results.filter((result) => reasonsOf(result, kind).length > 0),
      reasons: studentsBy(results, (result) => reasonsOf(result, kind)),
    }))
    .filter(({ students }) => students.length > 0);
}

function reasonsOf({ status, reason, attention, score, criteria }: VisibleResult, kind: Need['kind']): string[] {
  const said = attention.filter((each) => each.kind === kind).map(({ message }) => message);
  if (kind === status) return [prose([reason ?? '', ...said].join(' '))];
  if (kind !== 'pending') return said.map(prose);
  if (status !== 'graded' || score.pending === 0) return [];
  const titles = criteria.filter(({ pending }) => pending).map(({ title }) => `"${draw(title)}"`);
  return [`${count(score.pending, 'point')}${titles.length > 0 ? `, in ${list(titles)}` : ''}.`];
}

/** In order of first appearance. A student is in the group of each of their titles. */
export function studentsBy(results: VisibleResult[], titlesOf: (result: VisibleResult) => string[]): Group[] {
  const pairs = results.flatMap((result) => [...new Set(titlesOf(result))].map((title) => ({ title, result })));
  const groups = [...grouped(pairs, ({ title }) => title)];
  return groups.map(([title, own]) => ({ title, students: own.map(({ result }) => result) }));
}

/** Graded students by tenths of their points that are decided, lowest first. Full marks have a band of their own. */
export function scoreBands(results: VisibleResult[]): Group[] {
  const bands = Array.from(
    { length: 11 },
    (_, band): Group => ({ title: band === 10 ? '100%' : `${band * 10}-${band * 10 + 9}%`, students: [] }),
  );
  for (const result of results) {
    const { status, score, criteria } = result;
    const pendingBonus = criteria.reduce((sum, { bonus, pending = 0 }) => sum + (bonus ? pending : 0), 0);
    const decided = score.max - score.pending + pendingBonus;
    if (status !== 'graded' || decided <= 0) continue;
    bands[Math.max(0, Math.min(10, Math.floor((10 * (score.earned ?? 0)) / decided + 1e-9)))]?.students.push(result);
  }
  return bands;
}

export function firstProblem(result: VisibleResult): string {
  const [first] = groupByCause(result);
  const rule = result.rules.find(isCharged);
  return first ? forStaff(headlineOf(first)) : rule ? `${ruleLabel(rule)}: ${prose(rule.title)}` : '';
}

/** A number in a sentence, and the students from whom it comes. */
export interface Figure extends Group {
  text: string;
}

export function overview(results: VisibleResult[]): (string | Figure)[] {
  const statuses = studentsBy(results, ({ status }) => [status]).flatMap(({ title, students }, at) => [
    at === 0 ? ': ' : ', ',
    { title: capitalise(title), students, text: `${students.length} ${title === 'ungraded' ? 'UNGRADED' : title}` },
  ]);
  const graded = results.filter(({ status }) => status === 'graded');
  const points = graded.map(({ score }) => score.earned ?? 0).sort((x, y) => x - y);
  const sentence = [
    { title: 'Everybody', students: results, text: count(results.length, 'submission') },
    ...statuses,
    '.',
  ];
  if (!graded[0]) return sentence;
  const figure = (title: string, ...places: number[]): Figure => {
    const values = places.map((at) => points.at(at) as number);
    const mean = values.reduce((sum, each) => sum + each) / values.length;
    const students = graded.filter(({ score }) => values.includes(score.earned ?? 0));
    return { title, students, text: `${Number(mean.toFixed(2))}` };
  };
  const [automatic, max] = [automaticPoints(graded[0].criteria), graded[0].score.max];
  const scale = automatic < max ? `${automatic} of the ${max} points are automatic` : `out of ${max}`;
  return [
    ...sentence,
    ...[' Lowest ', figure('Lowest score', 0)],
    ...[', median ', figure('Median score', (points.length - 1) >> 1, points.length >> 1)],
    ...[', highest ', figure('Highest score', -1), ` (${scale}).`],
  ];
}
