// Whether a game is over, and whether the program said that it was won.
import type { Run, Unsure } from 'gradecase';
import { lastTurnOf, notRead, stderrOf, textOf, waitsForKey } from './screen.ts';

export type Ending = 'goes on' | 'ends with a message' | 'ends with no message';

const winningWords =
  /congrat|\bw[io]n\b|winner|victory|solved|well (done|played)|(did|made) it|reached|success|game over|(good|great|nice) (job|work)/i;
const farewell =
  /\b(exit|quit|clos|terminat|leav)(e|ed|t?ing)?\b|bye\b|thank|see you|nice day|come again|\b(press|hit|any key)\b|\bprogram\b/i;

/** What came of the last move that the program took. A message is a line that it had not printed before that move. */
export function endingOf(run: Run): Ending | Unsure {
  const lastMove = Math.max(1, lastTurnOf(run));
  const earlier = textOf(run.turns.slice(0, lastMove)).map(withoutMove);
  const later = textOf(run.turns.slice(lastMove));
  const message = later.filter((line) => !earlier.includes(withoutMove(line))).join('\n');

  if (run.wantedMore) {
    const asksForMove = later.map(withoutMove).includes(earlier.at(-1) ?? '');
    if (asksForMove || !message) return 'goes on';
  }
  if (winningWords.test(message)) return 'ends with a message';
  if (run.wantedMore && !waitsForKey(later.at(-1) ?? '')) {
    return {
      unsure: 'Your program still wanted input after the last move, and it is not clear whether the game was over.',
    };
  }
  const phrases = message.split(/[\n.,!?:]+/).filter((phrase) => phrase.trim());
  if (phrases.some((phrase) => !farewell.test(phrase))) return 'ends with a message';
  if (textOf(stderrOf(run).turns).length > 0) return notRead('its winning message');
  return message
    ? { unsure: 'Your game ended with a goodbye, but it does not seem to say that the game was won.' }
    : 'ends with no message';
}

/** A line that reports each move is the same line whatever the move. */
function withoutMove(line: string): string {
  return line
    .replace(/\d+[lurd]?|\b([lurd]|left|up|right|down)\b/gi, '#')
    .replace(/\s+/g, ' ')
    .trim();
}
