import type { VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { count, list } from '../../text/words.ts';
import { groupByCause } from '../causes.ts';
import { paintFor, type Screen, wrap } from '../layout.ts';
import { findingLine, rulesToShow } from '../rule-wording.ts';
import { headlineOf, outcomeOf } from '../wording.ts';

const named = 5;

/** A few lines on whether what failed `before` is mended. */
export function renderRetried(now: VisibleResult, before: VisibleResult, { colour, width }: Screen): string {
  if (now.status !== 'graded') return wrap(outcomeOf(now), width).join('\n');
  const paint = paintFor(colour);
  const again = <Item extends { id: string; verdict: string }>(items: Item[], earlier: Item[]): Item[] =>
    items.filter(({ id }) => earlier.some((each) => each.id === id && each.verdict !== 'passed'));
  const [cases, rules] = [again(now.cases, before.cases), again(now.rules, before.rules)];
  const line = (title: string, passed: boolean): string[] => {
    const idsOf = (items: { id: string; verdict: string }[], noun: string, prefix: string): string[] => {
      const ids = items.filter(({ verdict }) => (verdict === 'passed') === passed).map(({ id }) => prefix + draw(id));
      return ids.length > named ? [count(ids.length, noun)] : ids;
    };
    const ids = [...idsOf(cases, 'case', ''), ...idsOf(rules, 'rule', 'the rule ')];
    return ids.length > 0 ? wrap(`${list(ids)}.`, width, title) : [];
  };
  const [cause] = groupByCause(now);
  const finding = rulesToShow(now)[0]?.findings[0];
  const first = cause ? headlineOf(cause) : finding && findingLine(finding);
  return [
    ...line(paint.green.bold('Mended: '), true),
    ...line(paint.red.bold('Still failing: '), false),
    ...(first ? wrap(first, width, '  ') : []),
  ].join('\n');
}
