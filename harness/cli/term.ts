import { exportTerm, type TermOptions } from '../export/term-table.ts';
import { count } from '../text/words.ts';
import { exitStatus } from './exit-status.ts';
import { paragraph, print, shownPath } from './terminal.ts';

export async function termCommand(flags: TermOptions): Promise<number> {
  const { file, assignments, students, notes } = await exportTerm(flags);
  const wrote = `Wrote ${shownPath(file)}, with ${count(students, 'student')} and ${count(assignments.length, 'assignment')}.`;
  print(paragraph([...notes, wrote].join('\n')));
  return exitStatus.done;
}
