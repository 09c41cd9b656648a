import type { Excerpt, Line } from '../model/explanation.ts';
import type { Text } from '../model/text.ts';
import type { Transcript, TypedLine } from '../model/transcript.ts';
import { boundary, draw, drawExactly, quote } from './draw.ts';
import { capitalise, count } from './words.ts';

export const longestLine = 160;
export const longestInput = 2000;
const linesAtTheEnd = 12;
/** In characters. */
const roomForFolded = 20_000;

type Lead = Pick<Excerpt, 'folded' | 'foldedLines' | 'foldedInput' | 'lead'>;

/** The last lines of a run, with a remark on how it ended. */
export function endOfRun({ stdout, typed }: Pick<Transcript, 'stdout' | 'typed'>, remark?: string): Excerpt {
  const conversation = leadUpTo(stdout, typed, stdout.length, linesAtTheEnd);
  if (conversation.lead.length === 0) conversation.lead.push([{ text: '(nothing was printed)', kind: 'note' }]);
  if (remark) conversation.lead.push([{ text: `(${remark})`, kind: 'note' }]);
  return { subject: 'output', ...conversation, rows: [] };
}

/** The run as it stood when its input was closed. */
export function beforeInputClosed(run: Transcript): Transcript {
  return run.inputClosed ? { ...run, stdout: run.stdout.slice(0, run.inputClosed.at) } : run;
}

/** The last `lineCount` lines that a terminal would show once `end` characters were printed and `typed` was typed. */
export function leadUpTo(text: Text, typed: TypedLine[], end: number, lineCount: number): Lead {
  let at = end;
  let left = typed.length;
  const hasMore = (): boolean => at > 0 || left > 0;
  const lineBefore = (): { printed: Text; input?: TypedLine } => {
    const input = (typed[left - 1]?.at ?? -1) >= at ? typed[--left] : undefined;
    const stop = !input && text[at - 1] === '\n' ? at - 1 : at;
    at = Math.min(stop, Math.max(lineStart(text, stop), typed[left - 1]?.at ?? 0));
    return { printed: text.slice(at, stop), input };
  };
  const lead: Line[] = [];
  while (lead.length < lineCount && hasMore()) {
    const { printed, input } = lineBefore();
    lead.unshift([...plainSpans(printed), ...(input ? typedSpans(input.text) : [])]);
  }
  const foldedInput = abridge(typed.slice(0, left).map((line) => line.text));
  const folded = newlinesBefore(text, at) + left;
  const foldedLines: string[] = [];
  for (let room = roomForFolded; room > 0 && hasMore(); ) {
    const { printed, input } = lineBefore();
    const line = draw(printed, longestInput) + (input ? `«${draw(input.text, longestInput)}»` : '');
    foldedLines.push(line);
    // Even an empty line takes room in a stored result.
    room -= line.length + 16;
  }
  return { folded, ...(foldedLines.length > 0 && { foldedLines: foldedLines.reverse() }), foldedInput, lead };
}

export function plainSpans(text: Text): Line {
  if (text.length <= longestLine) return text ? [{ text: drawExactly(text) }] : [];
  return [{ text: drawExactly(text.slice(0, boundary(text, longestLine / 2))) }, { text: '…', kind: 'note' }];
}

export function typedSpans(text: Text): Line {
  return [{ text: draw(text, longestInput), kind: 'typed' }];
}

/** The first and last of many input lines, drawn. */
export function abridge(lines: Text[]): string[] {
  const kept = lines.length <= 30 ? lines : [...lines.slice(0, 10), ...lines.slice(-10)];
  const drawn = kept.map((line) => draw(line, longestInput));
  return kept === lines ? drawn : drawn.toSpliced(10, 0, `… ${count(lines.length - kept.length, 'more line')} …`);
}

/** Makes a sentence of a clause, placing it after the input that came last. */
export function afterInput(given: Text | undefined, clause: string): string {
  if (given === undefined) return `${capitalise(clause)}.`;
  return `After you were given ${given === '' ? 'an empty line' : quote(given, 30)}, ${clause}.`;
}

export function lineStart(text: Text, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

export function newlinesBefore(text: Text, end: number): number {
  let total = 0;
  for (let at = text.indexOf('\n'); at !== -1 && at < end; at = text.indexOf('\n', at + 1)) total++;
  return total;
}
