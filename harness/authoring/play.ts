import { openAssignment } from '../grading/open-course.ts';
import type { CourseOptions } from '../grading/options.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { playReference } from './play-reference.ts';

export interface PlayOptions extends CourseOptions {
  program?: string;
  args?: string[];
}

/** Runs the reference at the keyboard, with the files of the program's first public case. */
export async function play(name: string, options: PlayOptions = {}): Promise<number> {
  const { course, assignment } = await openAssignment(name, options);
  const program = options.program ?? mainProgram(assignment);
  const test = assignment.cases.find(
    (each) => each.program === program && !each.hidden && each.test.kind === 'run',
  )?.test;
  return playReference(course, assignment, program, {
    args: options.args,
    files: test?.kind === 'run' ? test.files : {},
  });
}

/** The one that a student writes whole, which is what a handout's sample program is. */
function mainProgram({ programs, withheld }: Assignment): string {
  const all = Object.entries(programs);
  const whole = all.filter(
    ([name, { staffFiles, standIns }]) =>
      Object.keys({ ...staffFiles, ...standIns, ...withheld?.standIns[name] }).length === 0,
  );
  const [only, ...others] = whole.length > 0 ? whole : all;
  if (only && others.length === 0) return only[0];
  throw new DiagnosticError({
    message: 'This assignment has several programs.',
    fix: `Choose one with --program: ${Object.keys(programs).join(', ')}.`,
  });
}
