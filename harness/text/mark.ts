import { diffChars } from 'diff';
import type { Line, Row } from '../model/explanation.ts';
import type { Text } from '../model/text.ts';
import { likeness } from './align.ts';
import { longestLine, plainSpans } from './conversation.ts';
import { boundary, drawExactly, drawMarked } from './draw.ts';
import { firstDifference, isBlank, type Leeway } from './first-difference.ts';
import { isDrawing } from './words.ts';

interface Piece {
  text: Text;
  marked: boolean;
}

const contextLength = 30;
const maxEditLength = 60;

/** Draws two lines, each with its newline if it has one, and marks the characters in which they differ. */
export function markLines(expected: Text | undefined, actual: Text | undefined, leeway: Leeway): Row {
  if (expected === undefined || actual === undefined) {
    return { expected: markWhole(expected, leeway), actual: markWhole(actual, leeway) };
  }
  const difference = firstDifference(expected, actual, leeway);
  if (!difference) return { expected: plainSpans(body(expected)), actual: plainSpans(body(actual)) };
  const isLong = Math.max(expected.length, actual.length) > longestLine;
  const wanted = cutAround(expected, difference.expectedAt, isLong);
  const printed = cutAround(actual, difference.actualAt, isLong);
  const [wantedPieces, printedPieces] = piecesOf(wanted, printed);
  return { expected: spansOf(wanted, wantedPieces), actual: spansOf(printed, printedPieces) };
}

export function body(line: Text): Text {
  return line.endsWith('\n') ? line.slice(0, -1) : line;
}

/** A line as the part before the first difference and the part from it on, each clipped if the line is long. */
export function cutAround(line: Text, at: number, isLong: boolean) {
  const from = isLong ? boundary(line, Math.max(0, at - contextLength)) : 0;
  const to = isLong ? boundary(line, at + contextLength) : line.length;
  return { same: line.slice(from, at), rest: line.slice(at, to), cutStart: from > 0, cutEnd: to < line.length };
}

type Cut = ReturnType<typeof cutAround>;

function markWhole(line: Text | undefined, leeway: Leeway): Line | null {
  if (line === undefined) return null;
  if (!firstDifference(line, '', leeway)) return plainSpans(body(line));
  const cut = cutAround(isBlank(line) ? line : body(line), 0, line.length > longestLine);
  return spansOf(cut, whole(cut.rest));
}

/** Spaces after text that is wrong anyway are not worth drawing. */
function whole(text: Text): Piece[] {
  const marked = isBlank(text) ? text : text.trimEnd() || text;
  return [
    { text: marked, marked: true },
    { text: text.slice(marked.length), marked: false },
  ];
}

function piecesOf(wanted: Cut, printed: Cut): [Piece[], Piece[]] {
  const [x, y] = [body(wanted.rest), body(printed.rest)];

  if (x === '' || y === '') {
    // A newline is worth drawing only where the other side lacks it.
    const isShared = wanted.rest !== x && printed.rest !== y;
    return [whole(isShared || x ? x : wanted.rest), whole(isShared || y ? y : printed.rest)];
  }
  const [xs, ys] = [[...x], [...y]];
  const byPosition = (these: string[], those: string[]) =>
    these.map((text, index) => ({ text, marked: text !== (those[index] ?? ' ') }));
  const misplaced = xs.filter((character, index) => character !== ys[index]).length;
  const isBoard = isDrawing(wanted.same + x) && isDrawing(printed.same + y);
  const isSpacing = x.replace(/\s/g, '') === y.replace(/\s/g, '');
  const isLevel = xs.length === ys.length || (!isSpacing && [...x.trimEnd()].length === [...y.trimEnd()].length);
  if (isLevel && (isBoard || misplaced <= 2 || x.toLowerCase() === y.toLowerCase())) {
    return [byPosition(xs, ys), byPosition(ys, xs)];
  }
  const isAlike = isSpacing || likeness(wanted.same + x, printed.same + y) >= 0.6;
  const changes = isAlike ? diffChars(x, y, { maxEditLength }) : undefined;
  if (!changes) return [whole(x), whole(y)];
  const side = (other: 'added' | 'removed') =>
    changes
      .filter((change) => !change[other])
      .map((change) => ({ text: change.value, marked: change.added || change.removed }));
  return [side('added'), side('removed')];
}

function spansOf(cut: Cut, pieces: Piece[]): Line {
  const runs: Piece[] = [];
  for (const piece of [{ text: cut.same, marked: false }, ...pieces]) {
    const last = runs.at(-1);
    if (last?.marked === piece.marked) last.text += piece.text;
    else if (piece.text) runs.push({ ...piece });
  }
  const gap: Line = [{ text: '…', kind: 'note' }];
  const spans: Line = runs.map(({ text, marked }) =>
    marked ? { text: drawMarked(text), kind: 'marked' } : { text: drawExactly(text) },
  );
  return [...(cut.cutStart ? gap : []), ...spans, ...(cut.cutEnd ? gap : [])];
}
