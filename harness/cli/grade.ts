import { renderSummary } from '../report/class.ts';
import { type GradeOptions, grade } from '../workflow/grade.ts';
import { exitStatus, Interrupted, interruptibly } from './exit-status.ts';
import { paragraph, print, shownPath, showProgress, stdoutStyle } from './terminal.ts';

export async function gradeCommand(name: string, path: string | undefined, flags: GradeOptions): Promise<number> {
  const { out, results, notes } = await interruptibly((signal) =>
    grade(name, path, { ...flags, signal, onProgress: ({ done, total }) => showProgress('Graded', done, total) }),
  ).catch((error) => {
    if (error instanceof Interrupted)
      process.stderr.write('\nStopped. Run the same command again to go on from here.\n');
    throw error;
  });
  const folder = shownPath(out);
  print(renderSummary(results, stdoutStyle()));
  for (const note of notes) print(paragraph(note));
  print(`
Grades:        ${folder}/grades.csv
Class page:    ${folder}/index.html
For students:  ${folder}/students/<id>/report.html`);
  return results.some(({ status }) => status === 'ungraded') ? exitStatus.fault : exitStatus.done;
}
