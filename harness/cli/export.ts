import { type ExportOptions, exportGrades } from '../export/export.ts';
import { renderAttention } from '../report/class/staff-attention.ts';
import { count } from '../text/words.ts';
import { exitStatus } from './exit-status.ts';
import { paragraph, print, shownPath, stdoutStyle } from './terminal.ts';

export async function exportCommand(name: string, path: string | undefined, flags: ExportOptions): Promise<number> {
  const { gradebook, column, feedback, written, missing, withoutRow, moves, flagged, notes } = await exportGrades(
    name,
    path,
    flags,
  );
  const treatment = flags.missing === 'zero' ? 'given 0' : 'left blank (--missing zero gives them 0)';
  const sentences = [
    moves.length > 0 && `New marks moved ${count(moves.length, 'student')}, and the reports now have them.`,
    `Filled in ${count(written.length, 'grade')} under "${column}".`,
    missing.length > 0 && `Handed in nothing, and ${treatment}: ${missing.join(', ')}.`,
    withoutRow.length > 0 &&
      `Graded, but NOT exported, since the gradebook has no row for them: ${withoutRow.join(', ')}.`,
    ...notes,
  ];
  for (const sentence of sentences) if (sentence) print(paragraph(sentence));
  for (const block of renderAttention(flagged, stdoutStyle())) print(`\n${block}`);
  print(`\nTo upload:     ${shownPath(gradebook)}`);
  if (feedback) print(`For students:  ${shownPath(feedback)}${feedback.endsWith('.zip') ? '' : '/<id>.html'}`);
  return exitStatus.done;
}
