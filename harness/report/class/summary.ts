import type { VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { clip, joinBlocks, pad, paintFor, type Screen, widest, wrap } from '../layout.ts';
import { outcomeOf } from '../wording.ts';
import { type ClassCause, classCauses, forStaff } from './causes.ts';
import { classNeeds, firstProblem, overview, scoreBands, studentsBy } from './figures.ts';

/** A longer table would scroll away, so a larger class is shown as a spread of scores. */
const mostRows = 60;
const mostListed = 5;

/** A class, for the terminal. Whoever was not graded is always named, and last, where it will be seen. */
export function renderSummary(results: VisibleResult[], given: Screen): string {
  const screen = { ...given, width: Math.max(40, given.width || 80) };
  const { width } = screen;
  const paint = paintFor(screen.colour);
  const graded = results.filter(({ status }) => status === 'graded');
  const others = results.filter(({ status }) => status !== 'graded');
  const causes = classCauses(results);
  const blocks = [
    graded.length > mostRows ? spread(graded, width) : table(graded, screen),
    commonest(causes, screen),
    suspects(causes, screen),
    needs(results, screen),
    studentsBy(others, (result) => [outcomeOf(result)]).flatMap(({ title, students }) => {
      const style = students[0]?.status === 'ungraded' ? paint.red.bold : paint.yellow;
      return [
        ...wrap(style(title), width),
        ...wrap(students.map(({ submission }) => draw(submission)).join(', '), width, '  '),
      ];
    }),
    wrap(
      paint.bold(
        overview(results)
          .map((part) => (typeof part === 'string' ? part : part.text))
          .join(''),
      ),
      width,
    ),
  ];
  return `${joinBlocks(blocks)}\n`;
}

function table(results: VisibleResult[], { colour, width }: Screen): string[] {
  if (results.length === 0) return [];
  const rows = results.map((result) => ({
    id: draw(result.submission),
    points: `${result.score.earned}`,
    cases: `${result.cases.filter(({ verdict }) => verdict === 'passed').length}/${result.cases.length}`,
    problem: firstProblem(result),
  }));
  rows.unshift({ id: 'Student', points: 'Points', cases: 'Passed', problem: 'First problem' });
  const [pointsWidth, casesWidth] = [widest(rows.map((row) => row.points)), widest(rows.map((row) => row.cases))];
  const idWidth = Math.min(widest(rows.map(({ id }) => id)), Math.floor(width * 0.4));
  return rows.map(({ id, points, cases, problem }, index) => {
    const line = `${pad(clip(id, idWidth), idWidth)}  ${points.padStart(pointsWidth)}  ${cases.padStart(casesWidth)}  ${problem}`;
    return (index === 0 ? paintFor(colour).bold : String)(clip(line.trimEnd(), width));
  });
}

function spread(results: VisibleResult[], width: number): string[] {
  const bands = scoreBands(results);
  const scale = Math.min(40, width - 18) / Math.max(1, ...bands.map(({ students }) => students.length));
  const lines = bands.map(({ title, students: { length } }) =>
    `${title.padStart(6)}  ${`${length}`.padStart(8)}  ${'█'.repeat(Math.ceil(length * scale))}`.trimEnd(),
  );
  return [' Score  Students', ...lines.reverse()];
}

function commonest(causes: ClassCause[], { colour, width }: Screen): string[] {
  const top = causes
    .filter(({ students }) => students.length > 1)
    .sort((x, y) => y.students.length - x.students.length)
    .slice(0, mostListed);
  const digits = `${top[0]?.students.length}`.length;
  const lines = top.flatMap(({ students, example }) =>
    wrap(
      clip(forStaff(example.failure.explanation.summary), 200),
      width,
      `  ${`${students.length}`.padStart(digits)} students: `,
    ),
  );
  return top.length > 0 ? [paintFor(colour).bold('Commonest failures'), ...lines] : [];
}

function suspects(causes: ClassCause[], { colour, width }: Screen): string[] {
  const suspect = causes.filter((cause) => cause.suspects.length > 0);
  if (suspect.length === 0) return [];
  const lines = suspect.slice(0, mostListed).flatMap(({ suspects: [first, ...rest], example }) => {
    const others = rest.length > 0 ? `, and ${count(rest.length, 'other case')}` : '';
    const cases = `${draw(first?.id ?? '')} (${first?.students} of ${first?.ran})${others}`;
    return wrap(`${cases}: ${clip(forStaff(example.failure.explanation.summary), 200)}`, width, '  - ');
  });
  return [
    ...wrap(paintFor(colour).yellow.bold('Suspect cases: nearly all fail these in one way. Are they fair?'), width),
    ...lines,
    ...(suspect.length > mostListed ? [`  And ${suspect.length - mostListed} more.`] : []),
  ];
}

/** Only how many: who they are follows the summary, and is on the class page. */
function needs(results: VisibleResult[], { colour, width }: Screen): string[] {
  const counts = classNeeds(results).map(({ title, students }) => `${title.toLowerCase()} (${students.length})`);
  return counts.length > 0 ? wrap(`${paintFor(colour).bold('Needs a person:')} ${counts.join(', ')}.`, width) : [];
}
