import { describePlace } from '../model/diagnostic.ts';
import type { Explanation } from '../model/explanation.ts';
import type { ClassHunt, Find, Hunt, MissedBug, SavedCase } from '../model/hunt.ts';
import type { Text } from '../model/text.ts';
import { inputLines } from '../model/transcript.ts';
import { heading, joinBlocks, paintFor, type Screen, wrap } from '../report/layout.ts';
import { commandLine } from '../report/shell.ts';
import { excerptLines } from '../report/student/text-excerpt.ts';
import { prose } from '../report/wording.ts';
import { draw, drawExactly } from '../text/draw.ts';
import { count, list } from '../text/words.ts';

export interface HuntScreen extends Screen {
  /** The command that does the same again. */
  repeat: string;
}

const linesShown = 60;

/** One submission's hunt, for a terminal or a log. It ends with a newline. */
export function renderHunt(hunt: Hunt, screen: HuntScreen): string {
  const { width } = screen;
  const paint = paintFor(screen.colour);
  const blocks = [
    wrap(paint.bold(`${draw(hunt.title)}: ${draw(hunt.submission)}`), width),
    ...hunt.unbuilt.flatMap(({ programs, explanation }) => [
      [heading('Build failed', screen)],
      ...explained(explanation, undefined, screen),
      wrap(`So ${list(programs.map((name) => `\`${draw(name)}\``))} could not be tried.`, width),
    ]),
    ...(hunt.found
      ? [
          wrap(paint.red.bold(`Your program goes wrong on ${nameOfInput(hunt)}:`), width),
          ...findBlocks(hunt, screen),
          savedLines(hunt.saved, width),
        ]
      : []),
    hunt.notes.flatMap((note) => wrap(prose(note), width, 'Note: ')),
    wrap(closingOf(hunt), width),
    hunt.tried > 0 ? repeatLines(screen) : [],
  ];
  return `${joinBlocks(blocks)}\n`;
}

/** The bugs that a suite misses, for staff. It ends with a newline. */
export function renderClassHunt(hunt: ClassHunt, screen: HuntScreen): string {
  const { width } = screen;
  const paint = paintFor(screen.colour);
  const { bugs, clear, faults } = hunt;
  const caught = bugs.flatMap(({ students }) => students).length;
  const bugBlocks = (bug: MissedBug, index: number): string[][] => [
    [heading(`Bug ${index + 1} of ${bugs.length}: ${count(bug.students.length, 'student')}`, screen)],
    wrap(bug.students.map((id) => draw(id)).join(', '), width),
    wrap(`The program \`${draw(bug.program)}\` goes wrong on ${nameOfInput(bug)}:`, width),
    ...findBlocks(bug, screen),
    savedLines(bug.saved, width),
  ];
  const fewest = clear.reduce((least, { tried }) => Math.min(least, tried), Number.POSITIVE_INFINITY);
  const summary = [
    `${hunt.hunted} of ${count(hunt.students, 'student')} passed every case.`,
    bugs.length > 0 && `The cases miss ${count(bugs.length, 'bug')}, in ${count(caught, 'student')}.`,
    clear.length > 0 &&
      `Nothing was found in ${count(clear.length, 'student')}, on at least ${count(fewest, 'input')} each.`,
    bugs.some(({ saved }) => !saved) && 'Add --save to make a case of each bug.',
    'No score was changed.',
  ];
  const blocks = [
    wrap(paint.bold(draw(hunt.title)), width),
    ...bugs.flatMap(bugBlocks),
    faults.flatMap(({ id, fault }) => wrap(prose(fault), width, paint.yellow(`${draw(id, 30)} was not tried: `))),
    hunt.notes.flatMap((note) => wrap(prose(note), width, 'Note: ')),
    wrap(paint.bold(summary.filter(Boolean).join(' ')), width),
    repeatLines(screen),
  ];
  return `${joinBlocks(blocks)}\n`;
}

/** The input, and then the mistake as `check` would explain it. */
export function findBlocks({ input, args, files, explanation, hint }: Find, screen: Screen): string[][] {
  const { width } = screen;
  return [
    input === '' ? [] : quoted(input),
    args.length > 0 ? wrap(commandLine(args), width, 'Arguments: ') : [],
    ...Object.entries(files).map(([path, text]) => [`${draw(path)}:`, ...quoted(text)]),
    ...explained(explanation, hint, screen),
  ];
}

function nameOfInput({ steps, input, args, files }: Find): string {
  if (input === '' && args.length + Object.keys(files).length === 0) return 'no input at all';
  if (!steps) return 'this input';
  if (steps.count === 0) return `this input, which has no ${draw(steps.unit.many)}`;
  return steps.count === 1 ? `this one ${draw(steps.unit.one)}` : `these ${steps.count} ${draw(steps.unit.many)}`;
}

function explained(explanation: Explanation, hint: string | undefined, screen: Screen): string[][] {
  const { summary, place, excerpt, quoted: said, notes = [], cosmetic } = explanation;
  const { width } = screen;
  const paint = paintFor(screen.colour);
  return [
    wrap(paint.bold(prose(summary)), width),
    place ? wrap(draw(describePlace(place)), width, 'In: ') : [],
    excerpt ? excerptLines(excerpt, screen) : [],
    said ? [...wrap(`${draw(said.title).replace(/:$/, '')}:`, width), ...said.lines.map(barred)] : [],
    [
      ...notes.flatMap((note) => wrap(prose(note), width)),
      ...(hint && !cosmetic ? wrap(prose(hint), width, paint.yellow('Hint: ')) : []),
    ],
  ];
}

/** Never wrapped, so that it can be copied. */
function barred(line: string): string {
  return `  │ ${draw(line, 400)}`.trimEnd();
}

function quoted(text: Text): string[] {
  const lines = inputLines(text);
  const shown = (part: Text[]): string[] => part.map((line) => barred(drawExactly(line.slice(0, 500))));
  if (lines.length <= 2 * linesShown) return shown(lines);
  const folded = `  … ${count(lines.length - 2 * linesShown, 'more line')}, which --format json has …`;
  return [...shown(lines.slice(0, linesShown)), folded, ...shown(lines.slice(-linesShown))];
}

function savedLines(saved: SavedCase | undefined, width: number): string[] {
  if (!saved) return [];
  const where = `${draw(saved.id)}, in ${draw(saved.file)}. It counts in ${list(saved.criteria)}.`;
  if (!saved.isNew) return wrap(`This is already the case ${where}`, width);
  return wrap(`Saved and recorded as ${where} Give it a name and a hint, and run \`gradecase verify\`.`, width);
}

function closingOf(hunt: Hunt): string {
  const { tried, undecided, stoppedBy, seed } = hunt;
  if (hunt.refusal) return `Nothing could be tried. ${prose(hunt.refusal)}`;
  if (hunt.fault) return `The hunt could not go on, through no fault of your program. ${hunt.fault}`;
  if (tried === 0) return 'Nothing could be tried.';
  if (hunt.found) {
    const { steps } = hunt;
    const cut = steps && steps.from > steps.count ? `, and cut down from ${steps.from}` : '';
    const unit = cut && ` ${steps?.from === 1 ? steps.unit.one : steps?.unit.many}`;
    return `It was found on input ${tried} from seed ${seed}${cut}${draw(unit)}. Hunting changes no score.`;
  }
  const why = { time: ', when time ran out', inputs: ', which is all that there are' }[stoppedBy as string] ?? '';
  const doubt = undecided > 0 ? ` The tests could not decide ${undecided} of them either way.` : '';
  const next = stoppedBy === 'inputs' ? '' : ' Each new seed tries other inputs.';
  const others = hunt.unbuilt.length > 0 ? ' in the programs that could be built,' : '';
  return `No mistake was found${others} in ${count(tried, 'input')} from seed ${seed}${why}.${doubt}${next}`;
}

function repeatLines({ repeat, colour, width }: HuntScreen): string[] {
  // A wrapped command could not be pasted.
  return [...wrap('Repeat this hunt:', width), `  ${paintFor(colour).cyan(draw(repeat, 4000))}`];
}
