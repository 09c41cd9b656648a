import type { VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { outcomeOf, prose, signed } from '../wording.ts';

const closing = 'Your report has the details.';
const mostCharacters = 900;

/** One line for the comment beside a grade in an LMS: the score, and where points were lost. */
export function renderShortFeedback(result: VisibleResult, format: 'text' | 'html'): string {
  const short =
    result.status === 'graded'
      ? result.criteria.filter(({ earned, max, bonus }) => earned !== null && (bonus ? earned > 0 : earned < max))
      : [];
  const sentences = [
    outcomeOf(result),
    ...short.map(({ title, earned, max }) => `${prose(title)}: ${earned} of ${max}.`),
    ...result.adjustments.map(
      ({ id, title, points, reason }) =>
        `${signed(points)}${result.rules.some((rule) => rule.id === id) ? ` for "${prose(title ?? id)}"` : ''}: ${prose(reason).replace(/\.$/, '')}.`,
    ),
  ];
  const text = `${draw(sentences.join(' '), mostCharacters)} ${closing}`;
  // As references, characters also survive a gradebook that is not in Unicode.
  return format === 'text' ? text : text.replace(/[&<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** Whether a comment is one of ours, which may be replaced. A person's never is. */
export function isShortFeedback(comment: string): boolean {
  const text = comment.replace(/<[^>]*>/g, '').trim();
  return /^([\d.]+ of [\d.]+ |REFUSED)/.test(text) && text.endsWith(closing);
}
