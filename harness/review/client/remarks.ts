import type { CauseView, RuleView, SignedRulingOf, Spot } from '../protocol.ts';
import { state } from './state.ts';
import { givenOf } from './words.ts';

/** Something that is said of a line. */
export type LineNote = Required<Spot> &
  ({ comment: SignedRulingOf<'comment'> } | { rule: RuleView; sentence: string } | { cause: CauseView });

/** In the order of the source. What is said of a whole file, or of a line past its end, goes at the nearest line. */
export function remarks(): LineNote[] {
  const { rules = [], causes = [] } = state.student ?? {};
  const at = ({ file, line = 1 }: Spot): Required<Spot>[] =>
    file === undefined ? [] : [{ file, line: Math.max(1, Math.min(line, state.files[file]?.lines.length ?? 1)) }];
  return [
    ...causes.flatMap((cause) => at(cause).map((spot) => ({ ...spot, cause }))),
    ...rules.flatMap((rule) =>
      rule.findings.flatMap((each) => at(each).map((spot) => ({ ...spot, rule, sentence: each.sentence }))),
    ),
    ...givenOf('comment').flatMap((comment) => at(comment.decision).map((spot) => ({ ...spot, comment }))),
  ].sort((one, other) => one.file - other.file || one.line - other.line);
}

export function remarksAtCursor(): LineNote[] {
  return remarks().filter(({ file, line }) => file === state.file && line === state.line);
}

export function standingOf(rule: RuleView): { label: string; tone: string } {
  const decided = givenOf('rule').find(({ decision }) => decision.id === rule.id)?.decision;
  if (decided)
    return decided.verdict === 'passed' ? { label: 'Waived', tone: 'good' } : { label: 'Confirmed', tone: 'bad' };
  if (rule.verdict === 'passed') return { label: 'Kept', tone: 'good' };
  if (rule.verdict === 'unsure') return { label: 'To decide', tone: 'warn' };
  if (rule.verdict !== 'failed') return { label: 'Not checked', tone: '' };
  if (rule.effect === 'repair') return { label: 'Repaired', tone: 'warn' };
  if (rule.effect === 'informs') return { label: 'For the marker', tone: 'warn' };
  return rule.effect === 'warning' ? { label: 'Warning', tone: 'warn' } : { label: 'Rule broken', tone: 'bad' };
}
