import { type Command, InvalidArgumentError, Option } from 'commander';
import { type FileFormat, formats } from '../../report/student/formats.ts';
import type { MinScore } from '../../score/min-score.ts';
import { collect, lazily, withRunOptions } from './parts.ts';

const fileFormats = Object.keys(formats) as FileFormat[];

export interface Output {
  format: FileFormat;
  file: string;
}

export function declareChecking(program: Command): void {
  withRunOptions(program.command('check'))
    .description('check one submission, and explain what is wrong')
    .argument('[assignment]', "a folder's name under cases/ (default: the one that the work is for)")
    .argument('[submission]', "the folder or zip that holds the work (default: this folder, or a course's work/)")
    .option('--watch', 'check again whenever a file is saved, failures first')
    .option('--case <id>', 'run only this case, group or glob; may be repeated', collect)
    .option('--criterion <id>', "check only this criterion's cases and rules; may be repeated", collect)
    .option('--file <name>', 'check only what can be judged with this file; may be repeated', collect)
    .option('--all', 'explain every failure in full, not only the first few')
    .option('--id <id>', "the student's id, for rules on the names of files")
    .addOption(new Option('--format <format>', 'what to print').choices([...fileFormats, 'github']).default('text'))
    .option('--output <format=file>', 'also write a report, such as junit=results.xml; may be repeated', outputs)
    .option('--min-score <score>', 'exit with 0 when the score reaches this: points, or a percentage (80%)', minScore)
    .addOption(
      new Option('--as <audience>', 'staff also see into hidden cases')
        .choices(['student', 'staff'])
        .default('student'),
    )
    .action(lazily(async () => (await import('../check.ts')).checkCommand));
  declareHunt(program);
}

function declareHunt(program: Command): void {
  withRunOptions(program.command('hunt'))
    .description('look for the shortest input that a submission gets wrong')
    .argument('[assignment]', "a folder's name under cases/ (default: the one that the work is for)")
    .argument('[submission]', 'the folder or zip that holds the work; with --class, a download from the LMS')
    .option('--seed <n>', 'the same seed gives the same inputs (default: a new one)', wholeNumber(0))
    .option('--runs <n>', 'try at most this many inputs (default: 1000, or as many as --time allows)', wholeNumber(1))
    .option('--time <time>', 'search for at most this long, such as 10s (default: 30s, or what --runs takes)', time)
    .option('--program <name>', "use only this program's generators; may be repeated", collect)
    .option('--generator <name>', 'use only this generator; may be repeated', collect)
    .option('--class', 'hunt in everybody who passes every case, and list the bugs that the cases miss')
    .option('--save', 'make a recorded case of what is found')
    .option('--criterion <id>', 'with --save, the criterion that the case counts in')
    .option('--hidden', 'with --save, hide the case from students')
    .addOption(new Option('--format <format>', 'what to print').choices(['text', 'json']).default('text'))
    .action(lazily(async () => (await import('../hunt.ts')).huntCommand));
}

function wholeNumber(least: number): (value: string) => number {
  return (value) => {
    if (/^\d{1,15}$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`Give a whole number of ${least} or more, with at most 15 digits.`);
  };
}

/** In milliseconds. */
function time(value: string): number {
  const [, amount, unit = 's'] = /^(\d{1,9}(?:\.\d+)?) ?(ms|s|m|min|h)?$/.exec(value.trim()) ?? [];
  const ms = Number(amount) * ({ ms: 1, s: 1000, h: 3_600_000 }[unit] ?? 60_000);
  if (ms > 0) return ms;
  throw new InvalidArgumentError('Give a length of time, such as 10s or 2min.');
}

function outputs(value: string, earlier: Output[] = []): Output[] {
  const [, name, file] = /^([^=]*)=(.+)$/s.exec(value) ?? [];
  const format = fileFormats.find((each) => each === name);
  if (format && file) return [...earlier, { format, file }];
  throw new InvalidArgumentError(`Write FORMAT=FILE, where the format is one of ${fileFormats.join(', ')}.`);
}

function minScore(value: string): MinScore {
  const [, amount, percent] = /^(\d{1,9}(?:\.\d{1,6})?) ?(%?)$/.exec(value.trim()) ?? [];
  if (amount === undefined) throw new InvalidArgumentError('Give points, such as 72.5, or a percentage, such as 80%.');
  return { amount: Number(amount), unit: percent ? 'percent' : 'points' };
}
