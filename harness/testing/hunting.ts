import { doubling, doublingCourse, gradecase } from './course.ts';
import { scratch } from './system.ts';

/** Lists of numbers for `doubling`, never with a 0 before the end. */
export const numberLists = `import { fc, inSteps } from 'gradecase';
export default fc
  .array(fc.integer({ min: 1, max: 999 }), { minLength: 5, maxLength: 20, size: 'max' })
  .map((numbers) => inSteps(numbers, (kept) => [...kept, 0]));
`;

export const withGenerator = (settings = '') =>
  `${doubling.assignment}generators:\n  lists: { inputs: inputs.ts, unit: number${settings && `, ${settings}`} }\n`;

/** The `doubling` course with the generator `lists`. */
export function huntingCourse(files = {}) {
  return doublingCourse({
    'cases/doubling/assignment.yaml': withGenerator(),
    'reference/doubling/inputs.ts': numberLists,
    ...files,
  });
}

/** A solution that does `mistake` in place of doubling whenever `condition` holds. */
export const wrongWhen = (condition, mistake = 'puts("7");') =>
  doubling.solution(`if (${condition}) { ${mistake} } else printf("%d\\n", 2 * n);`);

/** What `hunt --format json` says of a C program, with `exitCode` and `stderr`. */
export async function hunted(course, source, ...flags) {
  const work = await scratch({ 'main.c': source });
  const args = ['hunt', 'doubling', work, '--format', 'json', '--seed', '1', ...flags];
  const { stdout, stderr, exitCode } = await gradecase(args, { cwd: course });
  return { ...JSON.parse(stdout || '{}'), exitCode, stderr: stderr.replace(/\s+/g, ' ') };
}
