import { type Command, InvalidArgumentError, Option } from 'commander';
import type { MinScore } from '../../score/min-score.ts';
import { collect, lazily, withRunOptions } from './parts.ts';

const fileFormats = ['text', 'json', 'markdown', 'junit', 'html'] as const;
export type FileFormat = (typeof fileFormats)[number];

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
