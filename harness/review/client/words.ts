import { list, searchable } from '../../text/words.ts';
import type { ClassView, Ruling, RulingOf, SignedRulingOf, Spot, StudentRow, Wording } from '../protocol.ts';
import { type Save, state } from './state.ts';

export function criterionOf(id: string): ClassView['rubric'][number] | undefined {
  return state.group?.rubric.find((each) => each.id === id);
}

export function criterionTitle(id: string): string {
  return criterionOf(id)?.title ?? id;
}

export function rowOf(key: string | undefined): StudentRow | undefined {
  return state.group?.students.find((each) => each.key === key);
}

export function givenOf<Kind extends Ruling['kind']>(kind: Kind): SignedRulingOf<Kind>[] {
  return (state.student?.given ?? []).filter(({ decision }) => decision.kind === kind) as SignedRulingOf<Kind>[];
}

export function givenFor<Kind extends 'mark' | 'rule' | 'gate'>(
  kind: Kind,
  id: string,
): SignedRulingOf<Kind> | undefined {
  return givenOf(kind).find(({ decision }) => 'id' in decision && decision.id === id);
}

export function wordingOf({ use, text = '', deduct }: RulingOf<'comment'>): Wording {
  return use ? (state.group?.reusable.find(({ id }) => id === use) ?? { text: use }) : { text, deduct };
}

export function placeOf({ file, line }: Spot): string {
  const name = state.files[file ?? -1]?.name.replace(/^.*\//, '');
  return name ? `${name}${line ? `:${line}` : ''}` : '';
}

export function withSign(points: number): string {
  return points < 0 ? `−${-points}` : points > 0 ? `+${points}` : '0';
}

export function describeWording({ text, deduct }: Wording): string {
  return `“${text}”${deduct ? ` (${withSign(-deduct)})` : ''}`;
}

export function describe(decision: Ruling): string {
  if (decision.kind === 'comment') return `Comment ${describeWording(wordingOf(decision))}`;
  if (decision.kind === 'attempt') return `Attempt ${decision.number} counts`;
  const why = decision.why ? ` (${decision.why})` : '';
  if (decision.kind === 'patch') return `Patch: ${withSign(-decision.deduct)}${why}`;
  if (decision.kind === 'refuseRepairs') return `No repairs${why}`;
  if (decision.kind === 'mark') return `${criterionTitle(decision.id)}: ${decision.points}${why}`;
  if (decision.kind === 'gate')
    return `${criterionTitle(decision.id)}: gate ${decision.open ? 'opened' : 'closed'}${why}`;
  if (decision.kind === 'rule')
    return `${decision.id}: ${decision.verdict === 'passed' ? 'waived' : 'confirmed'}${why}`;
  const { id, points = 0, forfeit } = decision;
  if (!forfeit) return `${id}: ${withSign(points)}${why}`;
  return `${id}: forfeits ${forfeit === 'all' ? 'everything' : list(forfeit.map(criterionTitle))}${why}`;
}

export const flagNames: Record<StudentRow['flags'][number], string> = {
  waiting: 'to settle',
  unsure: 'to decide',
  'late-days': 'late days not settled',
  commits: 'work outside the graded commit',
  'near-gate': 'close to a gate',
  changed: 'changed since marked',
  repaired: 'repaired',
  'both-boxes': 'both boxes',
  refused: 'refused',
  'marks-unused': 'marks unused',
  faulty: 'faulty file',
  'out-of-date': 'out of date',
};

/** A decimal comma and a true minus sign are taken too. */
export function numberIn(text: string): number | undefined {
  const plain = text.trim().replace(',', '.').replace('−', '-');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

/** What is wrong with this as a number within a range, if anything. */
export function faultIn(text: string, least: number, most: number): string | undefined {
  const value = numberIn(text);
  return value !== undefined && value >= least && value <= most ? undefined : `Give a number from ${least} to ${most}.`;
}

export function totalPoints(): number {
  return state.group?.rubric.reduce((sum, { points }) => sum + points, 0) ?? 0;
}

/** Those that hold every word of the query. Whole words come first, so "student 5" finds Student 5 before Student 15. */
export function bestMatches<Item extends { text: string }>(items: Item[], query: string): Item[] {
  const words = searchable(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return items;
  const fit = (text: string, word: string): number =>
    text.includes(word) ? Number(text.includes(` ${word}`)) + Number(text.includes(` ${word} `)) : -Infinity;
  return items
    .map((item) => ({ item, text: ` ${searchable(item.text)} ` }))
    .map(({ item, text }) => ({ item, score: words.reduce((sum, word) => sum + fit(text, word), 0) }))
    .filter(({ score }) => score >= 0)
    .sort((one, other) => other.score - one.score)
    .map(({ item }) => item);
}

export function summaryOf({ change, typed }: Save): string {
  if (typed) return `${criterionTitle(typed.id)}: ${typed.text}`;
  if (change?.now) return describe(change.now);
  return change?.was ? `Removing: ${describe(change.was)}` : 'Keeping the marks';
}
