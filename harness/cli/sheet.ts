import { exportSheets, type SheetExportOptions } from '../sheets/export-sheets.ts';
import { importSheets, type SheetImportOptions } from '../sheets/import-sheets.ts';
import { count } from '../text/words.ts';
import { exitStatus } from './exit-status.ts';
import { paragraph, print, printDiagnostics, shownPath } from './terminal.ts';

export async function exportSheetsCommand(
  name: string,
  flags: SheetExportOptions & { marker?: string[] },
): Promise<number> {
  const { sheets, work } = await exportSheets(name, { ...flags, markers: flags.marker });
  if (sheets.length === 0) {
    print('No marks are pending, so no sheet was written.');
    return exitStatus.done;
  }
  for (const { path, students, rows } of sheets) {
    print(`${shownPath(path)}: ${count(rows, 'mark')} for ${count(students, 'student')}`);
  }
  print(`\nTheir files:  ${shownPath(work)}/<id>/\n\n`);
  print(
    paragraph(
      `Fill in "points", and "why" for the student to read. Save as CSV, then run "gradecase sheet import ${name}".`,
    ),
  );
  return exitStatus.done;
}

export async function importSheetsCommand(name: string, paths: string[], flags: SheetImportOptions): Promise<number> {
  const { imported, unchanged, conflicts, pending } = await importSheets(name, paths, flags);
  if (conflicts.length > 0) printDiagnostics(conflicts, 'warning');
  const parts = [
    `Imported ${count(imported, 'mark')}`,
    ...(unchanged > 0 ? [`${unchanged} ${unchanged === 1 ? 'was' : 'were'} there already`] : []),
    ...(conflicts.length > 0
      ? [`${conflicts.length} in conflict ${conflicts.length === 1 ? 'was' : 'were'} NOT taken`]
      : []),
  ];
  const named = pending.length > 12 ? '' : `: ${pending.join(', ')}`;
  print(paragraph(`${parts.join('; ')}.`));
  print(
    paragraph(
      pending.length > 0
        ? `Marks are still pending for ${count(pending.length, 'student')}${named}.`
        : 'No marks are pending.',
    ),
  );
  return conflicts.length > 0 ? exitStatus.failure : exitStatus.done;
}
