import * as z from 'zod';
import { tolerances } from '../model/assignment.ts';
import { duration, flag, number, path, pathWithin, pause, scalar, size, wholeNumberOr } from '../yaml/scalars.ts';
import { list, optional, placed, refuse, type Section } from '../yaml/shapes.ts';
import { quote } from '../yaml/suggest.ts';

export const authorFunction = scalar('file.ts#export', {}, (written, context) => {
  const [, file, name = 'default'] = /^([^#]+\.[cm]?[jt]s)(?:#([\p{ID_Continue}$]+))?$/u.exec(written) ?? [];
  if (file !== undefined) return { file: pathWithin(file, context), name };
  const fix = 'Write file.ts, or file.ts#export. A reference in another language is { build: ..., run: ... }.';
  return refuse(context, `${quote(written)} does not name a function in a TypeScript file.`, fix);
});

export const limitsSchema = z.strictObject({
  cpu: optional(duration, 'Processor time, such as 500ms or 2s.'),
  wall: optional(duration, 'Time on the clock, such as 6s.'),
  memory: optional(size, 'Memory, such as 256MB.'),
  output: optional(size, 'The most that may be printed, such as 64KB.'),
  files: optional(size, 'The most that may be written to files, such as 16MB.'),
  processes: optional(number({ least: 1, most: 10_000, whole: true }), 'The most processes and threads at once.'),
});

const margins = z.union([
  number().transform((absolute) => ({ absolute, relative: 0 })),
  z
    .strictObject({
      absolute: optional(number(), 'Numbers agree when they differ by no more than this.'),
      relative: optional(number(), 'Numbers agree when they differ by no more than this share, such as 0.001.'),
    })
    .transform(({ absolute = 0, relative = 0 }) => ({ absolute, relative })),
]);

const compare = z.strictObject({
  ignore: optional(list(z.enum(tolerances)), 'Differences that do not count.'),
  numbers: optional(margins, 'An absolute margin for numbers, or { absolute, relative }.'),
  stdout: optional(flag, 'Whether stdout is compared. It is, but for calls, or with a checker and no view.'),
  order: optional(
    z.enum(['counts', 'ignored']),
    'For calls: with "ignored", a list that is returned may be in any order.',
  ),
  exceptions: optional(
    list(z.enum(['type', 'message'])),
    "For calls: what must be as in the reference's exception. By default any will do.",
  ),
  stderr: optional(flag, 'Whether stderr is compared. By default it is not.'),
  files: optional(list(path), 'Files that the program must write as the reference does.'),
  view: optional(placed(authorFunction), 'file.ts#export: picks what matters out of a run, on both sides.'),
  checker: optional(placed(authorFunction), 'file.ts#export: judges runs that no single answer fits.'),
});

const runCount = number({ least: 1, most: 1000, whole: true });

const runs = z.union([
  runCount.transform((count) => ({ least: count, most: count, apartMs: 0 })),
  z
    .strictObject({
      least: optional(runCount, 'How many runs the checker first sees. By default 1.'),
      most: optional(runCount, 'Run again until the checker passes, up to this many runs.'),
      apart: optional(pause, 'The time between runs, such as 1s.'),
    })
    .transform(({ least = 1, most = least, apart = 0 }, context) =>
      most < least
        ? refuse(context, `"most" (${most}) is less than "least" (${least}).`, 'Raise "most", or leave it out.')
        : { least, most, apartMs: apart },
    ),
]);

const exit = z.union([
  z
    .array(number({ most: 255, whole: true }))
    .transform((statuses, context) =>
      statuses.length > 0 ? statuses : refuse(context, 'No exit status could pass.', 'List some, or write "any".'),
    ),
  wholeNumberOr('any', 255).transform((status) => (status === 'any' ? status : [status])),
]);

/** These may stand in the assignment, a program, a case file or a case. */
export const settingsShape = {
  typing: optional(
    z.enum(['turns', 'at-once']),
    '"turns" types a line whenever the program waits; "at-once" hands over all input and closes it.',
  ),
  exit: optional(exit, 'The exit status, a list of them, or "any". By default the reference\'s.'),
  limits: optional(limitsSchema, 'Limits on time, memory, output, files and processes.'),
  sanitize: optional(flag, 'Also require a clean run under AddressSanitizer and UndefinedBehaviorSanitizer.'),
  verbatim: optional(flag, "Take a case's input, output and files byte for byte, line endings and last newline too."),
  compare: optional(compare, 'What is compared, and how.'),
  runs: optional(placed(runs), 'For a checker: a number of runs, or { least, most, apart }.'),
};

export type Settings = Section<typeof settingsShape>;
