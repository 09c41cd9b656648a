import { setFlagsFromString } from 'node:v8';
import { type GradeOptions, grade } from '../class/grade.ts';
import { previewClass } from '../class/preview.ts';
import { renderPreview } from '../class/preview-wording.ts';
import { renderMoves } from '../report/class/moves.ts';
import { renderAttention } from '../report/class/staff-attention.ts';
import { renderSummary } from '../report/class/summary.ts';
import { exitStatus, Interrupted, interruptibly } from './exit-status.ts';
import { paragraph, print, shownPath, showProgress, stdoutStyle } from './terminal.ts';

interface GradeFlags extends GradeOptions {
  student?: string[];
  dryRun?: boolean;
}

export async function gradeCommand(name: string, path: string | undefined, flags: GradeFlags): Promise<number> {
  if (flags.dryRun) {
    const preview = await previewClass(name, path, { ...flags, students: flags.student });
    print(renderPreview(preview, stdoutStyle()));
    return exitStatus.done;
  }
  // Optimising takes a core from the programs, and most of our code runs too little to repay it. Later Nodes lack the flag.
  if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=1000000');
  const { out, results, moves, previous, notes } = await interruptibly((signal) =>
    grade(name, path, {
      ...flags,
      students: flags.student,
      signal,
      onWarning: (message) => process.stderr.write(`${paragraph(message, 0, process.stderr)}\n\n`),
      onProgress: ({ done, total }) => showProgress('Graded', done, total),
    }),
  ).catch((error) => {
    if (error instanceof Interrupted)
      process.stderr.write('\nStopped. Run the same command again to go on from here.\n');
    throw error;
  });
  const folder = shownPath(out);
  const asked = results.filter(({ submission }) => flags.student?.includes(submission) ?? true);
  print(renderSummary(asked, stdoutStyle()));
  if (moves.length > 0) print(`\n${renderMoves(moves, stdoutStyle())}`);
  for (const block of renderAttention(asked, stdoutStyle())) print(`\n${block}`);
  if (notes.length > 0) print(`\n${paragraph(notes.join('\n'))}`);
  print(`
Grades:        ${folder}/grades.csv
Class page:    ${folder}/index.html
For students:  ${folder}/students/<id>/report.html`);
  if (previous) print(`Previous:      ${shownPath(previous)}`);
  return results.some(({ status }) => status === 'ungraded') ? exitStatus.fault : exitStatus.done;
}
