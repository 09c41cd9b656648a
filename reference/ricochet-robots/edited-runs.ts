// For the tests of the judging: the reference's runs, edited to look like other programs'.
import { readFileSync } from 'node:fs';
import { type Run, runReference, type View, type Viewed } from 'gradecase';
import { runOf } from '../../harness/author-api/run-of.ts';
import type { IoTest } from '../../harness/model/assignment.ts';
import play from './game.ts';

type Edit = (text: string) => string;

const stock = {
  'board.txt': readFileSync(new URL('../../cases/ricochet-robots/starter/board.txt', import.meta.url), 'utf8'),
};
export const board = / {2}-{64} \n(?: \|.*\n){31} {2}-{64} \n/g;
export const prompt = /\d+\. Please.*: /;

/** The reference's run on these lines, which are separated by commas. */
export function reference(lines: string, files: Record<string, string> = stock): Run {
  const given = { input: `${lines.replaceAll(',', '\n')}\n`, files, args: [] as string[] };
  return runOf(runReference(play, given), given as IoTest);
}

export function edited(run: Run, edit: Edit, more: Partial<Run> = {}): Run {
  return { ...run, turns: run.turns.map((turn) => ({ ...turn, output: edit(turn.output) })), ...more };
}

export function inBoards(edit: Edit): Edit {
  return (text) => text.replace(board, edit);
}

/** `same`, `unsure`, or what the student is told. */
export function outcomeOf(view: View, lines: string, edit: Edit, more?: Partial<Run>): string {
  const expected = reference(lines);
  const viewed = view(edited(expected, edit, more), expected) as Viewed;
  if ('unsure' in viewed) return 'unsure';
  const trimmed = ({ text }: Viewed) => text.replace(/ +$/gm, '');
  return trimmed(viewed) === trimmed(view(expected, expected) as Viewed) ? 'same' : (viewed.message ?? 'differs');
}
